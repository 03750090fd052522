//! A content's items and all that they are paid in and make, ready to be compared again and again.

use std::sync::Arc;

use super::shelves::Shelves;
use crate::check::Rule;
use crate::compile::{Column, OfferNodes};
use crate::formula::Measure;
use crate::game::{Counter, Kind};
use crate::graph::{Node, Scope};
use crate::order::Bits;
use crate::time::{FlowKey, Goal};
use crate::{Amount, CounterId, EntryId, Game, NameId, OfferId, Result};

/// An item of the content.
pub(crate) struct Ware {
    pub offer: OfferId,
    pub nodes: Arc<OfferNodes>,
    pub resets: bool,
    /// The units bought, or the level, when the market was made.
    pub owned: Amount,
    pub id: NameId,
    /// What buying it added to the save when the market was made.
    pub entry: EntryId,
    /// Of the next unit, in points.
    pub price: Node,
    /// Whether it costs only points, and grants nothing.
    pub is_plain: bool,
}

/// The points, a resource or a building's units, as something that is made, paid or granted.
#[derive(Clone, Copy)]
pub(crate) struct Good {
    pub name: NameId,
    /// Per second, without timed modifiers. That of the points is the income, clicks included.
    pub rate: Node,
    pub cap: Option<Node>,
    /// Whether any item costs it.
    pub is_spent: bool,
}

/// Some units or levels of the item at a position in the market.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lot {
    pub ware: usize,
    pub quantity: Amount,
}

impl Lot {
    pub fn one(ware: usize) -> Self {
        Self { ware, quantity: Amount::ONE }
    }
}

pub(crate) struct Market {
    pub wares: Vec<Ware>,
    /// The points come first.
    pub goods: Vec<Good>,
    /// By name, its position among the goods.
    positions: Vec<Option<u32>>,
    /// Whether the save has a definition of its own for any item.
    has_strangers: bool,
    pub shelves: Shelves,
    /// Of the goods' rates.
    pub scope: Scope,
    /// The counters that say whether the save has each item.
    flags: Bits,
    /// The same for all else that it had when the market was made. The scope leaves out any other definition.
    other_flags: Vec<u32>,
    /// Production without timed modifiers, so that a passing buff doesn't reorder the advice.
    pub lasting: FlowKey,
}

impl Market {
    pub const POINTS: usize = 0;

    pub fn new(game: &mut Game, offers: &[OfferId], clicks_per_second: Option<f64>) -> Result<Self> {
        let lasting = Self::with_clicks(game, clicks_per_second)?;
        // Advice names an item by its id alone, so here a building and an upgrade can't share one.
        game.check_unique(offers, true)?;
        game.stock_up(offers);
        let (goods, positions, has_strangers, shelves, scope, flags, other_flags) = Default::default();
        let mut market = Self {
            wares: Vec::with_capacity(offers.len()),
            goods,
            positions,
            has_strangers,
            shelves,
            scope,
            flags,
            other_flags,
            lasting,
        };

        // The rates are compiled before the prices, so that asking what would change a rate works out no price.
        market.add_good(game, NameId::POINTS)?;
        for building in game.catalog.meaning(NameId::BUILDING).tagged.clone() {
            market.add_good(game, game.catalog.entry(building).product)?;
        }
        market.add_good(game, NameId::SECONDS)?;
        for &offer in offers {
            let nodes = game.offer_nodes(offer)?;
            nodes.columns[1..].iter().try_for_each(|column| market.add_good(game, column.name))?;
            for cost in nodes.costs() {
                let good = market.good(cost.name);
                market.goods[good].is_spent = true;
            }
            let (resets, owned) = (game.catalog.offer(offer).item.resets(), game.graph.value(nodes.owned_before));
            let (id, entry) = (game.catalog.offer(offer).names[0], game.entry_to_buy(offer));
            let (price, is_plain) = (nodes.columns[0].unit, nodes.columns.len() == 1);
            let own = game.catalog.offer(offer).entry.unwrap_or(entry);
            market.has_strangers |= own != entry;
            market.flags.insert(game.catalog.entry(own).is_in_save.0);
            market.shelves.add(offer, market.wares.len());
            market.wares.push(Ware { offer, nodes, resets, owned, id, entry, price, is_plain });
        }
        market.other_flags = market.flags_of_others(game);
        let mut flags = market.flags.clone();
        market.other_flags.iter().for_each(|&flag| _ = flags.insert(flag));
        market.scope = game.graph.exact_scope(&market.rates(), &flags);
        Ok(market)
    }

    /// Of what the save owns besides the market's items.
    fn flags_of_others(&self, game: &Game) -> Vec<u32> {
        let mut flags = Vec::new();
        for kind in [Kind::Building, Kind::Upgrade] {
            for held in game.holdings.list(kind) {
                let flag = game.catalog.entry(held.entry).is_in_save.0;
                if !self.flags.contains(flag) {
                    flags.push(flag);
                }
            }
        }
        flags
    }

    /// Whether it is of these offers, and the save has the definitions of its own that it had.
    pub fn is_of(&self, game: &Game, offers: &[OfferId]) -> bool {
        self.wares.iter().map(|ware| &ware.offer).eq(offers) && self.other_flags == self.flags_of_others(game)
    }

