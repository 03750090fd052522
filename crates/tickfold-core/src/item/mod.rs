//! Items: the buildings and upgrades that a game sells.
//!
//! Each has *rules*, which say what it does once owned, and a price with *terms*, which say how it is bought. Working
//! out power needs the rules alone.

mod building;
mod terms;
mod upgrade;

pub use building::{BoughtBuilding, Building, BuildingRules};
pub use terms::{Rounding, Terms, UnlockCondition};
pub use upgrade::{MaxLevel, Upgrade, UpgradeRules};

use crate::Formula;
use crate::check::{Checker, Path};

/// For a building whose price has no `n`.
pub(crate) const DEFAULT_GROWTH: f64 = 1.15;

/// Something to buy.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Units of a building.
    Building(Building),
    /// Levels of an upgrade.
    Upgrade(Upgrade),
}

impl From<Building> for Item {
    fn from(building: Building) -> Self {
        Self::Building(building)
    }
}

impl From<Upgrade> for Item {
    fn from(upgrade: Upgrade) -> Self {
        Self::Upgrade(upgrade)
    }
}

impl Item {
    /// Its id.
    pub fn id(&self) -> &str {
        match self {
            Self::Building(building) => &building.rules.id,
            Self::Upgrade(upgrade) => &upgrade.rules.id,
        }
    }

    pub(crate) fn as_upgrade(&self) -> Option<&Upgrade> {
        if let Self::Upgrade(upgrade) = self { Some(upgrade) } else { None }
    }

    pub(crate) fn terms(&self) -> &Terms {
        match self {
            Self::Building(building) => &building.terms,
            Self::Upgrade(upgrade) => &upgrade.terms,
        }
    }

    pub(crate) fn price(&self) -> &Formula {
        match self {
            Self::Building(building) => &building.base_price,
            Self::Upgrade(upgrade) => &upgrade.price,
        }
    }

    pub(crate) fn price_growth(&self) -> f64 {
        let is_default_curve = matches!(self, Self::Building(building) if !building.base_price.uses_n());
        self.terms().price_growth.unwrap_or(if is_default_curve { DEFAULT_GROWTH } else { 1.0 })
    }

    pub(crate) fn resets(&self) -> bool {
        self.as_upgrade().is_some_and(|upgrade| !upgrade.resets.is_empty())
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        match self {
            Self::Building(building) => building.check(checker, path),
            Self::Upgrade(upgrade) => upgrade.check(checker, path),
        }
    }
}

fn check_names(checker: &mut Checker, path: Path, id: &str, tags: &[String]) {
    checker.new_name(path.field("id"), id);
    for (position, tag) in tags.iter().enumerate() {
        checker.new_name(path.field("tags").at(position), tag);
    }
}
