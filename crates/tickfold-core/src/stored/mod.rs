//! The stored form of a save: ids and counters, without definitions.

mod load;
mod unknown;

use serde::{Deserialize, Serialize};

pub use load::{Loaded, load_save};
pub use unknown::{UnknownBuilding, UnknownItems, UnknownUpgrade};

use crate::check::{Checker, Path, Rule, check_length};
use crate::id::{Index, Roster};
use crate::modifier::check_modifiers;
use crate::save::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES};
use crate::{
    BoughtBuilding, ErrorCode, Id, Modifiers, Result, Save, check_amount, check_balance, check_clock,
    check_produced_value, limits,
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
}

/// The form to store. Whatever this returns, [`load_save`] opens.
///
/// # Errors
/// If an id or a counter is invalid.
pub fn to_stored_save<I: Id>(save: &Save<I>) -> Result<StoredSave<I>> {
    StoredSave::of_known_items(save.clone()).completed(save.unknown_items.as_ref())
}
