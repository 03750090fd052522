//! One decision of a player: what to save up for next.

use super::habits::{Habits, NEVER};
use super::playthrough::Position;
use super::prospect::Prospect;
use crate::advice::{Deals, Lot, Market, Routes, Ware};
use crate::graph::Node;
use crate::order::Bits;
use crate::time::Outlook;
use crate::{Game, Result};

/// On a hunch, an item pays back in this many times the seconds of production that it costs.
const HUNCH: f64 = 30.0;

/// One decision looks for routes until it has done this much work. The next goes on, as those items then rest.
const ROUTE_WORK: usize = 20_000;

/// What a decision comes to.
pub(super) struct Choice {
    pub lot: Option<Lot>,
    /// About how long until it can be paid for.
    pub wait: f64,
    /// When a reset that the player is holding back from falls due.
    pub due: f64,
    pub work: usize,
}

pub(super) struct Chooser {
    pub market: Market,
    pub goal: Node,
    pub do_rates_move: bool,
    /// The items that waiting may unlock.
    pub unlocked_by_waiting: Vec<usize>,
    /// The items that have ever been on sale, or within reach.
    pub weighed: Vec<usize>,
    has_been_weighed: Bits,
    prospects: Vec<Prospect>,
    routes: Routes,
    deals: Deals,
    /// The items that are locked, or that waiting won't pay for.
    blocked: Bits,
}

/// A decision that is being made.
struct Decision<'a> {
    game: &'a mut Game,
    habits: &'a Habits,
    position: &'a mut Position,
    outlook: Option<Outlook>,
    /// The best deal so far, and its score: the wait plus the payback, times the reluctance.
    best: Option<usize>,
    score: f64,
    /// The least wait for what ends the run.
    run_left: f64,
    due: f64,
}

impl Decision<'_> {
    fn reluctance(&mut self, market: &Market, ware: usize) -> f64 {
        let Ware { nodes, resets, .. } = &market.wares[ware];
        self.habits.reluctance(ware, *resets, self.position, self.game.graph.value(nodes.owned_before).to_f64())
    }

    /// The longest wait plus payback with which something would be the best.
    fn at_most(&self, reluctance: f64) -> f64 {
        if reluctance == 0.0 { f64::INFINITY } else { self.score / reluctance }
    }

    fn consider(&mut self, deal: usize, score: f64) -> f64 {
        if score < self.score {
            (self.best, self.score) = (Some(deal), score);
        }
        score
    }
}

impl Chooser {
    pub fn new(game: &mut Game, market: Market, goal: Node) -> Self {
        let mut routes = Routes::default();
        let prospects = Prospect::all(game, &market, &mut routes);
        let do_rates_move = !routes.causes.moving(game, &market, &market.rates()).is_empty();
        let unlocked_by_waiting = routes.causes.unlocked_by_waiting(game, &market);
        let (weighed, has_been_weighed, deals, blocked) = Default::default();
        Self {
            market,
            goal,
            do_rates_move,
            unlocked_by_waiting,
            weighed,
            has_been_weighed,
            prospects,
            routes,
            deals,
            blocked,
        }
    }

    /// The lot with the best score. What leads to the goal, or to a reset that is due, pays back at once.
    pub fn choose(&mut self, game: &mut Game, habits: &Habits, position: &mut Position) -> Result<Choice> {
        let outlook = self.do_rates_move.then(|| Outlook::new(game, self.market.lasting)).transpose()?;
        let (score, run_left, due) = (f64::INFINITY, f64::INFINITY, f64::INFINITY);
        let decision = &mut Decision { game, habits, position, outlook, best: None, score, run_left, due };
        self.deals.clear(&self.market);
        self.routes.forget();
        let to_goal = self.weigh_goal(decision);
        self.list(decision.game);
        let listed = usize::from(to_goal.is_some())..self.deals.list.len();
        // What is free goes last, as it is judged by how much of the run is left.
        listed.clone().for_each(|deal| _ = self.weigh(decision, deal, false));
        self.weigh_blocked(decision);
        listed.for_each(|deal| _ = self.weigh(decision, deal, true));

        let lot = decision.best.map(|deal| match *self.deals.lots(deal) {
            [lot] if Some(deal) != to_goal => lot,
            ref lots => Prospect::first_part(decision.game, &self.market, lots[0]),
        });
        let work = decision.outlook.take().map_or(0, |outlook| outlook.close(decision.game))
            + std::mem::take(&mut self.deals.work)
            + std::mem::take(&mut self.routes.work)
            + self.prospects.len() / 2;
        Ok(Choice { lot, wait: decision.best.map_or(0.0, |deal| self.deals.list[deal].wait), due: decision.due, work })
    }

