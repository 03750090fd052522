//! A player who always buys the best, played with the game's own clock and purchases.

use serde::{Deserialize, Serialize};

use super::Lot;
use super::ranking::{Candidate, Prospects, Ranking};
use crate::check::Rule;
use crate::compile::Timing;
use crate::game::Counter;
use crate::time::{FlowKey, Goal, HORIZON_SECONDS, Idling, Span, check_ticks_per_second};
use crate::{Amount, Game, NameId, OfferId, Result, limits};

/// How long the simulated player plays, and how.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SimulateOptions {
    /// How long to play.
    pub seconds: f64,
    /// How often the player clicks.
    /// @default 0
    pub clicks_per_second: Option<f64>,
    /// How many ticks make a second, for the save's timed modifiers.
    /// @default 60
    pub ticks_per_second: Option<f64>,
}

/// One unit or level that the simulated player bought.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SimulatedPurchase<Name = String> {
    /// The building or upgrade.
    #[cfg_attr(feature = "typescript", tsify(type = "string", type_params = ""))]
    pub id: Name,
    /// Seconds since the start.
    pub time: f64,
    /// What it cost in points.
    pub price: Amount,
    /// Points per second from all buildings, just after it.
    pub production: Amount,
}

/// What the simulated player did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Simulated<Name = String> {
    /// What was bought, in order.
    pub purchases: Vec<SimulatedPurchase<Name>>,
    /// How long was played: less than asked for only if the limit on purchases ended the run.
    pub seconds: f64,
    /// Why the player stopped buying for good, unless that was for having bought everything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stall: Option<Stall>,
}

/// Why nothing more is bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum StallReason {
    /// Everything is bought, or locked.
    #[serde(rename = "nothing on sale")]
    NothingOnSale,
    /// Waiting will never cover the costs of anything that is on sale and of use.
    #[serde(rename = "unaffordable")]
    Unaffordable,
    /// Nothing that is on sale leads to more points.
    #[serde(rename = "nothing pays")]
    NothingPays,
}

/// The point from which a simulated player only waits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stall {
    /// Why.
    pub reason: StallReason,
    /// Seconds since the start.
    pub time: f64,
    /// The same in a sentence, with the item and what it lacks.
    pub message: String,
}

impl Ranking {
    /// The first item of the ranking, unless it never pays or can never be bought.
    ///
    /// `most` is a guess, and is left as one for the next decision.
    fn best(
        &mut self,
        game: &mut Game,
        key: FlowKey,
        ticks_per_second: f64,
        most: &mut Prospects,
    ) -> Result<Option<Candidate>> {
        loop {
            self.list(game, key, ticks_per_second, *most)?;
            most.points = self.weigh(game, false)?;
            let (mut best, mut least) = (None, (f64::INFINITY, 0.0));
            for candidate in &self.candidates {
                let merit = (candidate.wait + candidate.payback, candidate.payback);
                if merit < least {
                    (best, least) = (Some(*candidate), merit);
                }
            }
            // An item that loses with its wait cut short would lose with the whole of it.
            let is_cut_short = |it: &Candidate| it.wait == most.seconds && it.wait <= HORIZON_SECONDS;
            if best.as_ref().map_or_else(|| self.candidates.iter().any(is_cut_short), is_cut_short) {
                most.seconds *= 4.0;
            } else if most.points <= self.market.shelves.limit {
                // It shrinks slowly, as a guess that is too short costs the whole decision again.
                most.seconds = best.map_or(0.0, |best| 2.0 * best.wait).max(most.seconds / 1.5).max(1e-3);
                return Ok(best);
            }
        }
    }

    fn stall(&mut self, game: &mut Game, time: f64, has_bought: bool) -> Result<Option<Stall>> {
        if has_bought && self.candidates.is_empty() && self.market.shelves.locked.numbers().is_empty() {
            return Ok(None);
        }
        self.weigh(game, true)?;
        let out_of_reach = (0..self.candidates.len()).filter(|&at| self.candidates[at].wait.is_infinite());
        let is_better = |a: usize, b: usize| self.candidates[a].merit() < self.candidates[b].merit();
        let nearest = out_of_reach.reduce(|best, other| if is_better(other, best) { other } else { best });
        let (reason, message) = match nearest.and_then(|at| Some((self.candidates[at].ware, self.lacks(at)?))) {
            Some((ware, lacks)) => {
                let (id, lacks) = (game.catalog.text(self.market.wares[ware].id), game.catalog.text(lacks));
                (StallReason::Unaffordable, format!("Waiting will never bring enough {lacks} for {id}"))
            }
            None if self.candidates.is_empty() => (StallReason::NothingOnSale, "Everything is bought or locked".into()),
            None => (StallReason::NothingPays, "Nothing on sale leads to more points".into()),
        };
        Ok(Some(Stall { reason, time, message }))
    }
}

