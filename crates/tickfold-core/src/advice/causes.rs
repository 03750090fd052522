//! Which purchases, and the making of which goods, can move a node.

use std::sync::Arc;

use super::market::{Market, Ware};
use crate::game::Kind;
use crate::graph::{Node, Operation, Reach};
use crate::order::sort;
use crate::{CounterId, Game, NameId};

/// What can move a node.
#[derive(Default)]
pub(crate) struct Movers {
    pub wares: Vec<usize>,
    /// Each pair of a node and an item that moves it has a number. This is that of the first of these.
    pub first_pair: usize,
    /// Each with the input that counts it.
    pub goods: Vec<(usize, Node)>,
}

/// Worked out when first asked for.
#[derive(Default)]
pub(crate) struct Causes {
    /// The items that raise a counter, and the good whose making does.
    by_counter: Vec<(Vec<usize>, Option<usize>)>,
    by_node: Vec<Option<Arc<Movers>>>,
    pub pairs: usize,
}

impl Causes {
    /// Those of `roots`, and of all that they read, which move with what any building makes. They are in order.
    pub fn moving(&mut self, game: &mut Game, market: &Market, roots: &[Node]) -> Vec<Node> {
        self.list(game, market);
        let is_made = |counter: CounterId| {
            let good = self.by_counter.get(counter.0 as usize).and_then(|causes| causes.1);
            good.is_some_and(|good| market.goods[good].rate != Node::ZERO)
        };
        game.graph.between(&is_made, roots, Reach::Everything)
    }

    /// The items whose conditions read something that is made.
    pub fn unlocked_by_waiting(&mut self, game: &mut Game, market: &Market) -> Vec<usize> {
        let conditions = market.conditions();
        let moving = self.moving(game, market, &conditions);
        (0..conditions.len()).filter(|&ware| moving.binary_search(&conditions[ware]).is_ok()).collect()
    }

    pub fn of(&mut self, game: &mut Game, market: &Market, node: Node) -> Arc<Movers> {
        if let Some(Some(known)) = self.by_node.get(node.index()) {
            return known.clone();
        }
        let movers = Movers { first_pair: self.pairs, ..self.of_any(game, market, &[node]) };
        self.pairs += movers.wares.len();
        self.by_node.resize(self.by_node.len().max(node.index() + 1), None);
        self.by_node[node.index()].insert(Arc::new(movers)).clone()
    }

    pub fn of_any(&mut self, game: &mut Game, market: &Market, nodes: &[Node]) -> Movers {
        self.list(game, market);
        let mut movers = Movers::default();
        for node in game.graph.behind(nodes, Reach::Everything) {
            let Operation::Input(counter) = game.graph.operation(node) else { continue };
            let Some((wares, good)) = self.by_counter.get(counter.0 as usize) else { continue };
            movers.wares.extend_from_slice(wares);
            movers.goods.extend(good.map(|good| (good, node)));
        }
        sort(&mut movers.wares, Ord::cmp);
        movers.wares.dedup();
        movers
    }

    fn list(&mut self, game: &mut Game, market: &Market) {
        if !self.by_counter.is_empty() {
            return;
        }
        let mut add = |counter: CounterId, position: usize, is_good: bool| {
            let length = self.by_counter.len().max(counter.0 as usize + 1);
            self.by_counter.resize_with(length, Default::default);
            let (wares, good) = &mut self.by_counter[counter.0 as usize];
            if is_good { *good = Some(position) } else { wares.push(position) }
        };
        for (position, good) in market.goods.iter().enumerate() {
            add(game.stock(good.name), position, true);
            add(game.earned(good.name), position, true);
        }
        for building in game.catalog.meaning(NameId::BUILDING).tagged.clone() {
            let entry = game.catalog.entry(building);
            add(entry.produced(), market.good(entry.product), true);
        }
        add(game.earned(NameId::MOUSE), Market::POINTS, true);
        for (position, Ware { entry, nodes, .. }) in market.wares.iter().enumerate() {
            let entry = game.catalog.entry(*entry);
            add(entry.is_in_save, position, false);
            if entry.kind() == Kind::Building {
                [entry.amount(), entry.bought()].into_iter().for_each(|counter| add(counter, position, false));
            }
            nodes.columns[nodes.cost_count..].iter().for_each(|grant| add(game.stock(grant.name), position, false));
        }
    }
}
