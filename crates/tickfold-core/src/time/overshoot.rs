//! Some steps must go further than their series hold: over an event, or where a curve is too quick for the clock.
//!
//! That is harmless unless production collapses on the way, as at a `softcap` or a wall. So such a step is held back to
//! where no stock has gained much more than its rate at that point would make in the whole step.

use super::crossing::bisect;
use super::passage::Passage;
use crate::{Amount, Game};

/// A step is shortened by `e` to this power at most, which leaves nothing of the largest amount.
const MOST_SLOWING: f64 = 5e16;
/// In ticks. A step that would be shorter runs at a slower pace instead.
const SHORTEST: f64 = 1e-300;

impl Passage {
    /// Returns whether the step needed it. A gain of up to `slack` times a stock is let through.
    #[inline(never)]
    pub(super) fn hold_back(&mut self, game: &mut Game, slack: f64) -> bool {
        let (length, pace, seconds) = (self.length, self.pace, self.seconds(self.length));
        let mut checkpoint = None;
        let mut overshoots = |slowing: f64| {
            let ticks = Amount::from(length) * Amount::from(-slowing).exp();
            self.length = ticks.to_f64().max(SHORTEST.min(length));
            self.pace = pace * (ticks / self.length.into());
            let mut is_placed = false;
            self.flows.stocks.iter().enumerate().any(|(at, stock)| {
                let gain = self.made_for(at, self.length);
                if gain <= self.expansion.stocks[at].counter.value * slack.into() {
                    return false;
                }
                if !std::mem::replace(&mut is_placed, true) {
                    checkpoint.get_or_insert_with(|| game.checkpoint());
                    self.place(game, self.length, None);
                }
                let rate: Amount = self.flows.sources[stock.sources].iter().map(|it| game.graph.value(it.rate)).sum();
                rate < Amount::MAX && gain > rate * seconds * 2.0.into()
            })
        };
        let is_held = overshoots(0.0);
        if is_held {
            let enough = bisect(0.0, MOST_SLOWING, 0, &mut |slowing| !overshoots(slowing));
            // Just past the collapse, so that the next step starts from the lower rate.
            overshoots(enough.next_down());
        }
        checkpoint.iter().for_each(|checkpoint| game.go_back(checkpoint));
        is_held
    }
}
