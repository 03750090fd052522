//! Amounts: the one number type that every formula computes with.

mod math;
mod notation;
mod text;

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::LazyLock;

pub use notation::Notation;
pub(crate) use text::Written;

const MAX_EXPONENT: i64 = 9_000_000_000_000_000;

/// The nearest double to each power of ten that has one. Parsed, because `pow` misses some by a bit.
static POWERS_OF_TEN: LazyLock<[f64; 309]> =
    LazyLock::new(|| std::array::from_fn(|n| text::nearest_double(1, n as i64)));

/// A number up to 1e9000000000000000, where it saturates. No operation gives NaN or infinity.
///
/// What fits a double is a double, and rounds as one. The rest is `mantissa × 10^exponent`, so 1e200 × 1e200 × 1e-300
/// is 1e100 in any order, and zero times anything is zero.
///
/// ```
/// use tickfold_core::Amount;
///
/// let huge: Amount = "1e400".parse()?;
/// assert_eq!((huge * 1.5.into()).to_string(), "1.5e+400");
/// assert_eq!(huge / "1e398".parse()?, 100.0);
/// # Ok::<(), tickfold_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Amount {
    /// The number itself if `exponent` is 0, and otherwise from 1 up to 10 in size.
    mantissa: f64,
    exponent: i64,
}

impl Amount {
    /// Zero.
    pub const ZERO: Self = Self::double(0.0);
    /// One.
    pub const ONE: Self = Self::double(1.0);
    /// The largest amount.
    pub const MAX: Self = Self { mantissa: 1.0, exponent: MAX_EXPONENT };

    pub(crate) const fn double(mantissa: f64) -> Self {
        Self { mantissa, exponent: 0 }
    }

    /// The nearest double, at most `f64::MAX` in size.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self.exponent {
            0 => self.mantissa + 0.0,
            1.. => f64::MAX.copysign(self.mantissa),
            ..-340 => 0.0,
            exponent => self.mantissa / 1e300 / power_of_ten(-exponent - 300),
        }
    }

    #[inline]
    pub(crate) fn as_double(self) -> Option<f64> {
        (self.exponent == 0).then_some(self.mantissa)
    }

    /// Only input can be otherwise, and the checks refuse it.
    #[inline]
    pub(crate) fn is_finite(self) -> bool {
        self.mantissa.is_finite()
    }

    #[inline]
    pub(crate) fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    #[inline]
    pub(crate) fn is_negative(self) -> bool {
        self.mantissa < 0.0
    }

    #[inline]
    pub(crate) fn is_positive(self) -> bool {
        self.mantissa > 0.0
    }

    #[inline]
    pub(crate) fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }

    #[inline]
    pub(crate) fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    #[inline]
    pub(crate) fn at_least_zero(self) -> Self {
        if self.is_negative() { Self::ZERO } else { self }
    }

    #[inline]
    pub(crate) fn abs(self) -> Self {
        Self { mantissa: self.mantissa.abs(), ..self }
    }

    pub(crate) fn to_bits(self) -> (u64, i64) {
        ((self.mantissa + 0.0).to_bits(), self.exponent)
    }

    /// A mantissa from 1 up to 10 in size, and its power of ten. The amount must not be zero.
    #[inline]
    fn split(self) -> (f64, i64) {
        let is_split = self.exponent != 0 || (1.0..10.0).contains(&self.mantissa);
        if is_split { (self.mantissa, self.exponent) } else { split_double(self.mantissa) }
    }

    /// As [`Amount::join`], with no call for what a product or a sum of two amounts past a double mostly comes to.
    #[inline(always)]
    fn join_wide(mantissa: f64, exponent: i64) -> Self {
        match mantissa {
            1.0..10.0 if (309..MAX_EXPONENT).contains(&exponent) => Self { mantissa, exponent },
            _ => Self::join(mantissa, exponent),
        }
    }

    /// `mantissa × 10^exponent`, for any finite mantissa.
    #[inline(never)]
    fn join(mantissa: f64, exponent: i64) -> Self {
        let (mantissa, shift) = match mantissa.abs() {
            0.0 => return Self::ZERO,
            1.0..10.0 => (mantissa, 0),
            // What a product or a sum of two mantissas comes to.
            10.0..100.0 => (mantissa / 10.0, 1),
            _ => split_double(mantissa),
        };
        match exponent + shift {
            MAX_EXPONENT.. => Self { mantissa: mantissa.signum(), exponent: MAX_EXPONENT },
            exponent @ -308..=308 => {
                let double = scale(mantissa, exponent);
                if double.is_normal() { Self::double(double) } else { Self { mantissa, exponent } }
            }
            exponent if exponent <= -MAX_EXPONENT => Self::ZERO,
            exponent => Self { mantissa, exponent },
        }
    }

    #[inline(never)]
    fn wide_sum(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let (a, b) = (self.split(), other.split());
        let (larger, (high, top), (low, bottom)) = if a.1 >= b.1 { (self, a, b) } else { (other, b, a) };
        if top - bottom > 17 { larger } else { Self::join_wide(high + low / power_of_ten(top - bottom), top) }
    }

    #[inline(never)]
    fn wide_product(self, other: Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return Self::ZERO;
        }
        let ((a, a_exponent), (b, b_exponent)) = (self.split(), other.split());
        Self::join_wide(a * b, a_exponent + b_exponent)
    }

    #[inline(never)]
    fn wide_quotient(self, divisor: Self) -> Self {
        if self.is_zero() {
            return Self::ZERO;
        }
        if divisor.is_zero() {
            return Self { mantissa: self.mantissa.signum(), ..Self::MAX };
        }
        let ((a, a_exponent), (b, b_exponent)) = (self.split(), divisor.split());
        Self::join_wide(a / b, a_exponent - b_exponent)
    }
}

