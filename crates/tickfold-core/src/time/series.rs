//! Power series in time, worked out one order after another.
//!
//! For 2 nests that each make 3 queens a second, and 3 queens that each make 2 drones, the queens gain 6t. The drones'
//! rate is then 2 × (3 + 6t), so they gain 6t + 6t². The next order is 0 throughout, and so the series are complete.

use std::range::Range;

use super::curve::Curve;
use crate::Amount;

/// A term this small beside the first changes no digit that matters.
const NEGLIGIBLE: f64 = 1e-14;
/// The size of the last term beside the first, in a step that is as long as its series allow.
const TOLERANCE: f64 = 1e-11;
const USUAL_ORDER: usize = 20;
const HIGHEST_ORDER: usize = 256;

/// How one series follows from others. An `Amount` in it is its own value at the start.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    /// Of a rate: what a source makes.
    Integral(Curve),
    Sum(Range<usize>),
    /// A curve that may come later in the list: the cap that a full stock rises with.
    Copy(Curve),
    Product(Curve, Curve),
    Quotient(Curve, Curve, Amount),
    /// Of a curve that starts at 1.
    Ln(Curve),
    /// As a multiple of its value at the start.
    Exp(Curve),
    /// Of a curve that starts at 1.
    Power(Curve, f64),
}

/// The orders at which a series isn't 0.
#[derive(Clone, Copy, Debug, Default)]
struct Extent {
    first: usize,
    second: usize,
    last: usize,
}

#[derive(Debug, Default)]
pub(super) struct Series {
    pub rules: Vec<Rule>,
    /// What the sums add.
    pub addends: Vec<Curve>,
    /// One row for each order from 1, with an entry for each rule.
    coefficients: Vec<Amount>,
    extents: Vec<Extent>,
    /// Of the horizon, by order.
    powers: Vec<Amount>,
    pub order: usize,
    /// Whether every further order is 0.
    pub is_complete: bool,
}

impl Series {
    pub fn clear(&mut self) {
        self.rules.clear();
        self.addends.clear();
        self.coefficients.clear();
        (self.order, self.is_complete) = (0, true);
    }

    pub fn add(&mut self, rule: Rule, value: Amount) -> Curve {
        self.rules.push(rule);
        Curve { value, series: Some(self.rules.len() as u32 - 1), scale: Amount::ONE }
    }

    /// A curve that starts at `value` and moves as all of `curves` do together.
    pub fn sum(&mut self, value: Amount, curves: impl Iterator<Item = Curve>) -> Curve {
        let first = self.addends.len();
        self.addends.extend(curves.filter(Curve::moves));
        match self.addends.len() - first {
            0 => Curve::constant(value),
            1 => Curve { value, ..self.addends.swap_remove(first) },
            _ => self.add(Rule::Sum((first..self.addends.len()).into()), value),
        }
    }

    /// The same curve, on a series that keeps within a double however large the curve is.
    pub fn narrowed(&mut self, curve: Curve) -> Curve {
        if curve.value.abs() < 1e100.into() {
            return curve;
        }
        let only = self.addends.len();
        self.addends.push(curve.relative());
        Curve { scale: curve.value, ..self.add(Rule::Sum((only..only + 1).into()), curve.value) }
    }

    #[inline(always)]
    pub fn own(&self, series: usize, order: usize) -> Amount {
        self.coefficients[(order - 1) * self.rules.len() + series]
    }

    #[inline(always)]
    pub fn coefficient(&self, curve: &Curve, order: usize) -> Amount {
        match curve.series {
            _ if order == 0 => curve.value,
            Some(series) => curve.scale * self.own(series as usize, order),
            None => Amount::ZERO,
        }
    }

    #[inline(always)]
    pub fn degree(&self, curve: &Curve) -> usize {
        curve.series.map_or(0, |series| self.extents[series as usize].last)
    }

    /// The terms of one series from the order `from` on, at a time.
    #[inline]
    pub fn tail(&self, series: usize, from: usize, seconds: Amount) -> Amount {
        let (mut sum, mut order) = (Amount::ZERO, self.extents[series].last);
        if order >= from {
            sum = self.own(series, order) * seconds;
            while order > 1 {
                order -= 1;
                sum = (if order >= from { sum + self.own(series, order) } else { sum }) * seconds;
            }
        }
        sum
    }

