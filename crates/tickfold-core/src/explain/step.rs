//! A breakdown, as data that a tooltip can render.

use serde::Serialize;

use crate::{Amount, EffectType};

/// What is behind a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StepCause {
    /// The base value, or the base price.
    Base,
    /// One effect of an upgrade.
    Upgrade,
    /// The number of units owned.
    Amount,
    /// The modifiers of one source.
    Modifier,
    /// One building's part of the total.
    Building,
    /// `priceGrowth`, over the units bought so far.
    Growth,
    /// The rounding of a price.
    Rounding,
}

/// What a step does with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StepOperation {
    /// Starts from it.
    Set,
    /// Adds it.
    Add,
    /// Adds that fraction of `of`.
    AddPercent,
    /// Multiplies by it.
    Multiply,
}

/// Something that a formula read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    /// Such as `Farm`, `bought(Farm)`, `stat(luck)` or `n`.
    pub name: String,
    /// What it was.
    pub value: Amount,
}

/// One line of a breakdown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// What kind of thing is behind it.
    pub cause: StepCause,
    /// That thing: the upgrade, the modifier source, the building, or else the target itself.
    pub id: String,
    /// What it does with `value`.
    pub operation: StepOperation,
    /// The number that it adds or multiplies by, all told.
    pub value: Amount,
    /// For an upgrade, the type of the effect.
    pub effect_type: Option<EffectType>,
    /// The effect's own value after meta effects, before counting, levels and shares. For growth, `priceGrowth`.
    pub each: Option<Amount>,
    /// The units that an effect counted or that a price has grown over, or the number of modifiers in a stack.
    pub count: Option<Amount>,
    /// How many times the effect applies, for an upgrade that has levels.
    pub level: Option<f64>,
    /// What a percentage, or a production share, is of.
    pub of: Option<Amount>,
    /// The text behind the value, if it is a formula.
    pub formula: Option<String>,
    /// What that formula read.
    pub reads: Vec<Reading>,
    /// The meta upgrades that changed the effect's value.
    pub changed_by: Vec<String>,
    /// The outcome if the steps ended here.
    pub result: Amount,
}

/// A number, and how it comes about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Breakdown {
    /// The same number that the game uses.
    pub value: Amount,
    /// From the base to `value`.
    pub steps: Vec<Step>,
}

/// A power, and how it comes about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Explanation {
    /// The same number that the power function gives.
    pub power: Amount,
    /// From the base value to `power`.
    pub steps: Vec<Step>,
}
