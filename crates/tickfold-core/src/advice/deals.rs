//! What some purchases would cost and change, at today's rates.

use std::range::Range;

use super::market::{Good, Lot, Market, Ware};
use super::outcomes::{Change, Outcomes};
use crate::game::Kind;
use crate::graph::Node;
use crate::{Amount, Game};

/// One lot, or several of which the last needs the others.
#[derive(Clone)]
pub(crate) struct Deal {
    lots: Range<usize>,
    pub points: Amount,
    /// Seconds until the costs are covered, if no rate changes. Never is infinity.
    pub wait: f64,
    /// The seconds of production that it uses up, of whichever good that is the most.
    pub seconds_of_work: f64,
    /// The good that it waits longest for, and how much of that it costs.
    pub scarce: Option<(usize, Amount)>,
    pub(super) has_other_costs: bool,
    changes: Option<Range<usize>>,
}

/// What the save has of a good, and can have.
#[derive(Clone, Copy)]
struct Purse {
    held: Amount,
    rate: Amount,
    /// No higher cost is ever covered by waiting.
    room: Amount,
}

impl Purse {
    #[inline(never)]
    fn of(game: &mut Game, Good { name, rate, cap, .. }: Good) -> Self {
        let room =
            if game.has_stock(name) { cap.map_or(Amount::MAX, |cap| game.graph.value(cap)) } else { Amount::ZERO };
        Self { held: game.stock_of(name), rate: game.graph.value(rate), room }
    }
}

/// The deals that one decision chooses between. It is kept for its memory.
#[derive(Default)]
pub(crate) struct Deals {
    pub list: Vec<Deal>,
    lots: Vec<Lot>,
    pub(super) changes: Vec<Change>,
    /// By good, what a unit would bring, as far as that has been [worked out](super::worth).
    pub(super) worths: Vec<Option<Range<usize>>>,
    pub(super) terms: Vec<Amount>,
    /// Goods that are of use for their own sake.
    pub wanted: Vec<usize>,
    /// About how much has been worked out, for a planner's budget.
    pub work: usize,
    /// By item, the totals of the last lot of several units, with what they were worked out from.
    totals: Vec<([Amount; 3], Vec<Amount>)>,
    /// By item, for the last deal that ended in it, and then one for a change of stock.
    outcomes: Outcomes,
    /// By good, as far as any deal has cost it.
    purses: Vec<Option<Purse>>,
    costs: Vec<(usize, Amount)>,
}

impl Deals {
    pub fn clear(&mut self, market: &Market) {
        self.list.clear();
        self.lots.clear();
        self.changes.clear();
        self.terms.clear();
        self.wanted.clear();
        self.worths.clear();
        self.worths.resize(market.goods.len(), None);
        self.purses.clear();
        self.purses.resize(market.goods.len(), None);
        self.outcomes.start(market.wares.len() + 1);
    }

    /// For when anything may have changed that a price reads.
    pub fn forget_totals(&mut self) {
        self.totals.clear();
    }

    pub fn lots(&self, deal: usize) -> &[Lot] {
        &self.lots[self.list[deal].lots]
    }

    /// Returns the new deal's position.
    pub fn add(&mut self, game: &mut Game, market: &Market, lots: &[Lot]) -> usize {
        let range = Range::from(self.lots.len()..self.lots.len() + lots.len());
        self.costs.clear();
        self.costs.push((Market::POINTS, Amount::ZERO));
        for &lot in lots {
            self.lots.push(lot);
            match &market.wares[lot.ware] {
                ware if ware.is_plain && lot.quantity == 1.0 => {
                    self.costs[0].1 = self.costs[0].1 + game.graph.value(ware.price)
                }
                _ => self.add_costs(game, market, lot),
            }
        }
        let (points, has_other_costs) = (game.shown(self.costs[0].1), self.costs.len() > 1);
        let mut deal =
            Deal { lots: range, points, wait: 0.0, seconds_of_work: 0.0, scarce: None, has_other_costs, changes: None };
        for &(at, cost) in &self.costs {
            if !cost.is_positive() {
                continue;
            }
            let Purse { held, rate, room } = *self.purses[at].get_or_insert_with(|| Purse::of(game, market.goods[at]));
            let pace = if rate.is_positive() { rate } else { held.max(cost) };
            deal.seconds_of_work = deal.seconds_of_work.max((cost / pace).to_f64());
            if game.covers(held, cost) {
                continue;
            }
            let fits = cost < game.notation.max() && cost <= room;
            let wait = match () {
                () if rate.is_positive() && (fits || lots.len() > 1) => ((cost - held) / rate).to_f64(),
                // The earlier lots are there to supply what the last one costs.
                () if lots.len() > 1 && Self::is_supplied(game, market, lots[0], at) => 0.0,
                () => f64::INFINITY,
            };
            if wait >= deal.wait {
                (deal.wait, deal.scarce) = (wait, Some((at, cost)));
            }
        }
        self.work += 2 * lots.len();
        self.list.push(deal);
        self.list.len() - 1
    }

