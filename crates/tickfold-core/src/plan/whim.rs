//! The habits that a search tries: random, but the same every time.

use super::choice::Chooser;
use super::habits::{Habit, NEVER};
use super::playthrough::{Move, Playthrough};

/// A habit to try on a game.
#[derive(Clone, Copy)]
pub(super) struct Whim {
    pub habit: Habit,
    /// The first move that it can change.
    pub from: usize,
    /// The move by which it has had its effect, if it is a short one.
    pub over_by: Option<usize>,
    /// Whether it takes the place of the habits that start later in its run, which were made for another game.
    pub forgets_later: bool,
}

#[derive(Default)]
pub(super) struct Whims(u64);

/// SplitMix64's way to spread a number over all bits.
pub(super) fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb)
}

impl Whims {
    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        self.0 += 1;
        (scramble(self.0) >> 32) as f64 / 4_294_967_296.0
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.fraction() * limit as f64) as usize
    }

    /// From 1 up, and over `n` once in `n` times.
    fn mostly_small(&mut self) -> f64 {
        1.0 / (1.0 - self.fraction() * 0.98)
    }

    /// Nothing if nothing has been on sale.
    pub fn next(&mut self, chooser: &Chooser, game: &Playthrough) -> Option<Whim> {
        let at = self.decision(game);
        let run = game.moves.get(at).or(game.moves.last()).map_or(0, |it| it.run);
        let (first, end) = (game.start_of(run), game.start_of(run + 1));
        // Halfway between two decisions, so that a habit stays between them when play gets a little quicker.
        let before = |at: usize| match (game.moves[first..at].last(), game.moves[..end].get(at)) {
            (Some(last), next) => {
                last.decided.midpoint(next.map_or(last.run_length, |next| next.decided.min(last.run_length)))
            }
            _ => 0.0,
        };
        // Where income is steady, the order of purchases is all. Otherwise it is more how much is bought of what.
        let [put_off, hurried] = if chooser.do_rates_move { [0.25, 0.5] } else { [0.1, 0.85] };
        let (kind, ahead) = (self.fraction(), self.mostly_small());
        let ware = match game.moves.get(if kind < put_off { at } else { at + (2.0 * ahead) as usize - 1 }) {
            Some(it) if kind < put_off || self.below(4) > 0 => it.lot.ware,
            _ => *chooser.weighed.get(self.below(chooser.weighed.len()))?,
        };
        let (during, most_owned) = ((before(at), f64::INFINITY), f64::INFINITY);
        let mut habit = Habit { ware, run: Some(run), during, most_owned, reluctance: 0.0 };
        let (resets, mut from, mut over_by) = (chooser.market.wares[ware].resets, at, None);
        if kind < put_off {
            // For a few moves, or for good.
            let until = at + ahead as usize;
            if until < end && self.below(4) > 0 {
                (habit.during.1, over_by) = (before(until), Some(until));
            }
            habit.reluctance = NEVER;
        } else if kind < hurried && !resets {
            // Its next lot goes first.
            let is_own = |it: &&Move| it.lot.ware == ware;
            let last = game.moves[first..at].iter().rfind(is_own).map(|it| it.owned + it.lot.quantity.to_f64());
            let next = game.moves[at..end].iter().find(is_own).map(|it| it.owned);
            (habit.most_owned, over_by) =
                (next.or(last).unwrap_or(chooser.market.wares[ware].owned.to_f64()), Some(at));
        } else {
            // It is liked more or less: from here on, all through the run, or in every run.
            let factor = self.mostly_small() * 1.05;
            habit.reluctance = if self.below(2) == 0 { factor } else { 1.0 / factor };
            if self.below(2) == 0 || resets {
                (habit.during.0, from) = (0.0, first);
                if self.below(4) == 0 {
                    (habit.run, from) = (None, 0);
                }
            }
        }
        Some(Whim { habit, from, over_by, forgets_later: self.fraction() < 0.4 })
    }

    /// The position of a move, or of the end. Half are picked by time, since that is what there is to save.
    fn decision(&mut self, game: &Playthrough) -> usize {
        let moves = &game.moves[..game.finish.map_or(game.moves.len(), |finish| finish.moves)];
        let moment = game.seconds().min(moves.last().map_or(0.0, |last| last.time) * 1.05) * self.fraction();
        if self.below(2) == 0 { moves.partition_point(|it| it.time < moment) } else { self.below(moves.len() + 1) }
    }
}
