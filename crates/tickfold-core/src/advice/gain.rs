//! What one purchase would add, found by following only the terms that it changes through the real formulas.

use std::ops::Range;

use super::change::Change;
use crate::effect::{Counting, Stage};
use crate::number::Number;
use crate::power::formula::{Inputs, neutral_value, operand, rewrite};
use crate::power::plan::Term;
use crate::{Aggregate, Powers, Production, Wide};

/// Something that could be bought, by its position in the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Candidate {
    Building(usize),
    Upgrade(usize),
}

/// How a purchase moves one fold.
#[derive(Clone, Copy, Default)]
struct Shift {
    add: f64,
    /// The product moves by this fraction of itself.
    growth: f64,
    share: f64,
    is_touched: bool,
}

/// A table of shifts that is cleared in time proportional to what was touched.
struct Shifts {
    shifts: Vec<Shift>,
    touched: Vec<usize>,
}

impl Shifts {
    fn new(length: usize) -> Self {
        Self { shifts: vec![Shift::default(); length], touched: Vec::new() }
    }

    fn touch(&mut self, position: usize) -> &mut Shift {
        let shift = &mut self.shifts[position];
        if !std::mem::replace(&mut shift.is_touched, true) {
            self.touched.push(position);
        }
        shift
    }

    #[inline(always)]
    fn include(&mut self, targets: &[usize], stage: Stage, operand: Change) {
        if operand.delta == 0.0 {
            return;
        }
        for &target in targets {
            let shift = self.touch(target);
            match stage {
                Stage::Add => shift.add += operand.delta,
                Stage::Multiply => shift.growth += (1.0 + shift.growth) * operand.delta / operand.before,
                Stage::Share => shift.share += operand.delta,
            }
        }
    }

    fn clear(&mut self) {
        self.touched.drain(..).for_each(|position| self.shifts[position] = Shift::default());
    }
}

/// Works out gains for a [`Production`] under fixed aggregates.
pub(super) struct Gains {
    pub powers: Powers,
    /// The inputs of each building, then those of the mouse.
    inputs: Vec<Inputs<f64>>,
    /// By building, the owned terms that count it because they list it.
    counters: Vec<Vec<usize>>,
    /// The owned terms that count every building that they don't list.
    broad_counters: Vec<usize>,
    /// What +1 per unit on every building adds, worked out when first needed. `None` inside if a floor is in the way.
    slope: Option<Option<f64>>,
    rewrites: Shifts,
    folds: Shifts,
}

impl Gains {
    pub fn new<I>(production: &Production<I>, aggregates: &[Aggregate]) -> Self {
        let plan = &production.plan;
        let mut gains = Self {
            powers: Powers::default(),
            inputs: Vec::with_capacity(plan.slots()),
            counters: vec![Vec::new(); plan.buildings()],
            broad_counters: Vec::new(),
            slope: None,
            rewrites: Shifts::new(plan.upgrades()),
            folds: Shifts::new(plan.slots()),
        };
        for upgrade in (0..plan.upgrades()).filter(|&upgrade| production.owned[upgrade]) {
            gains.list_counters(production, upgrade);
        }
        gains.refresh(production, aggregates, 0..plan.buildings());
        gains
    }

    /// Call once for each upgrade that becomes owned.
    pub fn list_counters<I>(&mut self, production: &Production<I>, upgrade: usize) {
        for position in production.plan.terms_of(upgrade) {
            let term = &production.plan.terms[position];
            match term.counting {
                Counting::Nothing => {}
                Counting::Listed => {
                    production.plan.listed(term).iter().for_each(|&slot| self.counters[slot].push(position));
                }
                Counting::Unlisted => self.broad_counters.push(position),
            }
        }
    }

    /// Call after each purchase, with the buildings that it may have changed directly.
    pub fn refresh<I>(&mut self, production: &Production<I>, aggregates: &[Aggregate], moved: Range<usize>) {
        self.slope = None;
        production.evaluate(aggregates, moved, &mut self.powers, |slot, inputs| {
            let inputs = inputs.map(Wide::to_f64_or_infinity);
            match self.inputs.get_mut(slot) {
                Some(old) => *old = inputs,
                None => self.inputs.push(inputs),
            }
        });
    }

    /// The change in points per second. Not finite where a double overflows on the way, or a factor of zero would come
    /// back to life.
    pub fn of_buildings<I>(&mut self, production: &Production<I>, candidate: Candidate) -> f64 {
        self.rewrites.clear();
        self.folds.clear();
        self.shift_folds(production, candidate);
        self.building_gain(production, candidate)
    }

    /// The change in points per click, for the candidate whose `building_gain` was the last to be worked out.
    pub fn of_click<I>(&self, production: &Production<I>, building_gain: f64) -> f64 {
        let mouse = production.plan.mouse();
        let shift = &self.folds.shifts[mouse];
        let share = Change::from(production.fold(mouse).share.to_f64_or_infinity()).plus(shift.share);
        let shares = share * Change::from(self.powers.total).plus(building_gain);
        Inputs { shares, ..self.shifted(mouse, shift) }.click_power().delta
    }

