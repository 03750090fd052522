//! The search: plays with one more habit at a time, and keeps those that save time.
//!
//! What it tries, and in which order, doesn't depend on the budget. That is why more effort never gives a worse plan.

use super::choice::Chooser;
use super::habits::{Habit, Habits, NEVER};
use super::player::{Bounds, Player};
use super::playthrough::{Move, Playthrough};
use super::whim::{Whim, Whims};
use super::{Plan, PlannedPurchase, Progress, SearchOptions};
use crate::advice::Market;
use crate::check::{Path, Rule};
use crate::game::Counter;
use crate::time::{HORIZON_SECONDS, check_ticks_per_second};
use crate::{CounterId, ErrorCode, FormulaId, Game, OfferId, Result, limits};

/// The most work that an effort of 1 allows.
const BUDGET: f64 = 4.5e7;
/// That, where only the order of purchases is open. More work then finds little.
const STEADY_BUDGET: f64 = BUDGET / 2.0;
/// A short game is allowed only the work of this many playthroughs for each item that is in play.
const PLAYS_PER_ITEM: f64 = 24.0;
/// That many times more if it has chains or resets, where more is open than that order.
const OPEN_ENDED: f64 = 6.0;
/// The search starts again when this part of those playthroughs has saved no time.
const PATIENCE: f64 = 0.2;
/// A spliced game is played for real after the work of this many playthroughs.
const PLAYS_BETWEEN_PROOFS: f64 = 1.5;
/// The work between two reports of progress. A trial that takes more than this is tried that much less often.
const STAGE: f64 = BUDGET / 200.0;
/// The players that the search starts from, by their reluctance to buy and to reset.
const TEMPERS: [[f64; 2]; 6] = [[1.0, NEVER], [1.0, 0.0], [1.0, 1.5], [0.2, NEVER], [0.2, 0.0], [0.2, 1.5]];
/// A later one of those must be this much quicker, or a plan would have resets that do nothing.
const CLEARLY_QUICKER: f64 = 0.9;

/// Some habits, and the game that they lead to.
#[derive(Clone)]
struct Strategy {
    habits: Habits,
    game: Playthrough,
}

/// Looks for the quickest way to make a formula hold. The same input gives the same plan, on every machine.
pub struct Planner {
    player: Player,
    whims: Whims,
    effort: f64,
    /// The work that an effort of 1 allows.
    budget: f64,
    tempers_tried: usize,
    /// What the search goes on from. It may be spliced.
    current: Strategy,
    /// It has been played from start to finish.
    best: Strategy,
    /// What that took.
    work_of_play: f64,
    /// The work by which a spliced game is next played for real.
    proof_due: f64,
    /// The best of the tempers, and the work by which the search starts again from it if nothing has saved time.
    first: Strategy,
    restart_due: f64,
    patience: f64,
}

impl Planner {
    /// Takes a game to play on, from where it stands.
    pub fn new(mut game: Game, offers: &[OfferId], goal: FormulaId, options: SearchOptions) -> Result<Self> {
        let effort = Rule::Positive.argument("effort", options.effort.unwrap_or(1.0))?;
        if effort > limits::EFFORT.into() {
            let complaint = format!("must be at most {}", limits::EFFORT);
            return Err(Path::Root("effort").number_error(ErrorCode::LimitExceeded, &complaint, effort.into()));
        }
        let ticks_per_second = check_ticks_per_second(options.ticks_per_second)?;
        let market = Market::new(&mut game, offers, options.clicks_per_second)?;
        let goal = game.condition_node(goal)?;
        // Two saves that look the same must get the same plan.
        for counter in (0..game.counters.states.len() as u32).map(CounterId) {
            game.assume(counter, Counter { carry: 0.0, ..game.counter(counter) });
        }
        let chooser = Chooser::new(&mut game, market, goal);
        let mut player = Player { game, chooser, ticks_per_second, work: 0.0 };
        let best = Strategy { habits: Habits::new(TEMPERS[0]), game: player.start() };
        let (whims, current) = (Whims::default(), best.clone());
        Ok(Self {
            player,
            whims,
            effort,
            budget: BUDGET,
            tempers_tried: 0,
            first: best.clone(),
            restart_due: 0.0,
            patience: 0.0,
            current,
            best,
            work_of_play: 0.0,
            proof_due: 0.0,
        })
    }

    /// Searches for a while. Returns nothing once the budget is spent.
    pub fn advance(&mut self) -> Result<Option<Progress>> {
        let pause = self.player.work + STAGE;
        while self.player.work < self.budget * self.effort && self.best.game.seconds() > 0.0 {
            if self.player.work >= pause {
                let fraction = self.player.work / (self.budget * self.effort);
                return Ok(Some(Progress { fraction, seconds: self.best.game.finish.map(|finish| finish.time) }));
            }
            match TEMPERS.get(self.tempers_tried) {
                Some(&temper) => self.try_temper(temper)?,
                None if self.current.game.is_spliced && self.player.work >= self.proof_due => self.prove()?,
                None => self.try_whim()?,
            }
        }
        Ok(None)
    }

