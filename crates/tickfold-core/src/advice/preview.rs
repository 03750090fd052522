//! The powers as they would be after one purchase.

use std::slice;

use serde::Serialize;

use crate::check::{Checker, Path};
use crate::price::check_quantity;
use crate::{Aggregate, Building, Id, PriceCurve, Production, Result, Save, Standing, Upgrade};

/// Something to buy.
#[derive(Clone, Copy, Debug)]
pub enum Item<'a, I = String> {
    /// Units of a building.
    Building(&'a Building<I>),
    /// An upgrade, which is bought once whatever the quantity.
    Upgrade(&'a Upgrade<I>),
}

/// A purchase's price, and the powers after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// What it would cost.
    pub price: f64,
    /// Points per second afterwards.
    pub all_building_power: f64,
    /// Points per click afterwards.
    pub mouse_power: f64,
}

impl Preview {
    /// As [`preview_purchase`], with each target's live aggregate given in place of the save's modifiers.
    ///
    /// # Errors
    /// If the save or an argument is invalid.
    pub fn new<I: Id>(
        save: &Save<I>,
        live: &mut dyn Iterator<Item = (I, Aggregate)>,
        item: Item<I>,
        quantity: f64,
    ) -> Result<Self> {
        let (roster, units) = (save.checked_roster()?, check_quantity(quantity)?);
        let (production, price) = match item {
            Item::Building(building) => {
                Checker::first(|checker| building.check(checker, Path::Root("item")))?;
                let slot = roster.buildings.get(&building.id).unwrap_or(save.bought_buildings.len());
                let mut production = Production::with_offers(save, roster, slice::from_ref(building), &[]);
                let price = PriceCurve::of_checked(building, production.amounts[slot]).price_of(units);
                production.add_units(slot, quantity);
                (production, price)
            }
            Item::Upgrade(upgrade) => {
                Checker::first(|checker| upgrade.check(checker, Path::Root("item")))?;
                let position = roster.upgrades.get(&upgrade.id).unwrap_or(save.bought_upgrades.len());
                let mut production = Production::with_offers(save, roster, &[], slice::from_ref(upgrade));
                production.add_upgrade(position);
                (production, upgrade.price + 0.0)
            }
        };
        let powers = production.powers(&production.arrange(live));
        Ok(Self { price, all_building_power: powers.total, mouse_power: powers.mouse })
    }
}

/// What buying `item` would cost and do, whether or not it is affordable or unlocked.
///
/// # Errors
/// If the save or an argument is invalid.
pub fn preview_purchase<I: Id>(save: &Save<I>, item: Item<I>, quantity: f64) -> Result<Preview> {
    Preview::new(save, &mut Standing::live_at(&save.modifiers, save.tick), item, quantity)
}
