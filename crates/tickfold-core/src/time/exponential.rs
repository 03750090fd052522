//! Past where its series holds, a source goes on as an exponential.

use super::Flows;
use super::expansion::Expansion;
use crate::Amount;

impl Expansion {
    /// How fast, per second, a source's rate grows as a fraction of itself.
    fn growth(&self, source: usize) -> Amount {
        let series = &self.tracer.series;
        if series.order < 2 || self.sources[source].rate.is_zero() {
            return Amount::ZERO;
        }
        series.own(source, 2) * 2.0.into() / series.own(source, 1)
    }

    fn follows_growth(&self, source: usize, growth: Amount, orders: usize, within: f64) -> bool {
        let series = &self.tracer.series;
        (2..=orders.min(series.order)).all(|k| {
            let expected = series.own(source, k - 1) * growth / (k as f64).into();
            (series.own(source, k) - expected).abs() <= expected.abs() * within.into()
        })
    }

    /// Whether all that moves is one exponential, which then needs no steps.
    pub(super) fn grows_as_one(&self) -> bool {
        let sources = 0..self.sources.len();
        let growth = sources.clone().map(|source| self.growth(source)).fold(Amount::ZERO, Amount::max);
        let follows = |source, growth| self.follows_growth(source, growth, usize::MAX, 1e-13);
        self.tracer.guards.is_empty()
            && self.tracer.series.is_linear()
            && self.stocks.iter().all(|stock| !stock.cap.moves())
            && sources.into_iter().all(|source| follows(source, growth) || follows(source, Amount::ZERO))
    }

    /// For a step that is far longer than its series hold. Each stock goes on doubling as often as it does now, which
    /// keeps stocks that are powers of each other on their path, whatever it does to the time.
    pub(super) fn leap(&mut self, flows: &Flows, most: Amount) {
        for (start, stock) in self.stocks.iter().zip(&flows.stocks) {
            let held = start.counter.value;
            let is_doubling = held.is_positive() && held < start.cap.value.min(most);
            self.leaps.resize(stock.sources.end, if is_doubling { start.rate / held } else { Amount::ZERO });
        }
    }

    /// In place of its [curvature](Expansion::curvature).
    #[cold]
    pub(super) fn extrapolated(&self, source: usize, seconds: Amount) -> Amount {
        let leap = self.leaps.get(source).copied();
        let growth = leap.unwrap_or_else(|| self.growth(source));
        let exponent = growth * seconds;
        let is_unlike = || growth.is_positive() && !self.follows_growth(source, growth, 3, 1e-3);
        match leap {
            Some(_) if exponent < 0.01.into() => Amount::ZERO,
            None if exponent.abs() < 1e-5.into() || is_unlike() => {
                self.tracer.series.own(source, 2) * seconds * seconds
            }
            _ => self.sources[source].rate * ((exponent.exp() - Amount::ONE) / growth - seconds),
        }
    }
}
