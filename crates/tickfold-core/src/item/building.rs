//! Buildings: what produces while the player does nothing.

use serde::{Deserialize, Serialize};

use super::{Terms, check_names};
use crate::check::{Checker, Path, Rule};
use crate::{Amount, Formula, name};

/// What a building does once owned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BuildingRules {
    /// Any string but `"Points"`, `"Mouse"`, `"Building"` and `"Upgrade"`.
    pub id: String,
    /// Further names. A tag stands for each item that has it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// What one unit makes per second, before upgrades.
    #[cfg_attr(feature = "typescript", tsify(type = "WrittenAmount"))]
    pub base_value: Amount,
    /// What it makes: points, a resource, or units of a building.
    /// @default "Points"
    #[serde(skip_serializing_if = "Option::is_none")]
    pub produces: Option<String>,
}

/// A kind of building, as the game's content defines it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Building {
    /// What it does.
    #[serde(flatten)]
    pub rules: BuildingRules,
    /// The price of a unit before `priceGrowth`. `n` is the number bought before it.
    pub base_price: Formula,
    /// How it is bought.
    #[serde(flatten)]
    pub terms: Terms,
}

/// A building in a save: its definition and the player's counters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoughtBuilding {
    /// The definition.
    #[serde(flatten)]
    pub building: Building,
    /// Units owned. It may be fractional only beside `bought`.
    pub amount: Amount,
    /// Units bought, which set the price. The engine adds it when something else first moves `amount`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bought: Option<Amount>,
    /// What this building has made so far.
    pub produced_value: Amount,
}

impl BuildingRules {
    pub(crate) fn product(&self) -> &str {
        self.produces.as_deref().unwrap_or(name::POINTS)
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        check_names(checker, path, &self.id, &self.tags);
        checker.number(path.field("baseValue"), self.base_value, Rule::Finite);
    }
}

impl Building {
    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        self.rules.check(checker, path);
        self.base_price.check(checker, path.field("basePrice"), Rule::NotNegative);
        self.terms.check(checker, path);
    }

    /// This building as a save holds it before any unit is bought.
    pub fn unowned(self) -> BoughtBuilding {
        BoughtBuilding { building: self, amount: Amount::ZERO, bought: None, produced_value: Amount::ZERO }
    }
}
