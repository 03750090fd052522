//! The record of one game: what was bought when, and the points from which it can be played again.

use std::sync::Arc;

use super::whim::scramble;
use crate::Game;
use crate::advice::Lot;
use crate::game::Checkpoint;

/// All that a player remembers. A *run* is the play between two resets.
#[derive(Clone, Default)]
pub(super) struct Position {
    pub time: f64,
    pub run: u32,
    /// In this run.
    pub decisions: u32,
    /// By item, the decision at which to look for a route to it again.
    pub next_look: Vec<u32>,
    run_start: f64,
    last_run_length: f64,
    /// For each reset that has been on sale in this run, how far into it that first was.
    on_sale_since: Vec<(usize, f64)>,
}

impl Position {
    pub fn run_length(&self) -> f64 {
        self.time - self.run_start
    }

    pub fn start_run(&mut self) {
        let (time, last_run_length) = (self.time, self.run_length());
        *self = Self { time, run: self.run + 1, run_start: time, last_run_length, ..Self::default() };
    }

    /// When a reset that can be paid for after `wait` is due: once this run is `reluctance` times as long as it had to
    /// be, and as the last one was.
    pub fn reset_due(&mut self, ware: usize, wait: f64, reluctance: f64) -> f64 {
        let known = self.on_sale_since.iter().find(|known| known.0 == ware).map(|known| known.1);
        let since = known.unwrap_or(self.run_length() + wait);
        if known.is_none() && wait == 0.0 {
            self.on_sale_since.push((ware, since));
        }
        self.run_start + since.max(self.last_run_length).max(1.0) * reluctance
    }
}

/// A purchase that was made.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub lot: Lot,
    pub time: f64,
    pub run: u32,
    /// The units bought, or the level, before it.
    pub owned: f64,
    /// The seconds into the run at which it was last chosen, and at which it was made.
    pub decided: f64,
    pub run_length: f64,
    /// The same for two games that have bought the same so far, in any order.
    pub mark: u64,
}

/// When the goal holds, if the player only waits after so many moves.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub time: f64,
    pub moves: usize,
}

#[derive(Clone)]
pub(super) struct Snapshot {
    state: Arc<(Checkpoint, Position)>,
    /// How much sooner than its position says it is now reached.
    saved: f64,
    moves: usize,
    finish: Option<Finish>,
}

#[derive(Clone, Default)]
pub(super) struct Playthrough {
    pub moves: Vec<Move>,
    pub snapshots: Vec<Snapshot>,
    /// The soonest.
    pub finish: Option<Finish>,
    /// Whether it has been put together from several games, so that its times are only likely.
    pub is_spliced: bool,
}

impl Playthrough {
    pub fn seconds(&self) -> f64 {
        self.finish.map_or(f64::INFINITY, |finish| finish.time)
    }

    pub fn may_finish(&mut self, time: f64) {
        if time < self.seconds() {
            self.finish = Some(Finish { time, moves: self.moves.len() });
        }
    }

    /// Works out the move's mark.
    pub fn add_move(&mut self, made: Move) {
        let own = scramble(made.lot.ware as u64).wrapping_mul(made.lot.quantity.to_f64() as u64);
        self.moves.push(Move { mark: own.wrapping_add(self.moves.last().map_or(0, |last| last.mark)), ..made });
    }

    /// Whether it has now bought just what another game had after as many moves, and no sooner.
    pub fn has_rejoined(&self, other: &Self) -> bool {
        let pair = self.moves.last().and_then(|ours| Some((ours, other.moves.get(self.moves.len() - 1)?)));
        pair.is_some_and(|(ours, theirs)| ours.mark == theirs.mark && ours.time >= theirs.time * (1.0 - 1e-9))
    }

    /// Puts a game back at the last snapshot.
    pub fn resume(&self, game: &mut Game) -> Position {
        let Snapshot { state, saved, .. } = &self.snapshots[self.snapshots.len() - 1];
        game.go_back(&state.0);
        Position { time: state.1.time - saved, run_start: state.1.run_start - saved, ..state.1.clone() }
    }

    pub fn add_snapshot(&mut self, game: Checkpoint, position: Position) {
        let (moves, finish) = (self.moves.len(), self.finish);
        self.snapshots.push(Snapshot { state: Arc::new((game, position)), saved: 0.0, moves, finish });
    }

    /// The position of a run's first move.
    pub fn start_of(&self, run: u32) -> usize {
        self.moves.partition_point(|it| it.run < run)
    }

    /// Up to the last snapshot that has at most so many moves.
    pub fn before(&self, moves: usize) -> Self {
        let snapshots = self.snapshots[..self.snapshots.partition_point(|it| it.moves <= moves).max(1)].to_vec();
        let &Snapshot { moves, finish, .. } = &snapshots[snapshots.len() - 1];
        Self { moves: self.moves[..moves].to_vec(), finish, snapshots, is_spliced: self.is_spliced && moves > 0 }
    }

    /// For a game that has stopped at the same reset as ends a run of `other`, but sooner: goes on as that one did.
    pub fn splice(&mut self, other: &Self, run: u32) {
        let (from, to) = (other.start_of(run + 1), self.moves.len());
        let (Some(&ours), Some(finish)) = (self.moves.last(), other.finish) else { return };
        let theirs = other.moves[from - 1];
        let saved = theirs.time - ours.time;
        if (ours.run, ours.lot) != (run, theirs.lot) || saved <= 0.0 {
            return;
        }
        self.moves.extend(other.moves[from..].iter().map(|&it| Move { time: it.time - saved, ..it }));
        for it in other.snapshots.iter().filter(|it| it.moves > from) {
            self.snapshots.push(Snapshot {
                saved: it.saved + saved,
                moves: it.moves - from + to,
                finish: None,
                ..it.clone()
            });
        }
        (self.finish, self.is_spliced) =
            (Some(Finish { time: finish.time - saved, moves: finish.moves - from + to }), true);
    }
}
