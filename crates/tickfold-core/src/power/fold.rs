//! Folds the owned terms onto their targets: meta terms onto upgrades, and then direct terms onto slots.

use super::formula::{Fold, operand, rewrite};
use super::plan::Term;
use crate::effect::{Counting, Stage};
use crate::number::{Number, saturate};
use crate::{Production, Wide, limits};

#[derive(Clone, Copy, Debug)]
pub(super) struct Folds {
    /// Of the terms that no amount can change. Kept only where there are others.
    fixed: Fold,
    all: Fold,
    /// Whether the two can differ.
    varies: bool,
}

impl<I> Production<I> {
    pub(crate) fn fold(&self, slot: usize) -> &Fold {
        &self.folds[slot].all
    }

    pub(crate) fn rewrite_of(&self, upgrade: usize) -> &Fold {
        &self.rewrites[upgrade].all
    }

    /// The owned units that a term counts.
    pub(crate) fn count(&self, term: &Term) -> f64 {
        let listed = self.plan.listed(term);
        let listed_units = listed.iter().fold(0.0, |units, &slot| units + self.amounts[slot]);
        match term.counting {
            Counting::Nothing | Counting::Listed => saturate(listed_units),
            Counting::Unlisted if self.units <= limits::EXACT_COUNT => self.units - listed_units,
            Counting::Unlisted => self.units_except(listed),
        }
    }

    /// Adds up what subtracting from an inexact total would lose.
    #[cold]
    fn units_except(&self, listed: &[usize]) -> f64 {
        let mut amounts = self.amounts.clone();
        listed.iter().for_each(|&slot| amounts[slot] = 0.0);
        saturate(amounts.iter().sum())
    }

    /// A term's value after meta effects. Meta terms themselves are never rewritten.
    pub(crate) fn value(&self, term: &Term) -> Wide {
        let Fold { add, mult, .. } = *self.rewrite_of(term.upgrade);
        if term.is_meta { term.value.into() } else { rewrite(term.value.into(), add, mult) }
    }

    /// What a term adds or multiplies by. A direct factor is floored on its own, so two debuffs never make a gain.
    #[inline(never)]
    pub(crate) fn operand(&self, term: &Term) -> Wide {
        let operand = operand(term.stage, term.counting, self.value(term), self.count(term).into());
        if term.stage == Stage::Multiply && !term.is_meta { operand.floored() } else { operand }
    }

    /// Folds the terms that amounts can't change, once, and lists the rest.
    pub(super) fn fold_upgrades(&mut self) {
        let none = Folds { fixed: Fold::NONE, all: Fold::NONE, varies: false };
        self.rewrites = vec![none; self.plan.upgrades()];
        self.folds = vec![none; self.plan.slots()];
        self.varying.clear();
        for is_meta in [true, false] {
            for position in 0..self.plan.terms.len() {
                let term = &self.plan.terms[position];
                if term.is_meta != is_meta || !self.owned[term.upgrade] {
                    continue;
                }
                if term.counting == Counting::Nothing && (is_meta || !self.rewrites[term.upgrade].varies) {
                    self.include(position);
                    continue;
                }
                self.varying.push(position);
                let table = if is_meta { &mut self.rewrites } else { &mut self.folds };
                self.plan.targets(term).iter().for_each(|&target| table[target].varies = true);
            }
        }
        self.rewrites
            .iter_mut()
            .chain(&mut self.folds)
            .filter(|folds| folds.varies)
            .for_each(|folds| folds.fixed = folds.all);
        self.fold_amounts();
    }

    pub(super) fn fold_amounts(&mut self) {
        self.units = self.amounts.iter().sum();
        for &position in &self.varying {
            let term = &self.plan.terms[position];
            let table = if term.is_meta { &mut self.rewrites } else { &mut self.folds };
            self.plan.targets(term).iter().for_each(|&target| table[target].all = table[target].fixed);
        }
        for position in 0..self.varying.len() {
            self.include(self.varying[position]);
        }
    }

    #[inline(never)]
    fn include(&mut self, position: usize) {
        let term = &self.plan.terms[position];
        let operand = self.operand(term);
        let table = if term.is_meta { &mut self.rewrites } else { &mut self.folds };
        self.plan.targets(term).iter().for_each(|&target| table[target].all.include(term.stage, operand));
    }

    /// Calls `visit` with a building and one whose amount its power follows, or `None` where it may follow any. That
    /// is also said of long lists, so the calls are few however the effects are aimed.
    pub fn followed_amounts(&self, mut visit: impl FnMut(usize, Option<usize>)) {
        const LONG: usize = 8;
        let direct = self.varying.iter().map(|&position| &self.plan.terms[position]).filter(|term| !term.is_meta);
        if self.folds[self.plan.every_building()].varies {
            return (0..self.plan.buildings()).for_each(|slot| visit(slot, None));
        }
        for term in direct {
            let listed = self.plan.listed(term);
            let follows_any =
                term.counting == Counting::Unlisted || self.rewrites[term.upgrade].varies || listed.len() > LONG;
            for &slot in self.plan.targets(term).iter().filter(|&&slot| slot < self.plan.buildings()) {
                if follows_any {
                    visit(slot, None);
                } else {
                    listed.iter().for_each(|&other| visit(slot, Some(other)));
                }
            }
        }
    }

    /// For each building, whether its power may move with the amount of another.
    pub(super) fn counts_others(&self) -> impl Iterator<Item = bool> {
        let all_count = self.folds[self.plan.every_building()].varies;
        self.folds[..self.plan.buildings()].iter().map(move |folds| folds.varies || all_count)
    }
}
