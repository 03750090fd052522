//! What is on sale, with how soon each item can be bought and pays for itself.

use super::{Deals, Lot, Market, Routes};
use crate::time::{FlowKey, Goal};
use crate::{Amount, Game, NameId, OfferId, Result};

/// The next unit of an item that is on sale. Never is infinity.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub ware: usize,
    pub price: Amount,
    pub wait: f64,
    pub payback: f64,
    pub leads_to: Option<usize>,
    /// Once the purchase has been tried out.
    tried_gain: Option<Amount>,
}

impl Candidate {
    /// The least is the best buy. A player who can't save up for anything does best to start with the cheapest.
    pub fn merit(&self) -> (f64, bool, Amount) {
        let tie_break = if self.wait.is_finite() { self.payback.min(f64::MAX).into() } else { self.price };
        (self.wait + self.payback, self.payback.is_infinite(), tie_break)
    }
}

/// The most that the best buy can cost, and take to afford.
#[derive(Clone, Copy)]
pub(super) struct Prospects {
    pub points: Amount,
    pub seconds: f64,
}

impl Prospects {
    pub const ANY: Self = Self { points: Amount::MAX, seconds: f64::INFINITY };
}

/// A market, and the room to compare its items in. A game keeps its last, with all that this has remembered.
pub(crate) struct Ranking {
    pub market: Market,
    pub routes: Routes,
    deals: Deals,
    /// Each has the deal at the same position.
    pub(super) candidates: Vec<Candidate>,
    /// The items that any route may go through, ascending.
    stepping_stones: Option<Vec<usize>>,
    goals: Vec<Goal>,
}

impl Ranking {
    /// The one that the game has kept, if that is of these offers, or else a new one.
    pub fn take(game: &mut Game, offers: &[OfferId], clicks_per_second: Option<f64>) -> Result<Box<Self>> {
        if let Some(mut kept) = game.compiled.ranking.take()
            && kept.market.is_of(game, offers)
        {
            kept.deals.forget_totals();
            kept.market.lasting = Market::with_clicks(game, clicks_per_second)?;
            return Ok(kept);
        }
        let market = Market::new(game, offers, clicks_per_second)?;
        let (routes, deals, candidates, stepping_stones, goals) = Default::default();
        Ok(Box::new(Self { market, routes, deals, candidates, stepping_stones, goals }))
    }

    /// Lists what is on sale, with its wait. What is past `most` may be left out, or have its wait cut short there.
    pub(super) fn list(&mut self, game: &mut Game, key: FlowKey, ticks_per_second: f64, most: Prospects) -> Result<()> {
        let Self { market, deals, candidates, goals, .. } = self;
        deals.clear(market);
        candidates.clear();
        goals.clear();
        let is_steady = game.is_steady(key)?;
        let shelves = market.look(game, if is_steady { most.points } else { Amount::MAX });
        for ware in shelves.on_sale.among(&shelves.in_reach, &shelves.in_reach) {
            let (ware, payback) = (ware as usize, f64::INFINITY);
            let deal = deals.add(game, market, &[Lot::one(ware)]);
            let (price, wait) = (deals.list[deal].points, deals.list[deal].wait);
            candidates.push(Candidate { ware, price, wait, payback, leads_to: None, tried_gain: None });
        }
        // A deal's own wait is at today's rates.
        if !is_steady {
            for (number, candidate) in candidates.iter().enumerate() {
                market.costs(game, Lot::one(candidate.ware), number, goals);
            }
            for (candidate, wait) in
                candidates.iter_mut().zip(game.waits(goals, key, ticks_per_second, most.seconds)?)
            {
                candidate.wait = wait.unwrap_or(f64::INFINITY);
            }
        }
        Ok(())
    }

