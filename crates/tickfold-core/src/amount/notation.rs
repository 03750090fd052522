//! How a save holds its amounts, and so what it can hold.
//!
//! Every price and balance is rounded here to a value that the save's own type holds exactly. That is why a balance of
//! just the quote buys, whichever library counts it.

use super::text::nearest_double;
use super::{Amount, MAX_EXPONENT, scale};

/// The type of a save's amounts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Notation {
    /// Doubles, which saturate at 1.8e308.
    #[default]
    Number,
    /// A mantissa and a power of ten, as in break_infinity.js.
    Scientific,
    /// A logarithm past 9e15, as in break_eternity.js.
    Logarithmic,
}

/// Where break_eternity.js starts to hold a logarithm.
const LOGARITHMS_FROM: f64 = 9e15;

impl Notation {
    /// The largest amount that a save can hold.
    #[inline(always)]
    pub fn max(self) -> Amount {
        if self == Self::Number { f64::MAX.into() } else { Amount::MAX }
    }

    /// The nearest amount that a save can hold.
    #[inline(always)]
    pub fn round(self, amount: Amount) -> Amount {
        if self == Self::Number { amount.to_f64().into() } else { self.round_decimal(amount) }
    }

    #[inline(never)]
    fn round_decimal(self, amount: Amount) -> Amount {
        Amount::from_parts(self.to_parts(amount))
    }

    /// The `[m, e]` that the save's type holds for `m × 10^e`. A logarithm is a fractional `e`, with the sign in `m`.
    #[inline(always)]
    pub fn to_parts(self, amount: Amount) -> [f64; 2] {
        if self == Self::Number || amount.is_zero() {
            [amount.to_f64(), 0.0]
        } else if self == Self::Scientific {
            scientific_parts(amount)
        } else {
            logarithmic_parts(amount)
        }
    }
}

#[inline(never)]
fn scientific_parts(amount: Amount) -> [f64; 2] {
    let (mantissa, exponent) = amount.split();
    match short_digits(mantissa).filter(|_| exponent != 0) {
        Some(digits) if digits.abs() == 1e12 => [mantissa.signum(), (exponent + 1) as f64],
        Some(digits) => [digits / 1e11, exponent as f64],
        None => [mantissa, exponent as f64],
    }
}

#[inline(never)]
fn logarithmic_parts(amount: Amount) -> [f64; 2] {
    match amount.as_double() {
        Some(double) if (1.0 / LOGARITHMS_FROM..LOGARITHMS_FROM).contains(&double.abs()) => [double, 0.0],
        _ => {
            let (mantissa, exponent) = amount.split();
            [mantissa.signum(), libm::log10(mantissa.abs()) + exponent as f64]
        }
    }
}

/// The twelve digits of a mantissa that is a short decimal but for its last bit, as 1.1599999999999999 is.
fn short_digits(mantissa: f64) -> Option<f64> {
    let digits = (mantissa * 1e11).round_ties_even();
    // Few are even close, and those spare the division.
    let is_close = (digits - mantissa * 1e11).abs() < 1e-2;
    (is_close && (digits / 1e11 - mantissa).abs() <= mantissa.abs() * f64::EPSILON).then_some(digits)
}

/// `digits × 10^exponent`, as if it had been typed.
fn typed(digits: f64, exponent: i64) -> Amount {
    match exponent {
        -22..=22 => scale(digits, exponent).into(),
        // Reading text is slow, and many prices are powers of ten.
        23..=296 if digits == 1e11 => scale(1.0, exponent + 11).into(),
        -318..=296 => nearest_double(digits as i64, exponent).into(),
        _ => Amount::join(digits / 1e11, exponent + 11),
    }
}

impl Amount {
    /// The amount that a `Decimal` means by `m × 10^e`: 1.16 × 10^2 is 116, though multiplying it out falls short.
    /// The result is not finite if the parts aren't, or are out of range.
    #[inline]
    pub fn from_parts([m, e]: [f64; 2]) -> Self {
        if e == 0.0 { m.into() } else { Self::from_wide_parts(m, e) }
    }

    fn from_wide_parts(m: f64, e: f64) -> Self {
        // What play leaves in a `Decimal` has nothing to tidy.
        if (1.0..10.0).contains(&m)
            && (16.0..MAX_EXPONENT as f64).contains(&e)
            && e.floor() == e
            && short_digits(m).is_none()
        {
            return Self::join_wide(m, e as i64);
        }
        if !m.is_finite() || e.is_nan() {
            return f64::NAN.into();
        }
        if m == 0.0 || e < -MAX_EXPONENT as f64 {
            return Self::ZERO;
        }
        // A library that takes the logarithm of the largest exponent gives it back a little off.
        if e > MAX_EXPONENT as f64 * (1.0 + 1e-14) {
            return Self::TOO_LARGE;
        }
        let (mantissa, shift) =
            Self::double(m * if e.floor() == e { 1.0 } else { libm::pow(10.0, e - e.floor()) }).split();
        let exponent = e.floor() as i64 + shift;
        if e.floor() != e {
            let short = typed((mantissa * 1e5).round_ties_even() * 1e6, exponent - 11);
            return if logarithmic_parts(short) == [m, e] { short } else { Self::join(mantissa, exponent) };
        }
        if let Some(digits) = short_digits(mantissa) {
            return typed(digits, exponent - 11);
        }
        let amount = Self::join(mantissa, exponent);
        let is_whole =
            exponent == 15 || ((12..15).contains(&exponent) && amount.round().split() == (mantissa, exponent));
        if is_whole { amount.round() } else { amount }
    }

    /// A part of this amount that is too small for it to hold, as one double.
    pub(crate) fn pack_carry(self, carry: Self) -> f64 {
        if self.exponent == 0 { carry.to_f64() } else { (carry / self).to_f64() }
    }

    pub(crate) fn unpack_carry(self, packed: f64) -> Self {
        if self.exponent == 0 { packed.into() } else { self * packed.into() }
    }
}