    pub fn at(&self, curve: &Curve, seconds: Amount) -> Amount {
        curve.series.map_or(curve.value, |series| curve.value + curve.scale * self.tail(series as usize, 1, seconds))
    }

    pub fn is_linear(&self) -> bool {
        self.rules.iter().all(|rule| matches!(rule, Rule::Integral(_) | Rule::Sum(_)))
    }

    /// The coefficient of order `k` of series `at`, from lower orders and from earlier series.
    #[inline(always)]
    fn next(&self, at: usize, k: usize) -> Amount {
        // A chain has nothing else.
        match &self.rules[at] {
            Rule::Integral(rate) if k - 1 > self.degree(rate) => Amount::ZERO,
            Rule::Integral(rate) => self.coefficient(rate, k - 1) / (k as f64).into(),
            _ => self.next_of_function(at, k),
        }
    }

    #[inline(never)]
    fn next_of_function(&self, at: usize, k: usize) -> Amount {
        let whole = Amount::from(k as f64);
        // Differentiating each of the last four leads to this, with other weights.
        let against_own = |curve: &Curve, weights| self.convolve(curve, at, k, weights) / whole;
        match &self.rules[at] {
            Rule::Integral(_) => unreachable!("`next` has taken it"),
            Rule::Sum(addends) => {
                let mut sum = Amount::ZERO;
                for curve in &self.addends[*addends] {
                    sum = sum + self.coefficient(curve, k);
                }
                sum
            }
            Rule::Copy(curve) => self.coefficient(curve, k),
            Rule::Product(a, b) => {
                let inner = self.convolve(a, b.series.unwrap_or_default() as usize, k, [1.0, 1.0]) / whole;
                inner * b.scale + a.value * self.coefficient(b, k) + b.value * self.coefficient(a, k)
            }
            Rule::Quotient(a, b, value) => {
                (self.coefficient(a, k) - *value * self.coefficient(b, k) - against_own(b, [1.0, 1.0])) / b.value
            }
            Rule::Ln(a) => self.coefficient(a, k) - against_own(a, [0.0, 1.0]),
            Rule::Exp(a) => self.coefficient(a, k) + against_own(a, [1.0, 0.0]),
            Rule::Power(a, exponent) => self.coefficient(a, k) * (*exponent).into() + against_own(a, [*exponent, -1.0]),
        }
    }

    /// The sum of `(u i + v j) × left[i] × right[j]`, over the orders from 1 for which `i + j = k`.
    #[inline(never)]
    fn convolve(&self, left: &Curve, right: usize, k: usize, [u, v]: [f64; 2]) -> Amount {
        let series = left.series.unwrap_or_default() as usize;
        let orders = k.saturating_sub(self.extents[right].last).max(1)..k.min(self.degree(left) + 1);
        let weight = |i: usize| u * i as f64 + v * (k - i) as f64;
        // Most of a step under feedback is spent here, so it is tried on bare doubles first.
        let mut double = 0.0;
        for i in orders.clone() {
            let (a, b) = (self.own(series, i).as_double(), self.own(right, k - i).as_double());
            double += a.unwrap_or(f64::NAN) * b.unwrap_or(f64::NAN) * weight(i);
        }
        let mut sum = Amount::from(double);
        if !double.is_normal() {
            sum = Amount::ZERO;
            for i in orders {
                sum = sum + self.own(series, i) * self.own(right, k - i) * weight(i).into();
            }
        }
        sum * left.scale
    }

    /// Returns whether the new order has anything but zeros.
    fn add_order(&mut self, passes: usize) -> bool {
        self.order += 1;
        let (k, row) = (self.order, self.coefficients.len());
        self.coefficients.resize(row + self.rules.len(), Amount::ZERO);
        let mut has_any = false;
        for visit in 0..passes * self.rules.len() {
            let at = if visit < self.rules.len() { visit } else { visit - self.rules.len() };
            let coefficient = self.next(at, k);
            self.coefficients[row + at] = coefficient;
            let extent = &mut self.extents[at];
            if !coefficient.is_zero() && extent.last < k {
                match (extent.first, extent.second) {
                    (0, _) => extent.first = k,
                    (_, 0) => extent.second = k,
                    _ => {}
                }
                (extent.last, has_any) = (k, true);
            }
        }
        has_any
    }