    /// Works out the paybacks: of all, or only of those that might be the best. Returns the most points that the best
    /// can cost, whether or not it has been listed.
    pub(super) fn weigh(&mut self, game: &mut Game, needs_all: bool) -> Result<Amount> {
        let (mut best, mut has_useless) = (f64::INFINITY, false);
        for at in 0..self.candidates.len() {
            // What takes longer to afford than the best takes to pay back can't win, whatever its gain.
            let Candidate { ware, price, wait, .. } = self.candidates[at];
            if needs_all || wait <= best.min(f64::MAX) {
                let resets = self.market.wares[ware].resets;
                let payback = if resets {
                    let gain = self.gain(game, at)?;
                    if gain.is_positive() { (price / gain).to_f64() } else { f64::INFINITY }
                } else {
                    self.deals.payback(game, &self.market, at, if needs_all { f64::INFINITY } else { best - wait })
                };
                self.candidates[at].payback = payback;
                best = best.min(wait + payback);
                has_useless = has_useless || (payback.is_infinite() && !resets && self.is_stepping_stone(game, ware));
            }
        }
        let at_most = if needs_all { f64::INFINITY } else { best };
        let most_points = self.market.points_within(game, at_most);
        if has_useless {
            self.credit_first_steps(game, at_most, most_points);
        }
        Ok(most_points)
    }

    fn is_stepping_stone(&mut self, game: &mut Game, ware: usize) -> bool {
        let Self { market, routes, stepping_stones, .. } = self;
        let stones = stepping_stones.get_or_insert_with(|| {
            let mut needs = market.conditions();
            needs.extend(market.goods.iter().filter_map(|good| good.cap));
            for good in &market.goods[1..] {
                let stock = game.stock(good.name);
                needs.extend([game.input(stock), good.rate]);
            }
            routes.causes.of_any(game, market, &needs).wares
        });
        stones.binary_search(&ware).is_ok()
    }

    /// What doesn't pay by itself counts as the best of the routes that it is on, if that is within `at_most` seconds.
    fn credit_first_steps(&mut self, game: &mut Game, at_most: f64, most_points: Amount) {
        let Self { market, routes, deals, candidates, .. } = self;
        routes.forget();
        let mut blocked = market.shelves.locked.among(&market.shelves.in_reach, &market.shelves.in_reach);
        blocked.extend(candidates.iter().filter(|it| it.wait.is_infinite()).map(|it| it.ware as u32));
        for target in blocked {
            let target = target as usize;
            let ware = &market.wares[target];
            if ware.resets
                || game.graph.value(ware.price) > most_points
                || !routes.find_for_ware(game, market, target, most_points)
            {
                continue;
            }
            let mut time = None;
            for lot in routes.lots.iter().filter(|lot| lot.ware != target) {
                let Ok(at) = candidates.binary_search_by_key(&lot.ware, |it| it.ware) else { continue };
                let step = &mut candidates[at];
                if step.payback.is_finite() && step.leads_to.is_none() {
                    continue;
                }
                let time = *time.get_or_insert_with(|| {
                    let deal = deals.add(game, market, &routes.lots);
                    (deals.list[deal].wait, deals.payback(game, market, deal, at_most))
                });
                let payback = time.1 + if step.wait.is_finite() { (time.0 - step.wait).max(0.0) } else { 0.0 };
                if payback < step.payback {
                    (step.payback, step.leads_to) = (payback, Some(target));
                }
            }
        }
    }

    /// The points per second that a candidate adds at once.
    pub fn gain(&mut self, game: &mut Game, candidate: usize) -> Result<Amount> {
        let Candidate { ware, tried_gain, .. } = self.candidates[candidate];
        if self.market.is_told_by_moves(game, ware) {
            return Ok(self.deals.gain(game, &self.market, candidate));
        }
        if let Some(gain) = tried_gain {
            return Ok(gain);
        }
        let (ware, income) = (&self.market.wares[ware], self.market.goods[Market::POINTS].rate);
        let before = game.graph.value(income);
        let after = game.after_buying(ware.offer, &ware.nodes, Amount::ONE, |game| Ok(game.graph.value(income)))?;
        Ok(*self.candidates[candidate].tried_gain.insert(game.as_far_as_held(before, after - before)))
    }

    /// The good that keeps a candidate out of reach for good.
    pub fn lacks(&self, candidate: usize) -> Option<NameId> {
        let (good, _) = self.deals.list[candidate].scarce.filter(|_| self.candidates[candidate].wait.is_infinite())?;
        Some(self.market.goods[good].name)
    }
}
