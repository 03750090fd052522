//! A compiled plan, and what the player owns of it.

use std::ops::Range;

use super::fold::Folds;
use super::plan::Plan;
use crate::id::Roster;
use crate::number::saturate;
use crate::upgrade::Holdings;
use crate::{Aggregate, Building, Id, Modifiers, Powers, Result, Save, Standing, Upgrade, check_amount};

/// A save's buildings and upgrades, compiled. A change of amounts refolds only the effects that count buildings, and
/// a change of modifiers refolds nothing.
#[derive(Clone, Debug)]
pub struct Production<I = String> {
    pub(crate) plan: Plan<I>,
    pub(crate) amounts: Vec<f64>,
    /// Whether each building is in the save, which it can be at amount 0.
    pub(crate) present: Vec<bool>,
    pub(crate) owned: Vec<bool>,
    pub(super) units: f64,
    /// The owned terms that depend on amounts, meta terms first.
    pub(super) varying: Vec<usize>,
    /// By upgrade: the meta terms aimed at it.
    pub(super) rewrites: Vec<Folds>,
    /// By slot: the direct terms aimed at it.
    pub(super) folds: Vec<Folds>,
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

    pub(crate) fn add_units(&mut self, slot: usize, quantity: f64) {
        self.amounts[slot] = saturate(self.amounts[slot] + quantity);
        self.present[slot] |= quantity > 0.0;
        self.fold_amounts();
    }

    pub(crate) fn add_upgrade(&mut self, upgrade: usize) {
        self.owned[upgrade] = true;
        self.fold_upgrades();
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
