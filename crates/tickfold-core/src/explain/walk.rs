//! Goes through the parts of a quantity one cause at a time, with the values that its compiled nodes have.

use super::{Breakdown, Reading, Step, StepCause, StepOperation};
use crate::compile::{Part, Quantity, Timing};
use crate::effect::{Aim, Stage};
use crate::game::{EffectRef, Kind};
use crate::graph::Node;
use crate::modifier::{Aggregate, group_by_source};
use crate::order::sort;
use crate::{Amount, Formula, Game, ModifierEffectType, NameId, Result};

pub(super) struct Walk<'a> {
    pub game: &'a mut Game,
    target: NameId,
    steps: Vec<Step>,
    pub result: Amount,
    /// Whether a floor is still to come.
    is_floored: bool,
    /// By entry, where each stands in the save.
    positions: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub fn new(game: &'a mut Game, target: NameId) -> Self {
        let positions = game.positions(Kind::Upgrade);
        Self { game, target, steps: Vec::new(), result: Amount::ZERO, is_floored: false, positions }
    }

    pub fn start(&mut self, base: Node) {
        let value = self.game.graph.value(base);
        self.step(StepCause::Base, self.target, StepOperation::Set, value);
    }

    pub fn step(&mut self, cause: StepCause, id: NameId, operation: StepOperation, value: Amount) -> &mut Step {
        let earlier = self.steps.last().filter(|last| last.operation == StepOperation::AddPercent);
        let of = (operation == StepOperation::AddPercent).then(|| earlier.and_then(|it| it.of).unwrap_or(self.result));
        self.result = match operation {
            StepOperation::Set => value,
            StepOperation::Add => self.result + value,
            StepOperation::AddPercent => self.result + value * of.unwrap_or_default(),
            StepOperation::Multiply => self.result * value,
        };
        let (id, last) = (self.game.catalog.text(id).to_owned(), self.steps.len());
        self.steps.push(Step {
            cause,
            id,
            operation,
            value,
            effect_type: None,
            each: None,
            count: None,
            level: None,
            of,
            formula: None,
            reads: Vec::new(),
            changed_by: Vec::new(),
            result: if self.is_floored { self.result.at_least_zero() } else { self.result },
        });
        &mut self.steps[last]
    }

    /// Adds to the last step what its formula, compiled as `node`, read.
    pub fn describe_formula(&mut self, formula: &Formula, node: Node, n: Amount) {
        let (Some(step), None) = (self.steps.last_mut(), formula.as_number()) else { return };
        step.formula = formula.text().map(str::to_owned);
        step.reads.extend(formula.uses_n().then(|| Reading { name: "n".to_owned(), value: n }));
        for (reference, node) in self.game.compiled.references.get(node.index()).into_iter().flatten() {
            let reading = Reading { name: reference.to_string(), value: self.game.graph.value(*node) };
            step.reads.extend((!step.reads.contains(&reading)).then_some(reading));
        }
    }

    pub fn parts(&mut self, quantity: &Quantity) -> Result<()> {
        for (at, &part) in quantity.parts.iter().enumerate() {
            self.is_floored = quantity.parts[at..].contains(&Part::Floor);
            match part {
                Part::Effects(aim, stage) => {
                    self.owned_effects(&quantity.names, aim, stage)
                        .into_iter()
                        .try_for_each(|it| self.effect(it, stage))?;
                }
                Part::Units(amount) => {
                    self.step(StepCause::Amount, self.target, StepOperation::Multiply, self.game.counter(amount).value);
                }
                Part::Modifiers(kind) => self.modifiers(&quantity.names, kind),
                Part::Floor => self.result = self.result.at_least_zero(),
            }
        }
        Ok(())
    }

    /// By type, and then in the save's order.
    fn owned_effects(&self, names: &[NameId], aim: Aim, stage: Stage) -> Vec<EffectRef> {
        let mut effects = self.game.effects_on(names, aim, stage, None);
        effects.retain(|effect| self.game.is_in_save(effect.upgrade));
        let key = |&it: &EffectRef| {
            (self.game.catalog.effect(it).configuration.kind as u8, self.positions[it.upgrade.0 as usize])
        };
        sort(&mut effects, |a, b| key(a).cmp(&key(b)));
        effects
    }

    fn effect(&mut self, effect: EffectRef, stage: Stage) -> Result<()> {
        let (term, level) = (self.game.term(effect, Timing::Now)?, self.game.level_of(effect.upgrade));
        let [operand, each, level] = [term.operand, term.value, level].map(|node| self.game.graph.value(node));
        let count = term.count.map(|count| self.game.graph.value(count));
        let of = (stage == Stage::Share).then(|| self.game.power(NameId::BUILDING)).transpose()?;
        let (upgrade, written) = (self.game.catalog.entry(effect.upgrade), self.game.catalog.effect(effect).clone());
        let (id, repeats) = (upgrade.id(), upgrade.has_levels() && !written.value.uses_n());

        let names = &upgrade.names[..upgrade.names.len() - 1];
        let mut rewriters =
            [Stage::Add, Stage::Multiply].map(|stage| self.owned_effects(names, Aim::Meta, stage)).concat();
        sort(&mut rewriters, |a, b| self.positions[a.upgrade.0 as usize].cmp(&self.positions[b.upgrade.0 as usize]));
        rewriters.dedup_by_key(|it| it.upgrade);
        let changed_by = rewriters.iter().map(|it| self.game.catalog.id(it.upgrade).to_owned()).collect();

        let operation = if stage == Stage::Multiply { StepOperation::Multiply } else { StepOperation::Add };
        let step = self.step(StepCause::Upgrade, id, operation, operand * of.unwrap_or(Amount::ONE));
        (step.effect_type, step.each, step.count) = (Some(written.configuration.kind), Some(each), count);
        (step.level, step.of, step.changed_by) = (repeats.then(|| level.to_f64()), of, changed_by);
        self.describe_formula(&written.value, term.written, level);
        Ok(())
    }

    fn modifiers(&mut self, names: &[NameId], kind: ModifierEffectType) {
        let operation = match kind {
            ModifierEffectType::FlatFps => StepOperation::Add,
            ModifierEffectType::AddPercent => StepOperation::AddPercent,
            ModifierEffectType::MulFactor => StepOperation::Multiply,
        };
        let lists = self.game.modifier_lists().filter(|(target, _)| names.contains(target));
        let stacks = group_by_source(&mut lists.flat_map(|(_, list)| list.modifiers()), self.game.clock());
        for stack in stacks.into_iter().filter(|stack| stack.aggregate.of(kind) != Aggregate::NONE.of(kind)) {
            let step = self.step(StepCause::Modifier, self.target, operation, stack.aggregate.of(kind));
            (step.id, step.count) = (stack.source, Some(f64::from(stack.count).into()));
        }
    }

    pub fn finish(mut self, value: Amount) -> Breakdown {
        // The steps group their sums differently from the graph, which can move the last bit.
        self.steps.last_mut().into_iter().for_each(|last| last.result = value);
        for step in &mut self.steps {
            let amounts = [&mut step.each, &mut step.count, &mut step.of].into_iter().flatten();
            let amounts = amounts.chain(step.reads.iter_mut().map(|reading| &mut reading.value));
            amounts.chain([&mut step.value, &mut step.result]).for_each(|amount| *amount = self.game.shown(*amount));
        }
        Breakdown { value: self.game.shown(value), steps: self.steps }
    }
}
