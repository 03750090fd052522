//! What flows where, and which nodes move when it does.

use std::range::Range;
use std::sync::Arc;

use super::stairs::gentle_stairs;
use crate::compile::Timing;
use crate::game::Kind;
use crate::graph::{Node, Operation, Reach};
use crate::order::Bits;
use crate::{CounterId, EntryId, Game, NameId, Result};

/// Which production is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FlowKey {
    pub timing: Timing,
    pub has_clicks: bool,
    /// A further node whose events are to be found.
    pub watched: Option<Node>,
}

impl FlowKey {
    pub const PLAY: Self = Self { timing: Timing::Now, has_clicks: false, watched: None };
}

/// A building, the clicks, or the passing seconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Source {
    /// Per second.
    pub rate: Node,
    /// What counts all that it makes.
    pub made: Option<CounterId>,
    pub building: Option<EntryId>,
}

/// Something that is being made.
#[derive(Clone, Debug)]
pub(crate) struct Stock {
    pub name: NameId,
    pub counter: CounterId,
    pub earned: CounterId,
    pub cap: Option<Node>,
    pub sources: Range<usize>,
    /// Whether a rate, a cap or the watched node reads it.
    pub is_read: bool,
}

/// What moves a counter.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mover {
    Stock(usize),
    Earned(usize),
    Made(usize),
}

#[derive(Debug, Default)]
pub(crate) struct Flows {
    /// The points come first.
    pub stocks: Vec<Stock>,
    pub sources: Vec<Source>,
    /// The caps, and the key's watched node.
    pub(super) watched: Vec<Node>,
    /// The nodes that move and that a rate or one of those reads, in order. Each input has its mover.
    pub(super) moving: Vec<(Node, Option<Mover>)>,
    /// By node, its position in `moving`.
    pub(super) positions: Vec<u32>,
    /// Those of `moving` that may be [smoothed](super::stairs).
    pub(super) stairs: Vec<Node>,
    /// The last node that any of this reads.
    pub(super) last: Option<Node>,
}

impl Flows {
    pub(super) fn moves(&self, node: Node) -> bool {
        self.positions.get(node.index()).is_some_and(|&position| position != u32::MAX)
    }

    /// The positions of the stocks whose making moves any of some counters.
    pub(super) fn stocks_moving(&self, counters: &Bits) -> Bits {
        let mut found = Bits::default();
        for (at, stock) in (0..).zip(&self.stocks) {
            let mut made = self.sources[stock.sources].iter().filter_map(|source| source.made);
            if counters.contains(stock.counter.0)
                || counters.contains(stock.earned.0)
                || made.any(|it| counters.contains(it.0))
            {
                found.insert(at);
            }
        }
        found
    }
}

/// Formulas that are waited for come and go, so only a few of these are kept.
const KEPT: usize = 6;

impl Game {
    #[inline]
    pub(crate) fn flows(&mut self, key: FlowKey) -> Result<Arc<Flows>> {
        if let Some((_, flows)) = self.compiled.flows.iter().find(|(known, _)| *known == key) {
            return Ok(flows.clone());
        }
        let flows = Arc::new(self.build_flows(key)?);
        self.compiled.flows.truncate(KEPT - 1);
        self.compiled.flows.insert(0, (key, flows.clone()));
        Ok(flows)
    }

    #[inline(never)]
    fn build_flows(&mut self, key: FlowKey) -> Result<Flows> {
        let seconds = Source { rate: Node::ONE, made: None, building: None };
        let mut products = vec![(NameId::POINTS, vec![]), (NameId::SECONDS, vec![seconds])];
        if self.in_save(NameId::SECONDS, Kind::Building).is_some() {
            products.pop();
        }
        for building in self.catalog.members(&[NameId::BUILDING]) {
            if self.is_in_save(building) {
                let (rate, entry) = (self.building_power(building, key.timing)?, self.catalog.entry(building));
                let source = Source { rate, made: Some(entry.produced()), building: Some(building) };
                match products.iter_mut().find(|(name, _)| *name == entry.product) {
                    Some((_, sources)) => sources.push(source),
                    None => products.push((entry.product, vec![source])),
                }
            }
        }
        if key.has_clicks {
            let (rate, made) = (self.click_income(key.timing)?, Some(self.earned(NameId::MOUSE)));
            products[0].1.push(Source { rate, made, building: None });
        }

        let mut flows = Flows::default();
        for (name, sources) in products {
            let (counter, earned, first) = (self.stock(name), self.earned(name), flows.sources.len());
            flows.sources.extend_from_slice(&sources);
            let cap = self.cap(name, key.timing)?;
            flows.stocks.push(Stock {
                name,
                counter,
                earned,
                cap,
                sources: (first..flows.sources.len()).into(),
                is_read: false,
            });
        }
        let mut movers = vec![None; self.counters.states.len()];
        for (at, stock) in flows.stocks.iter().enumerate() {
            movers[stock.counter.0 as usize] = Some(Mover::Stock(at));
            movers[stock.earned.0 as usize] = Some(Mover::Earned(at));
        }
        for (at, source) in flows.sources.iter().enumerate() {
            source.made.into_iter().for_each(|made| movers[made.0 as usize] = Some(Mover::Made(at)));
        }

        let rates = flows.sources.iter().map(|source| source.rate);
        flows.watched = flows.stocks.iter().filter_map(|stock| stock.cap).chain(key.watched).collect();
        let roots: Vec<_> = rates.chain(flows.watched.iter().copied()).collect();
        flows.last = roots.iter().copied().max();
        for node in self.graph.between(&|counter| movers[counter.0 as usize].is_some(), &roots, Reach::Owned) {
            flows.positions.resize(node.index(), u32::MAX);
            flows.positions.push(flows.moving.len() as u32);
            let mover =
                if let Operation::Input(it) = self.graph.operation(node) { movers[it.0 as usize] } else { None };
            if let Some(Mover::Stock(at)) = mover {
                flows.stocks[at].is_read = true;
            }
            flows.moving.push((node, mover));
        }
        flows.stairs = gentle_stairs(&self.graph, &flows);
        Ok(flows)
    }
}
