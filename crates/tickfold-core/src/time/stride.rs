//! How long a step is: up to the first event while its series hold, but never so short that time stands still.

use super::passage::Passage;
use crate::Game;

/// The shortest step of a call that has no fine ones left, as a fraction of the time that has passed in it.
const COARSE_STEP: f64 = 1e-3;
/// The longest that a step over an event gets, as the same fraction.
const LONGEST_NUDGE: f64 = 2e-4;
/// The shortest step that the clock can tell, as the same fraction, or at first as one of a second.
const RESOLUTION: f64 = 1e-14;
/// After this many shorter ones in a row, which is about what a double's range allows, steps are leaps of that length.
const STALLED_STEPS: u32 = 3000;
/// [Holding a step back](super::overshoot) takes as long as this many steps.
const STEPS_PER_HOLD: u32 = 64;
/// So that time always moves on. Each step that goes through earns two of these back.
const MOST_HOLDS: u32 = 100;

/// How many of the latest steps have gone each way.
#[derive(Default)]
pub(super) struct Struggles {
    /// They met an event at once.
    hesitations: i32,
    /// They were too short for the clock to tell.
    stalls: u32,
    holds: u32,
}

impl Passage {
    /// Sets the length of a step whose series hold for `accurate` of `horizon` seconds.
    #[inline(never)]
    pub(super) fn shorten(&mut self, game: &mut Game, horizon: f64, accurate: f64) {
        let (elapsed, event) = (self.span.seconds(self.at), self.expansion.first_event(accurate));
        let (scale, is_coarse) = (elapsed.max(horizon.min(1.0)), self.fine_steps_left == 0);
        let Struggles { hesitations, stalls, holds } = self.struggles;

        // Rounding may leave a comparison a hair short of flipping, and one that holds a stock on an edge flips without
        // end. So the least step over an event grows for as long as events come at once.
        let nudge = (1e-16 * libm::pow(4.0, hesitations.into())).min(LONGEST_NUDGE);
        let is_at_once = event.is_some_and(|event| event <= 100.0 * nudge * scale);
        self.struggles.hesitations = if is_at_once { (hesitations + 1).min(32) } else { 0 };

        self.struggles.stalls = match () {
            () if accurate >= RESOLUTION * scale => 0,
            () if is_coarse || accurate < 1e-300 => STALLED_STEPS,
            () => stalls + 1,
        };
        let mut least = if is_coarse { (COARSE_STEP * elapsed).max(RESOLUTION * scale) } else { 0.0 };
        if self.struggles.stalls >= STALLED_STEPS {
            least = least.max(RESOLUTION * scale);
            self.expansion.leap(&self.flows);
        }

        let wanted = event.map_or(accurate, |event| event.max(nudge * scale).min(accurate));
        let seconds = if self.expansion.tracer.is_sampled { least } else { wanted.max(least) }.min(horizon);
        self.expansion.is_exponential |= seconds > accurate;
        if seconds < horizon {
            self.fine_steps_left = self.fine_steps_left.saturating_sub(1);
            // Where a tick is worth aeons, a short step would round to none at all.
            self.length = self.span.ticks_in(seconds).max(0.0_f64.next_up()).min(self.length);
        }

        // A step that is meant to pass an edge must be let past it.
        let slack = (1e3 * nudge).max(least / scale).min(COARSE_STEP);
        let is_held = seconds > event.unwrap_or(accurate) && holds < MOST_HOLDS && self.hold_back(game, slack);
        self.struggles.holds = if is_held { holds + 1 } else { holds.saturating_sub(2) };
        self.fine_steps_left = self.fine_steps_left.saturating_sub(if is_held { STEPS_PER_HOLD } else { 0 });
    }
}
