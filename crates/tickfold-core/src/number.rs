//! Arithmetic that can't give NaN or infinity.

use std::ops::{Add, Mul, Neg, Sub};

/// What the formulas compute with: [`Wide`] for values, and a before-and-after pair for what-ifs.
pub(crate) trait Number: Copy + From<f64> + Add<Output = Self> + Mul<Output = Self> {
    /// Zero in place of anything below it.
    fn floored(self) -> Self;
}

pub(crate) fn saturate(value: f64) -> f64 {
    value.clamp(f64::MIN, f64::MAX)
}

/// A double with room for a larger exponent. It rounds as a double does, but only a final result can overflow, so
/// 1e200 × 1e200 × 1e-300 is 1e100 in any order, and zero times anything is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wide {
    scaled: f64,
    /// A power of two. It is 0 for everything that fits a double, which keeps the common case one instruction.
    exponent: i32,
}

impl Wide {
    pub(crate) const ZERO: Self = Self { scaled: 0.0, exponent: 0 };
    pub(crate) const ONE: Self = Self { scaled: 1.0, exponent: 0 };

    /// The nearest double, at most `f64::MAX` in size.
    #[inline]
    pub fn to_f64(self) -> f64 {
        saturate(self.to_f64_or_infinity()) + 0.0
    }

    #[inline]
    pub(crate) fn to_f64_or_infinity(self) -> f64 {
        if self.exponent == 0 { self.scaled } else { self.rescaled() }
    }

    /// Two doubles from which [`Wide::from_parts`] rebuilds the number.
    pub fn to_parts(self) -> [f64; 2] {
        [self.scaled, self.exponent.into()]
    }

    /// The inverse of [`Wide::to_parts`].
    pub fn from_parts([scaled, exponent]: [f64; 2]) -> Self {
        Self { scaled, exponent: exponent as i32 }
    }

    pub(crate) fn is_negative(self) -> bool {
        self.scaled < 0.0
    }

    pub(crate) fn is_positive(self) -> bool {
        self.scaled > 0.0
    }

    pub(crate) fn min(self, other: Self) -> Self {
        if (self - other).is_negative() { self } else { other }
    }

    pub(crate) fn max(self, other: Self) -> Self {
        -(-self).min(-other)
    }

    /// The divisor must be above zero.
    #[inline]
    pub(crate) fn divided_by(self, divisor: f64) -> Self {
        let quotient = self.scaled / divisor;
        if self.exponent == 0 && quotient.is_normal() { quotient.into() } else { self.wide_quotient(divisor) }
    }

    #[cold]
    fn rescaled(self) -> f64 {
        libm::ldexp(self.scaled, self.exponent)
    }

    /// A fraction in [0.5, 1) and its power of two.
    fn split(self) -> (f64, i32) {
        let (fraction, exponent) = libm::frexp(self.scaled);
        (fraction, exponent.saturating_add(self.exponent))
    }

    fn join(scaled: f64, exponent: i32) -> Self {
        let wide = Self { scaled, exponent };
        let plain = wide.rescaled();
        if plain.is_normal() || scaled == 0.0 { plain.into() } else { wide }
    }

    #[cold]
    #[inline(never)]
    fn wide_sum(self, other: Self) -> Self {
        if self.scaled == 0.0 || other.scaled == 0.0 {
            return if self.scaled == 0.0 { other } else { self };
        }
        let ((a, a_exponent), (b, b_exponent)) = (self.split(), other.split());
        let top = a_exponent.max(b_exponent);
        Self::join(libm::ldexp(a, a_exponent.saturating_sub(top)) + libm::ldexp(b, b_exponent.saturating_sub(top)), top)
    }

    #[inline(never)]
    fn wide_product(self, other: Self) -> Self {
        if self.scaled == 0.0 || other.scaled == 0.0 {
            return Self::ZERO;
        }
        let ((a, a_exponent), (b, b_exponent)) = (self.split(), other.split());
        Self::join(a * b, a_exponent.saturating_add(b_exponent))
    }

    #[cold]
    #[inline(never)]
    fn wide_quotient(self, divisor: f64) -> Self {
        let ((a, a_exponent), (b, b_exponent)) = (self.split(), libm::frexp(divisor));
        Self::join(a / b, a_exponent.saturating_sub(b_exponent))
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(scaled: f64) -> Self {
        Self { scaled, exponent: 0 }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let sum = self.scaled + other.scaled;
        if self.exponent == 0 && other.exponent == 0 && sum.abs() <= f64::MAX {
            sum.into()
        } else {
            self.wide_sum(other)
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = self.scaled * other.scaled;
        let fits = (f64::MIN_POSITIVE..=f64::MAX).contains(&product.abs());
        if self.exponent == 0 && other.exponent == 0 && fits { product.into() } else { self.wide_product(other) }
    }
}

impl Neg for Wide {
    type Output = Self;

    fn neg(self) -> Self {
        Self { scaled: -self.scaled, ..self }
    }
}

impl Sub for Wide {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(other.neg())
    }
}

impl Number for Wide {
    #[inline]
    fn floored(self) -> Self {
        if self.is_negative() { Self::ZERO } else { self }
    }
}

/// A position in some list, with the two keys that order it.
pub(crate) type Keyed = (f64, f64, usize);

/// Least first, and ties by position. Everything sorts through here because each sort adds kilobytes to the wasm.
#[inline(never)]
pub(crate) fn sort(entries: &mut [Keyed]) {
    entries.sort_unstable_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
}
