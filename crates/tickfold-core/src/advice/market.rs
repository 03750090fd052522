//! The price and the gain of everything in the content, kept up to date from purchase to purchase.

use std::ops::Range;

use super::gain::{Candidate, Gains};
use crate::check::{Checker, Rule};
use crate::number::saturate;
use crate::{
    Aggregate, Content, Id, Powers, PriceCurve, Production, Quote, Quotes, RankOptions, Result, Save, UnlockCondition,
};

/// A player's game compiled beside the content. Every method must be given the content that it was made with.
///
/// Inside, an item is a position in the content: its buildings, then its upgrades.
pub struct Market<I = String> {
    pub(super) production: Production<I>,
    /// By item.
    pub(super) prices: Vec<f64>,
    /// By item.
    pub(super) candidates: Vec<Candidate>,
    clicks_per_second: f64,
    /// Permanent modifiers only, so that a passing buff doesn't reorder the advice.
    lasting: Vec<Aggregate>,
    gains: Gains,
}

impl<I> Content<I> {
    pub(super) fn id_of(&self, item: usize) -> &I {
        self.buildings.get(item).map_or_else(|| &self.upgrades[item - self.buildings.len()].id, |building| &building.id)
    }
}

impl<I: Id> Market<I> {
    /// `lasting` gives the aggregate of each target's permanent modifiers, in place of the save's own.
    ///
    /// # Errors
    /// If the save, the content or an option is invalid.
    pub fn new(
        save: &Save<I>,
        lasting: &mut dyn Iterator<Item = (I, Aggregate)>,
        content: &Content<I>,
        options: RankOptions,
    ) -> Result<Self> {
        let clicks_per_second =
            Rule::NotNegative.argument("clicksPerSecond", options.clicks_per_second.unwrap_or(0.0))?;
        let roster = save.checked_roster()?;
        Checker::first(|checker| content.check_for_advice(checker))?;
        let production = Production::with_offers(save, roster, &content.buildings, &content.upgrades);
        let (roster, lasting) = (&production.plan.roster, production.arrange(lasting));

        let (mut candidates, mut prices) = (Vec::new(), Vec::new());
        for building in &content.buildings {
            candidates.push(Candidate::Building(roster.buildings.get(&building.id).unwrap_or_default()));
            prices.push(0.0);
        }
        for upgrade in &content.upgrades {
            candidates.push(Candidate::Upgrade(roster.upgrades.get(&upgrade.id).unwrap_or_default()));
            prices.push(upgrade.price + 0.0);
        }
        let gains = Gains::new(&production, &lasting);
        let mut market = Self { production, prices, candidates, clicks_per_second, lasting, gains };
        market.reprice(content, &(0..usize::MAX));
        Ok(market)
    }

    /// Takes new amounts, one per building in the save's order.
    ///
    /// # Errors
    /// If one is not a whole number, 0 or more. Then none is taken.
    pub fn set_amounts(&mut self, amounts: &[f64], content: &Content<I>) -> Result<()> {
        let moved = self.production.take_amounts(amounts)?;
        self.reprice(content, &moved);
        self.gains.refresh(&self.production, &self.lasting, moved);
        Ok(())
    }

    /// The price and the gain of each building, and of each upgrade that is unlocked and not owned.
    pub fn quotes(&mut self, content: &Content<I>) -> Quotes<I> {
        let mut offers = Vec::with_capacity(self.candidates.len());
        for item in 0..self.candidates.len() {
            if !self.is_owned_upgrade(item) && self.unmet_condition(content, item).is_none() {
                offers.push(Quote { id: content.id_of(item).clone(), price: self.prices[item], gain: self.gain(item) });
            }
        }
        Quotes { income: self.income(self.lasting_powers()), offers }
    }

    pub(super) fn is_owned_upgrade(&self, item: usize) -> bool {
        matches!(self.candidates[item], Candidate::Upgrade(upgrade) if self.production.owned[upgrade])
    }

    /// The first thing that keeps an item locked.
    pub(super) fn unmet_condition<'a>(&self, content: &'a Content<I>, item: usize) -> Option<&'a UnlockCondition<I>> {
        let conditions = &content.upgrades[item.checked_sub(content.buildings.len())?].unlock_conditions;
        conditions.iter().find(|condition| !condition.holds(&self.production.plan.roster, &self.production))
    }

    /// Points per second from buildings and clicks together.
    pub(super) fn income(&self, powers: &Powers) -> f64 {
        saturate(powers.total + self.clicks_per_second * powers.mouse)
    }

    pub(super) fn lasting_powers(&self) -> &Powers {
        &self.gains.powers
    }

    /// The lasting income that buying an item would add.
    pub(super) fn gain(&mut self, item: usize) -> f64 {
        let income = self.income(self.lasting_powers());
        if income == f64::MAX {
            return 0.0;
        }
        let mut gain = self.gains.of_buildings(&self.production, self.candidates[item]);
        let mut click = 0.0;
        if self.clicks_per_second > 0.0 {
            let more = self.gains.of_click(&self.production, gain);
            (gain, click) = (gain + self.clicks_per_second * more, self.lasting_powers().mouse + more);
        }
        if (income + gain).is_finite() && click < f64::MAX { gain + 0.0 } else { self.income_with(item) - income }
    }

    /// The slow way round, for where the quick one overflows or divides by zero.
    #[cold]
    fn income_with(&self, item: usize) -> f64 {
        let mut after = self.production.clone();
        apply(&mut after, self.candidates[item]);
        self.income(&after.powers(&self.lasting))
    }

    pub(super) fn buy(&mut self, content: &Content<I>, item: usize) {
        apply(&mut self.production, self.candidates[item]);
        let moved = match self.candidates[item] {
            Candidate::Building(slot) => {
                self.reprice(content, &(slot..slot + 1));
                slot..slot + 1
            }
            Candidate::Upgrade(upgrade) => {
                self.gains.list_counters(&self.production, upgrade);
                0..usize::MAX
            }
        };
        self.gains.refresh(&self.production, &self.lasting, moved);
    }

    fn reprice(&mut self, content: &Content<I>, moved: &Range<usize>) {
        for (item, building) in content.buildings.iter().enumerate() {
            if let Candidate::Building(slot) = self.candidates[item]
                && moved.contains(&slot)
            {
                self.prices[item] = PriceCurve::of_checked(building, self.production.amounts[slot]).price_of(1);
            }
        }
    }
}

fn apply<I>(production: &mut Production<I>, candidate: Candidate) {
    match candidate {
        Candidate::Building(slot) => production.add_units(slot, 1.0),
        Candidate::Upgrade(upgrade) => production.add_upgrade(upgrade),
    }
}