    /// Has the imagined player click so often, and returns what is then [`Market::lasting`].
    pub fn with_clicks(game: &mut Game, clicks_per_second: Option<f64>) -> Result<FlowKey> {
        let clicks = Rule::NotNegative.argument("clicksPerSecond", clicks_per_second.unwrap_or(0.0))?;
        game.assume(CounterId::CLICKS_PER_SECOND, Counter::of(clicks.into()));
        Ok(FlowKey { timing: game.lasting(), has_clicks: clicks > 0.0, watched: None })
    }

    fn add_good(&mut self, game: &mut Game, name: NameId) -> Result<()> {
        self.positions.resize(self.positions.len().max(name.0 as usize + 1), None);
        if self.positions[name.0 as usize].is_none() {
            let timing = self.lasting.timing;
            let rate = if name == NameId::POINTS { game.income()? } else { game.measure(Measure::Rate, name, timing)? };
            self.positions[name.0 as usize] = Some(self.goods.len() as u32);
            self.goods.push(Good { name, rate, cap: game.cap(name, timing)?, is_spent: false });
        }
        Ok(())
    }

    /// The position of what an item costs or grants.
    #[inline]
    pub fn good(&self, name: NameId) -> usize {
        self.positions[name.0 as usize].unwrap_or_default() as usize
    }

    pub fn conditions(&self) -> Vec<Node> {
        self.wares.iter().map(|ware| ware.nodes.is_unlocked).collect()
    }

    /// The conditions of those of some items that were locked at the last look.
    pub fn pending_conditions(&self, wares: &[usize]) -> Vec<Node> {
        let locked = wares.iter().filter(|&&ware| self.shelves.locked.contains(ware as u32));
        locked.map(|&ware| self.wares[ware].nodes.is_unlocked).collect()
    }

    pub fn rates(&self) -> Vec<Node> {
        self.goods.iter().map(|good| good.rate).collect()
    }

    /// See [`Shelves::update`].
    pub fn look(&mut self, game: &mut Game, most_points: Amount) -> &Shelves {
        self.shelves.update(&mut game.graph, &self.wares, most_points);
        &self.shelves
    }

    /// Adds what a lot costs to `goals`, as the wait with that number.
    pub fn costs(&self, game: &mut Game, lot: Lot, number: usize, goals: &mut Vec<Goal>) {
        let Ware { offer, nodes, .. } = &self.wares[lot.ware];
        let totals = (lot.quantity != 1.0).then(|| game.totals(*offer, nodes, lot.quantity).amounts);
        for (at, cost) in nodes.costs().iter().enumerate() {
            let amount = totals.as_ref().map_or_else(|| game.graph.value(cost.unit), |totals| totals[at]);
            goals.push(Goal { number, name: cost.name, amount: game.shown(amount) });
        }
    }

    /// Adds to `inputs` how a lot would move the graph: by its units, its grants, and its costs other than points.
    pub fn moves(&self, game: &mut Game, lot: Lot, inputs: &mut Vec<(Node, Amount)>) {
        let Ware { offer, nodes, entry, is_plain, .. } = &self.wares[lot.ware];
        // A reset may have taken away the save's own definition.
        let entry = if self.has_strangers { game.entry_to_buy(*offer) } else { *entry };
        game.moves_of_owning(entry, lot.quantity, inputs);
        if *is_plain {
            return;
        }
        for (at, column) in nodes.columns.iter().enumerate().skip(1) {
            let (stock, total) = (game.stock(column.name), game.graph.value(column.unit) * lot.quantity);
            let change = if at < nodes.cost_count { -total } else { total.max(-game.counter(stock).value) };
            inputs.extend(game.counters.input(stock).map(|input| (input, change)));
            let earned = game.earned(column.name);
            if change.is_positive() && game.counter(earned).is_present {
                inputs.extend(game.counters.input(earned).map(|input| (input, change)));
            }
        }
    }

    /// Whether [`Market::moves`] are all that buying does to the rates. They know of no reset or cap, and of nothing that
    /// is taken away only in part.
    pub fn is_told_by_moves(&self, game: &mut Game, ware: usize) -> bool {
        let Ware { nodes, resets, is_plain, .. } = &self.wares[ware];
        let is_whole = |(at, &Column { name, unit, .. }): (usize, &Column)| {
            let (stock, unit) = (game.stock(name), game.graph.value(unit));
            if at >= nodes.cost_count {
                return !unit.is_negative() && self.goods[self.good(name)].cap.is_none() && game.has_stock(name);
            }
            let is_read = game.counters.input(stock).is_some_and(|input| game.graph.is_in(self.scope, input));
            !is_read || unit <= game.counter(stock).value
        };
        !resets && (*is_plain || nodes.columns.iter().enumerate().skip(1).all(is_whole))
    }

    /// The points that the save would have after some seconds at today's income, or any number if it has none.
    pub fn points_within(&self, game: &mut Game, seconds: f64) -> Amount {
        let income = game.graph.value(self.goods[Self::POINTS].rate);
        if seconds.is_finite() && income.is_positive() {
            game.counter(CounterId::POINTS).value + income * seconds.into()
        } else {
            Amount::MAX
        }
    }
}
