//! What is on sale during a simulation, without checking every upgrade after every purchase.

use super::gain::Candidate;
use crate::{Content, Id, Market, UnlockCondition};

pub(super) struct Shelf {
    pub on_sale: Vec<usize>,
    /// By building of the plan and then by upgrade: the locked items that wait for it.
    waiting: Vec<Vec<usize>>,
}

impl Shelf {
    pub fn new<I: Id>(market: &Market<I>, content: &Content<I>) -> Self {
        let plan = &market.production.plan;
        let mut shelf = Self { on_sale: Vec::new(), waiting: vec![Vec::new(); plan.buildings() + plan.upgrades()] };
        for item in (0..market.candidates.len()).filter(|&item| !market.is_owned_upgrade(item)) {
            shelf.place(market, content, item);
        }
        shelf
    }

    /// Call once the market has sold `item`.
    pub fn restock<I: Id>(&mut self, market: &Market<I>, content: &Content<I>, item: usize) {
        let key = match market.candidates[item] {
            Candidate::Building(slot) => slot,
            Candidate::Upgrade(upgrade) => {
                self.on_sale.retain(|&other| other != item);
                market.production.plan.buildings() + upgrade
            }
        };
        for waiting in std::mem::take(&mut self.waiting[key]) {
            self.place(market, content, waiting);
        }
    }

    /// Puts an item on sale, or else leaves it waiting for the first thing that it lacks.
    fn place<I: Id>(&mut self, market: &Market<I>, content: &Content<I>, item: usize) {
        let plan = &market.production.plan;
        let key = match market.unmet_condition(content, item) {
            None => return self.on_sale.push(item),
            Some(UnlockCondition::Building { id, .. }) => plan.roster.buildings.get(id),
            Some(UnlockCondition::Upgrade { id }) => plan.roster.upgrades.get(id).map(|at| plan.buildings() + at),
        };
        if let Some(key) = key {
            self.waiting[key].push(item);
        }
    }
}
