//! Buildings: what produces points while the player does nothing.

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::check::{Checker, Path, Rule};

/// A kind of building, as the game's content defines it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Building<I = String> {
    /// Any string but `"Mouse"`, `"Building"` and `"Upgrade"`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
    /// Points per second from one unit, before upgrades.
    pub base_value: f64,
    /// The price of the first unit.
    pub base_price: f64,
    /// How many times dearer each unit is than the last.
    /// @default 1.15
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub price_growth: Option<f64>,
}

/// A building in a save: its definition and the player's counters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoughtBuilding<I = String> {
    /// The definition.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Building"))]
    pub building: Building<I>,
    /// Units owned: a whole number.
    pub amount: f64,
    /// Points that this building has produced so far.
    pub produced_value: f64,
}

impl<I: Id> Building<I> {
    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        checker.id(path.field("id"), &self.id);
        checker.number(path.field("baseValue"), self.base_value, Rule::Finite);
        checker.number(path.field("basePrice"), self.base_price, Rule::NotNegative);
        if let Some(growth) = self.price_growth {
            checker.number(path.field("priceGrowth"), growth, Rule::NotNegative);
        }
    }

    /// This building as a save holds it before any unit is bought.
    pub fn unowned(self) -> BoughtBuilding<I> {
        BoughtBuilding { building: self, amount: 0.0, produced_value: 0.0 }
    }
}
