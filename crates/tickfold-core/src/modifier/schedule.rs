//! The save's clock, and the expiries that it passes.

use crate::game::Counter;
use crate::order::{Bits, sort};
use crate::{CounterId, Game, limits};

/// Every expiry of every target, soonest first, each with the position of its list.
#[derive(Debug, Default)]
pub(crate) struct Schedule {
    expiries: Vec<(f64, usize)>,
    /// The lists that have changed since, and whose entries there mean nothing.
    outdated: Bits,
    /// How many of them the clock has reached. Nothing while any list is outdated.
    passed: Option<usize>,
}

impl Schedule {
    pub fn forget(&mut self, list: usize) {
        self.outdated.insert(list as u32);
        self.passed = None;
    }
}

impl Game {
    pub(crate) fn clock(&self) -> f64 {
        self.counter(CounterId::TICK).value.to_f64()
    }

    #[inline]
    fn passed_expiries(&mut self) -> usize {
        self.schedule.passed.unwrap_or_else(|| self.reschedule())
    }

    #[cold]
    fn reschedule(&mut self) -> usize {
        let (now, outdated, mut fresh) = (self.clock(), std::mem::take(&mut self.schedule.outdated), Vec::new());
        for list in outdated.numbers().into_iter().map(|list| list as usize) {
            let timeline = self.holdings.modifiers.get(list).map_or(&[][..], |list| &list.timeline);
            fresh.extend(timeline.iter().rev().map(|&(expiry, _)| (expiry, list)));
        }
        sort(&mut fresh, |a, b| a.0.total_cmp(&b.0));
        // The others are in order already, so the two need only be merged.
        let (mut expiries, mut next) = (Vec::with_capacity(self.schedule.expiries.len() + fresh.len()), 0);
        for &kept in self.schedule.expiries.iter().filter(|kept| !outdated.contains(kept.1 as u32)) {
            while let Some(&earlier) = fresh.get(next).filter(|fresh| fresh.0 < kept.0) {
                expiries.push(earlier);
                next += 1;
            }
            expiries.push(kept);
        }
        expiries.extend_from_slice(&fresh[next..]);
        self.schedule.expiries = expiries;
        let expiries = &self.schedule.expiries;
        *self.schedule.passed.insert(expiries.partition_point(|&(expiry, _)| expiry <= now))
    }

    /// Moves the clock either way, and with it the aggregate of each target that has an expiry in between.
    pub(crate) fn assume_clock(&mut self, clock: Counter) {
        let before = self.passed_expiries();
        self.assume(CounterId::TICK, clock);
        let now = self.clock();
        let after = self.schedule.expiries.partition_point(|&(expiry, _)| expiry <= now);
        self.schedule.passed = Some(after);
        for position in before.min(after)..before.max(after) {
            self.refresh_aggregates(self.schedule.expiries[position].1);
        }
    }

    pub(crate) fn write_clock(&mut self, now: f64) {
        self.write(CounterId::TICK, self.counter(CounterId::TICK));
        self.assume_clock(Counter::of(now.into()));
    }

    /// Whether a modifier that has run out is still in a list.
    pub(crate) fn has_overdue_modifiers(&mut self) -> bool {
        self.passed_expiries() > 0
    }

    /// Infinity if no timed modifier is live.
    pub(crate) fn next_expiry(&mut self) -> f64 {
        let passed = self.passed_expiries();
        self.schedule.expiries.get(passed).map_or(f64::INFINITY, |&(expiry, _)| expiry)
    }

    /// 0 if there is none.
    pub(crate) fn last_expiry(&mut self) -> f64 {
        self.passed_expiries();
        self.schedule.expiries.last().map_or(0.0, |&(expiry, _)| expiry)
    }

    /// The readings of the clock, from the first and short of the second, at which the same modifiers are live as now.
    pub fn steady_span(&mut self) -> [f64; 2] {
        let passed = self.passed_expiries();
        let from = self.schedule.expiries[..passed].last().map_or(0.0, |&(expiry, _)| expiry);
        [from, self.next_expiry().min(limits::EXACT_COUNT)]
    }
}
