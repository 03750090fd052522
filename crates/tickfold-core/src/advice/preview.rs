//! The powers as they would be after one purchase.

use serde::Serialize;

use crate::check::{Path, Rule};
use crate::game::Kind;
use crate::{Amount, Game, NameId, OfferId, Result};

/// A purchase's price, and the powers after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// What it would cost in points.
    pub price: Amount,
    /// Points per second afterwards.
    pub all_building_power: Amount,
    /// Points per click afterwards.
    pub mouse_power: Amount,
}

impl Game {
    /// What buying would cost and do, with its grants and resets, whether or not it is affordable or unlocked. An
    /// upgrade counts for the levels that it has left, at most.
    pub fn preview(&mut self, offer: OfferId, quantity: Amount) -> Result<Preview> {
        self.stock_up(&[offer]);
        let nodes = self.offer_nodes(offer)?;
        let least = Amount::from(nodes.kind == Kind::Upgrade);
        let quantity = Rule::Count.check(Path::Root("quantity"), quantity)?.max(least).min(self.room(offer, &nodes));
        let price = self.price(offer, quantity.max(least))?;
        self.after_buying(offer, &nodes, quantity, |game| {
            Ok(Preview {
                price,
                all_building_power: game.power(NameId::BUILDING)?,
                mouse_power: game.power(NameId::MOUSE)?,
            })
        })
    }
}
