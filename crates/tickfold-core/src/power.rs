//! Powers and formulas, as they stand.

use crate::compile::Timing;
use crate::game::Kind;
use crate::{Amount, FormulaId, Game, NameId, Result};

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

    /// Shows `visit` the total, the click, and then the power of each building in the save's order.
    pub fn each_power(&mut self, mut visit: impl FnMut(Amount)) -> Result<()> {
        visit(self.power(NameId::BUILDING)?);
        visit(self.power(NameId::MOUSE)?);
        for position in 0..self.holdings.list(Kind::Building).len() {
            let node = self.building_power(self.holdings.list(Kind::Building)[position].entry, Timing::Now)?;
            let power = self.graph.value(node);
            visit(self.shown(power));
        }
        Ok(())
    }

    /// The value of a formula.
    pub fn evaluate(&mut self, formula: FormulaId) -> Result<Amount> {
        let node = self.formula_node(formula)?;
        let value = self.graph.value(node);
        Ok(self.shown(value))
    }
}
