//! The formulas for power, stats and caps. Each is one list of parts, which gives both the value and its breakdown.

use std::sync::Arc;

use super::{Key, Timing};
use crate::ModifierEffectType::{AddPercent, FlatFps, MulFactor};
use crate::effect::{Aim, Stage};
use crate::formula::{Function, Measure};
use crate::game::Kind;
use crate::graph::Node;
use crate::{Amount, CounterId, EntryId, Game, ModifierEffectType, NameId, Property, Result};

/// One thing that is done to the result so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Effects(Aim, Stage),
    /// Multiplies by the units owned.
    Units(CounterId),
    Modifiers(ModifierEffectType),
    /// Makes it 0 if it is negative.
    Floor,
}

use Part::{Effects, Floor, Modifiers, Units};

const BASE_VALUE: Aim = Aim::Property(Property::BaseValue);
pub(super) const STAT: Aim = Aim::Property(Property::Stat);
const CAP: Aim = Aim::Property(Property::Cap);
pub(super) const PRICE: Aim = Aim::Property(Property::Price);

/// A number that effects and modifiers act on.
pub(crate) struct Quantity {
    /// The names under which they reach it.
    pub names: Arc<[NameId]>,
    pub base: Node,
    pub parts: Vec<Part>,
}

impl Quantity {
    fn building(names: Arc<[NameId]>, base: Node, amount: CounterId) -> Self {
        let parts = vec![
            Effects(BASE_VALUE, Stage::Add),
            Effects(BASE_VALUE, Stage::Multiply),
            Effects(Aim::Power, Stage::Add),
            Units(amount),
            Modifiers(FlatFps),
            Floor,
            Modifiers(AddPercent),
            Floor,
            Modifiers(MulFactor),
            Effects(Aim::Power, Stage::Multiply),
        ];
        Self { names, base, parts }
    }

    pub fn click() -> Self {
        let parts = vec![
            Effects(BASE_VALUE, Stage::Add),
            Effects(BASE_VALUE, Stage::Multiply),
            Effects(Aim::Power, Stage::Add),
            Modifiers(FlatFps),
            Floor,
            Effects(Aim::Power, Stage::Multiply),
            Effects(Aim::Power, Stage::Share),
            Floor,
            Modifiers(AddPercent),
            Floor,
            Modifiers(MulFactor),
        ];
        Self { names: [NameId::MOUSE].into(), base: Node::ONE, parts }
    }

    pub fn stat(name: NameId, base: Node) -> Self {
        let modifiers = [FlatFps, AddPercent, MulFactor].map(Modifiers);
        let parts = [&[Effects(STAT, Stage::Add)], &modifiers[..], &[Effects(STAT, Stage::Multiply)]].concat();
        Self { names: [name].into(), base, parts }
    }

    pub fn cap(name: NameId) -> Self {
        let parts = vec![Effects(CAP, Stage::Add), Effects(CAP, Stage::Multiply), Floor];
        Self { names: [name].into(), base: Node::ZERO, parts }
    }

    /// For a breakdown. The price itself is one node, so that a long purchase can run it without the graph.
    pub fn price(names: Arc<[NameId]>, base: Node) -> Self {
        Self { names, base, parts: vec![Effects(PRICE, Stage::Add), Effects(PRICE, Stage::Multiply), Floor] }
    }
}

impl Game {
    pub(crate) fn quantity(&mut self, quantity: &Quantity, timing: Timing) -> Result<Node> {
        // Parts that do the same thing in a row become one node.
        let (mut function, mut run) = (Function::Product, vec![quantity.base]);
        for &part in &quantity.parts {
            let (next, operands) = match part {
                Effects(aim, stage) => {
                    let operands = self.operands(&quantity.names, aim, stage, timing)?;
                    match stage {
                        Stage::Multiply => (Function::Product, operands),
                        Stage::Share if !operands.is_empty() => {
                            let share = [self.graph.sum(&operands), self.power_of(NameId::BUILDING, timing)?];
                            (Function::Sum, vec![self.graph.product(&share)])
                        }
                        _ => (Function::Sum, operands),
                    }
                }
                Units(amount) => (Function::Product, vec![self.input(amount)]),
                Modifiers(kind) => {
                    let mut operands = self.modifier_operands(&quantity.names, kind, timing);
                    if kind == AddPercent && !operands.is_empty() {
                        operands = vec![self.graph.sum(&operands)];
                        operands[0] = self.graph.sum(&[Node::ONE, operands[0]]);
                    }
                    (if kind == FlatFps { Function::Sum } else { Function::Product }, operands)
                }
                Floor if function == Function::Max || run.iter().all(|&node| self.graph.is_never_negative(node)) => {
                    continue;
                }
                Floor => (Function::Max, vec![Node::ZERO]),
            };
            if !operands.is_empty() && next != function {
                run = vec![self.close(function, &run)];
                function = next;
            }
            run.extend(operands);
        }
        Ok(self.close(function, &run))
    }

