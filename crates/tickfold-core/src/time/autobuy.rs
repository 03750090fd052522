//! Autobuyers: rounds of buying, at each multiple of an interval on the save's clock.

use std::sync::Arc;

use serde::Serialize;

use super::passage::Passage;
use crate::compile::OfferNodes;
use crate::graph::{Operation, Reach};
use crate::order::Bits;
use crate::{Amount, Game, NameId, OfferId, Result};

/// After this many rounds that bought something, the interval doubles.
const ROUNDS_AT_ONE_INTERVAL: u32 = 100_000;
/// So it does after this many units whose prices were added up one by one, and again after each tenth as many more.
const UNITS_AT_FIRST_INTERVAL: f64 = 1e7;
/// A purchase may start a curve afresh, so each round that buys earns the call this many more fine steps.
const FINE_STEPS_PER_ROUND: u32 = 200;

/// All that autobuyers bought of one item.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bought {
    /// The building or upgrade.
    pub id: String,
    /// Units or levels.
    pub quantity: Amount,
}

#[derive(Default)]
struct Tally {
    /// In the order of first purchase.
    totals: Vec<(NameId, Amount)>,
    /// By name.
    positions: Vec<Option<usize>>,
    /// How many units had a price of their own.
    priced_units: f64,
}

impl Tally {
    fn add(&mut self, id: NameId, quantity: Amount) {
        self.positions.resize(self.positions.len().max(id.0 as usize + 1), None);
        let position = *self.positions[id.0 as usize].get_or_insert(self.totals.len());
        match self.totals.get_mut(position) {
            Some((_, total)) => *total = *total + quantity,
            None => self.totals.push((id, quantity)),
        }
    }
}

/// The multiples of an interval, by their number.
#[derive(Clone, Copy)]
struct Rounds {
    start: f64,
    interval: f64,
}

impl Rounds {
    /// In ticks since the start.
    fn time(self, round: f64) -> f64 {
        round * self.interval - self.start
    }

    /// The first round that comes after the clock has read `now`.
    fn after(self, now: f64) -> f64 {
        let guess = (now / self.interval).floor();
        (guess as i64 - 1..).map(|round| round as f64).find(|round| round * self.interval > now).unwrap_or(guess)
    }
}

impl Game {
    pub(super) fn pass_with_autobuyers(&mut self, passage: &mut Passage, offers: &[OfferId]) -> Result<Vec<Bought>> {
        let mut rounds = Rounds { start: self.clock(), interval: passage.span.autobuy_every };
        let (mut next, end) = (rounds.after(rounds.start), rounds.start + passage.span.paid_ticks);
        if next * rounds.interval > end {
            return Ok(Vec::new());
        }
        let items: Vec<_> = offers.iter().map(|&offer| Ok((offer, self.offer_nodes(offer)?))).collect::<Result<_>>()?;
        let (mut bought, mut buying_rounds, mut allowed_units) = (Tally::default(), 0, UNITS_AT_FIRST_INTERVAL);
        // A step looks about as far ahead as the last wait was long, and twice as far each time that nothing is bought.
        let (mut window, mut last_bought, mut in_sight) = (1.0_f64, next - 1.0, None);

        while next * rounds.interval <= end {
            let last = (next + window - 1.0).min(rounds.after(end) - 1.0);
            passage.plan(self, rounds.time(last).max(passage.at));
            next = self.first_worthwhile_round(passage, rounds, next, &items, &mut in_sight);
            passage.finish(self);
            if passage.at < rounds.time(next) {
                continue;
            }
            self.write_clock((next * rounds.interval).max(self.clock()));
            if self.buy_round(&items, &mut bought)? {
                let before = std::mem::replace(&mut passage.flows, self.checked_flows(passage.key)?);
                in_sight.take_if(|_| !Arc::ptr_eq(&before, &passage.flows));
                passage.fine_steps_left = passage.fine_steps_left.saturating_add(FINE_STEPS_PER_ROUND);
                (window, last_bought, buying_rounds) = (next - last_bought, next, buying_rounds + 1);
                let is_past_units = bought.priced_units >= allowed_units;
                if is_past_units {
                    allowed_units = bought.priced_units + UNITS_AT_FIRST_INTERVAL / 10.0;
                }
                if is_past_units || buying_rounds % ROUNDS_AT_ONE_INTERVAL == 0 {
                    rounds.interval *= 2.0;
                    (next, last_bought) = ((next / 2.0).floor(), (next / 2.0).floor());
                }
            } else {
                window *= 2.0;
            }
            next += 1.0;
        }
        let spell = |(id, quantity)| Bought { id: self.catalog.text(id).to_owned(), quantity: self.shown(quantity) };
        Ok(bought.totals.into_iter().map(spell).collect())
    }

    /// Ends the step at the first round inside it in which something can be bought, and returns that round, or else the
    /// first that isn't inside it. Waiting is taken never to make an item less buyable, so a few looks find it.
    fn first_worthwhile_round(
        &mut self,
        passage: &mut Passage,
        rounds: Rounds,
        next: f64,
        items: &[(OfferId, Arc<OfferNodes>)],
        in_sight: &mut Option<Bits>,
    ) -> f64 {
        let mut beyond = (rounds.after(rounds.start + passage.end) - 2.0).max(next);
        while rounds.time(beyond) < passage.end {
            beyond += 1.0;
        }
        let mut is_worthwhile = |round: f64| {
            let in_sight = in_sight.get_or_insert_with(|| passage.flows.stocks_moving(&self.counters_of(items)));
            passage.place(self, rounds.time(round) - passage.at, Some(in_sight));
            items.iter().any(|(_, nodes)| self.can_buy_one(nodes))
        };
        if beyond == next || !is_worthwhile(beyond - 1.0) {
            return beyond;
        }
        let (mut low, mut high) = (next, beyond - 1.0);
        while low < high {
            let middle = low + ((high - low) / 2.0).floor();
            if is_worthwhile(middle) { high = middle } else { low = middle + 1.0 }
        }
        passage.cut(rounds.time(high));
        high
    }

    /// All that decide whether any of the items can be bought.
    fn counters_of(&mut self, items: &[(OfferId, Arc<OfferNodes>)]) -> Bits {
        let (mut counters, mut roots) = (Bits::default(), Vec::new());
        for (_, nodes) in items {
            roots.push(nodes.is_unlocked);
            for cost in nodes.costs() {
                roots.push(cost.unit);
                counters.insert(self.stock(cost.name).0);
            }
        }
        for node in self.graph.moving_behind(&roots, Reach::Everything) {
            if let Operation::Input(counter) = self.graph.operation(node) {
                counters.insert(counter.0);
            }
        }
        counters
    }

    /// Goes down the list once, and buys as many of each as it can. Returns whether that was anything.
    fn buy_round(&mut self, items: &[(OfferId, Arc<OfferNodes>)], bought: &mut Tally) -> Result<bool> {
        let mut has_bought = false;
        for (offer, nodes) in items {
            if self.can_buy_one(nodes) {
                let quantity = self.max_affordable(*offer)?;
                let totals = self.totals(*offer, nodes, quantity);
                self.deliver(*offer, nodes, quantity, &totals)?;
                bought.add(self.catalog.offer(*offer).names[0], quantity);
                bought.priced_units += if nodes.is_flat() { 0.0 } else { quantity.to_f64() };
                has_bought = true;
            }
        }
        Ok(has_bought)
    }
}
