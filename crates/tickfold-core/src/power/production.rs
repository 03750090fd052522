//! The evaluator: a compiled plan, what the player owns, and the folds that follow from the two.

use std::ops::Range;

use super::formula::{Fold, Inputs, operand, rewrite};
use super::plan::{Plan, Term};
use crate::effect::{Counting, Stage};
use crate::id::Roster;
use crate::number::{Number, saturate};
use crate::upgrade::Holdings;
use crate::{Aggregate, Building, Id, Modifiers, Result, Save, Standing, Upgrade, Wide, check_amount, limits};

/// Every power of a game at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Powers {
    /// Points per second from each building, in the save's order.
    pub buildings: Vec<f64>,
    /// Points per second from all of them.
    pub total: f64,
    /// Points per click.
    pub mouse: f64,
}

/// A save's buildings and upgrades, compiled. A change of amounts refolds only the effects that count buildings, and
/// a change of modifiers refolds nothing.
#[derive(Clone, Debug)]
pub struct Production<I = String> {
    pub(crate) plan: Plan<I>,
    pub(crate) amounts: Vec<f64>,
    /// Whether each building is in the save, which it can be at amount 0.
    pub(crate) present: Vec<bool>,
    pub(crate) owned: Vec<bool>,
    units: f64,
    /// The owned terms that depend on amounts, meta terms first.
    varying: Vec<usize>,
    /// By upgrade: the meta terms aimed at it.
    rewrites: Vec<Folds>,
    /// By slot: the direct terms aimed at it.
    folds: Vec<Folds>,
}

#[derive(Clone, Copy, Debug)]
struct Folds {
    /// Of the terms that no amount can change.
    fixed: Fold,
    all: Fold,
    /// Whether the two can differ.
    varies: bool,
}

impl<I: Id> Production<I> {
    /// # Errors
    /// If the save is invalid.
    pub fn new(save: &Save<I>) -> Result<Self> {
        Ok(Self::with_offers(save, save.checked_roster()?, &[], &[]))
    }

    /// Also compiles what could be bought. Items that the save lacks follow its own, and count for nothing until bought.
    pub(crate) fn with_offers(
        save: &Save<I>,
        mut roster: Roster<I>,
        buildings: &[Building<I>],
        upgrades: &[Upgrade<I>],
    ) -> Self {
        let mut base_values: Vec<_> = save.bought_buildings.iter().map(|bought| bought.building.base_value).collect();
        let mut amounts: Vec<_> = save.bought_buildings.iter().map(|bought| bought.amount).collect();
        let mut present = vec![true; amounts.len()];
        for building in buildings {
            if roster.buildings.insert(&building.id, amounts.len()) {
                base_values.push(building.base_value);
                amounts.push(0.0);
                present.push(false);
            }
        }
        let mut all_upgrades: Vec<_> = save.bought_upgrades.iter().collect();
        let mut owned = vec![true; all_upgrades.len()];
        for upgrade in upgrades {
            if roster.upgrades.insert(&upgrade.id, owned.len()) {
                all_upgrades.push(upgrade);
                owned.push(false);
            }
        }
        let plan = Plan::compile(roster, base_values, &all_upgrades);
        let (varying, rewrites, folds) = (Vec::new(), Vec::new(), Vec::new());
        let mut production = Self { plan, amounts, present, owned, units: 0.0, varying, rewrites, folds };
        production.fold_upgrades();
        production
    }

    /// Lays out aggregates by slot, as [`Production::powers`] takes them. Targets that aren't in the game drop out.
    pub fn arrange(&self, by_target: &mut dyn Iterator<Item = (I, Aggregate)>) -> Vec<Aggregate> {
        let mut aggregates = vec![Aggregate::NONE; self.plan.slots()];
        for (target, aggregate) in by_target {
            if let Some(slot) = self.plan.slot(&target) {
                aggregates[slot] = aggregate;
            }
        }
        aggregates
    }

    /// The aggregates of those checked modifiers that are live at `now`.
    pub(crate) fn aggregates_at(&self, modifiers: &Modifiers<I>, now: f64) -> Vec<Aggregate> {
        self.arrange(&mut Standing::live_at(modifiers, now))
    }
}

