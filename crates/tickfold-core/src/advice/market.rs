//! What is on sale, and what each offer would add, kept up to date from purchase to purchase.

use super::gain::{Candidate, Gains};
use crate::check::{Checker, Rule};
use crate::number::saturate;
use crate::{Aggregate, Content, Id, Powers, PriceCurve, Production, Result, Save, UnlockCondition};

/// A player's game beside the content. An item is a position in the content: its buildings, then its upgrades.
pub(super) struct Market<'a, I> {
    pub content: &'a Content<I>,
    pub production: Production<I>,
    pub on_sale: Vec<usize>,
    /// By item.
    pub prices: Vec<f64>,
    /// By item.
    pub candidates: Vec<Candidate>,
    clicks_per_second: f64,
    /// Permanent modifiers only, so that a passing buff doesn't reorder the advice.
    lasting: Vec<Aggregate>,
    gains: Gains,
    /// By building of the plan and then by upgrade: the locked items that wait for it.
    waiting: Vec<Vec<usize>>,
}

impl<'a, I: Id> Market<'a, I> {
    /// `lasting` gives the aggregate of each target's permanent modifiers.
    pub fn new(
        save: &Save<I>,
        content: &'a Content<I>,
        lasting: &mut dyn Iterator<Item = (I, Aggregate)>,
        clicks_per_second: Option<f64>,
    ) -> Result<Self> {
        let clicks_per_second = Rule::NotNegative.argument("clicksPerSecond", clicks_per_second.unwrap_or(0.0))?;
        let roster = save.checked_roster()?;
        Checker::first(|checker| content.check_for_advice(checker))?;
        let production = Production::with_offers(save, roster, &content.buildings, &content.upgrades);
        let (plan, lasting) = (&production.plan, production.arrange(lasting));

        let (mut candidates, mut prices) = (Vec::new(), Vec::new());
        for building in &content.buildings {
            let slot = plan.roster.buildings.get(&building.id).unwrap_or_default();
            candidates.push(Candidate::Building(slot));
            prices.push(PriceCurve::of_checked(building, production.amounts[slot]).price_of(1));
        }
        for upgrade in &content.upgrades {
            candidates.push(Candidate::Upgrade(plan.roster.upgrades.get(&upgrade.id).unwrap_or_default()));
            prices.push(upgrade.price + 0.0);
        }
        let mut market = Self {
            content,
            on_sale: (0..content.buildings.len()).collect(),
            prices,
            candidates,
            clicks_per_second,
            gains: Gains::new(&production, &lasting),
            lasting,
            waiting: vec![Vec::new(); plan.buildings() + plan.upgrades()],
            production,
        };
        for item in content.buildings.len()..market.candidates.len() {
            if matches!(market.candidates[item], Candidate::Upgrade(upgrade) if !market.production.owned[upgrade]) {
                market.offer_if_unlocked(item);
            }
        }
        Ok(market)
    }

    pub fn id(&self, item: usize) -> &'a I {
        match self.content.buildings.get(item) {
            Some(building) => &building.id,
            None => &self.content.upgrades[item - self.content.buildings.len()].id,
        }
    }

    /// Points per second from buildings and clicks together.
    pub fn income(&self, powers: &Powers) -> f64 {
        saturate(powers.total + self.clicks_per_second * powers.mouse)
    }

    pub fn lasting_powers(&self) -> &Powers {
        &self.gains.powers
    }

    /// The lasting income that buying an item would add.
    pub fn gain(&mut self, item: usize) -> f64 {
        let income = self.income(self.lasting_powers());
        if income == f64::MAX {
            return 0.0;
        }
        let (total, mouse) = self.gains.of(&self.production, self.candidates[item]);
        let (gain, click) = match self.clicks_per_second {
            0.0 => (total, 0.0),
            clicks => (total + clicks * mouse, self.lasting_powers().mouse + mouse),
        };
        if (income + gain).is_finite() && click < f64::MAX {
            return gain + 0.0;
        }
        let mut after = self.production.clone();
        apply(&mut after, self.candidates[item]);
        self.income(&after.powers(&self.lasting)) - income
    }

    pub fn buy(&mut self, item: usize) {
        apply(&mut self.production, self.candidates[item]);
        let buildings = self.production.plan.buildings();
        let (key, moved) = match self.candidates[item] {
            Candidate::Building(slot) => {
                let owned = self.production.amounts[slot];
                self.prices[item] = PriceCurve::of_checked(&self.content.buildings[item], owned).price_of(1);
                (slot, slot..slot + 1)
            }
            Candidate::Upgrade(upgrade) => {
                self.gains.list_counters(&self.production, upgrade);
                self.on_sale.retain(|&other| other != item);
                (buildings + upgrade, 0..buildings)
            }
        };
        self.gains.refresh(&self.production, &self.lasting, moved);
        for waiting in std::mem::take(&mut self.waiting[key]) {
            self.offer_if_unlocked(waiting);
        }
    }

    /// Puts an upgrade on sale, or else leaves it waiting for the first thing that it lacks.
    fn offer_if_unlocked(&mut self, item: usize) {
        let (plan, upgrade) = (&self.production.plan, &self.content.upgrades[item - self.content.buildings.len()]);
        let key =
            match upgrade.unlock_conditions.iter().find(|condition| !condition.holds(&plan.roster, &self.production)) {
                None => return self.on_sale.push(item),
                Some(UnlockCondition::Building { id, .. }) => plan.roster.buildings.get(id),
                Some(UnlockCondition::Upgrade { id }) => plan.roster.upgrades.get(id).map(|at| plan.buildings() + at),
            };
        if let Some(key) = key {
            self.waiting[key].push(item);
        }
    }
}

fn apply<I>(production: &mut Production<I>, candidate: Candidate) {
    match candidate {
        Candidate::Building(slot) => production.add_units(slot, 1.0),
        Candidate::Upgrade(upgrade) => production.add_upgrade(upgrade),
    }
}
