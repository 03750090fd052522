//! A save, compiled. Every command is a method of [`Game`], written once for Rust and for JavaScript.

mod catalog;
mod changes;
mod counter;
mod holdings;
mod query;
mod revision;

pub(crate) use catalog::{Catalog, EffectRef, Kind};
pub use catalog::{EntryId, FormulaId, NameId, OfferId, Place};
pub(crate) use changes::missing;
pub use changes::{Addition, Changes, ListChange, ListChanges, ModifierChange, Write};
pub(crate) use counter::{Counter, Counters, Role};
pub use counter::{CounterId, Field, Location};
pub(crate) use holdings::{Checkpoint, Holdings};
pub use query::{Query, Read};

use crate::buy::Growths;
use crate::compile::Compiled;
use crate::graph::{Graph, WhatIf};
use crate::modifier::Schedule;
use crate::time::Expansion;
use crate::{Amount, Notation};

/// A save, compiled: state goes in, commands run on it, and [`Changes`] come out.
///
/// [`Game::of`] takes a whole [`Save`](crate::Save). A caller whose save lives elsewhere tells the game its lists with
/// the `learn` and `hold` methods, asks what a command [reads](Game::reads), and [sets](Game::set) those counters.
///
/// ```
/// use tickfold_core::{Building, BuildingRules, Game, Place, Save, TickOptions};
///
/// let rules = BuildingRules { id: "Farm".to_owned(), base_value: 6.0.into(), ..BuildingRules::default() };
/// let mut save = Save::default();
/// let mut game = Game::of(&save)?;
/// let farm = game.learn_item(Building { rules, ..Building::default() }.into(), None, Place::of("farm"))?;
/// game.buy(farm, 1.0.into())?;
/// for _ in 0..600 {
///     game.tick(TickOptions::default(), None)?;
/// }
/// game.write_back(&mut save);
/// assert_eq!(save.no_points, 60.0);
/// # Ok::<(), tickfold_core::Error>(())
/// ```
///
/// A command that fails may have run in part. Drop the game then: the save has not been touched.
#[derive(Debug)]
pub struct Game {
    pub(crate) notation: Notation,
    pub(crate) catalog: Catalog,
    pub(crate) counters: Counters,
    pub(crate) holdings: Holdings,
    pub(crate) schedule: Schedule,
    pub(crate) graph: Graph,
    pub(crate) compiled: Compiled,
    /// These are kept for their memory.
    pub(crate) expansion: Option<Box<Expansion>>,
    pub(crate) what_if: WhatIf,
    pub(crate) growths: Growths,
}

impl Default for Game {
    fn default() -> Self {
        let mut graph = Graph::default();
        graph.clear();
        Self {
            notation: Notation::Number,
            catalog: Catalog::new(),
            counters: Counters::new(),
            holdings: Holdings::default(),
            schedule: Schedule::default(),
            graph,
            compiled: Compiled::default(),
            expansion: None,
            what_if: WhatIf::default(),
            growths: Growths::default(),
        }
    }
}

impl Game {
    /// How the save holds its amounts.
    #[inline]
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// Says how the save holds its amounts.
    pub fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    /// An amount as the save would hold it. Every result goes through this.
    #[inline(always)]
    pub(crate) fn shown(&self, amount: Amount) -> Amount {
        self.notation.round(amount)
    }

    /// For when the catalog has gained something that compiled nodes would have to know of.
    pub(crate) fn forget_compiled(&mut self) {
        if self.graph.len() > 2 || !self.compiled.is_empty() {
            self.graph.clear();
            self.counters.forget_inputs();
            self.compiled.clear();
        }
    }
}
