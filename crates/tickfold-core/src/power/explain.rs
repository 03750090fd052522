//! Breakdowns. Each step feeds one more cause into the real formula, so the steps can't drift from the value.

use strum::VariantArray;

use super::formula::Inputs;
use super::plan::Term;
use super::step::{Explanation, Step, StepCause, StepOperation};
use crate::effect::{Counting, Stage};
use crate::{
    Aggregate, EffectType, Id, ModifierEffectType, ModifierStack, Powers, Production, Reserved, Result, Save, Wide,
};

#[derive(Clone, Copy)]
enum Part {
    Effects(Stage),
    Amount,
    Modifiers(ModifierEffectType),
}

use ModifierEffectType::{AddPercent, FlatFps, MulFactor};
use Part::{Amount, Effects, Modifiers};

/// The order in which the formulas take their inputs.
const BUILDING_PARTS: [Part; 6] = [
    Effects(Stage::Add),
    Amount,
    Modifiers(FlatFps),
    Modifiers(AddPercent),
    Modifiers(MulFactor),
    Effects(Stage::Multiply),
];
const MOUSE_PARTS: [Part; 6] = [
    Effects(Stage::Add),
    Modifiers(FlatFps),
    Effects(Stage::Multiply),
    Effects(Stage::Share),
    Modifiers(AddPercent),
    Modifiers(MulFactor),
];

struct Breakdown<I> {
    is_mouse: bool,
    so_far: Inputs,
    steps: Vec<Step<I>>,
}

impl<I: Id> Breakdown<I> {
    #[inline(never)]
    fn step(
        &mut self,
        cause: StepCause,
        id: &I,
        operation: StepOperation,
        value: Wide,
        input: fn(&mut Inputs) -> &mut Wide,
    ) -> &mut Step<I> {
        let input = input(&mut self.so_far);
        *input = if operation == StepOperation::Multiply { *input * value } else { *input + value };
        let result = if self.is_mouse { self.so_far.click_power() } else { self.so_far.building_power() }.to_f64();
        let (id, value, last) = (id.clone(), value.to_f64(), self.steps.len());
        self.steps.push(Step {
            cause,
            id,
            operation,
            value,
            effect_type: None,
            count: None,
            changed_by: vec![],
            result,
        });
        &mut self.steps[last]
    }

    fn stack(&mut self, stack: &ModifierStack<I>, kind: ModifierEffectType) {
        let (operation, input): (_, fn(&mut Inputs) -> &mut Wide) = match kind {
            FlatFps => (StepOperation::Add, |inputs| &mut inputs.modifiers.flat_fps),
            AddPercent => (StepOperation::AddPercent, |inputs| &mut inputs.modifiers.add_percent),
            MulFactor => (StepOperation::Multiply, |inputs| &mut inputs.modifiers.mul_factor),
        };
        let part_of = |modifiers| *input(&mut Inputs { modifiers, ..self.so_far });
        let value = part_of(stack.aggregate);
        if value != part_of(Aggregate::NONE) {
            self.step(StepCause::Modifier, &stack.source, operation, value, input).count = Some(stack.count.into());
        }
    }

    fn effect(&mut self, upgrade: &I, stage: Stage, operand: Wide, total: f64) -> &mut Step<I> {
        let cause = StepCause::Upgrade;
        match stage {
            Stage::Add => self.step(cause, upgrade, StepOperation::Add, operand, |inputs| &mut inputs.unit),
            Stage::Multiply => self.step(cause, upgrade, StepOperation::Multiply, operand, |inputs| &mut inputs.mult),
            Stage::Share => {
                self.step(cause, upgrade, StepOperation::Add, operand * total.into(), |inputs| &mut inputs.shares)
            }
        }
    }
}

