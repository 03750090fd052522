//! Turns definitions into nodes of the graph. Each node is built when something first asks for it.

mod effects;
mod formula;
mod offer;
mod quantity;
mod units;

use std::sync::Arc;

use foldhash::HashMap;

pub(crate) use effects::Term;
pub(crate) use offer::{Column, OfferNodes};
pub(crate) use quantity::{Part, Quantity};

use crate::advice::Ranking;
use crate::buy::RunningTotals;
use crate::effect::{Aim, Counting, Stage};
use crate::formula::{Measure, Reference};
use crate::game::EffectRef;
use crate::graph::Node;
use crate::time::{FlowKey, Flows};
use crate::{CounterId, EntryId, FormulaId, Game, NameId, Result};

/// Which modifiers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Timing {
    Now,
    /// The permanent ones alone.
    Lasting,
}

/// What a node means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Key {
    Measure(Measure, NameId, Timing),
    /// The effects that target just this name.
    Effects(NameId, Aim, Stage, Timing),
    Stat(NameId, Node, Timing),
    /// The units of the buildings in a list of some length, or of the others.
    Units(NameId, usize, Counting),
    /// The units of the buildings from one end of their order, up to a position.
    UnitsFromEnd(usize, usize),
    BaseValue(EntryId),
    Power(EntryId, Timing),
    Click(Timing),
    Level(EntryId),
    Formula(FormulaId),
    Holds(FormulaId),
    ClickIncome(Timing),
    Income,
}

/// All that is thrown away with the graph.
#[derive(Default)]
pub(crate) struct Compiled {
    nodes: HashMap<Key, Node>,
    /// By effect, for each timing.
    terms: Vec<Option<Term>>,
    offers: Vec<Option<Arc<OfferNodes>>>,
    /// All that are known, in the order of their ids.
    buildings: Option<Vec<EntryId>>,
    /// The effects that are being compiled, outermost first.
    under_way: Vec<EffectRef>,
    /// What each formula read, by its node, for breakdowns.
    pub references: Vec<Vec<(Arc<Reference>, Node)>>,
    /// By offer.
    pub running_totals: Vec<Option<Box<RunningTotals>>>,
    /// It holds while the save has the buildings that it does.
    pub ranking: Option<Box<Ranking>>,
    /// These hold only while the save owns what it does.
    pub flows: Vec<(FlowKey, Arc<Flows>)>,
    pub powers: Vec<(Node, Option<CounterId>)>,
    /// How often those have been forgotten.
    pub era: u32,
}

impl std::fmt::Debug for Compiled {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Compiled").finish_non_exhaustive()
    }
}

impl Compiled {
    #[inline(never)]
    fn find(&self, key: Key) -> Option<Node> {
        self.nodes.get(&key).copied()
    }

    #[inline(never)]
    fn keep(&mut self, key: Key, node: Node) -> Node {
        self.nodes.insert(key, node);
        node
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty() && self.offers.is_empty() && self.flows.is_empty() && self.terms.is_empty()
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.terms.clear();
        self.buildings = None;
        self.offers.clear();
        self.references.clear();
        self.running_totals.clear();
        self.ranking = None;
        self.forget_holdings();
    }

    pub fn forget_holdings(&mut self) {
        self.flows.clear();
        self.powers.clear();
        self.era = self.era.wrapping_add(1);
    }
}

impl Game {
    #[inline]
    fn once(&mut self, key: Key, build: &dyn Fn(&mut Self) -> Result<Node>) -> Result<Node> {
        self.compiled.find(key).map_or_else(|| build(self).map(|node| self.compiled.keep(key, node)), Ok)
    }

    /// In a game that has never had a modifier the two timings are one, and share their nodes.
    pub(crate) fn lasting(&self) -> Timing {
        if self.holdings.modifiers.is_empty() { Timing::Now } else { Timing::Lasting }
    }
}
