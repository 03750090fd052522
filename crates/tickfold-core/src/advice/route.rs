//! What must be bought before an item can be, or before a formula holds.
//!
//! Every such need is "this node must reach that value". For `Farm >= 10 and research` with 4 farms, one more farm moves
//! `Farm` by 1, so the route is 6 farms, then whatever research needs, and then the research.

use super::causes::Causes;
use super::market::{Lot, Market, Ware};
use crate::formula::Function;
use crate::graph::{Node, Operation};
use crate::order::Bits;
use crate::{Amount, Game, NameId};

/// What a node must reach in order to hold.
const ANYTHING: Amount = Amount::double(1e-300);
/// The nodes and items that one route may look at.
const LOOKS: usize = 300;
/// The most units of a lot whose prices must be added up one by one.
const LONGEST_LOT: f64 = 1000.0;

/// What one unit of an item adds to a node.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rise {
    amount: Amount,
    /// Counted each time that it is used, so that no plan depends on what was kept.
    work: usize,
}

#[derive(Default)]
pub(crate) struct Routes {
    /// The route that was found last.
    pub lots: Vec<Lot>,
    /// The goods whose production it waits for.
    pub awaited: Vec<usize>,
    pub work: usize,
    pub causes: Causes,
    under_way: Vec<usize>,
    /// The nodes that nothing can raise as the game stands.
    dead_ends: Bits,
    /// By [pair](super::causes::Movers::first_pair). Many routes pass through the same few nodes.
    rises: Vec<Rise>,
    known_rises: Bits,
    /// If so, a reset may be a step on the way.
    is_for_goal: bool,
    /// No step may have a higher price.
    most_points: Amount,
    looks_left: usize,
    inputs: Vec<(Node, Amount)>,
}

/// The seconds of production that a route uses up, roughly. Nothing if there is none.
type Length = Option<f64>;

impl Routes {
    /// For when the game has changed.
    pub fn forget(&mut self) {
        (self.dead_ends, self.known_rises) = Default::default();
    }

    /// Finds the lots that end in one of `ware`, and returns whether there are any. None of the others resets, or has a
    /// price over `most_points`.
    pub fn find_for_ware(&mut self, game: &mut Game, market: &Market, ware: usize, most_points: Amount) -> bool {
        (self.is_for_goal, self.most_points) = (false, most_points);
        self.start();
        self.obtain(game, market, Lot::one(ware)).is_some()
    }

    /// Finds the lots after which a node holds, or after which waiting may make it.
    pub fn find_for_node(&mut self, game: &mut Game, market: &Market, node: Node) -> bool {
        (self.is_for_goal, self.most_points) = (true, Amount::MAX);
        self.start();
        self.reach(game, market, node, ANYTHING).is_some()
    }

    fn may_use(&self, game: &mut Game, market: &Market, ware: usize) -> bool {
        (self.is_for_goal || !market.wares[ware].resets)
            && game.graph.value(market.wares[ware].price) <= self.most_points
            && self.looks_left > 0
            && !self.under_way.contains(&ware)
    }

    fn start(&mut self) {
        self.lots.clear();
        self.awaited.clear();
        self.under_way.clear();
        self.looks_left = LOOKS;
    }

    fn obtain(&mut self, game: &mut Game, market: &Market, lot: Lot) -> Length {
        self.under_way.push(lot.ware);
        let length = self.prepare(game, market, lot);
        self.under_way.pop();
        length?;
        match self.lots.iter_mut().find(|known| known.ware == lot.ware) {
            Some(known) => known.quantity = known.quantity.max(lot.quantity),
            None => self.lots.push(lot),
        }
        length
    }

    /// Unlocks a lot, and sees to it that each cost is coming in, and has room.
    fn prepare(&mut self, game: &mut Game, market: &Market, lot: Lot) -> Length {
        let nodes = &market.wares[lot.ware].nodes;
        let mut length = 0.0;
        for cost in nodes.costs() {
            let (good, unit) = (market.goods[market.good(cost.name)], game.graph.value(cost.unit));
            let (stock, rate) = (game.stock(cost.name), game.graph.value(good.rate));
            let held = game.counter(stock).value;
            length += (unit * lot.quantity / if rate.is_positive() { rate } else { held.max(unit) }).to_f64();
            if !game.covers(held, unit) {
                if !rate.is_positive() {
                    // Starting an income is no step towards any one item.
                    (cost.name != NameId::POINTS || self.is_for_goal).then_some(())?;
                    let stock = game.input(stock);
                    length += self.reach(game, market, stock, unit)?;
                }
                length += good.cap.map_or(Some(0.0), |cap| self.reach(game, market, cap, unit))?;
            }
        }
        Some(length + self.reach(game, market, nodes.is_unlocked, ANYTHING)?)
    }

