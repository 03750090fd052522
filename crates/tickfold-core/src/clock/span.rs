//! A stretch of time: how long it is, how much of it pays, and where it leaves the clock.

use serde::Deserialize;

use crate::check::{Path, Rule};
use crate::{ErrorCode, Result, Wide, check_clock, limits};

const TICKS_PER_SECOND: f64 = 60.0;
/// Up to here, 4,600 years at 60 ticks a second, the clock resolves a thousandth of a tick.
const FINE_CLOCK: f64 = (1u64 << 43) as f64;

/// How much time one call covers.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct TickOptions {
    /// How many ticks pass. May be fractional, so a frame loop can pass its own delta.
    /// @default 1
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub ticks: Option<f64>,
    /// How many ticks make a second.
    /// @default 60
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub ticks_per_second: Option<f64>,
}

/// What an absence pays.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct OfflineOptions {
    /// Only this much of the absence pays, counted from its start.
    /// @default 86_400_000
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub cap_ms: Option<f64>,
    /// The fraction of normal production that it pays.
    /// @default 0.5
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub rate: Option<f64>,
    /// How many ticks make a second.
    /// @default 60
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub ticks_per_second: Option<f64>,
}

/// A checked stretch of time. A tick and an absence are both one of these, so they share all their code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// How far modifiers age.
    pub ticks: f64,
    /// How many of the first ticks pay.
    pub paid_ticks: f64,
    /// The fraction of production that they pay.
    pub rate: f64,
    /// How many ticks make a second.
    pub ticks_per_second: f64,
}

pub(crate) fn check_ticks_per_second(option: Option<f64>) -> Result<f64> {
    Rule::Positive.argument("ticksPerSecond", option.unwrap_or(TICKS_PER_SECOND))
}

impl Span {
    /// # Errors
    /// If an option is out of range.
    pub fn of_ticks(options: TickOptions) -> Result<Self> {
        let ticks = Rule::NotNegative.argument("ticks", options.ticks.unwrap_or(1.0))?;
        Ok(Self {
            ticks,
            paid_ticks: ticks,
            rate: 1.0,
            ticks_per_second: check_ticks_per_second(options.ticks_per_second)?,
        })
    }

    /// `None` if no time passed, or the player's clock was set back.
    ///
    /// # Errors
    /// If `elapsed_ms` isn't finite, or an option is out of range.
    pub fn of_absence(elapsed_ms: f64, options: OfflineOptions) -> Result<Option<Self>> {
        Rule::Finite.argument("elapsedMs", elapsed_ms)?;
        let cap_ms = Rule::NotNegative.argument("capMs", options.cap_ms.unwrap_or(86_400_000.0))?;
        let rate = Rule::NotNegative.argument("rate", options.rate.unwrap_or(0.5))?;
        let ticks_per_second = check_ticks_per_second(options.ticks_per_second)?;
        let to_ticks = |ms: f64| (Wide::from(ms) * ticks_per_second.into()).divided_by(1000.0).to_f64();
        let (ticks, paid_ticks) = (to_ticks(elapsed_ms), to_ticks(elapsed_ms.min(cap_ms)));
        Ok((elapsed_ms > 0.0).then_some(Self { ticks, paid_ticks, rate, ticks_per_second }))
    }

    /// What an unchanging power pays.
    #[inline]
    pub fn pay(&self, power: f64) -> f64 {
        self.points(Wide::from(power) * self.paid_ticks.into())
    }

    #[inline]
    pub(crate) fn points(&self, power_ticks: Wide) -> f64 {
        (power_ticks * self.rate.into()).divided_by(self.ticks_per_second).to_f64()
    }

    /// The moment at which the span ends. Modifiers that expire by then drop.
    ///
    /// # Errors
    /// If `now` is not a valid clock reading.
    pub fn end(&self, now: f64) -> Result<f64> {
        Ok((check_clock(now)? + self.ticks).min(f64::MAX))
    }

    /// What the clock reads after a span that ends at `end`. Once it has grown coarse and no timed modifier depends
    /// on it, it starts again from 0, so that one absurd absence can't spoil every later buff.
    ///
    /// # Errors
    /// If a timed modifier would outlive the clock's range.
    pub fn clock_after(end: f64, last_expiry: f64) -> Result<f64> {
        if end > FINE_CLOCK && last_expiry <= end {
            Ok(0.0)
        } else if end > limits::EXACT_COUNT {
            Err(Path::Root("tick")
                .error(ErrorCode::LimitExceeded, &"would pass 2^53 while a timed modifier still runs"))
        } else {
            Ok(end)
        }
    }
}
