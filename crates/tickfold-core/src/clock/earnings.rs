//! What a span pays when modifiers expire inside it.

use super::shared::SharedTimeline;
use crate::modifier::Timeline;
use crate::{Aggregate, Id, Modifiers, Production, Span, Wide};

/// What a span pays.
#[derive(Clone, Debug, PartialEq)]
pub struct Earnings {
    /// Points from each building, in the save's order.
    pub buildings: Vec<f64>,
    /// Points from all of them.
    pub total: f64,
}

impl Earnings {
    /// What a span pays when nothing expires in it.
    pub fn steady(buildings: &[f64], total: f64, span: &Span) -> Self {
        Self { buildings: buildings.iter().map(|&power| span.pay(power)).collect(), total: span.pay(total) }
    }
}

impl<I: Id> Production<I> {
    /// What `span` pays from the clock reading `now`. `expiring` holds the checked list of each target on which
    /// something expires, and `aggregates` stands for all the others.
    pub fn earn(&self, aggregates: &[Aggregate], expiring: &Modifiers<I>, now: f64, span: &Span) -> Earnings {
        let mut timelines: Vec<_> = aggregates.iter().copied().map(Timeline::steady).collect();
        for (target, list) in expiring {
            if let Some(slot) = self.plan.slot(target) {
                timelines[slot] = Timeline::new(list, now, span.paid_ticks);
            }
        }
        let shared = SharedTimeline::new(&timelines[self.plan.every_building()], span.paid_ticks);
        let earned_by = |slot: usize| {
            let mut power_ticks = Wide::ZERO;
            for (from, to, own) in timelines[slot].stretches(span.paid_ticks) {
                power_ticks = power_ticks + shared.power_ticks(&self.building_inputs(slot, *own), from, to);
            }
            span.points(power_ticks)
        };
        let buildings: Vec<_> = (0..self.plan.buildings()).map(earned_by).collect();
        let total = buildings.iter().fold(0.0, |total, points| total + points).min(span.pay(f64::MAX));
        Earnings { buildings, total }
    }
}