    /// The route that was found last as a deal, if its first lot is on sale.
    fn add_route(&mut self, game: &mut Game) -> Option<usize> {
        let is_open = game.is_on_sale(&self.market.wares[self.routes.lots.first()?.ware].nodes);
        is_open.then(|| self.deals.add(game, &self.market, &self.routes.lots))
    }

    fn weigh_goal(&mut self, decision: &mut Decision) -> Option<usize> {
        let has_route = self.routes.find_for_node(decision.game, &self.market, self.goal);
        self.deals.wanted.extend_from_slice(&self.routes.awaited);
        let deal = has_route.then(|| self.add_route(decision.game))??;
        self.deals.wanted.extend(self.deals.list[deal].scarce.map(|scarce| scarce.0));
        let ware = self.routes.lots[0].ware;
        // A player who is told to wait with a step doesn't take it for the goal's sake either.
        let reluctance = if self.market.wares[ware].resets { 1.0 } else { decision.reluctance(&self.market, ware) };
        decision.run_left = self.wait(decision, deal, f64::INFINITY);
        decision.consider(deal, if reluctance < NEVER { decision.run_left * reluctance } else { f64::INFINITY });
        Some(deal)
    }

    /// Adds the deals that are on sale, and notes what is blocked.
    fn list(&mut self, game: &mut Game) {
        let on_sale = self.market.look(game, self.market.shelves.limit).on_sale.numbers();
        self.blocked.clone_from(&self.market.shelves.locked);
        for ware in on_sale {
            let first = self.deals.list.len();
            self.prospects[ware as usize].add_deals(game, &self.market, &mut self.routes, &mut self.deals);
            if self.deals.list[first].wait.is_infinite() {
                self.blocked.insert(ware);
            }
        }
    }

    fn weigh_blocked(&mut self, decision: &mut Decision) {
        decision.position.decisions += 1;
        decision.position.next_look.resize(self.market.wares.len(), 0);
        // Most are far too dear, which only a habit could change.
        let usual = |decision: &mut Decision, market: &Market| {
            let at_most = decision.score.max(decision.at_most(decision.habits.temper[0]));
            (decision.score, market.points_within(decision.game, at_most))
        };
        let (mut score, mut usual_points) = usual(decision, &self.market);
        let in_reach = &self.market.look(decision.game, usual_points).in_reach;
        // From the end, because of two resets that need the same, the later in the content is most often the deeper.
        for ware in self.blocked.among(in_reach, &decision.habits.wares).into_iter().rev() {
            let (ware, decisions, work) = (ware as usize, decision.position.decisions, self.routes.work);
            if work > ROUTE_WORK {
                break;
            }
            let is_resting = decision.position.next_look[ware] > decisions && decision.best.is_some();
            let price = decision.game.graph.value(self.market.wares[ware].price);
            if score != decision.score {
                (score, usual_points) = usual(decision, &self.market);
            }
            if (is_resting || price > usual_points) && !decision.habits.has_any_for(ware) {
                continue;
            }
            let reluctance = decision.reluctance(&self.market, ware);
            let at_most = if self.market.wares[ware].resets { decision.score } else { decision.at_most(reluctance) };
            let most_points = self.market.points_within(decision.game, at_most);
            if reluctance >= NEVER || (is_resting && reluctance > 0.0) || price > most_points {
                continue;
            }
            let has_route = self.routes.find_for_ware(decision.game, &self.market, ware, most_points);
            let deal = (has_route && self.routes.lots.len() > 1).then(|| self.add_route(decision.game)).flatten();
            let is_free = deal.is_some_and(|deal| self.is_free(deal));
            let score = deal.map_or(f64::INFINITY, |deal| self.weigh(decision, deal, is_free));
            // The further an item is from being the best, and the harder that was to see, the longer it is left alone.
            let rest = (score / decision.score.max(1.0) / 2.0).min(f64::from(decisions) / 2.0 + 4.0);
            decision.position.next_look[ware] = decisions + rest as u32 + (self.routes.work - work) as u32 / 32;
        }
    }

