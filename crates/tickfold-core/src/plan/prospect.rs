//! An item that a player might buy, and the quantities of it that are worth comparing.

use crate::advice::{Deals, Lot, Market, Routes, most_in_a_lot};
use crate::formula::Function;
use crate::graph::{Node, Operation, Reach};
use crate::{Amount, Game};

/// Units are bought by this fraction of those bought so far, where their prices differ by no more than it.
const TRIFLE: f64 = 1.0 / 32.0;

pub(super) struct Prospect {
    ware: usize,
    /// What its units feed that production reads only in whole steps, such as the `Farm / 10` of `2 ^ floor(Farm / 10)`.
    stairs: Vec<Node>,
}

impl Prospect {
    /// One for each item.
    pub fn all(game: &mut Game, market: &Market, routes: &mut Routes) -> Vec<Self> {
        let mut prospects = Vec::from_fn(market.wares.len(), |ware| Self { ware, stairs: Vec::new() });
        for node in game.graph.behind(&market.rates(), Reach::Everything) {
            if game.graph.operation(node) != Operation::Call(Function::Floor) {
                continue;
            }
            let stair = game.graph.operands(node)[0];
            let movers = routes.causes.of(game, market, stair);
            for &ware in movers.wares.iter().filter(|_| movers.goods.is_empty()) {
                prospects[ware].stairs.push(stair);
            }
        }
        prospects
    }

    /// The least lot, and those that reach the next steps.
    pub fn add_deals(&self, game: &mut Game, market: &Market, routes: &mut Routes, deals: &mut Deals) {
        let (ware, least) = (self.ware, Self::least_quantity(game, market, self.ware));
        deals.add(game, market, &[Lot { ware, quantity: least }]);
        for &stair in &self.stairs {
            let value = game.graph.value(stair);
            let rise = routes.rise(game, market, ware, stair);
            let units = routes.units_to_add(rise, value.floor() + Amount::ONE - value);
            if let Some(quantity) = units.filter(|&it| it > least && it <= most_in_a_lot(game, &market.wares[ware])) {
                deals.add(game, market, &[Lot { ware, quantity }]);
            }
        }
    }

    /// What to buy of a route's lot before deciding again.
    pub fn first_part(game: &mut Game, market: &Market, lot: Lot) -> Lot {
        Lot { quantity: Self::least_quantity(game, market, lot.ware).min(lot.quantity), ..lot }
    }

    fn least_quantity(game: &mut Game, market: &Market, ware: usize) -> Amount {
        let trifle = game.graph.value(market.wares[ware].nodes.owned_before) * TRIFLE.into();
        let Some(growth) = market.wares[ware].nodes.only_growth.filter(|_| trifle >= 2.0.into()) else {
            return Amount::ONE;
        };
        let at_about_one_price = Amount::from(TRIFLE) / (growth - 1.0).abs().into();
        trifle.min(at_about_one_price).min(most_in_a_lot(game, &market.wares[ware])).floor().max(Amount::ONE)
    }
}
