//! The save: one player's game, as it lives in memory.

use serde::{Deserialize, Serialize};

use crate::check::{Checker, Path, Rule};
use crate::content::{check_buildings, check_upgrades};
use crate::id::Roster;
use crate::modifier::check_modifiers;
use crate::upgrade::Holdings;
use crate::{BoughtBuilding, Id, Modifier, Modifiers, Result, UnknownItems, Upgrade};

pub(crate) const BOUGHT_BUILDINGS: Path = Path::Root("boughtBuildings");
pub(crate) const BOUGHT_UPGRADES: Path = Path::Root("boughtUpgrades");

/// One player's game. It may carry other fields, which the engine leaves alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", bound(deserialize = "I: Id + Deserialize<'de>"))]
pub struct Save<I = String> {
    /// The balance.
    pub no_points: f64,
    /// The buildings owned, each with its definition.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly BoughtBuilding[]"))]
    pub bought_buildings: Vec<BoughtBuilding<I>>,
    /// The upgrades owned, each with its definition.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly Upgrade[]"))]
    pub bought_upgrades: Vec<Upgrade<I>>,
    /// Buffs and debuffs, oldest first, by building id, `"Mouse"` or `"Building"`.
    #[serde(default)]
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "Partial<Record<string, readonly Modifier[]>> | null | undefined")
    )]
    pub modifiers: Modifiers<I>,
    /// The modifier clock. It runs only while the save has modifiers.
    /// @default 0
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub tick: f64,
    /// What the player owns that today's content lacks. It has no effect, and goes back into the stored save.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "UnknownItems | null | undefined"))]
    pub unknown_items: Option<UnknownItems<I>>,
}

impl<I> Default for Save<I> {
    fn default() -> Self {
        Self {
            no_points: 0.0,
            bought_buildings: Vec::new(),
            bought_upgrades: Vec::new(),
            modifiers: Modifiers::default(),
            tick: 0.0,
            unknown_items: None,
        }
    }
}

impl<I: Id> Save<I> {
    /// # Errors
    /// The first field that breaks a rule.
    pub fn check(&self) -> Result<()> {
        self.checked_roster().map(drop)
    }

    #[inline(never)]
    pub(crate) fn checked_roster(&self) -> Result<Roster<I>> {
        Checker::first(|checker| {
            checker.note(check_balance(self.no_points));
            let definitions = &mut self.bought_buildings.iter().map(|bought| &bought.building);
            let buildings = check_buildings(checker, BOUGHT_BUILDINGS, definitions);
            for (position, bought) in self.bought_buildings.iter().enumerate() {
                checker.note(check_amount(position, bought.amount));
                checker.note(check_produced_value(position, bought.produced_value));
            }
            let upgrades = check_upgrades(checker, BOUGHT_UPGRADES, &self.bought_upgrades);
            check_modifiers(checker, &self.modifiers);
            checker.note(check_clock(self.tick));
            Roster { buildings, upgrades }
        })
    }

    pub(crate) fn modifiers_on(&self, target: &I) -> &[Modifier<I>] {
        self.modifiers.get(target).map_or(&[], Vec::as_slice)
    }
}

impl<I> Holdings for Save<I> {
    fn amount(&self, building: usize) -> f64 {
        self.bought_buildings[building].amount
    }

    fn owns(&self, _upgrade: usize) -> bool {
        true
    }
}

/// # Errors
/// If `noPoints` is negative or not finite.
pub fn check_balance(no_points: f64) -> Result<f64> {
    Rule::NotNegative.argument("noPoints", no_points)
}

/// # Errors
/// If `tick` is negative, or too large to count on from.
pub fn check_clock(tick: f64) -> Result<f64> {
    Rule::Clock.argument("tick", tick)
}

/// # Errors
/// If the amount of the bought building at `position` is not a whole number, 0 or more.
#[inline]
pub fn check_amount(position: usize, amount: f64) -> Result<f64> {
    Rule::Count.check(BOUGHT_BUILDINGS.at(position).field("amount"), amount)
}

/// # Errors
/// If what the bought building at `position` has produced is negative or not finite.
#[inline]
pub fn check_produced_value(position: usize, produced_value: f64) -> Result<f64> {
    Rule::NotNegative.check(BOUGHT_BUILDINGS.at(position).field("producedValue"), produced_value)
}

/// Empties points, buildings, upgrades and modifiers, permanent ones too.
pub fn prestige_reset<I>(save: &mut Save<I>) {
    *save = Save::default();
}
