//! From a save to its stored form.

use serde::Deserialize;

use super::{StoredBuilding, StoredSave, UnknownItems};
use crate::check::{Checker, Path, Rule};
use crate::{Amount, BoughtBuilding, MaxLevel, ModifierDuration, Result, Save};

/// All that storing needs to know of an upgrade, so that a flaw in the rest of it can't keep a game from being saved.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OwnedUpgrade {
    /// The upgrade.
    pub id: String,
    /// Whether it is a rule of the game.
    #[serde(default)]
    pub innate: bool,
    /// Whether `levels` has a say.
    #[cfg_attr(feature = "typescript", tsify(type = r#"number | "Unlimited" | undefined"#))]
    pub max_level: Option<MaxLevel>,
}

impl StoredSave {
    /// Completes a save's counters with its upgrades, its unknown items and a version, and makes sure that the result
    /// will load.
    pub fn completed(mut self, upgrades: Vec<OwnedUpgrade>, unknown: Option<&UnknownItems>) -> Result<Self> {
        Checker::first(|checker| {
            for upgrade in upgrades.iter().filter(|it| it.max_level.is_some_and(|it| it != MaxLevel::Limited(1.0))) {
                let level = self.levels.get(&upgrade.id).copied().unwrap_or(1.0);
                checker.number(Path::Root("levels").field(&upgrade.id), level, Rule::PositiveCount);
            }
        })?;
        let levelled = upgrades.iter().filter(|upgrade| upgrade.max_level.is_some()).map(|upgrade| &upgrade.id);
        let mut levelled = levelled.chain(unknown.iter().flat_map(|it| &it.upgrades).map(|upgrade| &upgrade.id));
        let has_levels = levelled.any(|id| self.levels.get(id).is_some_and(|&level| level > 1.0));
        self.bought_upgrades =
            upgrades.into_iter().filter(|upgrade| !upgrade.innate).map(|upgrade| upgrade.id).collect();
        self.take_back(unknown)?;
        self.version = Some(if has_levels || self.needs_version_2() { 2 } else { 1 });
        Ok(self)
    }

    /// Whether it has anything, levels aside, that version 1 would lose or misread.
    fn needs_version_2(&self) -> bool {
        let is_wide = |amount: Amount| amount.as_double().is_none();
        let mut modifiers = self.modifiers.values().flatten();
        is_wide(self.no_points)
            || self
                .bought_buildings
                .iter()
                .any(|it| it.bought.is_some() || is_wide(it.amount) || is_wide(it.produced_value))
            || self.resources.values().chain(self.earned.values()).any(|amount| amount.is_finite())
            || modifiers.any(|modifier| matches!(modifier.duration, ModifierDuration::Seconds { .. }))
    }
}

/// The form to store. Whatever this returns, [`load_save`](crate::load_save) opens.
pub fn to_stored_save(save: &Save) -> Result<StoredSave> {
    let building = |BoughtBuilding { building, amount, bought, produced_value }: &BoughtBuilding| StoredBuilding {
        id: building.rules.id.clone(),
        amount: *amount,
        bought: *bought,
        produced_value: *produced_value,
    };
    let counters = StoredSave {
        no_points: save.no_points,
        bought_buildings: save.bought_buildings.iter().map(building).collect(),
        modifiers: save.modifiers.clone(),
        tick: save.tick,
        resources: save.resources.clone(),
        levels: save.levels.clone(),
        earned: save.earned.clone(),
        ..StoredSave::default()
    };
    let upgrades = save.bought_upgrades.iter().map(|upgrade| &upgrade.rules);
    let upgrades = upgrades.map(|it| OwnedUpgrade { id: it.id.clone(), innate: it.innate, max_level: it.max_level });
    counters.completed(upgrades.collect(), save.unknown_items.as_ref())
}
