//! Ticks and absences: paying production, and ageing modifiers.

use serde::Serialize;

use super::passage::Passage;
use super::{Bought, FlowKey, OfflineOptions, Span, TickOptions};
use crate::check::Path;
use crate::{Amount, ErrorCode, Game, Modifier, OfferId, Result, limits};

/// Up to here, 4,600 years at 60 ticks a second, the clock resolves a thousandth of a tick.
const FINE_CLOCK: f64 = (1u64 << 43) as f64;

/// A modifier that has dropped.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Expired {
    /// The key that it was under.
    pub target: String,
    /// Its source.
    pub source: String,
}

/// What happened while time passed.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TickResult {
    /// The points that production paid.
    pub points: Amount,
    /// The modifiers that dropped, target by target.
    pub expired: Vec<Expired>,
    /// With `autobuy`: how many of each item were bought, in the order of first purchase.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bought: Option<Vec<Bought>>,
}

impl Game {
    /// Pays production, ages modifiers, and buys from `autobuy` in each round.
    pub fn tick(&mut self, options: TickOptions, autobuy: Option<&[OfferId]>) -> Result<TickResult> {
        self.pass(Span::of_ticks(options)?, FlowKey::PLAY, autobuy)
    }

    /// Pays for the start of an absence, and ages modifiers over all of it. Does nothing unless `elapsed_ms` is above 0.
    pub fn catch_up(
        &mut self,
        elapsed_ms: f64,
        options: OfflineOptions,
        autobuy: Option<&[OfferId]>,
    ) -> Result<TickResult> {
        match Span::of_absence(elapsed_ms, options)? {
            Some(span) => self.pass(span, FlowKey::PLAY, autobuy),
            None => Ok(TickResult { bought: autobuy.map(|_| Vec::new()), ..TickResult::default() }),
        }
    }

    /// Ages modifiers without paying anything, and returns those that dropped.
    pub fn age(&mut self, options: TickOptions) -> Result<Vec<Expired>> {
        let span = Span::of_ticks(options)?;
        Ok(self.end_of(&span, false)?.map_or_default(|end| self.age_until(end)))
    }

    #[inline]
    pub(crate) fn pass(&mut self, span: Span, key: FlowKey, autobuy: Option<&[OfferId]>) -> Result<TickResult> {
        let end = self.end_of(&span, autobuy.is_some())?;
        self.stock_up(autobuy.unwrap_or_default());
        let mut passage = Passage::new(self, span, key, end.is_some())?;
        let bought = autobuy.map(|offers| self.pass_with_autobuyers(&mut passage, offers)).transpose()?;
        while passage.at < span.paid_ticks {
            passage.plan(self, span.paid_ticks);
            passage.finish(self);
        }
        let points = self.shown(passage.points);
        passage.close(self);
        Ok(TickResult { points, expired: end.map_or_default(|end| self.age_until(end)), bought })
    }

    /// Where a span takes the clock, which runs only for modifiers and autobuyers.
    fn end_of(&mut self, span: &Span, has_autobuyers: bool) -> Result<Option<f64>> {
        if !has_autobuyers && self.modifier_count() == 0 {
            return Ok(None);
        }
        let end = (self.clock() + span.ticks).min(f64::MAX);
        let complaint = if end > limits::EXACT_COUNT && self.last_expiry() > end {
            "would pass 2^53 while a timed modifier still runs"
        } else if has_autobuyers && (self.clock() + span.paid_ticks) / span.autobuy_every.min(1.0) > limits::EXACT_COUNT
        {
            "would pass 2^53 ticks, or rounds, while autobuyers run"
        } else {
            return Ok(Some(end));
        };
        Err(Path::Root("tick").error(ErrorCode::LimitExceeded, &complaint))
    }

    fn age_until(&mut self, end: f64) -> Vec<Expired> {
        self.write_clock(end);
        let mut expired = Vec::new();
        if self.has_overdue_modifiers() {
            for target in self.holdings.targets.clone() {
                let name = self.catalog.text(target).to_owned();
                let mut stays = |modifier: &Modifier| {
                    if !modifier.is_live(end) {
                        expired.push(Expired { target: name.clone(), source: modifier.source.clone() });
                    }
                    modifier.is_live(end)
                };
                if self.modifiers_on(target).and_then(|list| list.timeline.last()).is_some_and(|first| first.0 <= end) {
                    self.edit_modifiers(target, &mut stays, None);
                }
            }
        }
        // A clock that has grown coarse starts again, so that one absurd absence can't spoil every later buff.
        if end > FINE_CLOCK && self.last_expiry() <= end {
            self.write_clock(0.0);
        }
        expired
    }
}
