//! The power formulas. Values, breakdowns, what-ifs and earnings all go through these.

use crate::effect::{Counting, Stage};
use crate::number::Number;
use crate::{Aggregate, Wide};

/// What an effect adds or multiplies by, given its value and the units that it counts.
#[inline]
pub(crate) fn operand<N: Number>(stage: Stage, counting: Counting, value: N, count: N) -> N {
    match (stage, counting) {
        (_, Counting::Nothing) => value,
        (Stage::Multiply, _) => N::from(1.0) + value * count,
        (Stage::Add | Stage::Share, _) => value * count,
    }
}

/// The value at which [`operand`] changes nothing, which is how a what-if sees an effect before it is bought.
pub(crate) fn neutral_value(stage: Stage, counting: Counting) -> f64 {
    if (stage, counting) == (Stage::Multiply, Counting::Nothing) { 1.0 } else { 0.0 }
}

/// An effect's value after the meta effects aimed at its upgrade.
#[inline]
pub(crate) fn rewrite<N: Number>(value: N, add: N, mult: N) -> N {
    (value + add) * mult
}

/// The effects on one target, folded stage by stage, so that the order of purchase doesn't matter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fold {
    pub add: Wide,
    pub mult: Wide,
    pub share: Wide,
}

impl Fold {
    pub const NONE: Self = Self { add: Wide::ZERO, mult: Wide::ONE, share: Wide::ZERO };

    #[inline]
    pub fn include(&mut self, stage: Stage, operand: Wide) {
        match stage {
            Stage::Add => self.add = self.add + operand,
            Stage::Multiply => self.mult = self.mult * operand,
            Stage::Share => self.share = self.share + operand,
        }
    }
}

/// Everything that one target's power depends on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inputs<N = Wide> {
    pub unit: N,
    pub amount: N,
    pub mult: N,
    /// The production shares, in points. Only the mouse has any.
    pub shares: N,
    pub modifiers: Aggregate<N>,
}

impl<N> Inputs<N> {
    #[inline]
    pub fn map<M>(self, convert: impl Fn(N) -> M) -> Inputs<M> {
        Inputs {
            unit: convert(self.unit),
            amount: convert(self.amount),
            mult: convert(self.mult),
            shares: convert(self.shares),
            modifiers: self.modifiers.map(convert),
        }
    }
}

impl<N: Number> Inputs<N> {
    /// The two factors that a debuff can drive below zero, before their floors.
    #[inline]
    pub fn signed_factors(&self) -> (N, N) {
        (self.unit * self.amount + self.modifiers.flat_fps, N::from(1.0) + self.modifiers.add_percent)
    }

    #[inline(always)]
    pub fn building_power(&self) -> N {
        let (output, percent) = self.signed_factors();
        output.floored() * percent.floored() * self.modifiers.mul_factor * self.mult
    }

    #[inline]
    pub fn click_power(&self) -> N {
        let (output, percent) = self.signed_factors();
        (output.floored() * self.mult + self.shares).floored() * percent.floored() * self.modifiers.mul_factor
    }
}