    fn reach(&mut self, game: &mut Game, market: &Market, node: Node, least: Amount) -> Length {
        use Function::{And, AtLeast, AtMost, Greater, Less, Min, Or, Unequal};
        let value = game.graph.value(node);
        if value >= least || (least == ANYTHING && value.is_negative()) {
            return Some(0.0);
        }
        self.looks_left = self.looks_left.checked_sub(1)?;
        self.work += 1;
        let (count, operand) =
            (game.graph.operands(node).len(), |game: &Game, at: usize| game.graph.operands(node)[at]);
        match game.graph.operation(node) {
            Operation::Call(And | Min) => (0..count).map(|at| self.reach(game, market, operand(game, at), least)).sum(),
            Operation::Call(Or) => {
                self.shortest(count, &mut |routes, at| routes.reach(game, market, operand(game, at), least))
            }
            Operation::Call(function @ (AtLeast | Greater | Unequal | AtMost | Less)) => {
                let high = usize::from(matches!(function, AtMost | Less));
                let (high, low) = (operand(game, high), game.graph.settled(operand(game, 1 - high)));
                let above = if matches!(function, AtLeast | AtMost) { Amount::ZERO } else { low.abs() * 1e-6.into() };
                self.reach(game, market, high, if low.is_zero() { ANYTHING } else { low + above })
            }
            // A node counts as a dead end until it turns out not to be, so that no route leads round in a circle.
            _ if !self.dead_ends.insert(node.index() as u32) => None,
            _ => self
                .supply(game, market, node, least - value)
                .inspect(|_| self.dead_ends.set(node.index() as u32, false)),
        }
    }

    /// By buying what raises a node, or by having what it reads made.
    fn supply(&mut self, game: &mut Game, market: &Market, node: Node, shortfall: Amount) -> Length {
        let movers = self.causes.of(game, market, node);
        let mut by_waiting: Length = None;
        for &(good, input) in &movers.goods {
            let rate = game.graph.value(market.goods[good].rate);
            // Of all that a node may read, an `if` or a `max` leaves only some that count.
            let needed = match () {
                () if !rate.is_positive() => None,
                () if movers.wares.is_empty() => Some(shortfall),
                () => self.stock_to_add(game, node, input, shortfall),
            };
            if let Some(needed) = needed {
                self.awaited.push(good);
                by_waiting = Some((needed / rate).to_f64().min(by_waiting.unwrap_or(f64::MAX)));
            }
        }
        if by_waiting.is_some() {
            return by_waiting;
        }
        self.rises.resize(self.causes.pairs, Rise::default());
        let by_buying = self.shortest(movers.wares.len(), &mut |routes, at| {
            let (ware, pair) = (movers.wares[at], movers.first_pair + at);
            if !routes.may_use(game, market, ware) {
                return None;
            }
            routes.looks_left -= 1;
            if routes.known_rises.insert(pair as u32) {
                routes.rises[pair] = routes.rise(game, market, ware, node);
            }
            let needed = routes.units_to_add(routes.rises[pair], shortfall)?;
            let quantity = needed.min(most_in_a_lot(game, &market.wares[ware]));
            let length = routes.obtain(game, market, Lot { ware, quantity })?;
            Some(length * (needed / quantity).to_f64())
        });
        by_buying.or_else(|| {
            self.awaited.extend(movers.goods.iter().map(|it| it.0));
            self.shortest(movers.goods.len(), &mut |routes, at| {
                routes.reach(game, market, market.goods[movers.goods[at].0].rate, ANYTHING)
            })
        })
    }

    /// About how much more of an input raises a node by `shortfall`.
    fn stock_to_add(&mut self, game: &mut Game, node: Node, input: Node, shortfall: Amount) -> Option<Amount> {
        let more = game.graph.settled(input) + shortfall + Amount::ONE;
        let (change, work) = game.what_if.of(&mut game.graph, node, &[(input, more)]);
        self.work += work;
        change.is_positive().then(|| shortfall / change * more)
    }

    pub fn rise(&mut self, game: &mut Game, market: &Market, ware: usize, node: Node) -> Rise {
        if !most_in_a_lot(game, &market.wares[ware]).is_positive() {
            return Rise::default();
        }
        self.inputs.clear();
        market.moves(game, Lot::one(ware), &mut self.inputs);
        let (amount, work) = game.what_if.of(&mut game.graph, node, &self.inputs);
        Rise { amount, work }
    }

    /// How many units make up `shortfall`, if each does what the first would.
    pub fn units_to_add(&mut self, Rise { amount, work }: Rise, shortfall: Amount) -> Option<Amount> {
        self.work += work;
        amount.is_positive().then(|| (shortfall / amount * (1.0 - 1e-9).into()).ceil().max(Amount::ONE))
    }

    /// Tries some ways from the route as it stands, and keeps the shortest.
    fn shortest(&mut self, count: usize, way: &mut dyn FnMut(&mut Self, usize) -> Length) -> Length {
        if count < 2 {
            return if count == 1 { way(self, 0) } else { None };
        }
        let (start, mut best) = (self.lots.clone(), None::<(f64, Vec<Lot>)>);
        for at in 0..count {
            if let Some(length) = way(self, at).filter(|&length| best.as_ref().is_none_or(|best| length < best.0)) {
                best = Some((length, self.lots.clone()));
            }
            self.lots.clone_from(&start);
            if best.as_ref().is_some_and(|best| best.0 == 0.0) {
                break;
            }
        }
        let (length, lots) = best?;
        self.lots = lots;
        Some(length)
    }
}

/// 0 for an upgrade that has no level left.
pub(crate) fn most_in_a_lot(game: &mut Game, Ware { offer, nodes, .. }: &Ware) -> Amount {
    game.most_at_once(*offer, nodes).min(if nodes.is_flat() { Amount::MAX } else { LONGEST_LOT.into() })
}
