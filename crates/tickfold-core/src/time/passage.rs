//! Takes a game through a span of time, step by step.

use std::sync::Arc;

use super::expansion::{Expansion, StockStart};
use super::stairs::{EXACT_CLIMB, QUICK_CLIMB};
use super::stride::Struggles;
use super::trace::Tracer;
use super::{FlowKey, Flows, Span};
use crate::compile::Timing;
use crate::game::Counter;
use crate::order::Bits;
use crate::{Amount, Game, Result};

/// The steps that accuracy and events may cut short in one call. After those, steps are [coarse](super::stride).
const FINE_STEPS: u32 = 250_000;

pub(super) struct Passage {
    pub span: Span,
    pub key: FlowKey,
    pub flows: Arc<Flows>,
    pub expansion: Box<Expansion>,
    /// The clock at the start, if it runs.
    pub clock: Option<f64>,
    /// Ticks since the start, up to the start of the present step.
    pub at: f64,
    /// The length of that step, which is known even where `at` is too large to show it.
    pub length: f64,
    /// How fast production runs in it.
    pub pace: Amount,
    /// Where it ends.
    pub end: f64,
    /// The expiry at which it ends, if it does.
    expiry: Option<f64>,
    pub points: Amount,
    pub fine_steps_left: u32,
    /// If not, [stairs](super::stairs) are smoothed sooner.
    pub is_exact: bool,
    pub struggles: Struggles,
}

impl Passage {
    pub fn new(game: &mut Game, span: Span, key: FlowKey, is_clock_running: bool) -> Result<Self> {
        Ok(Self {
            span,
            key,
            flows: game.checked_flows(key)?,
            expansion: game.expansion.take().unwrap_or_default(),
            clock: (is_clock_running && key.timing == Timing::Now).then(|| game.clock()),
            at: 0.0,
            length: 0.0,
            pace: span.rate.into(),
            end: 0.0,
            expiry: None,
            points: Amount::ZERO,
            fine_steps_left: FINE_STEPS,
            is_exact: true,
            struggles: Struggles::default(),
        })
    }

    /// Starts a step, which goes as far towards `until` as it can.
    #[inline]
    pub fn plan(&mut self, game: &mut Game, until: f64) {
        let expiry = game.next_expiry();
        let expires_at = self.clock.map_or(f64::INFINITY, |start| (expiry - start).max(self.at));
        (self.end, self.expiry) = if expires_at <= until { (expires_at, Some(expiry)) } else { (until, None) };
        (self.length, self.pace) = (self.end - self.at, self.span.rate.into());
        self.expansion.tracer.is_coarse = self.fine_steps_left == 0;
        let horizon = self.span.seconds(self.length);
        let mut accurate = self.expansion.start(game, &self.flows, horizon);
        if accurate < horizon || !self.flows.stairs.is_empty() {
            let climb = if self.is_exact && self.fine_steps_left > 0 { EXACT_CLIMB } else { QUICK_CLIMB };
            let so_far = (self.span.seconds(self.at), climb);
            accurate = self.expansion.simplify(game, &self.flows, horizon, so_far).unwrap_or(accurate);
        }
        let tracer = &self.expansion.tracer;
        if horizon > 0.0 && (accurate < horizon || tracer.is_sampled || !tracer.guards.is_empty()) {
            let whole = self.length;
            self.shorten(game, horizon, accurate);
            if self.length < whole {
                (self.end, self.expiry) = ((self.at + self.length).min(self.end), None);
            }
        }
    }

    /// Starts a step that is as long as its series are accurate, whatever would happen in it.
    pub fn plan_past_events(&mut self, game: &mut Game) {
        self.length = self.span.ticks_in(self.expansion.start(game, &self.flows, self.span.seconds(self.span.ticks)));
    }

    /// About how much work the present step took.
    pub fn work(&self) -> usize {
        let Tracer { series, guards, .. } = &self.expansion.tracer;
        8 + self.flows.moving.len() + (series.rules.len() + 4 * guards.len()) * series.order / 4
    }

    /// On production's clock.
    #[inline]
    pub fn seconds(&self, ticks: f64) -> Amount {
        Amount::from(ticks) * self.pace / self.span.ticks_per_second.into()
    }

    /// What a steady rate makes in some ticks, and what rounding drops from that.
    #[inline]
    fn steadily(&self, rate: Amount, ticks: f64) -> (Amount, Amount) {
        (rate * ticks.into() * self.pace).divide_exactly(self.span.ticks_per_second)
    }

