//! How long until something is so, if the player only waits. The same steps answer that as pay for time.

use super::crossing::home_in;
use super::passage::Passage;
use super::{FlowKey, Span};
use crate::compile::Timing;
use crate::game::Checkpoint;
use crate::{Amount, ClockOptions, FormulaId, Game, NameId, Result};

/// How far ahead anything is followed that takes more than one step to follow.
pub(crate) const HORIZON_SECONDS: f64 = 1e12;

/// An amount to have. Those with the same number make up one wait.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub number: usize,
    pub name: NameId,
    pub amount: Amount,
}

/// One amount that a goal still lacks.
struct Shortfall {
    goal: usize,
    stock: usize,
    amount: Amount,
}

impl Passage {
    /// When in the present step a stock reaches an amount that it starts below, if it does.
    pub(super) fn reaches(&self, stock: usize, amount: Amount, most: Amount) -> Option<f64> {
        let start = &self.expansion.stocks[stock];
        let series = &self.expansion.tracer.series;
        if series.order <= 2 && series.is_complete && self.pace == self.span.rate {
            let seconds = ((amount - start.counter.value) / start.rate).to_f64().max(0.0);
            let is_in_step = self.end == f64::MAX || self.span.ticks_in(seconds) <= self.length;
            if !start.cap.moves() {
                return (start.rate.is_positive() && amount <= start.cap.value && is_in_step).then_some(seconds);
            }
        }
        let mut progress = |ticks| {
            let held = self.stock_after(stock, ticks, most);
            (held >= amount, (held - start.counter.value) / (amount - start.counter.value))
        };
        (self.length > 0.0).then(|| home_in(0.0, self.length, &mut progress))?.map(|ticks| self.span.seconds(ticks))
    }
}

impl Game {
    /// By number, the seconds until the goals are met, or nothing for never. The numbers must ascend.
    /// One of over `at_most` seconds may be given as just that.
    pub(crate) fn waits(
        &mut self,
        goals: &[Goal],
        key: FlowKey,
        ticks_per_second: f64,
        at_most: f64,
    ) -> Result<Vec<Option<f64>>> {
        let (flows, most) = (self.checked_flows(key)?, self.notation.max());
        let (mut waits, mut shortfalls) =
            (vec![Some(0.0_f64); goals.last().map_or(0, |last| last.number + 1)], Vec::with_capacity(goals.len()));
        for &Goal { number: goal, name, amount } in goals {
            if self.has_enough(name, amount) {
                continue;
            }
            match flows.stocks.iter().position(|stock| stock.name == name && self.counter(stock.counter).is_present) {
                Some(stock) if amount < most => shortfalls.push(Shortfall { goal, stock, amount }),
                _ => waits[goal] = None,
            }
        }
        shortfalls.retain(|shortfall| waits[shortfall.goal].is_some());
        if shortfalls.is_empty() {
            return Ok(waits);
        }
        let mut rest = None;
        self.look_ahead(key, Span::of_seconds(f64::MAX, ticks_per_second), &mut |_, passage| {
            shortfalls.retain(|&Shortfall { goal, stock, amount }| {
                let Some(seconds) = passage.reaches(stock, amount, most) else { return true };
                waits[goal] =
                    waits[goal].map(|wait| wait.max(passage.span.seconds(passage.at) + seconds).min(f64::MAX));
                false
            });
            let seconds = passage.span.seconds(passage.end);
            if shortfalls.is_empty() || passage.end == f64::MAX || seconds > HORIZON_SECONDS {
                return true;
            }
            let is_coming = |&Shortfall { stock, amount, .. }: &Shortfall| {
                let start = &passage.expansion.stocks[stock];
                start.rate.is_positive() && amount <= start.cap.value
            };
            rest = (seconds > at_most && shortfalls.iter().all(is_coming)).then_some(at_most);
            rest.is_some()
        })?;
        shortfalls.iter().for_each(|shortfall| waits[shortfall.goal] = rest);
        Ok(waits)
    }

    /// Whether every rate will stay as it is while the player waits.
    pub(crate) fn is_steady(&mut self, key: FlowKey) -> Result<bool> {
        let flows = self.checked_flows(key)?;
        let may_expire = key.timing == Timing::Now && self.has_timed_modifiers();
        Ok(flows.moving.is_empty() && !may_expire)
    }

    /// The seconds until a formula holds: 0 if it does, and nothing if it won't within 1e12.
    pub fn seconds_until(&mut self, formula: FormulaId, options: ClockOptions) -> Result<Option<f64>> {
        let (holds, span) =
            (self.condition_node(formula)?, Span::of_seconds(HORIZON_SECONDS, options.ticks_per_second()?));
        Ok(self.watch(FlowKey { watched: Some(holds), ..FlowKey::PLAY }, span, usize::MAX)?.0)
    }

    /// The seconds until the key's watched node holds, if that is in the span and takes at most so much work. Also the
    /// work that it took.
    pub(crate) fn watch(&mut self, key: FlowKey, span: Span, most_work: usize) -> Result<(Option<f64>, usize)> {
        let (holds, mut found, mut work) = (key.watched.unwrap_or_default(), None, 0_usize);
        self.look_ahead(key, span, &mut |game, passage| {
            found = (!game.graph.value(holds).is_zero()).then(|| span.seconds(passage.at));
            work = work.saturating_add(passage.work());
            let is_still = !passage.flows.moves(holds) && game.next_expiry().is_infinite();
            found.is_some() || is_still || passage.at >= span.ticks || work > most_work
        })?;
        Ok((found, work))
    }

    /// Shows `is_enough` each step before it is taken, and then puts the game back.
    fn look_ahead(
        &mut self,
        key: FlowKey,
        span: Span,
        is_enough: &mut dyn FnMut(&mut Self, &Passage) -> bool,
    ) -> Result<()> {
        let mut passage = Passage::new(self, span, key, self.has_timed_modifiers())?;
        passage.is_exact = false;
        let mut checkpoint: Option<Checkpoint> = None;
        loop {
            passage.plan(self, span.ticks);
            if is_enough(self, &passage) {
                break;
            }
            checkpoint.get_or_insert_with(|| self.checkpoint());
            passage.finish(self);
        }
        passage.close(self);
        checkpoint.iter().for_each(|checkpoint| self.go_back(checkpoint));
        Ok(())
    }
}
