//! Breakdowns of powers, prices, stats and caps.

mod step;
mod walk;

pub use step::{Breakdown, Explanation, Reading, Step, StepCause, StepOperation};
use walk::Walk;

use crate::compile::{Quantity, Timing};
use crate::formula::Measure;
use crate::game::Kind;
use crate::graph::Node;
use crate::{Amount, FormulaId, Game, NameId, OfferId, Result};

impl Game {
    /// The steps from base value to power, for a building, `"Mouse"`, or `"Building"` for the total.
    pub fn explain_power(&mut self, target: NameId) -> Result<Explanation> {
        let (power, building) = (self.power(target)?, self.in_save(target, Kind::Building));
        let mut walk = Walk::new(self, target);
        if target == NameId::MOUSE {
            walk.start(Node::ONE);
            walk.parts(&Quantity::click())?;
        } else if let Some(building) = building {
            let quantity = walk.game.building_quantity(building);
            walk.start(quantity.base);
            walk.parts(&quantity)?;
        } else {
            walk.start(Node::ZERO);
        }
        for building in walk.game.entries(Kind::Building).into_iter().filter(|_| target == NameId::BUILDING) {
            let entry = walk.game.catalog.entry(building);
            if entry.product == NameId::POINTS {
                let (id, power) = (entry.id(), walk.game.power(entry.id())?);
                walk.step(StepCause::Building, id, StepOperation::Add, power);
            }
        }
        Ok(Explanation { power, steps: walk.finish(power).steps })
    }

    /// The steps to the price, in points, of an item's next unit or level.
    pub fn explain_price(&mut self, offer: OfferId) -> Result<Breakdown> {
        let (price, nodes) = (self.price(offer, Amount::ONE)?, self.offer_nodes(offer)?);
        let (item, names) = (self.catalog.offer(offer).item.clone(), self.catalog.offer(offer).names.clone());
        let ([base, grown, ..], n) = (nodes.price_parts, self.graph.value(nodes.owned_before));
        let mut walk = Walk::new(self, names[0]);
        walk.start(base);
        walk.describe_formula(item.price(), base, n);
        if grown != Node::ONE {
            let factor = walk.game.graph.value(grown);
            let step = walk.step(StepCause::Growth, names[0], StepOperation::Multiply, factor);
            (step.each, step.count) = (Some(item.price_growth().into()), Some(n));
        }
        walk.parts(&Quantity::price(names.clone(), base))?;
        if walk.result != price && price.is_whole() {
            walk.step(StepCause::Rounding, names[0], StepOperation::Set, price);
        }
        Ok(walk.finish(price))
    }

    /// The steps from `base` to `stat(name, base)`.
    pub fn explain_stat(&mut self, name: NameId, base: FormulaId) -> Result<Breakdown> {
        let (formula, base) = (self.catalog.formulas[base.0 as usize].clone(), self.formula_node(base)?);
        let value = self.stat(name, base, Timing::Now)?;
        let value = self.graph.value(value);
        let mut walk = Walk::new(self, name);
        walk.start(base);
        walk.describe_formula(&formula, base, Amount::ZERO);
        walk.parts(&Quantity::stat(name, base))?;
        Ok(walk.finish(value))
    }

    /// The steps to `cap(name)`. There are none for a name without a cap.
    pub fn explain_cap(&mut self, name: NameId) -> Result<Breakdown> {
        let cap = self.measure(Measure::Cap, name, Timing::Now)?;
        let cap = self.graph.value(cap);
        let mut walk = Walk::new(self, name);
        if cap < Amount::MAX {
            walk.start(Node::ZERO);
            walk.parts(&Quantity::cap(name))?;
        }
        Ok(walk.finish(cap))
    }
}
