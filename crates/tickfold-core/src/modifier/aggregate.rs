//! What a target's modifiers come to together.

use serde::Serialize;

use super::{Modifier, ModifierEffect, ModifierEffectType, Modifiers, check_list};
use crate::{Id, Result, Save, Wide, check_clock};

/// The sums and the product of some modifiers, as the formulas take them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aggregate<N = Wide> {
    /// The sum of the `FlatFps` effects.
    pub flat_fps: N,
    /// The sum of the `AddPercent` effects.
    pub add_percent: N,
    /// The product of the `MulFactor` effects.
    pub mul_factor: N,
}

impl<N> Aggregate<N> {
    pub(crate) fn map<M>(self, convert: impl Fn(N) -> M) -> Aggregate<M> {
        let Self { flat_fps, add_percent, mul_factor } = self;
        Aggregate { flat_fps: convert(flat_fps), add_percent: convert(add_percent), mul_factor: convert(mul_factor) }
    }
}

impl Aggregate {
    /// The aggregate of no modifiers.
    pub const NONE: Self = Self { flat_fps: Wide::ZERO, add_percent: Wide::ZERO, mul_factor: Wide::ONE };

    #[inline(never)]
    pub(crate) fn include(&mut self, effects: &[ModifierEffect]) {
        for effect in effects {
            let value = Wide::from(effect.value);
            match effect.kind {
                ModifierEffectType::FlatFps => self.flat_fps = self.flat_fps + value,
                ModifierEffectType::AddPercent => self.add_percent = self.add_percent + value,
                ModifierEffectType::MulFactor => self.mul_factor = self.mul_factor * value,
            }
        }
    }

    /// The aggregate of both sets of modifiers.
    #[inline(always)]
    pub(crate) fn with(&self, other: &Self) -> Self {
        Self {
            flat_fps: self.flat_fps + other.flat_fps,
            add_percent: self.add_percent + other.add_percent,
            mul_factor: self.mul_factor * other.mul_factor,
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

impl From<Aggregate> for ModifierAggregate {
    fn from(aggregate: Aggregate) -> Self {
        let Aggregate { flat_fps, add_percent, mul_factor } = aggregate.map(Wide::to_f64);
        Self { flat_fps, add_percent, mul_factor }
    }
}

/// All that needs knowing about a target's modifiers until one is added, removed or expires.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The aggregate of the live ones.
    pub live: Aggregate,
    /// The aggregate of the permanent ones.
    pub lasting: Aggregate,
    /// When the first timed one drops, or should have: infinity if there is none.
    pub first_expiry: f64,
    /// When the last timed one drops: 0 if there is none.
    pub last_expiry: f64,
}

impl Standing {
    /// Walks the modifiers of `target` once, with the clock at `now`.
    ///
    /// # Errors
    /// If a modifier is invalid.
    pub fn new<I: Id>(target: &I, list: &[Modifier<I>], now: f64) -> Result<Self> {
        check_list(target, list)?;
        Ok(Self::of_checked(list, now))
    }

    /// Each target with the aggregate of what is live at `now`.
    pub(crate) fn live_at<I: Id>(modifiers: &Modifiers<I>, now: f64) -> impl Iterator<Item = (I, Aggregate)> {
        modifiers.iter().map(move |(target, list)| (target.clone(), Self::of_checked(list, now).live))
    }

    /// Each target with the aggregate of its permanent modifiers, which are all that is live at the end of time.
    pub(crate) fn lasting_of<I: Id>(modifiers: &Modifiers<I>) -> impl Iterator<Item = (I, Aggregate)> {
        Self::live_at(modifiers, f64::MAX)
    }

    pub(crate) fn of_checked<I>(list: &[Modifier<I>], now: f64) -> Self {
        let mut standing =
            Self { live: Aggregate::NONE, lasting: Aggregate::NONE, first_expiry: f64::INFINITY, last_expiry: 0.0 };
        for modifier in list {
            let expiry = modifier.expiry();
            if expiry.is_finite() {
                standing.first_expiry = standing.first_expiry.min(expiry);
                standing.last_expiry = standing.last_expiry.max(expiry);
            } else {
                standing.lasting.include(&modifier.effects);
            }
            if modifier.is_live(now) {
                standing.live.include(&modifier.effects);
            }
        }
        standing
    }
}

/// The aggregate of the live modifiers under the key `target`.
///
/// # Errors
/// If one of them, or the clock, is invalid.
pub fn modifier_aggregate<I: Id>(save: &Save<I>, target: &I) -> Result<ModifierAggregate> {
    Ok(Standing::new(target, save.modifiers_on(target), check_clock(save.tick)?)?.live.into())
}
