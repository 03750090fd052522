//! Rough waiting times, from one step of production. A player who is only comparing them needs no more.

use super::crossing::bisect;
use super::passage::Passage;
use super::{FlowKey, HORIZON_SECONDS, Span, TICKS_PER_SECOND};
use crate::{Amount, Game, NameId, Result};

/// The last bits of a wait that are left open: it is within 1%.
const OPEN_BITS: u32 = 45;

pub(crate) struct Outlook {
    passage: Passage,
    work: usize,
}

impl Outlook {
    pub fn new(game: &mut Game, key: FlowKey) -> Result<Self> {
        let span = Span::of_seconds(HORIZON_SECONDS, TICKS_PER_SECOND);
        let mut passage = Passage::new(game, span, key, false)?;
        passage.plan_past_events(game);
        Ok(Self { work: passage.work(), passage })
    }

    /// Until a stock reaches an amount, or any longer time if that is over `at_most`. Past the step, it is `steadily`:
    /// what it would be at today's rate.
    pub fn seconds_until(&mut self, name: NameId, amount: Amount, steadily: f64, at_most: f64) -> f64 {
        let Self { passage, work } = self;
        let Some(stock) = passage.flows.stocks.iter().position(|stock| stock.name == name) else { return steadily };
        let mut has_reached = |ticks| {
            *work += 1;
            passage.roughly_after(stock, ticks) >= amount
        };
        let until = passage.length.min(passage.span.ticks_in(at_most));
        if until > 0.0 && has_reached(until) {
            passage.span.seconds(bisect(0.0, until, OPEN_BITS, &mut has_reached))
        } else {
            steadily.max(passage.span.seconds(until))
        }
    }

    /// Returns about how much work it all was.
    pub fn close(self, game: &mut Game) -> usize {
        self.passage.close(game);
        self.work
    }
}
