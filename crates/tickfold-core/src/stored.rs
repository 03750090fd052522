//! The stored form of a save: ids and counters, without definitions.

use serde::{Deserialize, Serialize};

use crate::check::{Checker, Path, Rule, check_length};
use crate::id::{Index, Roster};
use crate::modifier::check_modifiers;
use crate::number::sort;
use crate::save::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES};
use crate::{
    BoughtBuilding, Content, Error, ErrorCode, Id, Modifiers, Reserved, Result, Save, check_amount, check_balance,
    check_clock, check_produced_value, credit, limits,
};

/// The format that this release writes. It also reads saves without a version, which have the same shape.
pub const SAVE_VERSION: u32 = 1;

/// A building in a stored save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StoredBuilding<I = String> {
    /// The building.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
    /// Units owned.
    pub amount: f64,
    /// Points produced so far.
    pub produced_value: f64,
}

/// A save as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", bound(deserialize = "I: Id + Deserialize<'de>"))]
pub struct StoredSave<I = String> {
    /// The format.
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub version: Option<u32>,
    /// The balance.
    pub no_points: f64,
    /// The ids and counters of the buildings owned.
    #[cfg_attr(feature = "typescript", tsify(type = "StoredBuilding[]"))]
    pub bought_buildings: Vec<StoredBuilding<I>>,
    /// The ids of the upgrades owned.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub bought_upgrades: Vec<I>,
    /// Modifiers by target.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Modifier[]>"))]
    pub modifiers: Modifiers<I>,
    /// The modifier clock.
    #[serde(default)]
    pub tick: f64,
}

/// A stored building that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownBuilding<I = String> {
    /// Where it stood in the stored list.
    pub position: f64,
    /// Its id and counters.
    #[cfg_attr(feature = "typescript", tsify(type = "StoredBuilding"))]
    pub building: StoredBuilding<I>,
}

/// A stored upgrade that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownUpgrade<I = String> {
    /// Where it stood in the stored list.
    pub position: f64,
    /// Its id.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
}

/// What a stored save held that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownItems<I = String> {
    /// The buildings.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly UnknownBuilding[]"))]
    pub buildings: Vec<UnknownBuilding<I>>,
    /// The upgrades.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly UnknownUpgrade[]"))]
    pub upgrades: Vec<UnknownUpgrade<I>>,
}

/// An opened save.
#[derive(Clone, Debug)]
pub struct Loaded<I = String> {
    /// The save, with definitions from the content.
    pub save: Save<I>,
    /// One for each id that the content lacks.
    pub warnings: Vec<Error>,
}

/// # Errors
/// If this release can't read that format.
pub fn check_version(version: Option<f64>) -> Result<()> {
    match version.map(|version| Rule::PositiveCount.argument("version", version)).transpose()? {
        Some(version) if version > SAVE_VERSION.into() => {
            let complaint = format!("comes from a newer release: it must be at most {SAVE_VERSION}");
            Err(Path::Root("version").number_error(ErrorCode::UnsupportedVersion, &complaint, version))
        }
        _ => Ok(()),
    }
}

/// Merges `(position, item)` pairs into a list, each at its position or as near as it can be.
fn reinsert<T: Clone>(list: &mut Vec<T>, returning: &[(f64, &T)]) {
    let mut order: Vec<_> = returning.iter().enumerate().map(|(index, pair)| (pair.0, 0.0, index)).collect();
    sort(&mut order);
    let mut rest = std::mem::take(list).into_iter();
    for (position, _, index) in order {
        let room = (position as usize).saturating_sub(list.len());
        list.extend(rest.by_ref().take(room));
        list.push(returning[index].1.clone());
    }
    list.extend(rest);
}

impl<I: Id> StoredSave<I> {
    fn checked_roster(&self) -> Result<Roster<I>> {
        check_version(self.version.map(f64::from))?;
        check_length(BOUGHT_BUILDINGS, self.bought_buildings.len(), limits::BUILDINGS)?;
        check_length(BOUGHT_UPGRADES, self.bought_upgrades.len(), limits::UPGRADES)?;
        Checker::first(|checker| {
            checker.note(check_balance(self.no_points));
            let mut buildings = Index::with_capacity(self.bought_buildings.len());
            for (position, stored) in self.bought_buildings.iter().enumerate() {
                checker.unique(BOUGHT_BUILDINGS.at(position).field("id"), &stored.id, position, &mut buildings);
                checker.note(check_amount(position, stored.amount));
                checker.note(check_produced_value(position, stored.produced_value));
            }
            let mut upgrades = Index::with_capacity(self.bought_upgrades.len());
            for (position, id) in self.bought_upgrades.iter().enumerate() {
                checker.unique(BOUGHT_UPGRADES.at(position), id, position, &mut upgrades);
            }
            check_modifiers(checker, &self.modifiers);
            checker.note(check_clock(self.tick));
            Roster { buildings, upgrades }
        })
    }

