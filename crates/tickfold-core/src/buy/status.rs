//! Whether an item is on sale, as a number of the graph.

use crate::Amount;

pub(crate) struct Status;

impl Status {
    /// It has no level left, or is never for sale.
    const GONE: Amount = Amount::ZERO;
    pub const ON_SALE: Amount = Amount::ONE;
    pub const LOCKED: Amount = Amount::double(2.0);

    #[inline]
    pub fn of(owned: Amount, most: Amount, is_unlocked: Amount) -> Amount {
        match () {
            () if owned >= most => Self::GONE,
            () if is_unlocked.is_zero() => Self::LOCKED,
            () => Self::ON_SALE,
        }
    }
}
