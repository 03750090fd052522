//! Modifiers: buffs and debuffs that stack, and that may expire.

mod aggregate;
mod stacking;
mod stacks;
mod timeline;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use aggregate::{Aggregate, ModifierAggregate, Standing, modifier_aggregate};
pub use stacking::{AddModifierOptions, Attachment, Stacking, add_modifier, oldest_of_source, remove_modifiers};
pub use stacks::{ModifierStack, modifier_stacks};
pub(crate) use timeline::Timeline;

use crate::check::{Checker, Path, Rule, check_length};
use crate::number::saturate;
use crate::{ErrorCode, Id, Result, limits};

const MODIFIERS: Path = Path::Root("modifiers");

/// A save's modifiers by target, each list oldest first.
pub type Modifiers<I = String> = IndexMap<I, Vec<Modifier<I>>, foldhash::fast::RandomState>;

/// How a modifier's `value` acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum ModifierEffectType {
    /// Adds points per second, once per building type. These add up.
    FlatFps,
    /// Adds a fraction: 0.1 is +10%. These add up.
    AddPercent,
    /// Multiplies. These multiply each other.
    MulFactor,
}

/// One thing that a modifier does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ModifierEffect {
    /// How the value acts.
    #[serde(rename = "type")]
    pub kind: ModifierEffectType,
    /// Negative for a debuff, except that a `MulFactor` debuff lies between 0 and 1.
    pub value: f64,
}

/// How long a modifier lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = r#""Permanent" | { ticks: number }"#))]
pub enum ModifierDuration {
    /// Until it is removed, or a prestige reset.
    Permanent,
    /// For exactly this many ticks.
    #[serde(untagged)]
    Timed {
        /// May be fractional.
        ticks: f64,
    },
}

/// A buff or a debuff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Modifier<I = String> {
    /// A stable id such as `"green_coin"`: any non-empty string, stored as it is.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub source: I,
    /// What it does. May be empty, for a marker.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly ModifierEffect[]"))]
    pub effects: Vec<ModifierEffect>,
    /// How long it lasts.
    pub duration: ModifierDuration,
    /// The save's clock when it was added. `addModifier` stamps it.
    /// @default 0
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub created_at_tick: f64,
}

impl<I> Modifier<I> {
    /// The clock reading at which it drops: infinity for a permanent one.
    pub fn expiry(&self) -> f64 {
        match self.duration {
            ModifierDuration::Permanent => f64::INFINITY,
            ModifierDuration::Timed { ticks } => saturate(self.created_at_tick + ticks),
        }
    }

    /// Whether it still counts when the clock reads `now`.
    pub fn is_live(&self, now: f64) -> bool {
        self.expiry() > now
    }
}

impl<I: Id> Modifier<I> {
    fn check(&self, checker: &mut Checker, path: Path) {
        if self.source.is_empty() {
            checker.report(path.field("source").error(ErrorCode::InvalidValue, &"must not be empty"));
        }
        for (position, effect) in self.effects.iter().enumerate() {
            let rule = if effect.kind == ModifierEffectType::MulFactor { Rule::NotNegative } else { Rule::Finite };
            checker.number(path.field("effects").at(position).field("value"), effect.value, rule);
        }
        if let ModifierDuration::Timed { ticks } = self.duration {
            checker.number(path.field("duration.ticks"), ticks, Rule::NotNegative);
        }
        checker.number(path.field("createdAtTick"), self.created_at_tick, Rule::NotNegative);
    }
}

/// How long something that drops at `expiry` has left when the clock reads `now`.
pub fn ticks_left(expiry: f64, now: f64) -> f64 {
    expiry - now
}

/// Checks one target's list.
#[inline(never)]
pub(crate) fn check_list<I: Id>(target: &I, list: &[Modifier<I>]) -> Result<()> {
    Checker::first(|checker| {
        for (position, modifier) in list.iter().enumerate() {
            modifier.check(checker, MODIFIERS.key(target).at(position));
        }
    })
}

pub(crate) fn check_modifiers<I: Id>(checker: &mut Checker, modifiers: &Modifiers<I>) {
    checker.note(check_length(MODIFIERS, modifiers.values().map(Vec::len).sum(), limits::MODIFIERS));
    for (target, list) in modifiers {
        checker.note(check_list(target, list));
    }
}
