//! A stretch of time: how long it is, and how much of it pays.

use serde::Deserialize;

use crate::check::{Path, Rule};
use crate::{Amount, ErrorCode, Result};

pub(crate) const TICKS_PER_SECOND: f64 = 60.0;

/// How much time one call covers.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TickOptions {
    /// How many ticks pass. May be fractional, so a frame loop can pass its own delta.
    /// @default 1
    pub ticks: Option<f64>,
    /// How many seconds pass, in place of `ticks`.
    pub seconds: Option<f64>,
    /// How many ticks make a second.
    /// @default 60
    pub ticks_per_second: Option<f64>,
    /// The ticks between two rounds of the autobuyers.
    /// @default 60
    pub autobuy_every: Option<f64>,
}

/// What an absence pays.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OfflineOptions {
    /// Only this much of the absence pays, counted from its start.
    /// @default 86_400_000
    pub cap_ms: Option<f64>,
    /// How fast production's clock runs. Modifiers and autobuyers keep real time.
    /// @default 0.5
    pub rate: Option<f64>,
    /// How many ticks make a second.
    /// @default 60
    pub ticks_per_second: Option<f64>,
    /// The ticks between two rounds of the autobuyers.
    /// @default 60
    pub autobuy_every: Option<f64>,
}

/// For what turns the ticks of timed modifiers into seconds.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClockOptions {
    /// How many ticks make a second.
    /// @default 60
    pub ticks_per_second: Option<f64>,
}

impl ClockOptions {
    pub(crate) fn ticks_per_second(self) -> Result<f64> {
        check_ticks_per_second(self.ticks_per_second)
    }
}

pub(crate) fn check_ticks_per_second(option: Option<f64>) -> Result<f64> {
    option.map_or(Ok(TICKS_PER_SECOND), |given| Rule::Positive.argument("ticksPerSecond", given))
}

fn check_interval(option: Option<f64>) -> Result<f64> {
    option.map_or(Ok(60.0), |given| Rule::Positive.argument("autobuyEvery", given))
}

/// A checked stretch of time. A tick and an absence are both one of these, so they share all their code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    /// How far the clock moves.
    pub ticks: f64,
    /// How many of the first ticks pay.
    pub paid_ticks: f64,
    /// How fast production runs in them.
    pub rate: f64,
    pub ticks_per_second: f64,
    pub autobuy_every: f64,
}

impl Span {
    pub fn of_seconds(seconds: f64, ticks_per_second: f64) -> Self {
        let ticks = (seconds * ticks_per_second).min(f64::MAX);
        Self { ticks, paid_ticks: ticks, rate: 1.0, ticks_per_second, autobuy_every: 60.0 }
    }

    pub fn of_ticks(options: TickOptions) -> Result<Self> {
        let second = Self::of_seconds(1.0, check_ticks_per_second(options.ticks_per_second)?);
        let ticks = match (options.ticks, options.seconds) {
            (None, None) => 1.0,
            (Some(ticks), None) => Rule::NotNegative.argument("ticks", ticks)?,
            (None, Some(seconds)) => {
                Self::of_seconds(Rule::NotNegative.argument("seconds", seconds)?, second.ticks).ticks
            }
            _ => {
                return Err(Path::Root("seconds").error(ErrorCode::InvalidValue, &"can't be given together with ticks"));
            }
        };
        Ok(Self { ticks, paid_ticks: ticks, autobuy_every: check_interval(options.autobuy_every)?, ..second })
    }

    /// `None` if no time passed, or the player's clock was set back.
    pub fn of_absence(elapsed_ms: f64, options: OfflineOptions) -> Result<Option<Self>> {
        Rule::Finite.argument("elapsedMs", elapsed_ms)?;
        let cap_ms = Rule::NotNegative.argument("capMs", options.cap_ms.unwrap_or(86_400_000.0))?;
        let rate = Rule::NotNegative.argument("rate", options.rate.unwrap_or(0.5))?;
        let ticks_per_second = check_ticks_per_second(options.ticks_per_second)?;
        let autobuy_every = check_interval(options.autobuy_every)?;
        let to_ticks = |ms: f64| (Amount::from(ms) * ticks_per_second.into() / 1000.0.into()).to_f64();
        let (ticks, paid_ticks) = (to_ticks(elapsed_ms), to_ticks(elapsed_ms.min(cap_ms)));
        Ok((elapsed_ms > 0.0).then_some(Self { ticks, paid_ticks, rate, ticks_per_second, autobuy_every }))
    }

    /// On production's clock.
    #[inline]
    pub fn seconds(&self, ticks: f64) -> f64 {
        (ticks * self.rate / self.ticks_per_second).min(f64::MAX)
    }

    #[inline]
    pub fn ticks_in(&self, seconds: f64) -> f64 {
        seconds * self.ticks_per_second / self.rate
    }
}