impl<I: Id> Production<I> {
    /// Breaks down the power of `target`. `save` is the one that this was compiled from, with at least the checked
    /// modifiers of `target` and of `"Building"`, and `powers` are its present ones.
    pub fn explain(&self, save: &Save<I>, powers: &Powers, target: &I) -> Explanation<I> {
        let slot = self.plan.slot(target);
        let is_mouse = slot == Some(self.plan.mouse());
        let so_far = Inputs {
            unit: Wide::ZERO,
            amount: Wide::ONE,
            mult: Wide::ONE,
            shares: Wide::ZERO,
            modifiers: Aggregate::NONE,
        };
        let mut breakdown = Breakdown { is_mouse, so_far, steps: Vec::new() };
        let base = if is_mouse {
            1.0
        } else {
            slot.and_then(|slot| self.plan.base_values.get(slot)).map_or(0.0, |&base| base)
        };
        breakdown.step(StepCause::Base, target, StepOperation::Set, base.into(), |inputs| &mut inputs.unit);

        let power = match slot {
            None => 0.0,
            Some(slot) if slot == self.plan.every_building() => {
                for (bought, &power) in save.bought_buildings.iter().zip(&powers.buildings) {
                    let (cause, id) = (StepCause::Building, &bought.building.id);
                    breakdown.step(cause, id, StepOperation::Add, power.into(), |inputs| &mut inputs.unit);
                }
                powers.total
            }
            Some(slot) => {
                self.walk(&mut breakdown, save, powers.total, target, slot);
                if is_mouse { powers.mouse } else { powers.buildings[slot] }
            }
        };
        // The steps group their sums differently from the evaluator, which can move the last bit.
        let mut steps = breakdown.steps;
        steps.last_mut().into_iter().for_each(|last| last.result = power);
        Explanation { power, steps }
    }

    fn walk(&self, breakdown: &mut Breakdown<I>, save: &Save<I>, total: f64, target: &I, slot: usize) {
        let is_mouse = breakdown.is_mouse;
        let reaches = |&aimed: &usize| aimed == slot || (aimed == self.plan.every_building() && !is_mouse);
        let applies = |key: &I| key == target || (key.reserved() == Some(Reserved::Building) && !is_mouse);
        let lists = save.modifiers.iter().filter(|(key, _)| applies(key));
        let stacks = ModifierStack::group(&mut lists.flat_map(|(_, list)| list), save.tick);
        let terms: Vec<&Term> = self
            .plan
            .terms
            .iter()
            .filter(|term| !term.is_meta && self.plan.targets(term).iter().any(reaches))
            .collect();
        let rewriters = self.rewriters();
        let id_of = |upgrade: usize| &save.bought_upgrades[upgrade].id;

        for part in if is_mouse { MOUSE_PARTS } else { BUILDING_PARTS } {
            match part {
                Amount => {
                    let (cause, amount) = (StepCause::Amount, self.amounts[slot].into());
                    breakdown.step(cause, target, StepOperation::Multiply, amount, |inputs| &mut inputs.amount);
                }
                Modifiers(kind) => stacks.iter().for_each(|stack| breakdown.stack(stack, kind)),
                Effects(stage) => {
                    for &kind in EffectType::VARIANTS.iter().filter(|kind| kind.meaning().0 == stage) {
                        for term in terms.iter().filter(|term| term.kind == kind) {
                            let step = breakdown.effect(id_of(term.upgrade), stage, self.operand(term), total);
                            step.effect_type = Some(kind);
                            step.count = (term.counting != Counting::Nothing).then(|| self.count(term));
                            step.changed_by = rewriters[term.upgrade].iter().map(|&by| id_of(by).clone()).collect();
                        }
                    }
                }
            }
        }
    }

    /// For each upgrade, the upgrades whose meta effects are aimed at it.
    fn rewriters(&self) -> Vec<Vec<usize>> {
        let mut rewriters = vec![Vec::new(); self.plan.upgrades()];
        for term in self.plan.terms.iter().filter(|term| term.is_meta) {
            for &upgrade in self.plan.targets(term) {
                if rewriters[upgrade].last() != Some(&term.upgrade) {
                    rewriters[upgrade].push(term.upgrade);
                }
            }
        }
        rewriters
    }
}

/// The steps from base value to power, for a building, `"Mouse"`, or `"Building"` for the total.
///
/// # Errors
/// If the save is invalid.
pub fn explain_power<I: Id>(save: &Save<I>, target: &I) -> Result<Explanation<I>> {
    let production = Production::new(save)?;
    let powers = production.powers(&production.aggregates_at(&save.modifiers, save.tick));
    Ok(production.explain(save, &powers, target))
}
