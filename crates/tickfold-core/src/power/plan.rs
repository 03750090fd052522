//! Compiles upgrades into terms that name their targets by position, so that evaluation never looks up an id.

use std::ops::Range;

use crate::effect::{Counting, Stage};
use crate::id::{Index, Roster};
use crate::{Effect, EffectType, Id, Reserved, Upgrade};

/// One effect, compiled.
#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub upgrade: usize,
    pub kind: EffectType,
    pub stage: Stage,
    pub counting: Counting,
    pub is_meta: bool,
    pub value: f64,
    targets: Range<usize>,
    listed: Range<usize>,
}

/// A target's place in the evaluator's tables is its slot: the buildings in order, then the mouse, then "Building".
#[derive(Clone, Debug)]
pub(crate) struct Plan<I> {
    pub roster: Roster<I>,
    pub base_values: Vec<f64>,
    pub terms: Vec<Term>,
    /// Where each upgrade's terms start, and where the last one's end.
    starts: Vec<usize>,
    /// The lists that terms point into.
    links: Vec<usize>,
}

impl<I: Id> Plan<I> {
    /// `roster` must index the same lists that `base_values` and `upgrades` come from.
    pub fn compile(roster: Roster<I>, base_values: Vec<f64>, upgrades: &[&Upgrade<I>]) -> Self {
        let mut linker = Linker {
            links: Vec::with_capacity(2 * upgrades.len()),
            linked_at: vec![usize::MAX; upgrades.len().max(base_values.len() + 1)],
        };
        let (terms, starts) = (Vec::with_capacity(upgrades.len()), Vec::with_capacity(upgrades.len() + 1));
        let mut plan = Self { roster, base_values, terms, starts, links: Vec::new() };
        for (position, upgrade) in upgrades.iter().enumerate() {
            plan.starts.push(plan.terms.len());
            for effect in &upgrade.effects {
                plan.terms.push(plan.compile_effect(position, effect, &mut linker));
            }
        }
        plan.starts.push(plan.terms.len());
        plan.links = linker.links;
        plan
    }

    fn compile_effect(&self, upgrade: usize, effect: &Effect<I>, linker: &mut Linker) -> Term {
        let names = |ids: &[I], name| ids.iter().any(|id| id.reserved() == Some(name));
        let (kind, is_meta) = (effect.configuration.kind, effect.is_meta());
        let (stage, mut counting) = kind.meaning();

        let start = linker.links.len();
        if is_meta {
            linker.link(&effect.targets, &self.roster.upgrades);
        } else {
            if names(&effect.targets, Reserved::Building) {
                linker.links.push(self.every_building());
            } else {
                linker.link(&effect.targets, &self.roster.buildings);
            }
            if names(&effect.targets, Reserved::Mouse) {
                linker.links.push(self.mouse());
            }
        }

        let middle = linker.links.len();
        if counting != Counting::Nothing {
            if names(effect.counted(), Reserved::Building) {
                // A list of every building is the opposite reading of an empty list.
                counting = if counting == Counting::Listed { Counting::Unlisted } else { Counting::Listed };
            } else {
                linker.link(effect.counted(), &self.roster.buildings);
            }
        }
        let (targets, listed) = (start..middle, middle..linker.links.len());
        Term { upgrade, kind, stage, counting, is_meta, value: effect.value, targets, listed }
    }

    /// The slot of a building, `"Mouse"` or `"Building"`.
    pub fn slot(&self, target: &I) -> Option<usize> {
        match target.reserved() {
            Some(Reserved::Mouse) => Some(self.mouse()),
            Some(Reserved::Building) => Some(self.every_building()),
            _ => self.roster.buildings.get(target),
        }
    }
}

impl<I> Plan<I> {
    pub fn buildings(&self) -> usize {
        self.base_values.len()
    }

    pub fn mouse(&self) -> usize {
        self.buildings()
    }

    pub fn every_building(&self) -> usize {
        self.buildings() + 1
    }

    pub fn slots(&self) -> usize {
        self.buildings() + 2
    }

    pub fn upgrades(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn terms_of(&self, upgrade: usize) -> Range<usize> {
        self.starts[upgrade]..self.starts[upgrade + 1]
    }

    /// Slots, or upgrades for a meta term. Each stands once.
    pub fn targets(&self, term: &Term) -> &[usize] {
        &self.links[term.targets.clone()]
    }

    /// The buildings that a counting term counts or leaves out. Each stands once.
    pub fn listed(&self, term: &Term) -> &[usize] {
        &self.links[term.listed.clone()]
    }
}

struct Linker {
    links: Vec<usize>,
    /// For each position, the start of the last list that held it: this drops repeats in one pass.
    linked_at: Vec<usize>,
}

impl Linker {
    /// Appends the positions of those ids that the index has.
    fn link<I: Id>(&mut self, ids: &[I], index: &Index<I>) {
        let start = self.links.len();
        for position in ids.iter().filter_map(|id| index.get(id)) {
            if std::mem::replace(&mut self.linked_at[position], start) != start {
                self.links.push(position);
            }
        }
    }
}
