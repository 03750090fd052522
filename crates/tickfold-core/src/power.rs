//! Powers and formulas, as they stand.

use crate::compile::Timing;
use crate::game::{Kind, Role};
use crate::graph::{Inputs, Node};
use crate::{Amount, CounterId, FormulaId, Game, NameId, Result};

impl Game {
    /// Per click for `"Mouse"`, the points per second for `"Building"`, and otherwise what that building makes per
    /// second: 0 if it isn't in the save.
    #[inline]
    pub fn power(&mut self, name: NameId) -> Result<Amount> {
        let node = self.power_of(name, Timing::Now)?;
        let power = self.graph.value(node);
        Ok(self.shown(power))
    }

    /// As [`Game::power`], where no other name than a building's is meant.
    pub fn power_of_building(&mut self, id: NameId) -> Result<Amount> {
        if id.is_reserved() { Ok(Amount::ZERO) } else { self.power(id) }
    }

    /// Adds three numbers for the total, for the click, and then for each building in the save's order: the
    /// [parts](crate::Notation::to_parts) of its power, and its amount if no other counter moves that, or else NaN.
    /// That is what a caller who tracks changes needs to know.
    pub fn list_powers(&mut self, rows: &mut Vec<f64>) -> Result<()> {
        self.know_powers()?;
        let first = rows.len();
        rows.resize(first + 3 * self.compiled.powers.len(), 0.0);
        for (&(node, sole_amount), row) in self.compiled.powers.iter().zip(rows[first..].as_chunks_mut().0) {
            let [m, e] = self.notation.to_parts(self.graph.value(node));
            *row = [m, e, sole_amount.map_or(f64::NAN, |amount| self.counter(amount).value.to_f64())];
        }
        Ok(())
    }

    pub(crate) fn know_powers(&mut self) -> Result<()> {
        if self.compiled.powers.is_empty() {
            self.compiled.powers = self.power_nodes()?;
        }
        Ok(())
    }

    fn power_nodes(&mut self) -> Result<Vec<(Node, Option<CounterId>)>> {
        let mut nodes = vec![self.power_of(NameId::BUILDING, Timing::Now)?, self.power_of(NameId::MOUSE, Timing::Now)?];
        for building in self.entries(Kind::Building) {
            nodes.push(self.building_power(building, Timing::Now)?);
        }
        let is_of_save = |counter| !matches!(self.counters.role(counter), Role::Internal | Role::Aggregate(_));
        let sole_inputs = self.graph.sole_inputs(&is_of_save, nodes.iter().copied().max().unwrap_or(Node::ZERO));
        let mut powers: Vec<_> = nodes.into_iter().map(|node| (node, None)).collect();
        for (held, (node, sole_amount)) in self.holdings.list(Kind::Building).iter().zip(&mut powers[2..]) {
            let amount = self.catalog.entry(held.entry).amount();
            *sole_amount = (sole_inputs[node.index()] == Inputs::only(amount)).then_some(amount);
        }
        Ok(powers)
    }

    /// The value of a formula.
    pub fn evaluate(&mut self, formula: FormulaId) -> Result<Amount> {
        let node = self.formula_node(formula)?;
        let value = self.graph.value(node);
        Ok(self.shown(value))
    }
}
