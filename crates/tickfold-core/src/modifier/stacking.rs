//! Adding and removing modifiers.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{MODIFIERS, Modifier, ModifierDuration, check_list, ticks_left};
use crate::check::{Checker, Path, Rule, check_length};
use crate::number::saturate;
use crate::{ErrorCode, Id, Reserved, Result, Save, check_clock, limits};

/// What a new modifier does to those of the same source on the same target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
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
#[serde(rename_all = "camelCase", default)]
pub struct AddModifierOptions {
    /// `"stack"` joins that source's modifiers, `"refresh"` replaces them, and `"extend"` also adds their time left.
    /// @default "stack"
    #[cfg_attr(feature = "typescript", tsify(type = "Stacking | null | undefined"))]
    pub stacking: Option<Stacking>,
    /// The most modifiers of that source on the target. The oldest make room.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub max_stacks: Option<f64>,
}

/// What adding one modifier does to a target's list.
#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    /// The positions of the modifiers that give way, ascending.
    pub displaced: Vec<usize>,
    /// The duration that the new one gets.
    pub duration: ModifierDuration,
}

impl AddModifierOptions {
    /// Applies the rules to the list of `target`, in a save that has `total` modifiers and a clock at `now`.
    ///
    /// # Errors
    /// If an argument is invalid, or the save would have too many modifiers.
    pub fn attach<I: Id>(
        &self,
        target: &I,
        list: &[Modifier<I>],
        modifier: &Modifier<I>,
        now: f64,
        total: usize,
    ) -> Result<Attachment> {
        if target.reserved() == Some(Reserved::Upgrade) {
            return Err(Path::Root("target").id_error(ErrorCode::InvalidTarget, target, "can't carry modifiers"));
        }
        Checker::first(|checker| modifier.check(checker, Path::Root("modifier")))?;
        check_clock(now)?;
        let max_stacks = self.max_stacks.map(|max| Rule::PositiveCount.argument("maxStacks", max)).transpose()?;
        let stacking = self.stacking.unwrap_or_default();

        let mut displaced = Vec::new();
        if let Some(room) = if stacking == Stacking::Stack { max_stacks } else { Some(1.0) } {
            displaced = oldest_of_source(target, list, &modifier.source, None)?;
            displaced.retain(|&position| list[position].is_live(now));
            displaced.truncate(displaced.len().saturating_sub(room as usize - 1));
        }
        check_length(MODIFIERS, (total + 1).saturating_sub(displaced.len()), limits::MODIFIERS)?;

        let mut duration = modifier.duration;
        if let (Stacking::Extend, ModifierDuration::Timed { ticks }) = (stacking, duration) {
            let longest = displaced.iter().map(|&old| ticks_left(list[old].expiry(), now)).fold(0.0, f64::max);
            duration = if longest.is_finite() {
                ModifierDuration::Timed { ticks: saturate(ticks + longest) }
            } else {
                ModifierDuration::Permanent
            };
        }
        Ok(Attachment { displaced, duration })
    }
}

/// The positions of the oldest `count` modifiers of `source` in the list of `target`, or of all of them.
///
/// # Errors
/// If `count` or a modifier is invalid.
pub fn oldest_of_source<I: Id>(target: &I, list: &[Modifier<I>], source: &I, count: Option<f64>) -> Result<Vec<usize>> {
    let count = count.map_or(Ok(f64::MAX), |count| Rule::Count.argument("count", count))?;
    check_list(target, list)?;
    Ok((0..list.len()).filter(|&position| list[position].source == *source).take(count as usize).collect())
}

fn remove_positions<T>(list: &mut Vec<T>, ascending: &[usize]) {
    let mut positions = 0..;
    list.retain(|_| positions.next().is_some_and(|position| ascending.binary_search(&position).is_err()));
}

/// Attaches `modifier` to `target`, stamped with the save's clock. The target need not be owned yet.
///
/// # Errors
/// As [`AddModifierOptions::attach`].
pub fn add_modifier<I: Id>(
    save: &mut Save<I>,
    target: &I,
    modifier: Modifier<I>,
    options: AddModifierOptions,
) -> Result<()> {
    let total = save.modifiers.values().map(Vec::len).sum();
    let Attachment { displaced, duration } =
        options.attach(target, save.modifiers_on(target), &modifier, save.tick, total)?;
    let list = save.modifiers.entry(target.clone()).or_default();
    if !displaced.is_empty() {
        remove_positions(list, &displaced);
    }
    list.push(Modifier { duration, created_at_tick: save.tick, ..modifier });
    Ok(())
}

/// Removes the oldest `count` modifiers of `source` from `target`, or all of them, and returns how many went.
///
/// # Errors
/// As [`oldest_of_source`].
pub fn remove_modifiers<I: Id>(save: &mut Save<I>, target: &I, source: &I, count: Option<f64>) -> Result<usize> {
    let positions = oldest_of_source(target, save.modifiers_on(target), source, count)?;
    if let Some(list) = save.modifiers.get_mut(target) {
        remove_positions(list, &positions);
        if list.is_empty() {
            save.modifiers.shift_remove(target);
        }
    }
    Ok(positions.len())
}
