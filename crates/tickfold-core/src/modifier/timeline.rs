//! How a target's aggregate changes as its modifiers expire.

use super::{Aggregate, Modifier};
use crate::number::sort;

/// A target's aggregate now, and after each expiry to come.
pub(crate) struct Timeline {
    pub start: Aggregate,
    /// Ticks from now, soonest first, each with the aggregate that holds from then on.
    pub changes: Vec<(f64, Aggregate)>,
}

impl Timeline {
    pub fn steady(start: Aggregate) -> Self {
        Self { start, changes: Vec::new() }
    }

    /// Covers the next `ticks`. It is built backwards from the survivors, because taking an expired modifier out of
    /// an aggregate would drift, and can't undo a factor of zero.
    pub fn new<I>(list: &[Modifier<I>], now: f64, ticks: f64) -> Self {
        let mut timeline = Self::steady(Aggregate::NONE);
        let mut expiring = Vec::new();
        for (position, modifier) in list.iter().enumerate().filter(|(_, modifier)| modifier.is_live(now)) {
            let left = super::ticks_left(modifier.expiry(), now);
            if left < ticks {
                expiring.push((left, 0.0, position));
            } else {
                timeline.start.include(&modifier.effects);
            }
        }
        sort(&mut expiring);
        for &(left, _, position) in expiring.iter().rev() {
            if timeline.changes.last().is_none_or(|&(later, _)| later > left) {
                timeline.changes.push((left, timeline.start));
            }
            timeline.start.include(&list[position].effects);
        }
        timeline.changes.reverse();
        timeline
    }

    /// The stretches of the next `ticks` in which nothing expires: from, to, and the aggregate in force.
    pub fn stretches(&self, ticks: f64) -> impl Iterator<Item = (f64, f64, &Aggregate)> {
        (0..=self.changes.len()).map(move |position| {
            let to = self.changes.get(position).map_or(ticks, |change| change.0);
            match position.checked_sub(1) {
                Some(previous) => (self.changes[previous].0, to, &self.changes[previous].1),
                None => (0.0, to, &self.start),
            }
        })
    }
}
