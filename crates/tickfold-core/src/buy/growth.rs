//! Powers of a price's growth. Lots and plans add up the same units again and again, and each takes one.

use crate::Amount;

const SLOTS: usize = 1024;

/// The latest that fell into each slot, with its growth and its exponent. It takes no memory until it is asked.
#[derive(Debug, Default)]
pub(crate) struct Growths(Vec<([f64; 2], Amount)>);

impl Growths {
    pub fn power(&mut self, growth: f64, units: Amount) -> Amount {
        let Some(exponent) = units.as_double() else { return Amount::from(growth).pow(units) };
        self.0.resize(SLOTS, ([f64::NAN; 2], Amount::ZERO));
        let slot = &mut self.0[(exponent as usize).wrapping_add((growth.to_bits() >> 32) as usize) % SLOTS];
        if slot.0 != [growth, exponent] {
            *slot = ([growth, exponent], Amount::from(growth).pow(units));
        }
        slot.1
    }
}
