//! The quickest way to a goal.
//!
//! A [`player`] makes each decision as the ranking would, and plays on the game's own clock and purchases. [`habits`]
//! bend those decisions. The [`search`] plays again and again with one more habit, and keeps those that save time.

mod choice;
mod habits;
mod player;
mod playthrough;
mod prospect;
mod search;
mod whim;

pub use search::Planner;
use serde::{Deserialize, Serialize};

use crate::Amount;

/// How the player plays, and how hard to look.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchOptions {
    /// How often the player clicks.
    /// @default 0
    pub clicks_per_second: Option<f64>,
    /// Scales the work that the search may do. More never gives a worse plan.
    /// @default 1
    pub effort: Option<f64>,
    /// How many ticks make a second, for the save's timed modifiers.
    /// @default 60
    pub ticks_per_second: Option<f64>,
}

/// One purchase of a plan.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlannedPurchase {
    /// The building or upgrade.
    pub id: String,
    /// Units or levels.
    pub quantity: Amount,
    /// Seconds since the start.
    pub time: f64,
}

/// What to buy, and when.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Plan {
    /// Until the goal holds, or `null` if no way was found.
    pub seconds: Option<f64>,
    /// In order. There are none if no way was found.
    pub purchases: Vec<PlannedPurchase>,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Progress {
    /// The part of its budget that it has spent, from 0 to 1.
    pub fraction: f64,
    /// The time of the best plan so far, or `null`.
    pub seconds: Option<f64>,
}
