//! Time for a player who waits to buy something, and who looks up when anything else is unlocked.

use super::crossing::bisect;
use super::passage::Passage;
use super::{FlowKey, Goal, Span};
use crate::graph::Node;
use crate::{Game, Result};

/// A wait is this much longer than it need be, as a fraction of the time played, so that rounding in a replay doesn't
/// leave the player short.
pub(crate) const MARGIN: f64 = 1e-12;
/// The last bits that are left open of the moment of an unlock: it is within 1e-6 of the wait.
const UNLOCK_BITS: u32 = 32;
/// A wait stops after this many steps, so that its caller can count the work.
const STEPS: usize = 64;

/// What a player waits for. Times are in seconds.
pub(crate) struct Idling<'a> {
    /// Its watched node ends the wait by holding.
    pub key: FlowKey,
    pub ticks_per_second: f64,
    /// Having all of these ends the wait, if there are any.
    pub costs: &'a [Goal],
    /// So does any of these holding.
    pub unlocks: &'a [Node],
    pub at_most: f64,
    /// How far ahead to look for the watched node.
    pub horizon: f64,
    /// The time played so far.
    pub now: f64,
}

/// How a wait went.
#[derive(Default)]
pub(crate) struct Idled {
    pub seconds: f64,
    /// When the watched node would hold, had the player gone on waiting. It is known only once no event comes before it.
    pub watched_after: Option<f64>,
    /// Whether that is known, or known not to be before the horizon.
    pub is_foreseen: bool,
    pub has_unlocked: bool,
    pub work: usize,
}

impl Game {
    /// Lets time pass until one of the things that the player waits for.
    pub(crate) fn idle(&mut self, idling: &Idling) -> Result<Idled> {
        let span = Span::of_seconds(idling.horizon, idling.ticks_per_second);
        let mut passage = Passage::new(self, span, idling.key, self.has_timed_modifiers())?;
        let later = |ticks: f64| ticks + ((ticks + span.ticks_in(idling.now)) * MARGIN).max(f64::MIN_POSITIVE);
        let (mut idled, mut end) = (Idled::default(), span.ticks_in(idling.at_most).min(span.ticks));
        for _ in 0..STEPS {
            passage.plan(self, span.ticks);
            let start = passage.at;
            let covered = self.when_covered(&passage, idling.costs, end - start);
            end = end.min(covered.map_or(end, |ticks| later(start + ticks)));
            idled.work += passage.work();

            let holds_after = |game: &mut Self, nodes: &[Node], ticks: f64| {
                passage.place(game, ticks, None);
                nodes.iter().any(|&node| !game.graph.value(node).is_zero())
            };
            // The watched node can come to hold only at an event.
            let (watched, event) = (idling.key.watched.as_slice(), later(passage.end));
            // A series may hold no further than its step.
            let just_after = (event - start).min(passage.length * (1.0 + 1e-9));
            if passage.end < span.ticks && !watched.is_empty() && holds_after(self, watched, just_after) {
                (idled.watched_after, end) = (Some(span.seconds(event)), end.min(event));
            }
            idled.is_foreseen = passage.end >= span.ticks || idled.watched_after.is_some();
            let length = (end - start).min(passage.length);
            if !idling.unlocks.is_empty() && length > 0.0 && holds_after(self, idling.unlocks, length) {
                let mut unlocked = idling.unlocks.to_vec();
                unlocked.retain(|&node| !self.graph.value(node).is_zero());
                let moment = bisect(0.0, length, UNLOCK_BITS, &mut |ticks| holds_after(self, &unlocked, ticks));
                (idled.has_unlocked, end) = (true, end.min(later(start + moment)));
                idled.work += 16 * passage.flows.sources.len() + 4 * idling.unlocks.len();
            }
            passage.cut(end);
            passage.finish(self);
            if passage.at >= end {
                break;
            }
        }
        idled.seconds = span.seconds(passage.at);
        passage.close(self);
        Ok(idled)
    }

    /// The ticks into the present step, up to `at_most`, after which every cost is covered.
    fn when_covered(&mut self, passage: &Passage, costs: &[Goal], at_most: f64) -> Option<f64> {
        let mut latest = (!costs.is_empty()).then_some(0.0_f64)?;
        for &Goal { name, amount, .. } in costs {
            if !self.has_enough(name, amount) {
                let stock = passage.flows.stocks.iter().position(|stock| stock.name == name)?;
                latest = latest.max(passage.span.ticks_in(passage.reaches(stock, amount, self.notation.max())?));
            }
        }
        (latest <= at_most).then_some(latest)
    }
}