    fn add_costs(&mut self, game: &mut Game, market: &Market, Lot { ware, quantity }: Lot) {
        let Ware { offer, nodes, .. } = &market.wares[ware];
        let is_summed = quantity != 1.0 && !nodes.is_flat();
        if is_summed {
            self.totals.resize_with(market.wares.len(), Default::default);
            let given = [
                quantity,
                game.graph.value(nodes.owned_before),
                nodes.costs().iter().map(|it| game.graph.value(it.unit)).sum(),
            ];
            if self.totals[ware].0 != given {
                self.totals[ware] = (given, game.totals(*offer, nodes, quantity).amounts);
                self.work += 2 * quantity.to_f64() as usize;
            }
        }
        for (at, cost) in nodes.costs().iter().enumerate() {
            let total = if is_summed { self.totals[ware].1[at] } else { game.graph.value(cost.unit) * quantity };
            let good = market.good(cost.name);
            match self.costs.iter_mut().find(|known| known.0 == good) {
                Some(known) => known.1 = known.1 + total,
                None => self.costs.push((good, total)),
            }
        }
    }

    /// Whether `first` can be paid for without more of a good.
    fn is_supplied(game: &mut Game, market: &Market, first: Lot, good: usize) -> bool {
        let name = market.goods[good].name;
        let cost = market.wares[first.ware].nodes.costs().iter().find(|cost| cost.name == name);
        cost.map(|cost| game.graph.value(cost.unit)).is_none_or(|unit| game.has_enough(name, unit))
    }

    /// Where in `changes` those of a deal stand.
    pub(super) fn changes_of(&mut self, game: &mut Game, market: &Market, deal: usize) -> Range<usize> {
        if let Some(known) = self.list[deal].changes {
            return known;
        }
        let first = self.changes.len();
        self.outcomes.inputs.clear();
        for &lot in &self.lots[self.list[deal].lots] {
            market.moves(game, lot, &mut self.outcomes.inputs);
            let Ware { nodes, is_plain: false, .. } = &market.wares[lot.ware] else { continue };
            // What is granted counts by what it makes, which the rates show, and by what it is needed for.
            for grant in &nodes.columns[nodes.cost_count..] {
                let good = market.good(grant.name);
                if self.wanted.contains(&good)
                    || (market.goods[good].is_spent && game.in_save(grant.name, Kind::Building).is_none())
                {
                    let amount = game.graph.value(grant.unit) * lot.quantity;
                    self.changes.push(Change { good, amount, is_rate: false });
                }
            }
        }
        let last = self.lots[self.list[deal].lots.end - 1].ware;
        self.work += self.outcomes.add_changes(game, market, last, &mut self.changes);
        *self.list[deal].changes.insert((first..self.changes.len()).into())
    }

    /// Where in `changes` those stand that `more` of what an input counts would make.
    pub(super) fn changes_from(&mut self, game: &mut Game, market: &Market, more: (Node, Amount)) -> Range<usize> {
        let first = self.changes.len();
        self.outcomes.inputs.clear();
        self.outcomes.inputs.push(more);
        self.work += self.outcomes.add_changes(game, market, market.wares.len(), &mut self.changes);
        (first..self.changes.len()).into()
    }

    /// The points per second that a deal adds at once.
    pub fn gain(&mut self, game: &mut Game, market: &Market, deal: usize) -> Amount {
        let changes = self.changes_of(game, market, deal);
        let income = self.changes[changes].iter().find(|change| change.is_rate && change.good == Market::POINTS);
        income.map_or(Amount::ZERO, |change| change.amount)
    }

    /// Whether a deal would leave less of anything.
    pub fn does_harm(&mut self, game: &mut Game, market: &Market, deal: usize) -> bool {
        let changes = self.changes_of(game, market, deal);
        self.changes[changes].iter().any(|change| change.amount.is_negative())
    }
}
