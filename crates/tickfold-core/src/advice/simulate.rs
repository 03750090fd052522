//! A player who always buys the best, played from event to event.

use serde::{Deserialize, Serialize};

use super::gain::Candidate;
use super::market::Market;
use super::rank::{RankOptions, merit, wait_seconds};
use super::shelf::Shelf;
use crate::check::Rule;
use crate::clock::check_ticks_per_second;
use crate::modifier::Timeline;
use crate::number::{Keyed, saturate, sort};
use crate::{Aggregate, Content, Id, Powers, Result, Save, Standing, credit, limits, tick_modifiers};

/// How long the simulated player plays, and how.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SimulateOptions {
    /// How long to play.
    pub seconds: f64,
    /// How often the player clicks.
    /// @default 0
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub clicks_per_second: Option<f64>,
    /// How many ticks make a second, for the save's timed modifiers.
    /// @default 60
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub ticks_per_second: Option<f64>,
}

/// One upgrade, or one unit of a building, that the simulated player bought.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SimulatedPurchase<I = String> {
    /// The building or upgrade.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
    /// Seconds since the start.
    pub time: f64,
    /// What it cost.
    pub price: f64,
    /// Points per second from all buildings, just after it.
    pub production: f64,
}

/// A finished simulation.
#[derive(Clone, Debug)]
pub struct Simulation<I = String> {
    /// The game at the end.
    pub save: Save<I>,
    /// What was bought, in order.
    pub purchases: Vec<SimulatedPurchase<I>>,
    /// How long was played: less than asked for only if the limit on purchases ended the run.
    pub seconds: f64,
    /// The same time in ticks.
    pub ticks: f64,
}

struct Player<'a, I> {
    content: &'a Content<I>,
    market: Market<I>,
    shelf: Shelf,
    time: f64,
    balance: f64,
    /// By slot.
    produced: Vec<f64>,
    live: Vec<Aggregate>,
    powers: Powers,
    /// When each aggregate changes, in seconds, as positions in `changes`. The next one is last.
    expiries: Vec<Keyed>,
    changes: Vec<(usize, Aggregate)>,
}

impl<'a, I: Id> Player<'a, I> {
    fn new(save: &Save<I>, content: &'a Content<I>, market: Market<I>, ticks_per_second: f64) -> Self {
        let plan = &market.production.plan;
        let mut produced: Vec<_> = save.bought_buildings.iter().map(|bought| bought.produced_value).collect();
        produced.resize(plan.buildings(), 0.0);
        let (mut expiries, mut changes) = (Vec::new(), Vec::new());
        for (target, list) in &save.modifiers {
            let Some(slot) = plan.slot(target) else { continue };
            for (ticks, aggregate) in Timeline::new(list, save.tick, f64::INFINITY).changes {
                expiries.push((ticks / ticks_per_second, 0.0, changes.len()));
                changes.push((slot, aggregate));
            }
        }
        sort(&mut expiries);
        expiries.reverse();
        let live = market.production.aggregates_at(&save.modifiers, save.tick);
        let powers = market.production.powers(&live);
        let shelf = Shelf::new(&market, content);
        Self { content, market, shelf, time: 0.0, balance: save.no_points, produced, live, powers, expiries, changes }
    }

    /// The first item of the ranking, unless it never pays.
    fn best(&mut self) -> Option<usize> {
        let income = self.market.income(self.market.lasting_powers());
        let mut best = (f64::INFINITY, 0.0, 0);
        for &item in &self.shelf.on_sale {
            let price = self.market.prices[item];
            let wait = wait_seconds(price, self.balance, income);
            // What takes longer to afford than the best takes to pay back can't win, whatever its gain.
            if wait <= best.0 && wait.is_finite() {
                let merit = merit(wait, price, self.market.gain(item), item);
                best = if merit < best { merit } else { best };
            }
        }
        best.0.is_finite().then_some(best.2)
    }

    fn earn(&mut self, seconds: f64) {
        self.balance = credit(self.balance, self.market.income(&self.powers) * seconds);
        for (produced, power) in self.produced.iter_mut().zip(&self.powers.buildings) {
            *produced = credit(*produced, power * seconds);
        }
    }

