//! Runs the formulas over the folds and the modifiers.

use std::ops::Range;

use super::formula::Inputs;
use crate::number::saturate;
use crate::{Aggregate, Production, Wide};

/// Every power of a game at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Powers {
    /// Points per second from each building, in the save's order.
    pub buildings: Vec<f64>,
    /// Points per second from all of them.
    pub total: f64,
    /// Points per click.
    pub mouse: f64,
}

impl<I> Production<I> {
    /// Evaluates every power under aggregates from [`Production::arrange`].
    pub fn powers(&self, aggregates: &[Aggregate]) -> Powers {
        let mut powers = Powers::default();
        self.evaluate(aggregates, 0..0, &mut powers, |_, _| {});
        powers
    }

    /// Brings `powers` up to date after the buildings in `moved` have changed, or fills them if they are empty. Shows
    /// `observe` the inputs of each slot that it evaluates.
    #[inline(never)]
    pub(crate) fn evaluate(
        &self,
        aggregates: &[Aggregate],
        mut moved: Range<usize>,
        powers: &mut Powers,
        mut observe: impl FnMut(usize, &Inputs),
    ) {
        let (mouse, shared) = (self.plan.mouse(), &aggregates[self.plan.every_building()]);
        if powers.buildings.is_empty() {
            powers.buildings.resize(mouse, 0.0);
            moved = 0..mouse;
        }
        let mut total = 0.0;
        for (slot, (power, counts_others)) in powers.buildings.iter_mut().zip(self.counts_others()).enumerate() {
            if counts_others || moved.contains(&slot) {
                let inputs = self.building_inputs(slot, aggregates[slot].with(shared));
                observe(slot, &inputs);
                *power = if self.present[slot] { inputs.building_power().to_f64() } else { 0.0 };
            }
            total += *power;
        }
        powers.total = saturate(total);

        let fold = self.fold(mouse);
        let inputs = Inputs {
            unit: Wide::ONE + fold.add,
            amount: Wide::ONE,
            mult: fold.mult,
            shares: fold.share * powers.total.into(),
            modifiers: aggregates[mouse],
        };
        observe(mouse, &inputs);
        powers.mouse = inputs.click_power().to_f64();
    }

    #[inline(always)]
    pub(crate) fn building_inputs(&self, slot: usize, modifiers: Aggregate) -> Inputs {
        let (own, shared) = (self.fold(slot), self.fold(self.plan.every_building()));
        Inputs {
            unit: Wide::from(self.plan.base_values[slot]) + own.add + shared.add,
            amount: self.amounts[slot].into(),
            mult: own.mult * shared.mult,
            shares: Wide::ZERO,
            modifiers,
        }
    }
}
