//! What flows where, and which nodes move when it does.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::compile::Timing;
use crate::game::Kind;
use crate::graph::{Node, Operation, Reach};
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
    /// The nodes that move and that a rate, a cap or the watched node reads, in order. Each input has its mover.
    pub(super) moving: Vec<(Node, Option<Mover>)>,
    /// By node, its position in `moving`.
    pub(super) positions: Vec<u32>,
    /// The last node that any of this reads.
    pub(super) last: Option<Node>,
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
        let mut products = IndexMap::<_, _, foldhash::fast::RandomState>::default();
        products.extend([(NameId::POINTS, vec![]), (NameId::SECONDS, vec![seconds])]);
        if self.in_save(NameId::SECONDS, Kind::Building).is_some() {
            products.pop();
        }
        for building in self.catalog.members(&[NameId::BUILDING]) {
            if self.is_in_save(building) {
                let (rate, entry) = (self.building_power(building, key.timing)?, self.catalog.entry(building));
                let source = Source { rate, made: Some(entry.produced()), building: Some(building) };
                products.entry(entry.product).or_default().push(source);
            }
        }
        if key.has_clicks {
            let (rate, made) = (self.click_income(key.timing)?, Some(self.earned(NameId::MOUSE)));
            products[0].push(Source { rate, made, building: None });
        }

        let (mut flows, mut movers) = (Flows::default(), foldhash::HashMap::default());
        for (name, sources) in products {
            let (counter, earned, first) = (self.stock(name), self.earned(name), flows.sources.len());
            movers
                .extend([(counter.0, Mover::Stock(flows.stocks.len())), (earned.0, Mover::Earned(flows.stocks.len()))]);
            movers.extend((first..).zip(&sources).filter_map(|(at, source)| Some((source.made?.0, Mover::Made(at)))));
            flows.sources.extend(sources);
            let cap = self.cap(name, key.timing)?;
            flows.stocks.push(Stock { name, counter, earned, cap, sources: first..flows.sources.len() });
        }

        let rates = flows.sources.iter().map(|source| source.rate);
        let roots: Vec<_> = rates.chain(flows.stocks.iter().filter_map(|stock| stock.cap)).chain(key.watched).collect();
        flows.last = roots.iter().copied().max();
        for node in self.graph.between(&|counter| movers.contains_key(&counter.0), &roots, Reach::Owned) {
            flows.positions.resize(node.index(), u32::MAX);
            flows.positions.push(flows.moving.len() as u32);
            let mover = if let Operation::Input(it) = self.graph.operation(node) { movers.get(&it.0) } else { None };
            flows.moving.push((node, mover.copied()));
        }
        Ok(flows)
    }
}
