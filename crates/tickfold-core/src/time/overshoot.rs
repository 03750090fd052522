//! Some steps must go further than their series hold: over an event, or where a curve is too quick for the clock.
//!
//! That is harmless unless stocks soar in it. Then the step is *held back*: to the first flip that its series show, or
//! else to where production collapses, as at a `softcap` or a wall. That is where a stock has gained much more than its
//! rate at that point would make in the whole step.

use super::crossing::bisect;
use super::passage::Passage;
use crate::{Amount, Game};

/// A step is shortened by `e` to this power at most, which leaves nothing of the largest amount.
const MOST_SLOWING: f64 = 5e16;
/// So that time always moves on. A held step adds 3 to the count, and every step takes 2 off.
const MOST_HOLDS: u32 = 100;
/// The rest are kept for a collapse, however many stairs come before it.
const HOLDS_FOR_FLIPS: u32 = 50;
/// A hold takes as long as this many steps.
const STEPS_PER_HOLD: u32 = 64;

impl Passage {
    /// A gain of up to `slack` times a stock is let through.
    #[inline(never)]
    pub(super) fn hold_back(&mut self, game: &mut Game, slack: f64) {
        let (length, pace, seconds, holds) = (self.length, self.pace, self.seconds(self.length), self.struggles.holds);
        if holds >= MOST_HOLDS {
            // With nothing to stop it, a leap must not gain more than today's rates make.
            return self.expansion.leaps.fill(Amount::ZERO);
        }
        let mut checkpoint = None;
        let mut overshoots = |slowing: f64| {
            (self.length, self.pace) = (length, pace);
            self.shrink(Amount::from(-slowing).exp());
            let gains = (0..self.flows.stocks.len()).map(|at| (at, self.made_for(at, self.length)));
            let mut soaring =
                gains.filter(|&(at, gain)| gain > self.expansion.stocks[at].counter.value * slack.into()).peekable();
            if soaring.peek().is_none() {
                return false;
            }
            if holds < HOLDS_FOR_FLIPS && self.expansion.has_flipped(self.seconds(self.length)) {
                return true;
            }
            checkpoint.get_or_insert_with(|| game.checkpoint());
            self.place(game, self.length, None);
            soaring.any(|(at, gain)| {
                let sources = &self.flows.sources[self.flows.stocks[at].sources];
                let rate: Amount = sources.iter().map(|source| game.graph.value(source.rate)).sum();
                rate < Amount::MAX && gain > rate * seconds * 2.0.into()
            })
        };
        if overshoots(0.0) {
            let enough = bisect(0.0, MOST_SLOWING, 0, &mut |slowing| !overshoots(slowing));
            // Just past that point, so that the next step starts from the new rates.
            overshoots(enough.next_down());
            self.struggles.holds += 3;
            self.fine_steps_left = self.fine_steps_left.saturating_sub(STEPS_PER_HOLD);
        }
        checkpoint.iter().for_each(|checkpoint| game.go_back(checkpoint));
    }
}
