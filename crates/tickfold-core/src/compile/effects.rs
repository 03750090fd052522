//! Effects: what each adds or multiplies by, and which of them reach a target.

use super::quantity::STAT;
use super::{Key, Timing};
use crate::effect::{Aim, Counting, Stage};
use crate::formula::Function;
use crate::game::EffectRef;
use crate::graph::Node;
use crate::order::sort;
use crate::{Error, ErrorCode, Game, NameId, Result, limits};

/// One effect, compiled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    /// Its `value` as written.
    pub written: Node,
    /// That, after meta effects.
    pub value: Node,
    /// The units that it counts, if it does.
    pub count: Option<Node>,
    /// What it adds or multiplies by in all. That changes nothing while its upgrade isn't in the save.
    pub operand: Node,
}

impl Stage {
    fn function_and_neutral(self) -> (Function, Node) {
        if self == Self::Multiply { (Function::Product, Node::ONE) } else { (Function::Sum, Node::ZERO) }
    }
}

impl Game {
    /// The effects on any of `names`, each once, in the order of their upgrades' ids.
    pub(crate) fn effects_on(
        &self,
        names: &[NameId],
        aim: Aim,
        stage: Stage,
        has_one_target: Option<bool>,
    ) -> Vec<EffectRef> {
        let mut effects = Vec::new();
        for aimed in names.iter().flat_map(|&name| &self.catalog.meaning(name).effects) {
            if (aimed.aim, aimed.stage) == (aim, stage) && has_one_target.is_none_or(|it| it == aimed.has_one_target) {
                effects.push(aimed.effect);
            }
        }
        let key = |effect: &EffectRef| (self.catalog.id(effect.upgrade), effect.upgrade, effect.position);
        sort(&mut effects, |a, b| key(a).cmp(&key(b)));
        effects.dedup();
        effects
    }

    /// What the effects on any of `names` add or multiply by, as a few operands.
    ///
    /// Those with one target are folded once for that name, and shared by every item that has it. So 300 effects on
    /// `"Building"` and 20 buildings make 320 edges, not 6,000.
    pub(crate) fn operands(&mut self, names: &[NameId], aim: Aim, stage: Stage, timing: Timing) -> Result<Vec<Node>> {
        let (mut operands, (function, neutral)) = (Vec::new(), stage.function_and_neutral());
        let mut has_shared_targets = false;
        for &name in names {
            let key = Key::Effects(name, aim, stage, timing);
            if self.catalog.meaning(name).effects.is_empty() {
                continue;
            }
            has_shared_targets |= self.catalog.meaning(name).has_shared_effects;
            let folded = self.once(key, &|game| {
                let terms = game.operands_of(game.effects_on(&[name], aim, stage, Some(true)), timing)?;
                Ok(game.graph.fold(function, &terms, neutral))
            })?;
            // An item's first name is its own.
            if name != names[0] || aim == STAT {
                self.graph.make_hub(folded);
            }
            operands.extend((folded != neutral).then_some(folded));
        }
        if has_shared_targets {
            operands.extend(self.operands_of(self.effects_on(names, aim, stage, Some(false)), timing)?);
        }
        Ok(operands)
    }

    fn operands_of(&mut self, effects: Vec<EffectRef>, timing: Timing) -> Result<Vec<Node>> {
        effects.into_iter().map(|effect| Ok(self.term(effect, timing)?.operand)).collect()
    }

    pub(crate) fn term(&mut self, effect: EffectRef, timing: Timing) -> Result<Term> {
        let slot = 2 * self.catalog.effect_number(effect) + timing as usize;
        if let Some(&Some(term)) = self.compiled.terms.get(slot) {
            return Ok(term);
        }
        if let Some(first) = self.compiled.under_way.iter().position(|&outer| outer == effect) {
            return Err(self.cycle(first));
        }
        if self.compiled.under_way.len() > limits::STAT_DEPTH {
            let complaint = format!("ends a row of over {} stats, of which each reads the next", limits::STAT_DEPTH);
            return Err(self.effect_error(effect, ErrorCode::LimitExceeded, &complaint));
        }
        self.compiled.under_way.push(effect);
        let term = self.build_term(effect, timing);
        self.compiled.under_way.pop();
        self.compiled.terms.resize(2 * self.catalog.effect_count, None);
        term.inspect(|&term| self.compiled.terms[slot] = Some(term))
    }

    fn build_term(&mut self, EffectRef { upgrade, position }: EffectRef, timing: Timing) -> Result<Term> {
        let entry = self.catalog.entry(upgrade);
        let (names, is_in_save) = (entry.names.clone(), entry.is_in_save);
        let Some(rules) = entry.upgrade().cloned() else { unreachable!("only upgrades have effects") };
        let effect = &rules.effects[position as usize];
        let ((stage, counting), level) = (effect.configuration.kind.meaning(), self.level_of(upgrade));

        let written = self.formula(&effect.value, level, timing)?;
        let mut value = written;
        if effect.aim() != Aim::Meta {
            for stage in [Stage::Add, Stage::Multiply] {
                let mut operands = self.operands(&names[..names.len() - 1], Aim::Meta, stage, timing)?;
                if !operands.is_empty() {
                    operands.insert(0, value);
                    value = self.graph.call(stage.function_and_neutral().0, &operands);
                }
            }
        }

        let count = (counting != Counting::Nothing)
            .then(|| self.unit_count(&effect.configuration.targets, counting))
            .transpose()?;
        let mut operand = count.map_or(value, |count| self.graph.product(&[value, count]));
        if stage == Stage::Multiply {
            operand = if count.is_some() { self.graph.sum(&[Node::ONE, operand]) } else { operand };
            // On its own, so that two debuffs never make a gain. What a meta effect rewrites is floored later.
            operand = if effect.aim() == Aim::Meta { operand } else { self.graph.at_least_zero(operand) };
        }
        if rules.has_levels() && !effect.value.uses_n() {
            let per_level = if stage == Stage::Multiply { Function::Power } else { Function::Product };
            operand = self.graph.call(per_level, &[operand, level]);
        }
        let is_in_save = self.input(is_in_save);
        Ok(Term {
            written,
            value,
            count,
            operand: self.graph.gate(is_in_save, operand, stage.function_and_neutral().1),
        })
    }

    #[cold]
    fn cycle(&self, first: usize) -> Error {
        let circle = &self.compiled.under_way[first..];
        // From its earliest effect, so that a circle is reported the same way wherever it was entered.
        let start = (0..circle.len()).min_by_key(|&at| (circle[at].upgrade, circle[at].position)).unwrap_or_default();
        let changed = |at: usize| self.catalog.effect(circle[at % circle.len()]).targets.join(", ");
        let names: Vec<_> = (start..=start + circle.len()).map(changed).collect();
        let complaint = format!("leads round in a circle: {}", names.join(" reads "));
        self.effect_error(circle[start], ErrorCode::Cycle, &complaint)
    }

    fn effect_error(&self, effect: EffectRef, code: ErrorCode, complaint: &str) -> Error {
        let place = &self.catalog.entry(effect.upgrade).place;
        place
            .with_path(|path| path.field("effects").at(effect.position as usize).field("value").error(code, &complaint))
    }
}
