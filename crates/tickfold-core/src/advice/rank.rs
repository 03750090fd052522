//! Orders what is on sale by how soon it pays for itself.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::check::Rule;
use crate::compile::OfferNodes;
use crate::game::Counter;
use crate::graph::Node;
use crate::order::sort;
use crate::time::{FlowKey, Goal, TICKS_PER_SECOND};
use crate::{Amount, CounterId, Game, OfferId, Result};

/// How the player plays.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RankOptions {
    /// How often the player clicks.
    /// @default 0
    pub clicks_per_second: Option<f64>,
}

/// One thing on sale, and how good a buy it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The building or upgrade.
    pub id: String,
    /// The price, in points, of one more unit or level.
    pub price: Amount,
    /// The points per second that it adds, clicks included and timed modifiers left out.
    pub gain: Amount,
    /// Seconds until the save covers its costs, or `null` for never.
    pub wait_seconds: Option<f64>,
    /// Seconds until the gain has earned the price back, or `null` for never.
    pub payback_seconds: Option<f64>,
}

/// A content's items, ready to be compared again and again.
pub(super) struct Market {
    pub items: Vec<(OfferId, Arc<OfferNodes>)>,
    pub income: Node,
    /// Production without timed modifiers, so that a passing buff doesn't reorder the advice.
    pub lasting: FlowKey,
}

/// The next unit of an item that is on sale. Never is infinity.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Its position in the market.
    pub item: usize,
    pub price: Amount,
    pub wait: f64,
    pub gain: Amount,
    pub payback: f64,
}

impl Candidate {
    /// The least is the best buy. A player who can't save up for anything does best to start with the cheapest.
    pub fn merit(&self) -> (f64, bool, Amount) {
        let tie_break = if self.wait.is_finite() { self.payback.min(f64::MAX).into() } else { self.price };
        (self.wait + self.payback, self.payback.is_infinite(), tie_break)
    }
}

impl Game {
    pub(super) fn market(&mut self, offers: &[OfferId], clicks_per_second: Option<f64>) -> Result<Market> {
        let clicks = Rule::NotNegative.argument("clicksPerSecond", clicks_per_second.unwrap_or(0.0))?;
        // Advice names an item by its id alone, so here a building and an upgrade can't share one.
        self.check_unique(offers, true)?;
        self.stock_up(offers);
        self.assume(CounterId::CLICKS_PER_SECOND, Counter::of(clicks.into()));
        Ok(Market {
            income: self.income()?,
            lasting: FlowKey { timing: self.lasting(), has_clicks: clicks > 0.0, watched: None },
            items: offers.iter().map(|&offer| Ok((offer, self.offer_nodes(offer)?))).collect::<Result<_>>()?,
        })
    }

    pub(super) fn unit_costs(&mut self, nodes: &OfferNodes, goal: usize, goals: &mut Vec<Goal>) {
        for cost in nodes.costs() {
            let amount = self.graph.value(cost.unit);
            goals.push(Goal { number: goal, name: cost.name, amount: self.shown(amount) });
        }
    }

    /// All that is on sale, with its wait. Its gain is still to be [weighed](Game::weigh).
    pub(super) fn candidates(
        &mut self,
        market: &Market,
        key: FlowKey,
        ticks_per_second: f64,
    ) -> Result<Vec<Candidate>> {
        let (mut candidates, mut goals) = (Vec::with_capacity(64), Vec::with_capacity(64));
        for (item, (_, nodes)) in market.items.iter().enumerate() {
            if self.is_on_sale(nodes) {
                self.unit_costs(nodes, candidates.len(), &mut goals);
                let price = goals[goals.len() - nodes.cost_count].amount;
                candidates.push(Candidate { item, price, wait: 0.0, gain: Amount::ZERO, payback: f64::INFINITY });
            }
        }
        for (candidate, wait) in candidates.iter_mut().zip(self.waits(&goals, key, ticks_per_second)?) {
            candidate.wait = wait.unwrap_or(f64::INFINITY);
        }
        Ok(candidates)
    }

    pub(super) fn weigh(&mut self, market: &Market, candidate: &mut Candidate) -> Result<()> {
        let (offer, nodes) = &market.items[candidate.item];
        candidate.gain = self.gain(*offer, nodes, market.income)?;
        if candidate.gain.is_positive() && candidate.price < self.notation.max() {
            candidate.payback = (candidate.price / candidate.gain).to_f64();
        }
        Ok(())
    }

    /// Each of `offers` that is on sale, with the least wait plus payback first.
    pub fn rank(&mut self, offers: &[OfferId], options: RankOptions) -> Result<Vec<Advice>> {
        let market = self.market(offers, options.clicks_per_second)?;
        let mut candidates = self.candidates(&market, market.lasting, TICKS_PER_SECOND)?;
        candidates.iter_mut().try_for_each(|candidate| self.weigh(&market, candidate))?;
        sort(&mut candidates, |a, b| a.merit().partial_cmp(&b.merit()).unwrap_or(std::cmp::Ordering::Equal));
        let unless_never = |seconds: f64| seconds.is_finite().then_some(seconds);
        let advise = |Candidate { item, price, wait, gain, payback }| Advice {
            id: self.catalog.offer(market.items[item].0).item.id().to_owned(),
            price,
            gain: self.shown(gain),
            wait_seconds: unless_never(wait),
            payback_seconds: unless_never(payback),
        };
        Ok(candidates.into_iter().map(advise).collect())
    }
}
