//! Plays from some position until the goal holds, with the commands and the clock of real play.

use super::choice::{Choice, Chooser};
use super::habits::Habits;
use super::playthrough::{Move, Playthrough, Position};
use crate::advice::Lot;
use crate::compile::Timing;
use crate::time::{FlowKey, Goal, Idling, MARGIN, Span};
use crate::{Game, Result, limits};

/// Rates may change in a wait, so a player decides again after this fraction of it, or of the run so far.
const PATIENCE: f64 = 0.5;
/// The most work for finding out how soon waiting alone would reach the goal, where that takes many steps.
const WORK_OF_A_LOOK: usize = 200_000;

/// When to give a game up.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub seconds: f64,
    /// The run after which to stop.
    pub last_run: u32,
    /// From this move on, having bought just what the rival had, and no sooner, is the end.
    pub rival_from: usize,
    pub work: f64,
}

pub(super) struct Player {
    pub game: Game,
    pub chooser: Chooser,
    pub ticks_per_second: f64,
    /// All that has been done, in units that each take about the same time.
    pub work: f64,
}

impl Player {
    /// A game in which nothing has happened yet.
    pub fn start(&mut self) -> Playthrough {
        let mut playthrough = Playthrough::default();
        self.take_snapshot(&mut playthrough, &Position::default());
        playthrough
    }

    fn take_snapshot(&mut self, playthrough: &mut Playthrough, position: &Position) {
        // No save is written, and checkpoints that counted writes could be gone back to only in order.
        self.game.counters.untouch_from(0);
        playthrough.add_snapshot(self.game.checkpoint(), position.clone());
    }

    /// Plays `rival` again with other habits, from about its move `from`.
    pub fn play(&mut self, rival: &Playthrough, from: usize, habits: &Habits, bounds: Bounds) -> Result<Playthrough> {
        let mut played = rival.before(from);
        let (mut position, mut costs) = (played.resume(&mut self.game), Vec::new());
        let snapshot_work = 50.0 + self.chooser.market.wares.len() as f64;
        self.work += snapshot_work;
        let mut next_snapshot = self.work + 2.0 * snapshot_work;
        let (mut is_foreseen, mut next_look) = (false, 0.0);
        loop {
            if !self.game.graph.value(self.chooser.goal).is_zero() {
                played.may_finish(position.time);
            }
            let horizon = bounds.seconds.min(played.seconds()) - position.time;

            if horizon <= position.time * 1e-12 || position.run > bounds.last_run || self.work >= bounds.work {
                return Ok(played);
            }

            if !is_foreseen && self.work >= next_look {
                next_look = self.look_ahead(horizon, position.time, &mut played)?;
                continue;
            }

            let (mut choice, decided) =
                (self.chooser.choose(&mut self.game, habits, &mut position)?, position.run_length());
            self.work += choice.work as f64;
            choice.lot.take_if(|_| played.moves.len() == limits::SIMULATED_PURCHASES);
            costs.clear();
            choice.lot.into_iter().for_each(|lot| self.chooser.market.costs(&mut self.game, lot, 0, &mut costs));
            if choice.lot.is_none() || !self.can_pay(&costs) {
                is_foreseen = self.wait(&choice, &costs, horizon, &mut position, &mut played)?;
            }
            let Some(lot) = choice.lot.filter(|_| position.time < played.seconds() && self.can_pay(&costs)) else {
                continue;
            };
            let owned = self.game.graph.value(self.chooser.market.wares[lot.ware].nodes.owned_before).to_f64();
            let Some(lot) = self.buy(lot)? else { continue };
            let (time, run, run_length) = (position.time, position.run, position.run_length());
            played.add_move(Move { lot, time, run, owned, decided, run_length, mark: 0 });
            if played.moves.len() > bounds.rival_from && played.has_rejoined(rival) {
                return Ok(played);
            }
            if self.chooser.market.wares[lot.ware].resets {
                position.start_run();
            }
            if position.run > run || self.work >= next_snapshot {
                self.take_snapshot(&mut played, &position);
                // Ever further apart, so that their memory grows only as the root of the work.
                next_snapshot = self.work + snapshot_work * (2 + played.snapshots.len() / 4) as f64;
            }
        }
    }

    fn can_pay(&mut self, costs: &[Goal]) -> bool {
        costs.iter().all(|cost| self.game.has_enough(cost.name, cost.amount))
    }

    fn key(&self) -> FlowKey {
        FlowKey { timing: Timing::Now, watched: Some(self.chooser.goal), ..self.chooser.market.lasting }
    }

    /// Notes when the goal would hold if the player bought nothing more. Returns the work by which to look again.
    fn look_ahead(&mut self, horizon: f64, now: f64, played: &mut Playthrough) -> Result<f64> {
        let span = Span::of_seconds(horizon, self.ticks_per_second);
        let (seconds, work) = self.game.watch(self.key(), span, WORK_OF_A_LOOK)?;
        seconds.into_iter().for_each(|seconds| played.may_finish((now + seconds) * (1.0 + MARGIN) + f64::MIN_POSITIVE));
        self.work += work as f64;
        // The best moment to stop is near when looks still save time, but little.
        let rest = seconds.map_or(4.0, |seconds| (4.0 * (1.0 - seconds / horizon)).min(1.0));
        Ok(self.work + 1.0 + rest * work as f64)
    }

    /// Until the costs are covered, or there is reason to decide again. Notes when the goal would hold by waiting on,
    /// and returns whether it could tell.
    fn wait(
        &mut self,
        choice: &Choice,
        costs: &[Goal],
        horizon: f64,
        position: &mut Position,
        played: &mut Playthrough,
    ) -> Result<bool> {
        let Chooser { market, unlocked_by_waiting, do_rates_move, .. } = &self.chooser;
        let is_settled = choice.lot.is_some() && !do_rates_move && !self.game.has_timed_modifiers();
        let patience = (position.run_length().max(choice.wait) * PATIENCE).max(1.0 + position.time * 1e-9);
        let idled = self.game.idle(&Idling {
            key: self.key(),
            ticks_per_second: self.ticks_per_second,
            costs,
            unlocks: &market.pending_conditions(unlocked_by_waiting),
            at_most: (choice.due - position.time).min(if is_settled { patience + choice.wait } else { patience }),
            horizon,
            now: position.time,
        })?;
        idled.watched_after.into_iter().for_each(|seconds| played.may_finish(position.time + seconds));
        position.time += idled.seconds;
        self.work += idled.work as f64;
        Ok(idled.is_foreseen)
    }

    /// Buys a lot, or more where the save has plenty for it, and returns what that was.
    fn buy(&mut self, Lot { ware, mut quantity }: Lot) -> Result<Option<Lot>> {
        let (game, market) = (&mut self.game, &self.chooser.market);
        let offer = market.wares[ware].offer;
        if market.wares[ware].nodes.is_flat() {
            let half = (game.max_affordable(offer)? * 0.5.into()).floor();
            quantity = quantity.max(half);
        }
        self.work += 10.0;
        quantity = game.shown(quantity);
        if game.buy(offer, quantity)?.is_err() {
            // A condition on `n` may fail within the lot, and waiting may have locked the item.
            quantity = game.max_affordable(offer)?.min(quantity);
            if quantity.is_zero() || game.buy(offer, quantity)?.is_err() {
                return Ok(None);
            }
        }
        Ok(Some(Lot { ware, quantity }))
    }
}
