//! A player who always buys the best, played with the game's own clock and purchases.

use serde::{Deserialize, Serialize};

use super::rank::{Candidate, Market};
use crate::check::Rule;
use crate::compile::Timing;
use crate::game::Counter;
use crate::time::{FlowKey, Span, check_ticks_per_second};
use crate::{Amount, Game, NameId, OfferId, Result, limits};

/// How long the simulated player plays, and how.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SimulateOptions {
    /// How long to play.
    pub seconds: f64,
    /// How often the player clicks.
    /// @default 0
    pub clicks_per_second: Option<f64>,
    /// How many ticks make a second, for the save's timed modifiers.
    /// @default 60
    pub ticks_per_second: Option<f64>,
}

/// One unit or level that the simulated player bought.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SimulatedPurchase {
    /// The building or upgrade.
    pub id: String,
    /// Seconds since the start.
    pub time: f64,
    /// What it cost in points.
    pub price: Amount,
    /// Points per second from all buildings, just after it.
    pub production: Amount,
}

/// What the simulated player did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Simulated {
    /// What was bought, in order.
    pub purchases: Vec<SimulatedPurchase>,
    /// How long was played: less than asked for only if the limit on purchases ended the run.
    pub seconds: f64,
}

impl Game {
    /// The first item of the ranking, unless it never pays.
    fn best(&mut self, market: &Market, key: FlowKey, ticks_per_second: f64) -> Result<Option<Candidate>> {
        let mut best: Option<Candidate> = None;
        for mut candidate in self.candidates(market, key, ticks_per_second)? {
            // What takes longer to afford than the best takes to pay back can't win, whatever its gain.
            if candidate.wait <= best.map_or(f64::MAX, |best| best.merit().0) {
                self.weigh(market, &mut candidate)?;
                if candidate.payback.is_finite() && best.is_none_or(|best| candidate.merit() < best.merit()) {
                    best = Some(candidate);
                }
            }
        }
        Ok(best)
    }

    /// Plays as someone who always waits for the best of `offers` and buys it. This changes the game as play does.
    pub fn simulate(&mut self, offers: &[OfferId], options: SimulateOptions) -> Result<Simulated> {
        let end = Rule::NotNegative.argument("seconds", options.seconds)?;
        let ticks_per_second = check_ticks_per_second(options.ticks_per_second)?;
        let market = self.market(offers, options.clicks_per_second)?;
        let (live, mut goals) = (FlowKey { timing: Timing::Now, ..market.lasting }, Vec::new());
        let (mut purchases, mut time) = (Vec::new(), 0.0);

        // An attempt fails only where waiting raised the price, or locked the item.
        for _ in 0..2 * limits::SIMULATED_PURCHASES {
            if purchases.len() == limits::SIMULATED_PURCHASES {
                return Ok(Simulated { purchases, seconds: time });
            }
            let is_buffed = self.has_timed_modifiers();
            let mut best = self.best(&market, market.lasting, ticks_per_second)?;
            if best.is_none() && is_buffed {
                best = self.best(&market, live, ticks_per_second)?;
            }
            let Some(Candidate { item, wait, .. }) = best else { break };
            let (offer, nodes) = &market.items[item];
            goals.clear();
            self.unit_costs(nodes, 0, &mut goals);
            let wait = if is_buffed { self.waits(&goals, live, ticks_per_second)?[0] } else { Some(wait) };
            let Some(wait) = wait.filter(|wait| time + wait <= end) else { break };
            if wait > 0.0 {
                self.pass(Span::of_seconds(wait, ticks_per_second), live, None)?;
                time += wait;
                // A wait ends at exactly what it was for, whatever rounding made of it.
                for goal in &goals {
                    let stock = self.stock(goal.name);
                    if (self.counter(stock).value - goal.amount).abs() < goal.amount * 1e-9.into() {
                        self.write_stock(stock, Counter::of(goal.amount));
                    }
                }
            }
            if let Ok(price) = self.buy(*offer, Amount::ONE)? {
                let id = self.catalog.offer(*offer).item.id().to_owned();
                purchases.push(SimulatedPurchase { id, time, price, production: self.power(NameId::BUILDING)? });
            }
        }
        self.pass(Span::of_seconds(end - time, ticks_per_second), live, None)?;
        Ok(Simulated { purchases, seconds: end })
    }
}