    /// A stock after `ticks` of the step, in which its sources made `high + low`. Also what its cap let through.
    #[inline]
    fn filled(&self, stock: &StockStart, ticks: f64, (high, low): (Amount, Amount), most: Amount) -> (Counter, Amount) {
        let series = &self.expansion.tracer.series;
        let cap = if stock.cap.moves() { series.at(&stock.cap, self.seconds(ticks)) } else { stock.cap.value };
        if high.is_zero() || stock.counter.value >= cap {
            return (stock.counter, Amount::ZERO);
        }
        let paid = if cap < Amount::MAX { high.min(cap - stock.counter.value) } else { high };
        (stock.counter.plus(high, low, cap.min(most)), paid)
    }

    /// What a stock would hold after `ticks` of the step.
    pub fn stock_after(&self, at: usize, ticks: f64, most: Amount) -> Amount {
        let stock = &self.expansion.stocks[at];
        let (high, low) = self.steadily(stock.rate, ticks);
        self.filled(stock, ticks, ((high + self.curvature(at, ticks)).at_least_zero(), low), most).0.value
    }

    /// The same, but for its last digits, in half the time.
    pub fn roughly_after(&self, at: usize, ticks: f64) -> Amount {
        let stock = &self.expansion.stocks[at];
        if stock.cap.value < Amount::MAX {
            return self.stock_after(at, ticks, Amount::MAX);
        }
        stock.counter.value + self.made_for(at, ticks)
    }

    /// By all the sources of a stock, whatever its cap lets through.
    pub fn made_for(&self, stock: usize, ticks: f64) -> Amount {
        (self.expansion.stocks[stock].rate * self.seconds(ticks) + self.curvature(stock, ticks)).at_least_zero()
    }

    /// Of all the sources of a stock.
    fn curvature(&self, stock: usize, ticks: f64) -> Amount {
        let (seconds, mut sum) = (self.seconds(ticks), Amount::ZERO);
        for source in self.flows.stocks[stock].sources {
            sum = sum + self.expansion.curvature(source, seconds);
        }
        sum
    }

    /// Puts the game where it would be after `ticks` of the step, and returns the points that this pays. It may be
    /// called again for another moment, and then need move only the stocks that are `in_sight`.
    #[inline]
    pub fn place(&self, game: &mut Game, ticks: f64, in_sight: Option<&Bits>) -> Amount {
        let (most, seconds) = (game.notation.max(), self.seconds(ticks));
        let (paid_ticks, ticks_per_second) = (Amount::from(ticks) * self.pace, self.span.ticks_per_second.into());
        let mut points = Amount::ZERO;
        for (at, (stock, start)) in self.flows.stocks.iter().zip(&self.expansion.stocks).enumerate() {
            let is_idle = || self.expansion.sources[stock.sources].iter().all(|source| source.is_idle);
            let is_unseen = in_sight.is_some_and(|stocks| !stocks.contains(at as u32));
            if is_unseen || !start.counter.is_present || (start.rate.is_zero() && is_idle()) {
                continue;
            }
            let (mut high, low) = self.steadily(start.rate, ticks);
            for source in stock.sources {
                let (from, curvature) = (&self.expansion.sources[source], self.expansion.curvature(source, seconds));
                high = high + curvature;
                if let Some(made) = self.flows.sources[source].made.filter(|_| from.made.is_present) {
                    let gain = (from.rate * paid_ticks / ticks_per_second + curvature).at_least_zero();
                    game.write_inline(made, from.made.plus(gain, Amount::ZERO, most));
                }
            }
            let high = high.at_least_zero();
            let (filled, paid) = self.filled(start, ticks, (high, low), most);
            game.write_stock(stock.counter, filled);
            if start.earned.is_present {
                game.write(stock.earned, start.earned.plus(high, low, most));
            }
            points = if at == 0 { paid } else { points };
        }
        points
    }

    /// Takes the whole step.
    #[inline]
    pub fn finish(&mut self, game: &mut Game) {
        self.points = self.points + self.place(game, self.length, None);
        self.at = self.end;
        if let Some(start) = self.clock {
            game.write_clock(self.expiry.unwrap_or((start + self.at).min(f64::MAX).max(game.clock())));
        }
    }

    /// Ends the step early, at `end`.
    pub fn cut(&mut self, end: f64) {
        if end < self.end {
            (self.end, self.length, self.expiry) = (end, end - self.at, None);
        }
    }

    pub fn close(self, game: &mut Game) {
        game.expansion = Some(self.expansion);
    }
}

impl Game {
    #[inline]
    pub(super) fn checked_flows(&mut self, key: FlowKey) -> Result<Arc<Flows>> {
        let flows = self.flows(key)?;
        for stock in flows.stocks[1..].iter().filter(|stock| !self.counter(stock.counter).is_present) {
            if let Some(building) = flows.sources[stock.sources].iter().find_map(|source| source.building) {
                let place = &self.catalog.entry(building).place;
                return Err(place.with_path(|path| self.no_such_stock(path.field("produces"), stock.name)));
            }
        }
        Ok(flows)
    }
}
