//! How long a step is: up to the first event while its series hold, but never so short that time stands still.

use super::passage::Passage;
use crate::{Amount, Game};

/// The shortest step of a call that has no fine ones left, as a fraction of the time that has passed in it.
const COARSE_STEP: f64 = 1e-3;
/// The longest that a step over an event gets, as the same fraction.
const LONGEST_NUDGE: f64 = 2e-4;
/// The shortest step that the clock can tell, as the same fraction, or at first as one of a second.
const RESOLUTION: f64 = 1e-14;
/// After this many shorter ones in a row, which is about what a double's range allows, steps are leaps of that length.
const STALLED_STEPS: u32 = 3000;
/// A double holds no shorter time, in seconds or in ticks.
const SHORTEST: f64 = 1e-300;

/// How many of the latest steps have gone each way.
#[derive(Default)]
pub(super) struct Struggles {
    /// They met an event at once.
    hesitations: i32,
    /// They were too short for the clock to tell.
    stalls: u32,
    /// They were [held back](super::overshoot).
    pub holds: u32,
}

impl Passage {
    /// Makes the step a fraction of itself. One that would be too short for a double runs at a slower pace instead.
    pub(super) fn shrink(&mut self, fraction: Amount) {
        let ticks = fraction * self.length.into();
        self.length = ticks.to_f64().max(SHORTEST).min(self.length);
        self.pace = self.pace * (ticks / self.length.into());
    }

    /// Sets the length of a step whose series hold for `accurate` of `horizon` seconds.
    #[inline(never)]
    pub(super) fn shorten(&mut self, game: &mut Game, horizon: f64, accurate: f64) {
        let (elapsed, event) = (self.span.seconds(self.at), self.expansion.first_event(accurate));
        let (scale, is_coarse) = (elapsed.max(horizon.min(1.0)), self.fine_steps_left == 0);
        let Struggles { hesitations, stalls, holds } = self.struggles;
        self.struggles.holds = holds.saturating_sub(2);

        // Rounding may leave a comparison a hair short of flipping, and one that holds a stock on an edge flips without
        // end. So the least step over an event grows for as long as events come at once.
        let nudge = (1e-16 * libm::pow(4.0, hesitations.into())).min(LONGEST_NUDGE);
        let is_at_once = event.is_some_and(|event| event <= 100.0 * nudge * scale);
        self.struggles.hesitations = if is_at_once { (hesitations + 1).min(32) } else { 0 };

        self.struggles.stalls = match () {
            () if accurate >= RESOLUTION * scale => 0,
            () if is_coarse => STALLED_STEPS,
            // There may be any number of these to come, and a leap needs only the first few hundred.
            () if accurate < SHORTEST => stalls + 4,
            () => stalls + 1,
        };
        let mut least = if is_coarse { (COARSE_STEP * elapsed).max(RESOLUTION * scale) } else { 0.0 };
        if self.struggles.stalls >= STALLED_STEPS {
            least = least.max(RESOLUTION * scale);
            self.expansion.leap(&self.flows, game.notation.max());
        } else if accurate < SHORTEST.min(horizon) && !is_coarse {
            self.fine_steps_left -= 1;
            self.shrink(self.expansion.tracer.series.accurate_seconds() / self.seconds(self.length));
            return self.hold_back(game, 1e3 * nudge);
        }

        let wanted = event.map_or(accurate, |event| event.max(nudge * scale).min(accurate));
        let seconds = if self.expansion.tracer.is_sampled { least } else { wanted.max(least) }.min(horizon);
        self.expansion.is_exponential |= seconds > accurate;
        if seconds < horizon {
            self.fine_steps_left = self.fine_steps_left.saturating_sub(1);
            // Where a tick is worth aeons, a short step would round to none at all.
            self.length = self.span.ticks_in(seconds).max(0.0_f64.next_up()).min(self.length);
        }

        if seconds > event.unwrap_or(accurate) {
            // A step that is meant to pass an edge must be let past it.
            self.hold_back(game, (1e3 * nudge).max(least / scale).min(COARSE_STEP));
        }
    }
}
