//! Modifiers: buffs and debuffs that stack, and that may expire.

mod aggregate;
mod duration;
mod list;
mod schedule;
mod stacking;
mod stacks;

use serde::{Deserialize, Serialize};

pub(crate) use aggregate::Aggregate;
pub use aggregate::ModifierAggregate;
pub use duration::ModifierDuration;
pub(crate) use list::ModifierList;
pub(crate) use schedule::Schedule;
pub use stacking::{AddModifierOptions, Stacking};
pub(crate) use stacks::group_by_source;
pub use stacks::{ActiveModifier, ModifierStack};

use crate::check::{Checker, Path, Rule, check_length};
use crate::time::TICKS_PER_SECOND;
use crate::{ErrorCode, Place, Record, Result, limits};

const MODIFIERS: Path = Path::Root("modifiers");

/// A save's modifiers by target, each list oldest first.
pub type Modifiers = Record<String, Vec<Modifier>>;

/// How a modifier's `value` acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A buff or a debuff.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Modifier {
    /// A stable id such as `"green_coin"`: any non-empty string, stored as it is.
    pub source: String,
    /// What it does. May be empty, for a marker.
    pub effects: Vec<ModifierEffect>,
    /// How long it lasts.
    pub duration: ModifierDuration,
    /// The save's clock when it was added. `addModifier` stamps it.
    /// @default 0
    #[serde(default)]
    pub created_at_tick: f64,
}

impl Modifier {
    /// The clock reading at which it drops: infinity for a permanent one.
    pub fn expiry(&self) -> f64 {
        self.duration
            .in_ticks(TICKS_PER_SECOND)
            .map_or(f64::INFINITY, |ticks| (self.created_at_tick + ticks).min(f64::MAX))
    }

    /// Whether it still counts when the clock reads `now`.
    pub fn is_live(&self, now: f64) -> bool {
        self.expiry() > now
    }

    /// Refuses a modifier that no save may hold.
    pub fn check_at(&self, place: &Place) -> Result<()> {
        place.check(&|checker, path| self.check(checker, path))
    }

    fn check(&self, checker: &mut Checker, path: Path) {
        if self.source.is_empty() {
            checker.report(path.field("source").error(ErrorCode::InvalidValue, &"must not be empty"));
        }
        for (position, effect) in self.effects.iter().enumerate() {
            let rule = if effect.kind == ModifierEffectType::MulFactor { Rule::NotNegative } else { Rule::Finite };
            checker.number(path.field("effects").at(position).field("value"), effect.value, rule);
        }
        match self.duration {
            ModifierDuration::Permanent => {}
            ModifierDuration::Timed { ticks } => checker.number(path.field("duration.ticks"), ticks, Rule::NotNegative),
            ModifierDuration::Seconds { seconds } => {
                checker.number(path.field("duration.seconds"), seconds, Rule::NotNegative);
            }
        }
        checker.number(path.field("createdAtTick"), self.created_at_tick, Rule::NotNegative);
    }
}

pub(crate) fn check_modifiers(checker: &mut Checker, modifiers: &Modifiers) {
    checker.note(check_length(MODIFIERS, modifiers.values().map(Vec::len).sum(), limits::MODIFIERS));
    for (target, list) in modifiers {
        checker.key(MODIFIERS.field(target), target);
        for (position, modifier) in list.iter().enumerate() {
            modifier.check(checker, MODIFIERS.field(target).at(position));
        }
    }
}