    /// The best plan so far.
    pub fn plan(&self) -> Plan {
        let (Player { game, chooser, .. }, Playthrough { moves, finish, .. }) = (&self.player, &self.best.game);
        let spell = |&Move { lot, time, .. }: &Move| PlannedPurchase {
            id: game.catalog.text(chooser.market.wares[lot.ware].id).to_owned(),
            quantity: lot.quantity,
            time,
        };
        let purchases = moves[..finish.map_or(0, |finish| finish.moves)].iter().map(spell).collect();
        Plan { seconds: finish.map(|finish| finish.time), purchases }
    }

    /// Until there is a plan, each game may take as much work as all before it.
    fn bounds(&self, seconds: f64) -> Bounds {
        let spent = self.player.work;
        let work =
            if self.best.game.finish.is_some() { 2.0 * self.work_of_play + STAGE } else { spent.max(BUDGET / 3.0) };
        let (seconds, work) = (seconds.min(HORIZON_SECONDS), (spent + work).min(self.budget * self.effort));
        Bounds { seconds, last_run: u32::MAX, rival_from: usize::MAX, work }
    }

    /// Plays the current game again from one of its moves.
    fn play(&mut self, habits: Habits, from: usize, bounds: Bounds) -> Result<Strategy> {
        let spent = self.player.work;
        let played = Strategy { game: self.player.play(&self.current.game, from, &habits, bounds)?, habits };
        if played.game.seconds() < self.best.game.seconds().min(bounds.seconds) && !played.game.is_spliced {
            if from == 0 || self.best.game.finish.is_none() {
                self.work_of_play = self.player.work - spent;
            }
            self.best = played.clone();
        }
        Ok(played)
    }

    fn try_temper(&mut self, temper: [f64; 2]) -> Result<()> {
        let is_alike = temper[1] < NEVER && !self.player.chooser.market.wares.iter().any(|ware| ware.resets);
        let is_too_dear = temper[0] < 1.0 && self.work_of_play > BUDGET / 16.0;
        if !is_alike && !is_too_dear {
            let played = self.play(Habits::new(temper), 0, self.bounds(self.best.game.seconds() * CLEARLY_QUICKER))?;
            if self.best.game.finish.is_some() {
                self.current = self.best.clone();
            } else if played.game.moves.len() > self.current.game.moves.len() {
                self.current = played;
            }
        }
        self.tempers_tried += 1;
        if self.tempers_tried == TEMPERS.len() {
            let play = if self.best.game.finish.is_some() { self.work_of_play } else { self.player.work };
            let Chooser { market, weighed, do_rates_move, .. } = &self.player.chooser;
            let is_open_ended = *do_rates_move || weighed.iter().any(|&ware| market.wares[ware].resets);
            let plays = PLAYS_PER_ITEM * weighed.len() as f64 * if is_open_ended { OPEN_ENDED } else { 1.0 };
            self.patience = play * plays * PATIENCE;
            (self.first, self.restart_due) = (self.current.clone(), self.player.work + self.patience);
            self.budget = (if is_open_ended { BUDGET } else { STEADY_BUDGET }).min(self.player.work + play * plays);
            self.proof_due = self.player.work + PLAYS_BETWEEN_PROOFS * self.work_of_play;
        }
        Ok(())
    }

    fn prove(&mut self) -> Result<()> {
        self.play(self.current.habits.clone(), 0, self.bounds(self.best.game.seconds()))?;
        self.current = self.best.clone();
        self.proof_due = self.player.work + PLAYS_BETWEEN_PROOFS * self.work_of_play;
        Ok(())
    }

    fn try_whim(&mut self) -> Result<()> {
        let (chooser, game) = (&self.player.chooser, &self.current.game);
        let Some(Whim { habit, from, over_by, forgets_later }) = self.whims.next(chooser, game) else {
            self.budget = 0.0;
            return Ok(());
        };
        let mut bounds = self.bounds(game.seconds());
        // Where stocks grow by themselves, the same purchases made later may still be the better start.
        bounds.rival_from = over_by.filter(|_| !chooser.do_rates_move).unwrap_or(usize::MAX);
        let mut end = game.moves.len();
        if let Some(run) = self.only_run_changed_by(habit) {
            end = game.start_of(run + 1);
            (bounds.last_run, bounds.seconds) = (run, game.moves[end - 1].time);
        }
        self.player.work += 20.0;
        if self.whims.fraction() * self.work_of_play * end.saturating_sub(from) as f64 > STAGE * game.moves.len() as f64
        {
            return Ok(());
        }
        let mut played = self.play(self.current.habits.with(habit, forgets_later), from, bounds)?;
        if bounds.last_run != u32::MAX {
            played.game.splice(&self.current.game, bounds.last_run);
        }
        if played.game.seconds() < self.current.game.seconds() * (1.0 - 1e-9) {
            (self.current, self.restart_due) = (played, self.player.work + self.patience);
        } else if self.player.work > self.restart_due && self.best.game.finish.is_some() {
            (self.current, self.restart_due) = (self.first.clone(), self.player.work + self.patience);
        }
        Ok(())
    }

    /// The runs after that one are taken to go as they did, and needn't be played again for now.
    fn only_run_changed_by(&self, habit: Habit) -> Option<u32> {
        let run = habit.run.filter(|_| !self.player.chooser.market.wares[habit.ware].resets)?;
        (self.current.game.start_of(run + 1) < self.current.game.finish?.moves).then_some(run)
    }
}
