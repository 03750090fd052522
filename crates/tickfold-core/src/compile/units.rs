//! The units that an effect counts.

use super::Key;
use crate::effect::Counting;
use crate::game::Kind;
use crate::graph::Node;
use crate::order::Bits;
use crate::{Game, NameId, Result};

/// Sums over most of the buildings share their running totals after each so many.
const BLOCK: usize = 32;

impl Game {
    pub(super) fn unit_count(&mut self, listed: &[String], counting: Counting) -> Result<Node> {
        // Effects that count the same list share one sum, which goes by a name made of the list.
        let list = self.catalog.name(&listed.join("\0"));
        self.once(Key::Units(list, listed.len(), counting), &|game| {
            let names = game.catalog.names(listed);
            if counting == Counting::Unlisted {
                return game.other_units(&names, listed.first().map_or("", String::as_str));
            }
            let mut amounts = Vec::new();
            for entry in game.catalog.members(&names) {
                let entry = game.catalog.entry(entry);
                if entry.kind() == Kind::Building {
                    amounts.push(game.input(entry.amount()));
                }
            }
            Ok(game.graph.sum(&amounts))
        })
    }

    /// The others are added up, because taking the listed from a huge total would lose them. That goes from both ends
    /// towards the id `middle`, so that an effect which leaves out one building adds two blocks at most of its own.
    fn other_units(&mut self, listed: &[NameId], middle: &str) -> Result<Node> {
        let left_out = Bits::of_names(listed);
        let all = self.compiled.buildings.take().unwrap_or_else(|| self.catalog.members(&[NameId::BUILDING]));
        let before = all.partition_point(|&building| self.catalog.id(building) < middle);
        let mut sides = [Node::ZERO; 2];
        for (side, length) in [(0, before), (1, all.len() - before)] {
            let (mut terms, mut is_shared) = (Vec::new(), true);
            for passed in 0..length {
                let entry = self.catalog.entry(all[if side == 0 { passed } else { all.len() - 1 - passed }]);
                if left_out.has_any(&entry.names) {
                    is_shared = false;
                    continue;
                }
                terms.push(self.input(entry.amount()));
                if is_shared && (passed + 1).is_multiple_of(BLOCK) {
                    terms = vec![self.once(Key::UnitsFromEnd(side, passed), &|game| Ok(game.graph.sum(&terms)))?];
                }
            }
            sides[side] = self.graph.sum(&terms);
        }
        self.compiled.buildings = Some(all);
        Ok(self.graph.sum(&sides))
    }
}
