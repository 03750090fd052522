//! The stored form of a save: ids and counters, without definitions.

mod open;
mod store;
mod unknown;

use serde::{Deserialize, Serialize};

pub use open::{Loaded, Opened, OpenedBuilding, load_save, load_save_as, new_save};
pub use store::{OwnedUpgrade, to_stored_save};
pub use unknown::{UnknownBuilding, UnknownItems, UnknownUpgrade};

use crate::check::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES, Checker, Path, Positions, Rule, check_length};
use crate::modifier::check_modifiers;
use crate::{Amount, ErrorCode, Modifiers, Record, Result, limits};

/// The newest format. A save that has nothing of what it adds is written as version 1, and one without a version has
/// that shape too.
pub const SAVE_VERSION: u32 = 2;

/// A building in a stored save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StoredBuilding {
    /// The building.
    pub id: String,
    /// Units owned.
    #[cfg_attr(feature = "typescript", tsify(type = "StoredAmount"))]
    pub amount: Amount,
    /// Units bought.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "StoredAmount"))]
    pub bought: Option<Amount>,
    /// What it has made so far.
    #[cfg_attr(feature = "typescript", tsify(type = "StoredAmount"))]
    pub produced_value: Amount,
}

/// A save as it is stored. An amount is a number if it fits a double, and otherwise a string.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StoredSave {
    /// The format.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    /// The balance.
    #[cfg_attr(feature = "typescript", tsify(type = "StoredAmount"))]
    pub no_points: Amount,
    /// The ids and counters of the buildings owned.
    pub bought_buildings: Vec<StoredBuilding>,
    /// The ids of the upgrades owned, but for the innate.
    pub bought_upgrades: Vec<String>,
    /// Modifiers by target.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Modifier[]>"))]
    pub modifiers: Modifiers,
    /// The clock.
    #[serde(default)]
    pub tick: f64,
    /// Other currencies and counters.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, StoredAmount>"))]
    pub resources: Record<String, Amount>,
    /// The levels of upgrades.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub levels: Record<String, f64>,
    /// All that was ever gained.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, StoredAmount>"))]
    pub earned: Record<String, Amount>,
}

/// Refuses a format that this release can't read.
pub fn check_version(version: f64) -> Result<()> {
    if Rule::PositiveCount.argument("version", version)? <= SAVE_VERSION.into() {
        return Ok(());
    }
    let complaint = format!("comes from a newer release: it must be at most {SAVE_VERSION}");
    Err(Path::Root("version").number_error(ErrorCode::UnsupportedVersion, &complaint, version.into()))
}

impl StoredBuilding {
    fn check(&self, checker: &mut Checker, path: Path) {
        checker.number(
            path.field("amount"),
            self.amount,
            if self.bought.is_some() { Rule::NotNegative } else { Rule::Count },
        );
        self.bought.into_iter().for_each(|bought| checker.number(path.field("bought"), bought, Rule::Count));
        checker.number(path.field("producedValue"), self.produced_value, Rule::NotNegative);
    }
}

impl StoredSave {
    /// Returns the positions of the buildings and of the upgrades. Resources, levels and earnings are checked where it
    /// is known which of them are the engine's.
    fn check(&self) -> Result<[Positions<'_>; 2]> {
        self.version.map_or(Ok(()), |version| check_version(version.into()))?;
        check_length(BOUGHT_BUILDINGS, self.bought_buildings.len(), limits::BUILDINGS)?;
        check_length(BOUGHT_UPGRADES, self.bought_upgrades.len(), limits::UPGRADES)?;
        Checker::first(|checker| {
            let (mut buildings, mut upgrades) = (Positions::default(), Positions::default());
            checker.number(Path::Root("noPoints"), self.no_points, Rule::NotNegative);
            for (position, stored) in self.bought_buildings.iter().enumerate() {
                checker.unique(BOUGHT_BUILDINGS.at(position).field("id"), &stored.id, position, &mut buildings);
                stored.check(checker, BOUGHT_BUILDINGS.at(position));
            }
            for (position, id) in self.bought_upgrades.iter().enumerate() {
                checker.unique(BOUGHT_UPGRADES.at(position), id, position, &mut upgrades);
            }
            check_modifiers(checker, &self.modifiers);
            checker.number(Path::Root("tick"), self.tick, Rule::Clock);
            [buildings, upgrades]
        })
    }
}