    fn close(&mut self, function: Function, run: &[Node]) -> Node {
        if let [only] = run { *only } else { self.graph.call(function, run) }
    }

    pub(crate) fn building_quantity(&mut self, building: EntryId) -> Quantity {
        let (entry, key) = (self.catalog.entry(building), Key::BaseValue(building));
        let base =
            self.compiled.find(key).unwrap_or_else(|| self.compiled.keep(key, self.graph.constant(entry.base_value())));
        Quantity::building(entry.names.clone(), base, entry.amount())
    }

    pub(crate) fn building_power(&mut self, building: EntryId, timing: Timing) -> Result<Node> {
        self.once(Key::Power(building, timing), &|game| {
            let quantity = game.building_quantity(building);
            let (power, is_in_save) = (game.quantity(&quantity, timing)?, game.catalog.entry(building).is_in_save);
            let is_in_save = game.input(is_in_save);
            Ok(game.graph.gate(is_in_save, power, Node::ZERO))
        })
    }

    /// Of the mouse, of all that makes points, or of the save's building with that id.
    pub(crate) fn power_of(&mut self, name: NameId, timing: Timing) -> Result<Node> {
        match name {
            NameId::MOUSE => self.once(Key::Click(timing), &|game| game.quantity(&Quantity::click(), timing)),
            NameId::BUILDING => self.measure(Measure::Rate, NameId::POINTS, timing),
            _ => self.in_save(name, Kind::Building).map_or(Ok(Node::ZERO), |entry| self.building_power(entry, timing)),
        }
    }

    /// Points per second from the clicks of a player whom advice imagines.
    pub(crate) fn click_income(&mut self, timing: Timing) -> Result<Node> {
        self.once(Key::ClickIncome(timing), &|game| {
            let factors = [game.input(CounterId::CLICKS_PER_SECOND), game.power_of(NameId::MOUSE, timing)?];
            Ok(game.graph.product(&factors))
        })
    }

    /// Lasting points per second, from buildings and clicks.
    pub(crate) fn income(&mut self) -> Result<Node> {
        self.once(Key::Income, &|game| {
            let terms = [game.power_of(NameId::BUILDING, game.lasting())?, game.click_income(game.lasting())?];
            Ok(game.graph.sum(&terms))
        })
    }

    /// Nothing if no known effect could give the name a cap.
    pub(crate) fn cap(&mut self, name: NameId, timing: Timing) -> Result<Option<Node>> {
        let may_have_cap = self.catalog.meaning(name).effects.iter().any(|aimed| aimed.aim == CAP);
        may_have_cap.then(|| self.measure(Measure::Cap, name, timing)).transpose()
    }

    /// The largest amount, while the save has no effect on that cap.
    pub(super) fn capacity(&mut self, name: NameId, timing: Timing) -> Result<Node> {
        let effects = self.catalog.meaning(name).effects.iter().filter(|aimed| aimed.aim == CAP);
        let flags: Vec<_> = effects.map(|aimed| self.catalog.entry(aimed.effect.upgrade).is_in_save).collect();
        let flags: Vec<_> = flags.into_iter().map(|flag| self.input(flag)).collect();
        let operands =
            [self.graph.sum(&flags), self.quantity(&Quantity::cap(name), timing)?, self.graph.constant(Amount::MAX)];
        Ok(self.graph.call(Function::If, &operands))
    }
}
