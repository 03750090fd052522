//! A target's modifiers grouped by source, for display.

use serde::Serialize;

use super::{Aggregate, Modifier, check_list, ticks_left};
use crate::id::Index;
use crate::{Id, Result, Save, check_clock};

/// The live modifiers of one source on one target: a "3× Green Coin" chip.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ModifierStack<I = String> {
    /// The source that they share.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub source: I,
    /// How many there are.
    pub count: u32,
    /// Ticks until the next of them expires, or `null` if all are permanent.
    pub remaining_ticks: Option<f64>,
    #[serde(skip)]
    pub(crate) aggregate: Aggregate,
}

impl<I: Id> ModifierStack<I> {
    /// Groups those of a checked list that are live at `now`, in order of first appearance.
    pub fn group<'a>(list: &mut dyn Iterator<Item = &'a Modifier<I>>, now: f64) -> Vec<Self>
    where
        I: 'a,
    {
        let mut stacks = Vec::new();
        let mut index = Index::with_capacity(0);
        for modifier in list.filter(|modifier| modifier.is_live(now)) {
            let position = index.get(&modifier.source).unwrap_or(stacks.len());
            if position == stacks.len() {
                index.insert(&modifier.source, position);
                let source = modifier.source.clone();
                stacks.push(Self { source, count: 0, remaining_ticks: None, aggregate: Aggregate::NONE });
            }
            let stack = &mut stacks[position];
            stack.count += 1;
            stack.aggregate.include(&modifier.effects);
            let left = ticks_left(modifier.expiry(), now);
            if left < stack.remaining_ticks.unwrap_or(f64::INFINITY) {
                stack.remaining_ticks = Some(left);
            }
        }
        stacks
    }
}

/// The live modifiers under the key `target`, grouped by source.
///
/// # Errors
/// If one of them, or the clock, is invalid.
pub fn modifier_stacks<I: Id>(save: &Save<I>, target: &I) -> Result<Vec<ModifierStack<I>>> {
    let list = save.modifiers_on(target);
    check_list(target, list)?;
    Ok(ModifierStack::group(&mut list.iter(), check_clock(save.tick)?))
}
