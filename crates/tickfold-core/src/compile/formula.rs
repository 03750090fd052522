//! Formulas, and what the names in them stand for.

use super::{Key, Quantity, Timing};
use crate::formula::{Function, Measure, Token};
use crate::game::Kind;
use crate::graph::Node;
use crate::{CounterId, EntryId, Formula, FormulaId, Game, NameId, Result};

impl Game {
    pub(crate) fn formula(&mut self, formula: &Formula, n: Node, timing: Timing) -> Result<Node> {
        if let Some(number) = formula.as_number() {
            return Ok(self.graph.constant(number));
        }
        let (mut stack, mut references) = (Vec::new(), Vec::new());
        for token in formula.tokens() {
            let node = match token {
                Token::Number(number) => self.graph.constant(*number),
                Token::N => n,
                Token::Call(function, count) => {
                    let node = self.graph.call(*function, &stack[stack.len() - count..]);
                    stack.truncate(stack.len() - count);
                    node
                }
                Token::Reference(reference) => {
                    let name = self.catalog.name(&reference.name);
                    let node = match stack.pop_if(|_| reference.measure == Measure::Stat) {
                        Some(base) => self.stat(name, base, timing)?,
                        None => self.measure(reference.measure, name, timing)?,
                    };
                    references.push((reference.clone(), node));
                    node
                }
            };
            stack.push(node);
        }
        let by_node = &mut self.compiled.references;
        by_node.resize_with(by_node.len().max(stack[0].index() + 1), Vec::new);
        by_node[stack[0].index()] = references;
        Ok(stack[0])
    }

    /// Outside an item, `n` is 0.
    pub(crate) fn formula_node(&mut self, formula: FormulaId) -> Result<Node> {
        self.once(Key::Formula(formula), &|game| {
            game.formula(&game.catalog.formulas[formula.0 as usize].clone(), Node::ZERO, Timing::Now)
        })
    }

    /// 1 while the formula holds, and otherwise 0.
    pub(crate) fn condition_node(&mut self, formula: FormulaId) -> Result<Node> {
        self.once(Key::Holds(formula), &|game| {
            let value = game.formula_node(formula)?;
            Ok(game.graph.call(Function::Unequal, &[value, Node::ZERO]))
        })
    }

    pub(crate) fn stat(&mut self, name: NameId, base: Node, timing: Timing) -> Result<Node> {
        self.once(Key::Stat(name, base, timing), &|game| game.quantity(&Quantity::stat(name, base), timing))
    }

    pub(crate) fn measure(&mut self, measure: Measure, name: NameId, timing: Timing) -> Result<Node> {
        let timing = match measure {
            Measure::Rate | Measure::Cap => timing,
            Measure::BaseRate => return self.measure(Measure::Rate, name, self.lasting()),
            _ => Timing::Now,
        };
        self.once(Key::Measure(measure, name, timing), &|game| match measure {
            Measure::Owned if name == NameId::POINTS => Ok(game.input(CounterId::POINTS)),
            Measure::Earned => {
                let earned = game.earned(name);
                Ok(game.input(earned))
            }
            Measure::Rate => game.rate(name, timing),
            Measure::Cap => game.capacity(name, timing),
            _ => {
                let mut terms = game.count_each(name, measure, None);
                if measure == Measure::Owned && !name.is_reserved() {
                    let resource = game.resource(name);
                    terms.push(game.input(resource));
                }
                Ok(game.graph.sum(&terms))
            }
        })
    }

    /// The units, or the level, of each item that has the name, or of each of one kind.
    pub(crate) fn count_each(&mut self, name: NameId, measure: Measure, kind: Option<Kind>) -> Vec<Node> {
        let mut counts = Vec::new();
        for entry in self.catalog.members(&[name]) {
            let details = self.catalog.entry(entry);
            counts.push(match (details.kind(), measure) {
                (found, _) if kind.is_some_and(|wanted| wanted != found) => continue,
                (Kind::Building, Measure::Bought) => self.input(details.bought()),
                (Kind::Building, Measure::Produced) => self.input(details.produced()),
                (Kind::Building, _) => self.input(details.amount()),
                (Kind::Upgrade, Measure::Produced) => continue,
                (Kind::Upgrade, _) if name == NameId::UPGRADE && details.is_innate() => continue,
                (Kind::Upgrade, _) => self.level_of(entry),
            });
        }
        counts
    }

    /// 0 while the upgrade isn't in the save.
    pub(crate) fn level_of(&mut self, upgrade: EntryId) -> Node {
        let is_in_save = self.input(self.catalog.entry(upgrade).is_in_save);
        if !self.catalog.entry(upgrade).has_levels() {
            return is_in_save;
        }
        let level = self.level(self.catalog.entry(upgrade).id());
        let level = self.input(level);
        self.compiled
            .find(Key::Level(upgrade))
            .unwrap_or_else(|| self.compiled.keep(Key::Level(upgrade), self.graph.gate(is_in_save, level, Node::ZERO)))
    }

    fn rate(&mut self, name: NameId, timing: Timing) -> Result<Node> {
        let mut terms = Vec::new();
        if name == NameId::SECONDS {
            terms.push(Node::ONE);
        }
        for entry in self.catalog.members(&[NameId::BUILDING]) {
            let product = self.catalog.entry(entry).product;
            let mut made = self.catalog.meaning(product).entries.iter().map(|&made| self.catalog.entry(made));
            if product == name || made.any(|made| made.kind() == Kind::Building && made.names.contains(&name)) {
                terms.push(self.building_power(entry, timing)?);
            }
        }
        Ok(self.graph.sum(&terms))
    }
}