    /// The ids and counters of a save, unchecked and without its unknown items.
    pub fn of_known_items(save: Save<I>) -> Self {
        let stored = |BoughtBuilding { building, amount, produced_value }: BoughtBuilding<I>| StoredBuilding {
            id: building.id,
            amount,
            produced_value,
        };
        Self {
            version: Some(SAVE_VERSION),
            no_points: save.no_points,
            bought_buildings: save.bought_buildings.into_iter().map(stored).collect(),
            bought_upgrades: save.bought_upgrades.into_iter().map(|upgrade| upgrade.id).collect(),
            modifiers: save.modifiers,
            tick: save.tick,
        }
    }

    /// Puts unknown items back where they stood, and makes sure that the result will load. A building that was bought
    /// again in the meantime keeps the units of both.
    ///
    /// # Errors
    /// If the save or the items are invalid.
    pub fn completed(mut self, unknown: Option<&UnknownItems<I>>) -> Result<Self> {
        let roster = self.checked_roster()?;
        let Some(unknown) = unknown else { return Ok(self) };
        let mut buildings = Vec::new();
        for (index, UnknownBuilding { position, building }) in unknown.buildings.iter().enumerate() {
            let list = Path::Root("unknownItems.buildings");
            Rule::Count.check(list.at(index).field("building.amount"), building.amount)?;
            Rule::NotNegative.check(list.at(index).field("building.producedValue"), building.produced_value)?;
            if let Some(twin) = roster.buildings.get(&building.id).map(|twin| &mut self.bought_buildings[twin]) {
                twin.amount = credit(twin.amount, building.amount);
                twin.produced_value = credit(twin.produced_value, building.produced_value);
            } else {
                buildings.push((position.max(0.0), building));
            }
        }
        let upgrades = unknown.upgrades.iter().filter(|upgrade| !roster.upgrades.contains(&upgrade.id));
        let upgrades: Vec<_> = upgrades.map(|upgrade| (upgrade.position.max(0.0), &upgrade.id)).collect();
        reinsert(&mut self.bought_buildings, &buildings);
        reinsert(&mut self.bought_upgrades, &upgrades);
        self.checked_roster()?;
        Ok(self)
    }
}

/// The form to store. Whatever this returns, [`load_save`] opens.
///
/// # Errors
/// If an id or a counter is invalid.
pub fn to_stored_save<I: Id>(save: &Save<I>) -> Result<StoredSave<I>> {
    StoredSave::of_known_items(save.clone()).completed(save.unknown_items.as_ref())
}

/// Opens a stored save with today's definitions. An id that the content lacks is reported, has no effect, and is kept.
///
/// # Errors
/// If the save is newer than this release or has a broken value, or the content is invalid.
pub fn load_save<I: Id>(stored: StoredSave<I>, content: &Content<I>) -> Result<Loaded<I>> {
    stored.checked_roster()?;
    let offered = Checker::first(|checker| content.check(checker))?;
    let StoredSave { no_points, bought_buildings, bought_upgrades, modifiers, tick, .. } = stored;
    let mut save = Save { no_points, modifiers, tick, ..Save::default() };
    let mut unknown = UnknownItems { buildings: Vec::new(), upgrades: Vec::new() };
    let mut warnings = Vec::new();
    let mut warn = |path: Path, id: &I| {
        warnings.push(path.id_error(ErrorCode::UnknownId, id, "the content lacks: it is kept, but has no effect"));
    };

    for (position, building) in bought_buildings.into_iter().enumerate() {
        if let Some(known) = offered.buildings.get(&building.id) {
            let StoredBuilding { amount, produced_value, .. } = building;
            let building = content.buildings[known].clone();
            save.bought_buildings.push(BoughtBuilding { building, amount, produced_value });
        } else {
            warn(BOUGHT_BUILDINGS.at(position).field("id"), &building.id);
            unknown.buildings.push(UnknownBuilding { position: position as f64, building });
        }
    }
    for (position, id) in bought_upgrades.into_iter().enumerate() {
        if let Some(known) = offered.upgrades.get(&id) {
            save.bought_upgrades.push(content.upgrades[known].clone());
        } else {
            warn(BOUGHT_UPGRADES.at(position), &id);
            unknown.upgrades.push(UnknownUpgrade { position: position as f64, id });
        }
    }
    for (target, list) in &save.modifiers {
        let is_general = matches!(target.reserved(), Some(Reserved::Mouse | Reserved::Building));
        if !is_general && !list.is_empty() && !offered.buildings.contains(target) {
            warn(Path::Root("modifiers").key(target), target);
        }
    }
    save.unknown_items = (!unknown.buildings.is_empty() || !unknown.upgrades.is_empty()).then_some(unknown);
    Ok(Loaded { save, warnings })
}
