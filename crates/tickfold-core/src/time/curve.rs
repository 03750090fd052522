//! A number as it moves through one step.

use crate::Amount;

/// It is `value`, plus `scale` times a series that starts at 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Curve {
    pub value: Amount,
    pub series: Option<u32>,
    pub scale: Amount,
}

impl Curve {
    #[inline(always)]
    pub fn constant(value: Amount) -> Self {
        Self { value, series: None, scale: Amount::ZERO }
    }

    #[inline(always)]
    pub fn moves(&self) -> bool {
        self.series.is_some()
    }

    /// With its motion multiplied by `factor`, and starting from `value`.
    #[inline]
    pub fn scaled(self, factor: Amount, value: Amount) -> Self {
        if !self.moves() || factor.is_zero() {
            return Self::constant(value);
        }
        Self { value, series: self.series, scale: self.scale * factor }
    }

    /// As a multiple of its value at the start, which must not be 0.
    pub fn relative(self) -> Self {
        Self { value: Amount::ONE, series: self.series, scale: self.scale / self.value }
    }
}
