//! Powers, roots, logarithms and rounding. All use `libm`, so that every machine gives the same bits.

use std::f64::consts::{LN_10, LOG10_E};

use super::{Amount, MAX_EXPONENT, fits, scale};

impl Amount {
    pub(crate) fn is_whole(self) -> bool {
        self.exponent > 0 || self.floor() == self
    }

    #[inline]
    pub(crate) fn floor(self) -> Self {
        match self.exponent {
            0 => self.mantissa.floor().into(),
            1.. => self,
            _ => -Self::from(self.is_negative()),
        }
    }

    #[inline]
    pub(crate) fn ceil(self) -> Self {
        -(-self).floor()
    }

    /// A half goes up.
    pub(crate) fn round(self) -> Self {
        let floor = self.floor();
        floor + (self - floor >= 0.5.into()).into()
    }

    /// The remainder, with the divisor's sign.
    pub(crate) fn modulo(self, divisor: Self) -> Self {
        if divisor.is_zero() {
            return Self::ZERO;
        }
        let rest = match (self.as_double(), divisor.as_double()) {
            (Some(a), Some(b)) => libm::fmod(a, b).into(),
            _ if self.abs() < divisor.abs() => self,
            // The digits that would hold the remainder were never kept.
            _ if (self / divisor).abs() > 1e15.into() => Self::ZERO,
            _ => self - divisor * (self / divisor).floor(),
        };
        if !rest.is_zero() && rest.is_negative() != divisor.is_negative() { rest + divisor } else { rest }
    }

    /// 0 for an amount of 0 or less.
    pub(crate) fn log10(self) -> f64 {
        if !self.is_positive() {
            return 0.0;
        }
        match self.split() {
            (1.0, exponent) => exponent as f64,
            _ => libm::log10(self.mantissa) + self.exponent as f64,
        }
    }

    /// 0 for an amount of 0 or less.
    pub(crate) fn ln(self) -> f64 {
        if self.is_positive() { libm::log(self.mantissa) + self.exponent as f64 * LN_10 } else { 0.0 }
    }

    pub(crate) fn exp(self) -> Self {
        let double = libm::exp(self.to_f64());
        if fits(double) { double.into() } else { Self::ten_to(self.to_f64() * LOG10_E, 0.0) }
    }

    /// 0 for a negative amount.
    pub(crate) fn sqrt(self) -> Self {
        self.at_least_zero().root(2, f64::sqrt)
    }

    pub(crate) fn cbrt(self) -> Self {
        self.root(3, libm::cbrt)
    }

    fn root(self, degree: i64, of_double: fn(f64) -> f64) -> Self {
        let root = of_double(scale(self.mantissa, self.exponent.rem_euclid(degree)));
        if self.exponent == 0 { root.into() } else { Self::join(root, self.exponent.div_euclid(degree)) }
    }

    /// 0 for a negative base to a fractional power.
    pub(crate) fn pow(self, power: Self) -> Self {
        if power.is_zero() || self == 1.0 {
            return Self::ONE;
        }
        if power == 1.0 {
            return self;
        }
        if self.is_zero() {
            return if power.is_positive() { Self::ZERO } else { Self::MAX };
        }
        if self.is_negative() {
            let size = if power.is_whole() { self.abs().pow(power) } else { Self::ZERO };
            return if power.modulo(2.0.into()) == 1.0 { -size } else { size };
        }
        let power = power.to_f64();
        if self == 10.0 && power.floor() == power {
            return Self::ten_to(power, 0.0);
        }
        match self.as_double().map(|base| libm::pow(base, power)) {
            Some(double) if fits(double) => double.into(),
            // Just past a double, two squarings lose fewer digits than a logarithm does.
            Some(_) if self.split().0 != 1.0 && fits(libm::pow(self.mantissa, power / 4.0)) => {
                let root = Self::from(libm::pow(self.mantissa, power / 4.0));
                (root * root) * (root * root)
            }
            _ => Self::ten_to(power * self.exponent as f64, power * libm::log10(self.mantissa)),
        }
    }

    /// `10^(large + small)`. The two stay apart, so that the large one doesn't swallow the other's digits.
    pub(super) fn ten_to(large: f64, small: f64) -> Self {
        let whole = large.floor() + small.floor();
        if whole.abs() < MAX_EXPONENT as f64 {
            Self::join(libm::pow(10.0, (large - large.floor()) + (small - small.floor())), whole as i64)
        } else if whole > 0.0 || (whole.is_nan() && large > 0.0) {
            Self::MAX
        } else {
            Self::ZERO
        }
    }

    /// The sum, and what rounding dropped from it.
    pub(crate) fn add_exactly(self, other: Self) -> (Self, Self) {
        let sum = self + other;
        let (larger, smaller) = if self.abs() >= other.abs() { (self, other) } else { (other, self) };
        (sum, smaller - (sum - larger))
    }

    /// For an amount past a double: its mantissa, and that of a `gain` which is no larger, at the same power of ten.
    #[inline]
    pub(crate) fn beside(self, gain: Self) -> Option<[f64; 2]> {
        let (mantissa, exponent) = (self.exponent > 0 && gain.is_positive()).then(|| gain.split())?;
        (0..=308)
            .contains(&(self.exponent - exponent))
            .then(|| [self.mantissa, scale(mantissa, exponent - self.exponent)])
    }

    /// With another mantissa from [`Amount::beside`].
    #[inline]
    pub(crate) fn with_mantissa(self, mantissa: f64) -> Self {
        Self::join_wide(mantissa, self.exponent)
    }

    /// The quotient, and what rounding dropped from it, so that sixty sixtieths make one.
    #[inline]
    pub(crate) fn divide_exactly(self, divisor: f64) -> (Self, Self) {
        let quotient = self / divisor.into();
        let (Some(dividend), Some(rounded)) = (self.as_double(), quotient.as_double()) else {
            return (quotient, Self::ZERO);
        };
        // Halves of 26 bits multiply without rounding. WebAssembly has no fused multiply-add to do this.
        let halves = |value: f64| {
            let high = f64::from_bits(value.to_bits() & !0x7ff_ffff);
            (high, value - high)
        };
        let ((a, b), (c, d)) = (halves(rounded), halves(divisor));
        (quotient, ((dividend - a * c - a * d - b * c - b * d) / divisor).into())
    }
}
