//! Adding and removing modifiers.

use serde::{Deserialize, Serialize};

use super::{MODIFIERS, Modifier, ModifierDuration};
use crate::check::{Checker, Path, Rule, check_length};
use crate::time::check_ticks_per_second;
use crate::{ErrorCode, Game, NameId, Place, Result, limits, name};

/// What a new modifier does to those of the same source on the same target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stacking {
    /// Joins them.
    #[default]
    Stack,
    /// Replaces them.
    Refresh,
    /// Replaces them, and lasts longer by the most time that any of them had left.
    Extend,
}

/// The stacking rules for one new modifier.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AddModifierOptions {
    /// `"stack"` joins that source's modifiers, `"refresh"` replaces them, and `"extend"` also adds their time left.
    /// @default "stack"
    pub stacking: Option<Stacking>,
    /// The most modifiers of that source on the target. The oldest make room.
    pub max_stacks: Option<f64>,
    /// How many ticks make a second, for a duration in seconds.
    /// @default 60
    pub ticks_per_second: Option<f64>,
}

impl AddModifierOptions {
    /// Whether the modifiers that are there matter. If not, a long run of additions needn't read them.
    pub fn may_displace(&self) -> bool {
        self.stacking.unwrap_or_default() != Stacking::Stack || self.max_stacks.is_some()
    }
}

impl Game {
    /// Attaches `modifier` to `target`, stamped with the clock, in a save that has `total` modifiers.
    pub fn add_modifier(
        &mut self,
        target: &str,
        modifier: Modifier,
        options: AddModifierOptions,
        total: usize,
    ) -> Result<()> {
        if target == name::UPGRADE {
            return Err(Path::Root("target").name_error(ErrorCode::InvalidTarget, target, "can't carry modifiers"));
        }
        Checker::first(|checker| checker.key(Path::Root("target"), target))?;
        modifier.check_at(&Place::of("modifier"))?;
        let mut ticks = modifier.duration.in_ticks(check_ticks_per_second(options.ticks_per_second)?);
        let max_stacks = options.max_stacks.map(|max| Rule::PositiveCount.argument("maxStacks", max)).transpose()?;
        let stacking = options.stacking.unwrap_or_default();

        let (target, now, source) = (self.catalog.name(target), self.clock(), modifier.source.clone());
        let is_rival = |old: &Modifier| old.source == source && old.is_live(now);
        let rivals =
            || self.modifiers_on(target).into_iter().flat_map(|list| list.modifiers()).filter(|old| is_rival(old));
        let room = if stacking == Stacking::Stack { max_stacks } else { Some(1.0) };
        let displaced = room.map_or(0, |room| rivals().count().saturating_sub(room as usize - 1));
        check_length(MODIFIERS, (total + 1).saturating_sub(displaced), limits::MODIFIERS)?;
        if stacking == Stacking::Extend {
            let longest = rivals().map(|old| old.expiry() - now).fold(0.0, f64::max);
            ticks = ticks.filter(|_| longest.is_finite()).map(|ticks| (ticks + longest).min(f64::MAX));
        }
        let duration = ticks.map_or(ModifierDuration::Permanent, |ticks| ModifierDuration::Timed { ticks });
        let added = Modifier { duration, created_at_tick: now, ..modifier };
        self.edit_modifiers(target, &mut sparing_after(displaced, is_rival), Some(added));
        Ok(())
    }

    /// Removes the oldest `count` modifiers of `source` from `target`, or all of them, and returns how many went.
    pub fn remove_modifiers(&mut self, target: NameId, source: &str, count: Option<f64>) -> Result<usize> {
        let count = count.map_or(Ok(f64::MAX), |count| Rule::Count.argument("count", count))?;
        Ok(self.edit_modifiers(target, &mut sparing_after(count as usize, |old| old.source == source), None))
    }
}

/// Keeps all but the first `count` modifiers that `is_chosen` accepts.
fn sparing_after(mut count: usize, is_chosen: impl Fn(&Modifier) -> bool) -> impl FnMut(&Modifier) -> bool {
    move |modifier| {
        let goes = count > 0 && is_chosen(modifier);
        count -= usize::from(goes);
        !goes
    }
}
