//! What modifiers come to together.

use serde::Serialize;

use super::{Modifier, ModifierEffectType};
use crate::{Amount, Game, NameId};

/// The sums and the product of some modifiers, by type of effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aggregate(pub [Amount; 3]);

impl Aggregate {
    pub const NONE: Self = Self([Amount::ZERO, Amount::ZERO, Amount::ONE]);

    pub fn of(self, kind: ModifierEffectType) -> Amount {
        self.0[kind as usize]
    }

    pub fn include(&mut self, modifier: &Modifier) {
        for effect in &modifier.effects {
            let (so_far, value) = (&mut self.0[effect.kind as usize], effect.value.into());
            *so_far = if effect.kind == ModifierEffectType::MulFactor { *so_far * value } else { *so_far + value };
        }
    }
}

/// What the live modifiers under one key come to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ModifierAggregate {
    /// The sum of the `FlatFps` effects.
    pub flat_fps: f64,
    /// The sum of the `AddPercent` effects.
    pub add_percent: f64,
    /// The product of the `MulFactor` effects.
    pub mul_factor: f64,
}

impl Game {
    /// The aggregate of the live modifiers under the key `target`.
    pub fn modifier_aggregate(&self, target: NameId) -> ModifierAggregate {
        let aggregate = self.modifiers_on(target).map_or(Aggregate::NONE, |list| list.aggregate_at(self.clock()));
        let [flat_fps, add_percent, mul_factor] = aggregate.0.map(Amount::to_f64);
        ModifierAggregate { flat_fps, add_percent, mul_factor }
    }
}
