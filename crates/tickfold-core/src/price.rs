//! What buildings cost. The quote, the purchase and buy-max all add up the same unit prices in the same order.

use crate::check::{Checker, Path, Rule};
use crate::number::saturate;
use crate::{Building, ErrorCode, Id, Result, Save, Wide, limits};

const DEFAULT_GROWTH: f64 = 1.15;

/// Whether a balance covers a price. A saturated price stands for one too large to write down, so none does.
pub(crate) fn is_affordable(price: f64, balance: f64) -> bool {
    price < f64::MAX && price <= balance
}

pub(crate) fn check_quantity(quantity: f64) -> Result<u32> {
    if Rule::Count.argument("quantity", quantity)? > limits::QUANTITY.into() {
        let complaint = format!("must be at most {}", limits::QUANTITY);
        return Err(Path::Root("quantity").number_error(ErrorCode::LimitExceeded, &complaint, quantity));
    }
    Ok(quantity as u32)
}

/// The next few units of a building, and what they cost together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Batch {
    /// How many units.
    pub quantity: u32,
    /// Their price.
    pub price: f64,
}

/// The prices of a building's next units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PriceCurve {
    base: f64,
    growth: f64,
    owned: f64,
}

impl PriceCurve {
    /// `owned` must be a checked amount.
    ///
    /// # Errors
    /// If the building is invalid.
    pub fn new<I: Id>(building: &Building<I>, owned: f64) -> Result<Self> {
        Checker::first(|checker| building.check(checker, Path::Root("building")))?;
        Ok(Self::of_checked(building, owned))
    }

    pub(crate) fn of_checked<I>(building: &Building<I>, owned: f64) -> Self {
        Self { base: building.base_price, growth: building.price_growth.unwrap_or(DEFAULT_GROWTH), owned }
    }

    fn in_save<I: Id>(save: &Save<I>, building: &Building<I>) -> Result<Self> {
        let position = save.checked_roster()?.buildings.get(&building.id);
        Self::new(building, position.map_or(0.0, |position| save.bought_buildings[position].amount))
    }

    /// Identifies the curve, for callers that keep a [`Batch`] per curve.
    pub fn to_bits(&self) -> [u64; 3] {
        [self.base, self.growth, self.owned].map(f64::to_bits)
    }

    /// The price of `quantity` more units, at most `f64::MAX`.
    ///
    /// # Errors
    /// If `quantity` is not a whole number from 0 to the limit.
    pub fn price(&self, quantity: f64) -> Result<f64> {
        Ok(self.price_of(check_quantity(quantity)?))
    }

    pub(crate) fn price_of(&self, quantity: u32) -> f64 {
        if quantity > self.countable() {
            return f64::MAX;
        }
        let batch = self.extend(Batch::default(), quantity, f64::MAX);
        if batch.quantity == quantity { batch.price } else { f64::MAX }
    }

    /// The largest batch that a checked `balance` buys. The search goes on from `known`, an earlier answer for this
    /// curve, which makes a balance that grows frame by frame cheap to follow.
    pub fn max_affordable(&self, balance: f64, known: Batch) -> Batch {
        let start = if known.price <= balance { known } else { Batch::default() };
        self.extend(start, self.countable(), balance)
    }

    /// The most units that one purchase can add, and the amount still count.
    fn countable(&self) -> u32 {
        (limits::EXACT_COUNT - self.owned).min(limits::QUANTITY.into()) as u32
    }

    /// Adds units to `batch` until it has `quantity` of them, or the next would break the budget.
    #[inline(never)]
    fn extend(&self, mut batch: Batch, quantity: u32, budget: f64) -> Batch {
        while batch.quantity < quantity {
            let unit = self.unit_price(self.owned + f64::from(batch.quantity));
            if unit == 0.0 && (self.base == 0.0 || self.growth <= 1.0) {
                return Batch { quantity, ..batch };
            }
            if self.growth == 1.0 {
                return Self::at_one_price(unit, quantity, budget);
            }
            if !is_affordable(batch.price + unit, budget) {
                break;
            }
            batch = Batch { quantity: batch.quantity + 1, price: batch.price + unit };
        }
        batch
    }

    fn at_one_price(unit: f64, most: u32, budget: f64) -> Batch {
        // The division can round either way, so start one above it and step back.
        let mut quantity = ((budget / unit) as u32).saturating_add(1).min(most);
        while !is_affordable(unit * f64::from(quantity), budget) {
            quantity -= 1;
        }
        Batch { quantity, price: unit * f64::from(quantity) }
    }

    /// `libm`, not the platform's `pow`, so that every machine gives the same bits.
    fn unit_price(&self, owned: f64) -> f64 {
        let factor = libm::pow(self.growth, owned);
        if factor.is_finite() {
            return saturate(self.base * factor).trunc();
        }
        // A base price below 1 can bring an overflowing factor back into range.
        let root = Wide::from(saturate(libm::pow(self.growth, owned / 4.0)));
        (Wide::from(self.base) * root * root * root * root).to_f64().trunc()
    }
}

/// The price of `quantity` more units of `building`.
///
/// # Errors
/// If the save or an argument is invalid.
pub fn building_price_for_quantity<I: Id>(save: &Save<I>, building: &Building<I>, quantity: f64) -> Result<f64> {
    PriceCurve::in_save(save, building)?.price(quantity)
}

/// The largest quantity that [`buy_building`](crate::buy_building) would accept.
///
/// # Errors
/// If the save or the building is invalid.
pub fn max_affordable<I: Id>(save: &Save<I>, building: &Building<I>) -> Result<u32> {
    Ok(PriceCurve::in_save(save, building)?.max_affordable(save.no_points, Batch::default()).quantity)
}
