//! Which of a market's items are on sale, and which are locked. Only those that have changed are looked at again.

use super::market::Ware;
use crate::buy::Status;
use crate::graph::Graph;
use crate::order::Bits;

#[derive(Default)]
pub(crate) struct Shelves {
    pub on_sale: Bits,
    pub locked: Bits,
    /// By offer, its position among the items.
    positions: Vec<Option<u32>>,
}

impl Shelves {
    /// The graph tells of each change once, so a game can keep only its latest shelves up to date.
    pub fn update(&mut self, graph: &mut Graph, wares: &[Ware]) {
        graph.settle_all();
        if self.positions.is_empty() {
            for (position, &Ware { offer, .. }) in (0..).zip(wares) {
                self.positions.resize(self.positions.len().max(offer.0 as usize + 1), None);
                self.positions[offer.0 as usize] = Some(position);
                graph.restated.insert(offer.0);
            }
        }
        for offer in graph.restated.numbers() {
            graph.restated.set(offer, false);
            if let Some(&Some(position)) = self.positions.get(offer as usize) {
                let status = graph.settled(wares[position as usize].nodes.status);
                self.on_sale.set(position, status == Status::ON_SALE);
                self.locked.set(position, status == Status::LOCKED);
            }
        }
    }
}
