//! Live modifiers, for display: one by one, or grouped by source.

use serde::Serialize;

use super::{Aggregate, Modifier};
use crate::check::Positions;
use crate::time::TICKS_PER_SECOND;
use crate::{ClockOptions, Game, NameId, Result};

/// The live modifiers of one source on one target: a "3× Green Coin" chip.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ModifierStack {
    /// The source that they share.
    pub source: String,
    /// How many there are.
    pub count: u32,
    /// Ticks until the next of them expires, or `null` if all are permanent.
    pub remaining_ticks: Option<f64>,
    #[serde(skip)]
    pub(crate) aggregate: Aggregate,
}

/// Where a live modifier is, and how long it lasts. The times of a permanent one are `null`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ActiveModifier {
    /// The key that it is under.
    pub target: String,
    /// Where it stands in that key's list.
    pub position: u32,
    /// Its whole duration.
    pub total_ticks: Option<f64>,
    /// What is left of that.
    pub remaining_ticks: Option<f64>,
    /// Its whole duration.
    pub total_seconds: Option<f64>,
    /// What is left of that.
    pub remaining_seconds: Option<f64>,
}

fn ticks_left(modifier: &Modifier, now: f64) -> Option<f64> {
    Some(modifier.expiry() - now).filter(|left| left.is_finite())
}

/// Groups those that are live at `now`, in order of first appearance.
pub(crate) fn group_by_source(modifiers: &mut dyn Iterator<Item = &Modifier>, now: f64) -> Vec<ModifierStack> {
    let (mut stacks, mut positions) = (Vec::new(), Positions::default());
    for modifier in modifiers.filter(|modifier| modifier.is_live(now)) {
        let position = *positions.entry(&modifier.source).or_insert(stacks.len());
        if position == stacks.len() {
            let source = modifier.source.clone();
            stacks.push(ModifierStack { source, count: 0, remaining_ticks: None, aggregate: Aggregate::NONE });
        }
        let stack = &mut stacks[position];
        stack.count += 1;
        stack.aggregate.include(modifier);
        stack.remaining_ticks = ticks_left(modifier, now).into_iter().chain(stack.remaining_ticks).reduce(f64::min);
    }
    stacks
}

impl Game {
    /// The live modifiers under the key `target`, grouped by source.
    pub fn modifier_stacks(&self, target: NameId) -> Vec<ModifierStack> {
        self.modifiers_on(target).map_or_default(|list| group_by_source(&mut list.modifiers(), self.clock()))
    }

    /// Every live modifier, target by target and oldest first.
    pub fn active_modifiers(&self, options: ClockOptions) -> Result<Vec<ActiveModifier>> {
        let (ticks_per_second, now, mut active) = (options.ticks_per_second()?, self.clock(), Vec::new());
        for (target, list) in self.modifier_lists() {
            for (position, modifier) in (0..).zip(list.modifiers()).filter(|(_, modifier)| modifier.is_live(now)) {
                let ticks = [modifier.duration.in_ticks(TICKS_PER_SECOND), ticks_left(modifier, now)];
                let [total_seconds, remaining_seconds] =
                    ticks.map(|ticks| ticks.map(|ticks| (ticks / ticks_per_second).min(f64::MAX)));
                let (target, [total_ticks, remaining_ticks]) = (self.catalog.text(target).to_owned(), ticks);
                active.push(ActiveModifier {
                    target,
                    position,
                    total_ticks,
                    remaining_ticks,
                    total_seconds,
                    remaining_seconds,
                });
            }
        }
        Ok(active)
    }
}
