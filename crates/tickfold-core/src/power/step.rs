//! A breakdown, as data that a tooltip can render.

use serde::Serialize;

use crate::EffectType;

/// What is behind a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StepCause {
    /// The target's base value.
    Base,
    /// One effect of an upgrade.
    Upgrade,
    /// The number of units owned.
    Amount,
    /// The modifiers of one source.
    Modifier,
    /// One building's part of the total.
    Building,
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
    /// Adds that fraction of the result that stood before the first percentage.
    AddPercent,
    /// Multiplies by it.
    Multiply,
}

/// One line of a breakdown.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Step<I = String> {
    /// What kind of thing is behind it.
    pub cause: StepCause,
    /// That thing: the upgrade, the modifier source, the building, or else the target itself.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
    /// What it does with `value`.
    pub operation: StepOperation,
    /// The number that it adds or multiplies by, after counting and meta effects.
    pub value: f64,
    /// For an upgrade, the type of the effect.
    pub effect_type: Option<EffectType>,
    /// The units that a counting effect counted, or the number of modifiers in a stack.
    pub count: Option<f64>,
    /// The meta upgrades that changed the effect's value.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub changed_by: Vec<I>,
    /// The power if the steps ended here.
    pub result: f64,
}

/// A power, and how it comes about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Explanation<I = String> {
    /// The same number that the power function gives.
    pub power: f64,
    /// From the base value to `power`.
    #[cfg_attr(feature = "typescript", tsify(type = "Step[]"))]
    pub steps: Vec<Step<I>>,
}
