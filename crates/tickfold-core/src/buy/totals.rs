//! What a quantity comes to, and the largest that can be paid for.
//!
//! The quote, the purchase and buy-max all add up the same units in the same order, so they can't disagree.

use crate::check::{Path, Rule};
use crate::compile::OfferNodes;
use crate::game::Counter;
use crate::graph::{Given, Reach};
use crate::{Amount, ErrorCode, Game, Notation, OfferId, Result, limits};

/// A walk leaves its totals behind after this many units.
const STRIDE: u32 = 32;
/// From this unit of a purchase on, growth is one power for each stride times one from a table: ten times quicker,
/// and within three parts in 10^16.
const TABLE_FROM: u32 = 1024;

/// What some units come to.
#[derive(Clone, Debug)]
pub(crate) struct Totals {
    /// By column, as the save would hold them.
    pub amounts: Vec<Amount>,
    /// Whether the conditions hold for each of the units.
    pub is_unlocked: bool,
}

/// What earlier walks over an item found, so that a Buy Max label adds up a stride at most, however many units it shows.
#[derive(Clone, Debug)]
pub(crate) struct RunningTotals {
    /// All but `n` that a unit depends on, and the values for which this holds.
    given: Vec<Given>,
    /// The totals of every column after each stride.
    marks: Vec<Amount>,
    first_locked: u32,
    growth_table: Vec<Amount>,
}

/// The columns that vary, added up over the first `units`.
struct Walk {
    units: u32,
    totals: Vec<Amount>,
    first_locked: u32,
}

impl Game {
    /// A saturated total stands for one too large to write down, so nothing covers it.
    #[inline]
    pub(crate) fn covers(&self, stock: Amount, total: Amount) -> bool {
        let is_covered = total <= stock || (total <= stock * (1.0 + 1e-6).into() && self.shown(total) <= stock);
        is_covered && total < self.notation.max()
    }

    /// Units that all cost the same, and something, are as quick to buy by the 1e50 as by one.
    fn quantity_limit(&mut self, nodes: &OfferNodes) -> Amount {
        let is_unlimited = self.notation != Notation::Number
            && nodes.is_flat()
            && nodes.costs().iter().any(|cost| self.graph.value(cost.unit).is_positive());
        if is_unlimited { Amount::MAX } else { f64::from(limits::QUANTITY).into() }
    }

    /// The units that a double could still count.
    fn countable(&mut self, nodes: &OfferNodes) -> Amount {
        let left = Amount::from(limits::EXACT_COUNT) - self.graph.value(nodes.owned_before);
        if self.notation == Notation::Number { left.at_least_zero() } else { Amount::MAX }
    }

    /// The levels that are left, for an upgrade.
    pub(crate) fn room(&mut self, offer: OfferId, nodes: &OfferNodes) -> Amount {
        let room = (nodes.most - self.graph.value(nodes.owned_before)).at_least_zero();
        if self.catalog.offer(offer).item.resets() { room.min(Amount::ONE) } else { room }
    }

    /// The largest quantity that any balance could buy.
    pub(crate) fn most_at_once(&mut self, offer: OfferId, nodes: &OfferNodes) -> Amount {
        self.quantity_limit(nodes).min(self.room(offer, nodes)).min(self.countable(nodes))
    }

    pub(crate) fn check_quantity(&mut self, nodes: &OfferNodes, quantity: Amount) -> Result<()> {
        let path = Path::Root("quantity");
        if Rule::Count.check(path, quantity)? > Amount::ONE && quantity > self.quantity_limit(nodes) {
            let complaint = format!("must be at most {}", limits::QUANTITY);
            return Err(path.number_error(ErrorCode::LimitExceeded, &complaint, quantity));
        }
        Ok(())
    }

    /// The quantity must have been checked.
    pub(crate) fn totals(&mut self, offer: OfferId, nodes: &OfferNodes, quantity: Amount) -> Totals {
        let mut totals = if nodes.is_flat() || quantity <= Amount::ONE {
            let amounts = nodes.columns.iter().map(|column| self.graph.value(column.unit) * quantity).collect();
            Totals { amounts, is_unlocked: true }
        } else {
            let Walk { units, totals, first_locked } = self.walk(offer, nodes, quantity.to_f64() as u32, &[]);
            let columns = nodes.columns.iter().zip(totals);
            let amounts =
                columns.map(|(it, total)| if it.varies { total } else { self.graph.value(it.unit) * quantity });
            Totals { amounts: amounts.collect(), is_unlocked: first_locked >= units }
        };
        totals.is_unlocked &= !self.graph.value(nodes.is_unlocked).is_zero();
        if quantity > self.countable(nodes) {
            totals.amounts[0] = Amount::MAX;
        }
        totals.amounts.iter_mut().for_each(|amount| *amount = self.shown(*amount));
        totals
    }

    /// What autobuyers ask in every round, so it allocates nothing.
    #[inline]
    pub(crate) fn can_buy_one(&mut self, nodes: &OfferNodes) -> bool {
        self.is_on_sale(nodes)
            && nodes.costs().iter().all(|cost| {
                let unit = self.graph.value(cost.unit);
                self.has_enough(cost.name, unit)
            })
            && self.countable(nodes) >= Amount::ONE
    }

    /// The largest quantity that [`Game::buy`] would accept.
    pub fn max_affordable(&mut self, offer: OfferId) -> Result<Amount> {
        let nodes = self.offer_nodes(offer)?;
        if !self.can_buy_one(&nodes) {
            return Ok(Amount::ZERO);
        }
        let mut most = self.most_at_once(offer, &nodes);
        let stocks: Vec<_> = nodes.costs().iter().map(|cost| self.stock_of(cost.name)).collect();
        for (cost, &stock) in nodes.costs().iter().zip(&stocks).filter(|(cost, _)| !cost.varies) {
            let unit = self.graph.value(cost.unit);
            most = self.most_at_one_price(unit, stock, most);
        }
        if nodes.is_flat() || most <= Amount::ONE {
            return Ok(most);
        }
        Ok(f64::from(self.walk(offer, &nodes, most.to_f64() as u32, &stocks).units).into())
    }

