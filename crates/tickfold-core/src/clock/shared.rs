//! Sums a building's power over many expiries of the modifiers under "Building", without visiting each.
//!
//! Every building feels each of those expiries, so a walk would cost buildings × expiries. But away from its floors
//! and its ceiling, power is linear in each part of the aggregate. So four sums describe a whole run of stretches for
//! any building, and a tree of such runs answers for any interval in logarithmic time.

use std::ops::Range;

use crate::modifier::Timeline;
use crate::power::formula::Inputs;
use crate::{Aggregate, Wide};

/// Sums, over some stretches, of ticks × `mulFactor`, weighted by how far `flatFps` and `addPercent` stand above a
/// baseline. The baseline is never above them, so no term is negative and nothing cancels.
#[derive(Clone, Copy)]
struct Moments {
    plain: Wide,
    by_flat: Wide,
    by_percent: Wide,
    by_both: Wide,
}

impl Moments {
    /// The same sums from a baseline that is lower by `flat` and `percent`.
    #[inline(never)]
    fn lowered(&self, flat: Wide, percent: Wide) -> Self {
        let by_flat = self.by_flat + flat * self.plain;
        Self {
            plain: self.plain,
            by_flat,
            by_percent: self.by_percent + percent * self.plain,
            by_both: self.by_both + flat * self.by_percent + percent * by_flat,
        }
    }
}

/// Some consecutive stretches, with the least and the greatest that each part of the aggregate is in them.
#[derive(Clone)]
struct Run {
    time: Range<f64>,
    low: Aggregate,
    high: Aggregate,
    moments: Moments,
    halves: Option<(usize, usize)>,
}

#[inline(never)]
fn bound(a: &Aggregate, b: &Aggregate, pick: fn(Wide, Wide) -> Wide) -> Aggregate {
    Aggregate {
        flat_fps: pick(a.flat_fps, b.flat_fps),
        add_percent: pick(a.add_percent, b.add_percent),
        mul_factor: pick(a.mul_factor, b.mul_factor),
    }
}

#[inline(never)]
fn under(inputs: &Inputs, shared: &Aggregate) -> Inputs {
    Inputs { modifiers: inputs.modifiers.with(shared), ..*inputs }
}

/// A tree of runs: the single stretches first, and the root last.
pub(super) struct SharedTimeline(Vec<Run>);

impl SharedTimeline {
    pub fn new(timeline: &Timeline, ticks: f64) -> Self {
        let mut tree = Self(Vec::with_capacity(2 * timeline.changes.len() + 1));
        for (from, to, &aggregate) in timeline.stretches(ticks) {
            let plain = Wide::from(to - from) * aggregate.mul_factor;
            let moments = Moments { plain, by_flat: Wide::ZERO, by_percent: Wide::ZERO, by_both: Wide::ZERO };
            tree.0.push(Run { time: from..to, low: aggregate, high: aggregate, moments, halves: None });
        }
        tree.join(0..tree.0.len());
        tree
    }

    /// Builds the run that covers these stretches, and returns its position.
    fn join(&mut self, stretches: Range<usize>) -> usize {
        if stretches.len() == 1 {
            return stretches.start;
        }
        let middle = stretches.start.midpoint(stretches.end);
        let halves = (self.join(stretches.start..middle), self.join(middle..stretches.end));
        let (first, second) = (&self.0[halves.0], &self.0[halves.1]);
        let (low, high) = (bound(&first.low, &second.low, Wide::min), bound(&first.high, &second.high, Wide::max));
        let [a, b] = [first, second]
            .map(|half| half.moments.lowered(half.low.flat_fps - low.flat_fps, half.low.add_percent - low.add_percent));
        let moments = Moments {
            plain: a.plain + b.plain,
            by_flat: a.by_flat + b.by_flat,
            by_percent: a.by_percent + b.by_percent,
            by_both: a.by_both + b.by_both,
        };
        self.0.push(Run { time: first.time.start..second.time.end, low, high, moments, halves: Some(halves) });
        self.0.len() - 1
    }

    /// Power × ticks between two moments, for a building whose `inputs` hold its own modifiers only.
    pub fn power_ticks(&self, inputs: &Inputs, from: f64, to: f64) -> Wide {
        self.sum(self.0.len() - 1, inputs, &(from..to))
    }

    fn sum(&self, position: usize, inputs: &Inputs, time: &Range<f64>) -> Wide {
        let run = &self.0[position];
        let ticks = time.end.min(run.time.end) - time.start.max(run.time.start);
        if ticks <= 0.0 {
            return Wide::ZERO;
        }
        let Some((first, second)) = run.halves else {
            return Wide::from(under(inputs, &run.low).building_power().to_f64()) * ticks.into();
        };
        if time.start <= run.time.start && run.time.end <= time.end {
            let low = under(inputs, &run.low);
            let (least, most) = (low.building_power(), under(inputs, &run.high).building_power());
            if !most.is_positive() || least.to_f64() == f64::MAX {
                return Wide::from(least.to_f64()) * ticks.into();
            }
            let (output, percent) = low.signed_factors();
            if !output.is_negative() && !percent.is_negative() && most.to_f64() < f64::MAX {
                return run.moments.lowered(output, percent).by_both * inputs.modifiers.mul_factor * inputs.mult;
            }
        }
        self.sum(first, inputs, time) + self.sum(second, inputs, time)
    }
}
