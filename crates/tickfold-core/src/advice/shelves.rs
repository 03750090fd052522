//! Which of a market's items are on sale, locked, or far too dear. Only those that have changed are looked at again.

use super::market::Ware;
use crate::buy::Status;
use crate::graph::Graph;
use crate::order::Bits;
use crate::{Amount, OfferId};

/// A new limit is this many times what is asked for, so that it lasts.
const HEADROOM: f64 = 4.0;
/// It is lowered when it has come to be this many times that.
const SLACK: f64 = 1e4;

#[derive(Default)]
pub(crate) struct Shelves {
    pub on_sale: Bits,
    pub locked: Bits,
    /// All but the items that cost only points, and more of those than `limit`.
    pub in_reach: Bits,
    pub limit: Amount,
    /// By offer, its position among the items.
    positions: Vec<Option<u32>>,
}

impl Shelves {
    pub fn add(&mut self, offer: OfferId, position: usize) {
        self.positions.resize(self.positions.len().max(offer.0 as usize + 1), None);
        self.positions[offer.0 as usize] = Some(position as u32);
    }

    /// After this the limit is at least `most_points`, and the graph is settled.
    ///
    /// The graph tells of each change once, so a game can keep only its latest shelves up to date.
    pub fn update(&mut self, graph: &mut Graph, wares: &[Ware], most_points: Amount) {
        graph.settle_all();
        let most_points = most_points.max(Amount::ONE);
        if self.limit < most_points || self.limit > most_points * SLACK.into() {
            self.limit = most_points * HEADROOM.into();
            wares.iter().for_each(|ware| _ = graph.restated.insert(ware.offer.0));
        }
        for offer in graph.restated.numbers() {
            graph.restated.set(offer, false);
            let Some(&Some(position)) = self.positions.get(offer as usize) else { continue };
            let Ware { nodes, price, .. } = &wares[position as usize];
            self.on_sale.set(position, graph.settled(nodes.status) == Status::ON_SALE);
            self.locked.set(position, graph.settled(nodes.status) == Status::LOCKED);
            self.in_reach.set(position, nodes.cost_count > 1 || graph.settled(*price) <= self.limit);
        }
    }
}