    fn most_at_one_price(&self, unit: Amount, stock: Amount, most: Amount) -> Amount {
        // The division can round either way, so start one above it and step back. Past 2^53 a step is a few bits.
        let mut quantity = if unit.is_zero() { most } else { most.min((stock / unit).floor() + Amount::ONE) };
        let mut step = f64::EPSILON;
        loop {
            let held = self.shown(quantity);
            if held <= most && self.covers(stock, unit * held) {
                return held;
            }
            quantity = (quantity - (quantity * step.min(0.5).into()).floor().max(Amount::ONE)).floor().at_least_zero();
            step *= 2.0;
        }
    }

    /// Adds up to `until` units. With `stocks`, it stops at the first that is locked or that they don't cover.
    fn walk(&mut self, offer: OfferId, nodes: &OfferNodes, until: u32, stocks: &[Amount]) -> Walk {
        self.compiled.running_totals.resize_with(self.catalog.offers.len(), || None);
        let mut known = self.compiled.running_totals[offer.0 as usize].take();
        known.take_if(|known| !self.graph.still_has(&known.given));
        let mut walk = self.resume(nodes, known.as_deref(), until, stocks);
        let ([base, _, added, factor], first) =
            (nodes.price_parts.map(|node| self.graph.value(node)), self.graph.value(nodes.owned_before));
        let (mut next, mut stride_growth) = (walk.totals.clone(), Amount::ONE);

        while walk.units < until {
            if let Some(growth) = nodes.only_growth {
                let mut grown = || self.growths.power(growth, first + f64::from(walk.units).into());
                let grown = match &known {
                    Some(known) if walk.units >= TABLE_FROM => {
                        stride_growth = if walk.units.is_multiple_of(STRIDE) { grown() } else { stride_growth };
                        stride_growth * known.growth_table[(walk.units % STRIDE) as usize]
                    }
                    _ => grown(),
                };
                next[0] = walk.totals[0] + nodes.rounding.unit_price(base * grown, added, factor);
            } else {
                self.assume(nodes.ahead, Counter::of(f64::from(walk.units).into()));
                for (at, column) in nodes.columns.iter().enumerate().filter(|(_, column)| column.varies) {
                    next[at] = walk.totals[at] + self.graph.value(column.unit);
                }
                if self.graph.value(nodes.is_unlocked).is_zero() {
                    walk.first_locked = walk.first_locked.min(walk.units);
                }
            }
            let is_covered = stocks.iter().zip(&next).all(|(&stock, &total)| self.covers(stock, total));
            if !is_covered || (!stocks.is_empty() && walk.first_locked <= walk.units) {
                break;
            }
            std::mem::swap(&mut walk.totals, &mut next);
            walk.units += 1;
            if walk.units.is_multiple_of(STRIDE) {
                let known = known.get_or_insert_with(|| Box::new(self.start_running_totals(nodes)));
                if known.marks.len() < (walk.units / STRIDE) as usize * next.len() {
                    known.marks.extend(&walk.totals);
                    known.first_locked = walk.first_locked;
                }
            }
        }
        self.assume(nodes.ahead, Counter::default());
        self.compiled.running_totals[offer.0 as usize] = known;
        walk
    }

    /// The furthest mark that a walk would pass.
    fn resume(&self, nodes: &OfferNodes, known: Option<&RunningTotals>, until: u32, stocks: &[Amount]) -> Walk {
        let width = nodes.columns.len();
        let mut walk = Walk { units: 0, totals: vec![Amount::ZERO; width], first_locked: u32::MAX };
        let Some(known) = known else { return walk };
        let until = if stocks.is_empty() { until } else { until.min(known.first_locked) };
        let mark = |strides: usize| &known.marks[(strides - 1) * width..][..width];
        let (mut passed, mut most) = (0, (known.marks.len() / width).min((until / STRIDE) as usize));
        while passed < most {
            let middle = (passed + most).div_ceil(2);
            let is_covered = stocks.iter().zip(mark(middle)).all(|(&stock, &total)| self.covers(stock, total));
            if is_covered { passed = middle } else { most = middle - 1 }
        }
        if passed > 0 {
            walk.units = passed as u32 * STRIDE;
            walk.totals.copy_from_slice(mark(passed));
            walk.first_locked = if known.first_locked < walk.units { known.first_locked } else { u32::MAX };
        }
        walk
    }

    fn start_running_totals(&mut self, nodes: &OfferNodes) -> RunningTotals {
        let roots: Vec<_> = nodes.columns.iter().map(|column| column.unit).chain([nodes.is_unlocked]).collect();
        let varying = self.graph.between(&|counter| counter == nodes.ahead, &roots, Reach::Everything);
        let mut given: Vec<_> = varying.iter().flat_map(|&node| self.graph.operands(node)).copied().collect();
        given.retain(|node| varying.binary_search(node).is_err());
        given.extend([nodes.owned_before, nodes.is_unlocked].iter().filter(|it| varying.binary_search(it).is_err()));
        let growth = Amount::from(nodes.only_growth.unwrap_or(1.0));
        RunningTotals {
            given: given.into_iter().map(|node| (node, self.graph.value(node))).collect(),
            marks: Vec::new(),
            first_locked: u32::MAX,
            growth_table: (0..STRIDE).map(|units| growth.pow(f64::from(units).into())).collect(),
        }
    }
}
