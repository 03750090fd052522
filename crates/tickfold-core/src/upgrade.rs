//! Upgrades, and when they go on sale.

use serde::{Deserialize, Serialize};

use crate::check::{Checker, Path, Rule};
use crate::id::Roster;
use crate::{Effect, Id};

/// Something that the player must own before an upgrade goes on sale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type")]
pub enum UnlockCondition<I = String> {
    /// At least `amount` units of a building.
    Building {
        /// The building.
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        id: I,
        /// The least number of units.
        amount: f64,
    },
    /// Another upgrade.
    Upgrade {
        /// The upgrade.
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        id: I,
    },
}

/// A one-off purchase that changes production.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Upgrade<I = String> {
    /// Any string but `"Mouse"`, `"Building"` and `"Upgrade"`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
    /// What it costs.
    pub price: f64,
    /// What it does once bought.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly Effect[]"))]
    pub effects: Vec<Effect<I>>,
    /// It is on sale when all of these hold.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly UnlockCondition[]"))]
    pub unlock_conditions: Vec<UnlockCondition<I>>,
}

/// What a player owns, by position in a [`Roster`].
pub(crate) trait Holdings {
    fn amount(&self, building: usize) -> f64;
    fn owns(&self, upgrade: usize) -> bool;
}

impl<I: Id> UnlockCondition<I> {
    pub(crate) fn holds(&self, roster: &Roster<I>, holdings: &impl Holdings) -> bool {
        match self {
            Self::Building { id, amount } => roster.buildings.get(id).map_or(0.0, |at| holdings.amount(at)) >= *amount,
            Self::Upgrade { id } => roster.upgrades.get(id).is_some_and(|at| holdings.owns(at)),
        }
    }
}

impl<I: Id> Upgrade<I> {
    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        checker.id(path.field("id"), &self.id);
        checker.number(path.field("price"), self.price, Rule::NotNegative);
        for (position, effect) in self.effects.iter().enumerate() {
            effect.check(checker, path.field("effects").at(position));
        }
        for (position, condition) in self.unlock_conditions.iter().enumerate() {
            if let UnlockCondition::Building { amount, .. } = condition {
                checker.number(path.field("unlockConditions").at(position).field("amount"), *amount, Rule::Count);
            }
        }
    }

    pub(crate) fn is_unlocked(&self, roster: &Roster<I>, holdings: &impl Holdings) -> bool {
        self.unlock_conditions.iter().all(|condition| condition.holds(roster, holdings))
    }
}