    /// After an order that is 0 throughout: whether a later one could still be something.
    fn has_more_to_come(&self, rule: &Rule) -> bool {
        match rule {
            Rule::Product(a, b) => self.degree(a) + self.degree(b) > self.order,
            Rule::Quotient(_, curve, _) | Rule::Ln(curve) | Rule::Exp(curve) | Rule::Power(curve, _) => {
                self.degree(curve) > 0
            }
            _ => false,
        }
    }

    /// Whether the latest order is negligible at the horizon, and no series has yet to start.
    fn is_latest_negligible(&self) -> bool {
        self.extents.iter().zip(&self.rules).enumerate().all(|(at, (extent, rule))| {
            let size =
                |order: usize| if order == 0 { Amount::ZERO } else { self.own(at, order).abs() * self.powers[order] };
            match rule {
                // t⁴ × t⁴ shows nothing for three orders.
                Rule::Product(a, b) if extent.first == 0 => self.degree(a) == 0 || self.degree(b) == 0,
                _ => {
                    extent.last < self.order
                        || size(self.order) <= size(extent.first).max(size(extent.second)) * NEGLIGIBLE.into()
                }
            }
        })
    }

    /// How long the last two orders stay within the tolerance.
    pub fn accurate_seconds(&self) -> Amount {
        let mut least = f64::INFINITY;
        for (at, &Extent { first, second, .. }) in self.extents.iter().enumerate() {
            for k in self.order - 1..self.order + 1 {
                let last = self.own(at, k).abs();
                if last.is_zero() || first == k {
                    continue;
                }
                let allowed = |j: usize| (self.own(at, j).abs() * TOLERANCE.into() / last).ln() / (k - j) as f64;
                let by_first = allowed(first);
                if by_first < least {
                    least = least.min(if second < k { by_first.max(allowed(second)) } else { by_first });
                }
            }
        }
        Amount::from(least.min(f64::MAX)).exp()
    }

    /// Works out as many orders as `horizon` seconds need, and returns for how many of those seconds they are accurate.
    pub fn expand(&mut self, horizon: f64) -> f64 {
        self.extents.clear();
        self.extents.resize(self.rules.len(), Extent::default());
        let passes = 1 + usize::from(self.rules.iter().any(|rule| matches!(rule, Rule::Copy(_))));
        // A chain needs one order for each link, and is then exact however long the step.
        let links = self.rules.iter().filter(|rule| matches!(rule, Rule::Integral(rate) if rate.moves())).count();
        let is_polynomial = self
            .rules
            .iter()
            .all(|rule| matches!(rule, Rule::Integral(_) | Rule::Sum(_) | Rule::Copy(_) | Rule::Product(..)));
        let (usual, mut negligible_orders) = (USUAL_ORDER + if is_polynomial { links.min(100) } else { 0 }, 0);
        let checks_from = if self.is_linear() { 10 } else { 2 };
        self.powers.clear();
        self.powers.push(Amount::ONE);
        loop {
            self.is_complete = !self.add_order(passes) && !self.rules.iter().any(|rule| self.has_more_to_come(rule));
            self.powers.push(self.powers[self.order - 1] * horizon.into());
            let is_negligible = !self.is_complete && self.order >= checks_from && self.is_latest_negligible();
            negligible_orders = if is_negligible { negligible_orders + 1 } else { 0 };
            if self.is_complete || negligible_orders == 2 {
                return horizon;
            }
            let latest_start = || self.extents.iter().map(|extent| extent.first).max().unwrap_or_default();
            if self.order == HIGHEST_ORDER || (self.order >= usual && self.order >= latest_start() + 12) {
                return self.accurate_seconds().to_f64().min(horizon);
            }
        }
    }
}