#[inline(always)]
fn power_of_ten(exponent: i64) -> f64 {
    POWERS_OF_TEN[exponent as usize]
}

/// `value × 10^exponent`, for an exponent of at most 308 in size.
#[inline(always)]
fn scale(value: f64, exponent: i64) -> f64 {
    if exponent >= 0 { value * power_of_ten(exponent) } else { value / power_of_ten(-exponent) }
}

#[cold]
fn split_subnormal(value: f64) -> (f64, i64) {
    let (mantissa, exponent) = split_double(value * 1e22);
    (mantissa, exponent - 22)
}

fn split_double(value: f64) -> (f64, i64) {
    if value.abs() < f64::MIN_POSITIVE {
        return split_subnormal(value);
    }
    // 78913 / 2^18 is log10(2), so this is the exponent or one below it.
    let guess = ((((value.to_bits() >> 52) & 0x7ff) as i64 - 1023) * 78913) >> 18;
    // A look at the table spares a division.
    let is_above = match guess {
        0..308 => value.abs() >= power_of_ten(guess + 1),
        _ => scale(value, -guess).abs() >= 10.0,
    };
    let exponent = guess + i64::from(is_above);
    match scale(value, -exponent) {
        mantissa if mantissa.abs() >= 10.0 => (value.signum(), exponent + 1),
        mantissa if mantissa.abs() < 1.0 => (value.signum(), exponent),
        mantissa => (mantissa, exponent),
    }
}

#[inline]
fn fits(double: f64) -> bool {
    (f64::MIN_POSITIVE..=f64::MAX).contains(&double.abs())
}

impl From<f64> for Amount {
    #[inline]
    fn from(double: f64) -> Self {
        Self::double(double)
    }
}

impl From<bool> for Amount {
    #[inline]
    fn from(holds: bool) -> Self {
        Self::double(u8::from(holds).into())
    }
}

impl PartialEq<f64> for Amount {
    fn eq(&self, other: &f64) -> bool {
        self.as_double() == Some(*other)
    }
}

impl PartialOrd for Amount {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if self.exponent == other.exponent {
            self.mantissa.partial_cmp(&other.mantissa)
        } else if self.is_positive() && other.is_positive() {
            Some(self.exponent.cmp(&other.exponent))
        } else if self.is_negative() && other.is_negative() {
            Some(other.exponent.cmp(&self.exponent))
        } else {
            self.mantissa.partial_cmp(&other.mantissa)
        }
    }
}

impl Add for Amount {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let sum = self.mantissa + other.mantissa;
        let are_doubles = self.exponent == 0 && other.exponent == 0;
        if are_doubles && sum.abs() <= f64::MAX { sum.into() } else { self.wide_sum(other) }
    }
}

impl Mul for Amount {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = self.mantissa * other.mantissa;
        let are_doubles = self.exponent == 0 && other.exponent == 0;
        if are_doubles && fits(product) { product.into() } else { self.wide_product(other) }
    }
}

/// 0/0 is 0, and anything else over 0 saturates.
impl Div for Amount {
    type Output = Self;

    #[inline]
    fn div(self, divisor: Self) -> Self {
        let quotient = self.mantissa / divisor.mantissa;
        let are_doubles = self.exponent == 0 && divisor.exponent == 0;
        if are_doubles && fits(quotient) { quotient.into() } else { self.wide_quotient(divisor) }
    }
}

impl Neg for Amount {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { mantissa: -self.mantissa, ..self }
    }
}

impl Sub for Amount {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.add(other.neg())
    }
}

impl Sum for Amount {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        let mut sum = Self::ZERO;
        for amount in amounts {
            sum = sum + amount;
        }
        sum
    }
}
