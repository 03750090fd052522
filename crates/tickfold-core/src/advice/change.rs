//! A number together with how much a purchase would move it.

use std::ops::{Add, Mul};

use crate::number::Number;

/// Running a formula on these gives the change in its result without subtracting two large numbers, so a small gain
/// stays accurate beside a huge total. Overflow shows as a `delta` that isn't finite.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub before: f64,
    pub delta: f64,
}

impl Change {
    #[inline(always)]
    pub fn after(self) -> f64 {
        self.before + self.delta
    }

    /// This number, moved further by `delta`.
    #[inline(always)]
    pub fn plus(self, delta: f64) -> Self {
        Self { delta: self.delta + delta, ..self }
    }

    /// This number, grown by a fraction of itself.
    #[inline(always)]
    pub fn grown(self, growth: f64) -> Self {
        self.plus(self.after() * growth)
    }
}

impl From<f64> for Change {
    #[inline(always)]
    fn from(before: f64) -> Self {
        Self { before, delta: 0.0 }
    }
}

impl Add for Change {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { before: self.before + other.before, delta: self.delta + other.delta }
    }
}

impl Mul for Change {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self { before: self.before * other.before, delta: self.delta * other.after() + self.before * other.delta }
    }
}

impl Number for Change {
    #[inline(always)]
    fn floored(self) -> Self {
        if self.before < 0.0 || self.after() < 0.0 {
            // `clamp`, unlike `max`, lets a NaN through to be noticed.
            let [before, after] = [self.before, self.after()].map(|value| value.clamp(0.0, f64::INFINITY));
            Self { before, delta: after - before }
        } else {
            self
        }
    }
}
