//! Buying buildings and upgrades.

use serde::Serialize;

use crate::check::{Checker, Path, check_length};
use crate::content::check_upgrades;
use crate::price::is_affordable;
use crate::save::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES};
use crate::{Building, Id, PriceCurve, Result, Save, Upgrade, credit, limits};

/// Why a purchase didn't happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    /// The balance doesn't cover the price.
    Unaffordable,
    /// An unlock condition doesn't hold.
    Locked,
    /// The upgrade is in the save.
    #[serde(rename = "already bought")]
    AlreadyBought,
}

/// The price paid, or why nothing was.
pub type Sale = std::result::Result<f64, Refusal>;

fn sell(price: f64, balance: f64) -> Sale {
    if is_affordable(price, balance) { Ok(price + 0.0) } else { Err(Refusal::Unaffordable) }
}

impl PriceCurve {
    /// Whether a checked `balance` buys `quantity` units of the building that is, or would be, at `position` in a save.
    ///
    /// # Errors
    /// If `quantity` is invalid, or the save would have too many buildings.
    pub fn sell(&self, quantity: f64, position: usize, balance: f64) -> Result<Sale> {
        check_length(BOUGHT_BUILDINGS, position + 1, limits::BUILDINGS)?;
        Ok(sell(self.price(quantity)?, balance))
    }
}

/// Buys `quantity` units, all or none. A quantity of 0 succeeds and changes nothing.
///
/// # Errors
/// If the save or an argument is invalid, or the save would have too many buildings.
pub fn buy_building<I: Id>(save: &mut Save<I>, building: &Building<I>, quantity: f64) -> Result<Sale> {
    let buildings = save.bought_buildings.len();
    let position = save.checked_roster()?.buildings.get(&building.id).unwrap_or(buildings);
    let owned = save.bought_buildings.get(position).map_or(0.0, |bought| bought.amount);
    let sale = PriceCurve::new(building, owned)?.sell(quantity, position, save.no_points)?;
    if let Ok(price) = sale
        && quantity > 0.0
    {
        save.no_points = credit(save.no_points, -price);
        if position == buildings {
            save.bought_buildings.push(building.clone().unowned());
        }
        save.bought_buildings[position].amount += quantity;
    }
    Ok(sale)
}

/// Buys an upgrade that is unlocked and not yet owned.
///
/// # Errors
/// If the save or the upgrade is invalid, or the save would have too many upgrades.
pub fn buy_upgrade<I: Id>(save: &mut Save<I>, upgrade: Upgrade<I>) -> Result<Sale> {
    let roster = save.checked_roster()?;
    Checker::first(|checker| upgrade.check(checker, Path::Root("upgrade")))?;
    if roster.upgrades.contains(&upgrade.id) {
        return Ok(Err(Refusal::AlreadyBought));
    }
    if !upgrade.is_unlocked(&roster, save) {
        return Ok(Err(Refusal::Locked));
    }
    check_length(BOUGHT_UPGRADES, save.bought_upgrades.len() + 1, limits::UPGRADES)?;
    let sale = sell(upgrade.price, save.no_points);
    if let Ok(price) = sale {
        save.no_points = credit(save.no_points, -price);
        save.bought_upgrades.push(upgrade);
    }
    Ok(sale)
}

/// The positions in `upgrades` of those whose conditions all hold, bought or not.
///
/// # Errors
/// If the save or an upgrade is invalid.
pub fn unlocked_upgrades<I: Id>(save: &Save<I>, upgrades: &[Upgrade<I>]) -> Result<Vec<usize>> {
    let roster = save.checked_roster()?;
    Checker::first(|checker| check_upgrades(checker, Path::Root("upgrades"), upgrades))?;
    Ok((0..upgrades.len()).filter(|&position| upgrades[position].is_unlocked(&roster, save)).collect())
}