    /// Until a deal can be paid for, or any longer time if that is over `at_most`.
    fn wait(&mut self, decision: &mut Decision, deal: usize, at_most: f64) -> f64 {
        let deal = &mut self.deals.list[deal];
        if let (Some(outlook), Some((good, cost))) = (&mut decision.outlook, deal.scarce) {
            deal.wait = outlook.seconds_until(self.market.goods[good].name, cost, deal.wait, at_most);
        }
        deal.wait
    }

    fn is_free(&self, deal: usize) -> bool {
        self.deals.list[deal].seconds_of_work == 0.0
    }

    /// Returns a deal's score, or some part of it that is already too much.
    fn weigh(&mut self, decision: &mut Decision, deal: usize, is_free: bool) -> f64 {
        if self.is_free(deal) != is_free {
            return f64::INFINITY;
        }
        let ware = self.deals.lots(deal).last().map_or(0, |lot| lot.ware);
        if self.has_been_weighed.insert(ware as u32) {
            self.weighed.push(ware);
        }
        let reluctance = decision.reluctance(&self.market, ware);
        if reluctance >= NEVER {
            return f64::INFINITY;
        }
        if self.market.wares[ware].resets {
            return self.weigh_reset(decision, deal, ware, reluctance);
        }
        let at_most = decision.at_most(reluctance);
        let wait = self.wait(decision, deal, at_most);
        if wait >= at_most {
            return if wait.is_finite() { wait * reluctance } else { wait };
        }
        let (game, market) = (&mut *decision.game, &self.market);
        let payback = if reluctance == 0.0 {
            // It goes before all that is only good.
            return decision.consider(deal, -1.0 / (1.0 + wait));
        } else if is_free {
            // What is free keeps nothing else waiting. An achievement may be of no use until later, and a sacrifice is
            // worth it if it is made good sooner than the run has lasted.
            let within = decision.position.run_length().min(decision.run_left) / reluctance;
            let is_harmless = !self.deals.does_harm(game, market, deal);
            let payback = self.deals.payback(game, market, deal, if is_harmless { f64::INFINITY } else { within });
            let is_good =
                payback <= within || (is_harmless && (payback.is_finite() || market.wares[ware].nodes.most == 1.0));
            if is_good { 0.0 } else { f64::INFINITY }
        } else {
            let hunch = if reluctance < 1.0 { self.deals.list[deal].seconds_of_work * HUNCH } else { f64::INFINITY };
            self.deals.payback(game, market, deal, at_most - wait).min(hunch)
        };
        decision.consider(deal, (wait + payback) * reluctance)
    }

    fn weigh_reset(&mut self, decision: &mut Decision, deal: usize, ware: usize, reluctance: f64) -> f64 {
        let (wait, now) = (self.wait(decision, deal, f64::INFINITY), decision.position.time);
        let due = if wait.is_finite() { decision.position.reset_due(ware, wait, reluctance) } else { return wait };
        if due > now + wait {
            decision.due = decision.due.min(due);
            return due - now;
        }
        decision.run_left = decision.run_left.min(wait);
        // Of two that can be bought now, the later in the content. What is free and harmless may be lost, and goes first.
        decision.consider(deal, wait + 1e-9 / (1 + ware) as f64)
    }
}