impl Game {
    /// Plays as someone who always waits for the best of `offers` and buys it. This changes the game as play does.
    pub fn simulate(&mut self, offers: &[OfferId], options: SimulateOptions) -> Result<Simulated<NameId>> {
        let end = Rule::NotNegative.argument("seconds", options.seconds)?;
        let ticks_per_second = check_ticks_per_second(options.ticks_per_second)?;
        let mut ranking = Ranking::take(self, offers, options.clicks_per_second)?;
        let (lasting, mut goals) = (ranking.market.lasting, Vec::new());
        let unlocked_by_waiting = ranking.routes.causes.unlocked_by_waiting(self, &ranking.market);
        let live = FlowKey { timing: Timing::Now, ..lasting };
        let (mut purchases, mut time, mut stall, mut most) =
            (Vec::new(), 0.0, None, Prospects { seconds: 1.0, ..Prospects::ANY });

        // A round buys nothing only where waiting raised the price, or locked or unlocked an item.
        for _ in 0..2 * limits::SIMULATED_PURCHASES {
            if purchases.len() == limits::SIMULATED_PURCHASES {
                return Ok(Simulated { purchases, seconds: time, stall });
            }
            let is_buffed = self.has_timed_modifiers();
            let mut best = ranking.best(self, lasting, ticks_per_second, &mut most)?;
            if best.is_none() && is_buffed {
                best = ranking.best(self, live, ticks_per_second, &mut most)?;
            }
            goals.clear();
            best.iter().for_each(|best| ranking.market.costs(self, Lot::one(best.ware), 0, &mut goals));
            let wait = match best {
                Some(_) if is_buffed => {
                    self.waits(&goals, live, ticks_per_second, f64::INFINITY)?[0].unwrap_or(f64::INFINITY)
                }
                _ => best.map_or(f64::INFINITY, |best| best.wait),
            };

            let unlocks = ranking.market.pending_conditions(&unlocked_by_waiting);
            let seconds = wait.min(end - time);
            if !unlocks.is_empty() && seconds > 0.0 {
                let horizon = seconds.min(HORIZON_SECONDS.max(time));
                let (costs, unlocks, now) = (&[], &unlocks, time);
                let idling = Idling { key: live, ticks_per_second, costs, unlocks, at_most: horizon, horizon, now };
                let idled = self.idle(&idling)?;
                if idled.has_unlocked || idled.seconds < seconds * (1.0 - 1e-12) {
                    time += idled.seconds;
                    continue;
                }
            } else if seconds > 0.0 {
                self.pass(Span::of_seconds(seconds, ticks_per_second), live, None)?;
            }
            let Some(best) = best.filter(|_| time + wait <= end) else {
                if best.is_none() && unlocks.is_empty() {
                    stall = ranking.stall(self, time, !purchases.is_empty())?;
                }
                time = end;
                break;
            };
            time += wait;
            if wait > 0.0 {
                self.round_to(&goals);
            }
            if let Ok(price) = self.buy(ranking.market.wares[best.ware].offer, Amount::ONE)? {
                let id = ranking.market.wares[best.ware].id;
                purchases.push(SimulatedPurchase { id, time, price, production: self.power(NameId::BUILDING)? });
            }
        }
        self.pass(Span::of_seconds(end - time, ticks_per_second), live, None)?;
        Ok(Simulated { purchases, seconds: end, stall })
    }

    /// A wait ends at exactly what it was for, whatever rounding made of it.
    fn round_to(&mut self, goals: &[Goal]) {
        for goal in goals {
            let stock = self.stock(goal.name);
            if (self.counter(stock).value - goal.amount).abs() < goal.amount * 1e-9.into() {
                self.write_stock(stock, Counter::of(goal.amount));
            }
        }
    }
}
