//! The price of one unit.

use crate::game::Kind;
use crate::{Amount, Rounding};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PriceRounding {
    None,
    Down,
    Up,
    /// A building's, unless it says otherwise: down, but a price below 1 doesn't become free.
    DownFromOne,
}

impl PriceRounding {
    pub fn new(rounding: Option<Rounding>, kind: Kind) -> Self {
        match (rounding, kind) {
            (Some(Rounding::Down), _) => Self::Down,
            (Some(Rounding::Up), _) => Self::Up,
            (None, Kind::Building) => Self::DownFromOne,
            (Some(Rounding::None), _) | (None, Kind::Upgrade) => Self::None,
        }
    }

    #[inline]
    pub fn unit_price(self, plain: Amount, added: Amount, factor: Amount) -> Amount {
        let price = ((plain + added) * factor).at_least_zero();
        match self {
            Self::None => price,
            Self::DownFromOne => {
                if price < Amount::ONE {
                    price
                } else {
                    price.floor()
                }
            }
            // 5e6 × 1.12 comes to 5600000.000000001, and nobody means that to cost one more.
            _ if (price - price.round()).abs() <= price * (2.0 * f64::EPSILON).into() => price.round(),
            Self::Down => price.floor(),
            Self::Up => price.ceil(),
        }
    }
}