    fn shift_folds<I>(&mut self, production: &Production<I>, candidate: Candidate) {
        let plan = &production.plan;
        let (bought, counters): (_, [&[usize]; 2]) = match candidate {
            Candidate::Building(slot) => (0..0, [&self.counters[slot], &self.broad_counters]),
            Candidate::Upgrade(upgrade) => (plan.terms_of(upgrade), [&[], &[]]),
        };
        let moved = || bought.clone().chain(counters.into_iter().flatten().copied()).map(|term| &plan.terms[term]);

        for term in moved().filter(|term| term.is_meta) {
            let operand = shifted_operand(production, candidate, term, term.value.into());
            self.rewrites.include(plan.targets(term), term.stage, operand);
        }
        let rewrites = &self.rewrites;
        let mut shift = |term: &Term| {
            let (fold, shift) = (production.rewrite_of(term.upgrade), rewrites.shifts[term.upgrade]);
            let add = Change::from(fold.add.to_f64_or_infinity()).plus(shift.add);
            let mult = Change::from(fold.mult.to_f64_or_infinity()).grown(shift.growth);
            let operand = shifted_operand(production, candidate, term, rewrite(term.value.into(), add, mult));
            let operand = if term.stage == Stage::Multiply { operand.floored() } else { operand };
            self.folds.include(plan.targets(term), term.stage, operand);
        };
        moved().filter(|term| !term.is_meta && !rewrites.shifts[term.upgrade].is_touched).for_each(&mut shift);
        for &upgrade in &rewrites.touched {
            if production.owned[upgrade] || candidate == Candidate::Upgrade(upgrade) {
                plan.terms[plan.terms_of(upgrade)].iter().filter(|term| !term.is_meta).for_each(&mut shift);
            }
        }
    }

    fn building_gain<I>(&mut self, production: &Production<I>, candidate: Candidate) -> f64 {
        let (buildings, shared) = (production.plan.buildings(), self.folds.shifts[production.plan.every_building()]);
        if let Candidate::Building(slot) = candidate {
            self.folds.touch(slot);
        }
        // A change to every building is taken for all at once where that is linear, and else one building at a time.
        let mut gain = 0.0;
        let mut is_shared_taken = false;
        if shared.is_touched {
            if let Some(slope) = self.slope(production).filter(|_| shared.add >= 0.0 && shared.growth >= 0.0) {
                gain = Change::from(self.powers.total).plus(shared.add * slope).grown(shared.growth).delta;
                is_shared_taken = true;
            } else {
                (0..buildings).for_each(|slot| _ = self.folds.touch(slot));
            }
        }
        for &slot in self.folds.touched.iter().filter(|&&slot| slot < buildings) {
            let is_bought = candidate == Candidate::Building(slot);
            if !production.present[slot] && !is_bought {
                continue;
            }
            let (own, mut inputs) = (&self.folds.shifts[slot], self.shifted(slot, &shared));
            if is_shared_taken && production.present[slot] {
                // The shared part is in `gain` already, so measure this building's own part from after it.
                inputs = inputs.map(|input| input.after().into());
            }
            inputs.unit = inputs.unit.plus(own.add);
            inputs.mult = inputs.mult.grown(own.growth);
            inputs.amount = inputs.amount.plus(u8::from(is_bought).into());
            let power = inputs.building_power();
            gain += if production.present[slot] { power.delta } else { power.after() };
        }
        gain
    }

    #[inline]
    fn shifted(&self, slot: usize, shift: &Shift) -> Inputs<Change> {
        let inputs = self.inputs[slot].map(Change::from);
        Inputs { unit: inputs.unit.plus(shift.add), mult: inputs.mult.grown(shift.growth), ..inputs }
    }

    fn slope<I>(&mut self, production: &Production<I>) -> Option<f64> {
        if self.slope.is_none() {
            let one_more = Shift { add: 1.0, ..Shift::default() };
            let mut present = (0..production.plan.buildings()).filter(|&slot| production.present[slot]);
            self.slope = Some(present.try_fold(0.0, |slope, slot| {
                let inputs = self.shifted(slot, &one_more);
                (inputs.signed_factors().0.before >= 0.0).then(|| slope + inputs.building_power().delta)
            }));
        }
        self.slope.flatten()
    }
}

/// A term's operand before and after the purchase, given its value.
#[inline(always)]
fn shifted_operand<I>(production: &Production<I>, candidate: Candidate, term: &Term, mut value: Change) -> Change {
    let mut count = Change::from(production.count(term));
    match candidate {
        Candidate::Upgrade(upgrade) if upgrade == term.upgrade => {
            let before = neutral_value(term.stage, term.counting);
            value = Change { before, delta: value.after() - before };
        }
        Candidate::Building(slot)
            if production.plan.listed(term).contains(&slot) == (term.counting == Counting::Listed) =>
        {
            count.delta = 1.0;
        }
        _ => {}
    }
    operand(term.stage, term.counting, value, count)
}