    fn update_powers(&mut self) {
        if self.changes.is_empty() {
            self.powers.clone_from(self.market.lasting_powers());
        } else {
            self.powers = self.market.production.powers(&self.live);
        }
    }

    /// Plays until the next purchase and returns its item and price, or until `end` and returns nothing.
    fn play(&mut self, end: f64) -> Option<(usize, f64)> {
        let mut wanted = None;
        loop {
            wanted = wanted.or_else(|| self.best());
            let next_expiry = self.expiries.last().map_or(f64::INFINITY, |expiry| expiry.0);
            if let Some(item) = wanted {
                let price = self.market.prices[item];
                let wait = wait_seconds(price, self.balance, self.market.income(&self.powers));
                if self.time + wait <= end && self.time + wait < next_expiry {
                    self.earn(wait);
                    self.time += wait;
                    // A wait ends at exactly the price, whatever rounding made of it.
                    self.balance = if wait > 0.0 { 0.0 } else { credit(self.balance, -price) };
                    self.market.buy(self.content, item);
                    self.shelf.restock(&self.market, self.content, item);
                    self.update_powers();
                    return Some((item, price));
                }
            }
            let until = next_expiry.min(end);
            self.earn(until - self.time);
            self.time = until;
            let (slot, aggregate) = self.changes[self.expiries.pop().filter(|_| next_expiry <= end)?.2];
            self.live[slot] = aggregate;
            self.update_powers();
        }
    }
}

impl<I: Id> Simulation<I> {
    /// As [`simulate`], but leaves it to the caller to age the modifiers by `ticks`.
    ///
    /// # Errors
    /// If the save, the content or an option is invalid.
    pub fn without_ageing(mut save: Save<I>, content: &Content<I>, options: SimulateOptions) -> Result<Self> {
        let end = Rule::NotNegative.argument("seconds", options.seconds)?;
        let ticks_per_second = check_ticks_per_second(options.ticks_per_second)?;
        let rank_options = RankOptions { clicks_per_second: options.clicks_per_second };
        let market = Market::new(&save, &mut Standing::lasting_of(&save.modifiers), content, rank_options)?;
        let mut player = Player::new(&save, content, market, ticks_per_second);
        let mut slots: Vec<_> = (0..save.bought_buildings.len()).collect();
        let mut purchases = Vec::new();

        while purchases.len() < limits::SIMULATED_PURCHASES
            && let Some((item, price)) = player.play(end)
        {
            let id = content.id_of(item).clone();
            purchases.push(SimulatedPurchase { id, time: player.time, price, production: player.powers.total });
            match player.market.candidates[item] {
                Candidate::Upgrade(_) => {
                    save.bought_upgrades.push(content.upgrades[item - content.buildings.len()].clone())
                }
                Candidate::Building(slot)
                    if player.market.production.amounts[slot] == 1.0 && !slots.contains(&slot) =>
                {
                    slots.push(slot);
                    save.bought_buildings.push(content.buildings[item].clone().unowned());
                }
                Candidate::Building(_) => {}
            }
        }
        for (bought, slot) in save.bought_buildings.iter_mut().zip(slots) {
            bought.amount = player.market.production.amounts[slot];
            bought.produced_value = player.produced[slot];
        }
        save.no_points = player.balance;
        Ok(Self { save, purchases, seconds: player.time, ticks: saturate(player.time * ticks_per_second) })
    }
}

/// Plays a copy of the save as someone who always waits for the best buy and buys it. The run ends early after
/// [`limits::SIMULATED_PURCHASES`] purchases.
///
/// # Errors
/// If the save, the content or an option is invalid.
pub fn simulate<I: Id>(save: &Save<I>, content: &Content<I>, options: SimulateOptions) -> Result<Simulation<I>> {
    let mut simulation = Simulation::without_ageing(save.clone(), content, options)?;
    tick_modifiers(&mut simulation.save, simulation.ticks)?;
    Ok(simulation)
}