impl<I> Production<I> {
    /// Takes new amounts, one per building in the save's order, and brings `powers` up to date. They must be empty, or
    /// else this production's present ones under the same aggregates.
    ///
    /// # Errors
    /// If an amount is not a whole number, 0 or more. Then none is taken.
    pub fn set_amounts(&mut self, amounts: &[f64], aggregates: &[Aggregate], powers: &mut Powers) -> Result<()> {
        let moved = self.take_amounts(amounts)?;
        self.evaluate(aggregates, moved, powers, |_, _| {});
        Ok(())
    }

    /// Returns a range that holds every building whose amount has changed.
    pub(crate) fn take_amounts(&mut self, amounts: &[f64]) -> Result<Range<usize>> {
        let mut moved = 0..0;
        for (slot, (&old, &new)) in self.amounts.iter().zip(amounts).enumerate() {
            if old != new {
                check_amount(slot, new)?;
                moved = if moved.is_empty() { slot } else { moved.start }..slot + 1;
            }
        }
        self.amounts[moved.clone()].copy_from_slice(&amounts[moved.clone()]);
        self.fold_amounts();
        Ok(moved)
    }

    /// The amount of each building, in the save's order.
    pub fn amounts(&self) -> &[f64] {
        &self.amounts
    }

    /// Evaluates every power under aggregates from [`Production::arrange`].
    pub fn powers(&self, aggregates: &[Aggregate]) -> Powers {
        let mut powers = Powers::default();
        self.evaluate(aggregates, 0..0, &mut powers, |_, _| {});
        powers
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
    fn counts_others(&self) -> impl Iterator<Item = bool> {
        let all_count = self.folds[self.plan.every_building()].varies;
        self.folds[..self.plan.buildings()].iter().map(move |folds| folds.varies || all_count)
    }

    /// Brings `powers` up to date after the buildings in `moved` have changed, or fills them if they are empty. Shows
    /// `observe` the inputs of each slot that it evaluates.
    #[inline(never)]
    pub(crate) fn evaluate(
        &self,
        aggregates: &[Aggregate],
        mut moved: Range<usize>,
        powers: &mut Powers,
        mut observe: impl FnMut(usize, &Inputs),
    ) {
        let (mouse, shared) = (self.plan.mouse(), &aggregates[self.plan.every_building()]);
        if powers.buildings.is_empty() {
            powers.buildings.resize(mouse, 0.0);
            moved = 0..mouse;
        }
        let mut total = 0.0;
        for (slot, (power, counts_others)) in powers.buildings.iter_mut().zip(self.counts_others()).enumerate() {
            if counts_others || moved.contains(&slot) {
                let inputs = self.building_inputs(slot, aggregates[slot].with(shared));
                observe(slot, &inputs);
                *power = if self.present[slot] { inputs.building_power().to_f64() } else { 0.0 };
            }
            total += *power;
        }
        powers.total = saturate(total);

        let fold = self.fold(mouse);
        let inputs = Inputs {
            unit: Wide::ONE + fold.add,
            amount: Wide::ONE,
            mult: fold.mult,
            shares: fold.share * powers.total.into(),
            modifiers: aggregates[mouse],
        };
        observe(mouse, &inputs);
        powers.mouse = inputs.click_power().to_f64();
    }

    #[inline(always)]
    pub(crate) fn building_inputs(&self, slot: usize, modifiers: Aggregate) -> Inputs {
        let (own, shared) = (self.fold(slot), self.fold(self.plan.every_building()));
        Inputs {
            unit: Wide::from(self.plan.base_values[slot]) + own.add + shared.add,
            amount: self.amounts[slot].into(),
            mult: own.mult * shared.mult,
            shares: Wide::ZERO,
            modifiers,
        }
    }

    pub(crate) fn add_units(&mut self, slot: usize, quantity: f64) {
        self.amounts[slot] = saturate(self.amounts[slot] + quantity);
        self.present[slot] |= quantity > 0.0;
        self.fold_amounts();
    }

    pub(crate) fn add_upgrade(&mut self, upgrade: usize) {
        self.owned[upgrade] = true;
        self.fold_upgrades();
    }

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
    fn fold_upgrades(&mut self) {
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
        self.rewrites.iter_mut().chain(&mut self.folds).for_each(|folds| folds.fixed = folds.all);
        self.fold_amounts();
    }

    fn fold_amounts(&mut self) {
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
}

impl<I> Holdings for Production<I> {
    fn amount(&self, building: usize) -> f64 {
        self.amounts[building]
    }

    fn owns(&self, upgrade: usize) -> bool {
        self.owned[upgrade]
    }
}
