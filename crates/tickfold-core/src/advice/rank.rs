//! Orders what is on sale by how soon it pays for itself.

use serde::{Deserialize, Serialize};

use super::market::Market;
use crate::number::{Keyed, saturate, sort};
use crate::{Content, Id, Result, Save, Standing, check_balance};

/// How the player plays.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", default)]
pub struct RankOptions {
    /// How often the player clicks.
    /// @default 0
    #[cfg_attr(feature = "typescript", tsify(type = "number | null | undefined"))]
    pub clicks_per_second: Option<f64>,
}

/// One thing on sale, and how good a buy it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Advice<I = String> {
    /// The building or upgrade.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
    /// The price of the upgrade, or of one more unit.
    pub price: f64,
    /// The points per second that it adds, clicks included and timed modifiers left out.
    pub gain: f64,
    /// Seconds until the balance covers the price, or `null` for never.
    pub wait_seconds: Option<f64>,
    /// Seconds until the gain has earned the price back, or `null` for never.
    pub payback_seconds: Option<f64>,
}

/// The part of a piece of advice that doesn't depend on the balance.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote<I = String> {
    /// The building or upgrade.
    pub id: I,
    /// What it costs.
    pub price: f64,
    /// The points per second that it adds.
    pub gain: f64,
}

/// The part of a ranking that a tick can't change.
#[derive(Clone, Debug, PartialEq)]
pub struct Quotes<I = String> {
    /// Lasting points per second, clicks included.
    pub income: f64,
    /// What is on sale, in the content's order.
    pub offers: Vec<Quote<I>>,
}

/// Seconds to earn `points` at `rate`: infinity for never.
fn seconds_to_earn(points: f64, rate: f64) -> f64 {
    if rate > 0.0 { saturate(points / rate) } else { f64::INFINITY }
}

pub(super) fn wait_seconds(price: f64, balance: f64, income: f64) -> f64 {
    match price {
        f64::MAX => f64::INFINITY,
        _ if price <= balance => 0.0,
        _ => seconds_to_earn(price - balance, income),
    }
}

/// The least of these is the best buy. Payback breaks ties, which also orders a player who has no income yet.
pub(super) fn merit(wait: f64, price: f64, gain: f64, position: usize) -> Keyed {
    let payback = if price < f64::MAX { seconds_to_earn(price, gain) } else { f64::INFINITY };
    (wait + payback, payback, position)
}

impl<I: Id> Quotes<I> {
    /// The advice for a player who has `balance`, best first.
    ///
    /// # Errors
    /// If the balance is invalid.
    pub fn rank(&self, balance: f64) -> Result<Vec<Advice<I>>> {
        check_balance(balance)?;
        let wait = |offer: &Quote<I>| wait_seconds(offer.price, balance, self.income);
        let merit_of = |(position, offer): (usize, &Quote<I>)| merit(wait(offer), offer.price, offer.gain, position);
        let mut order: Vec<_> = self.offers.iter().enumerate().map(merit_of).collect();
        sort(&mut order);
        let unless_never = |seconds: f64| seconds.is_finite().then_some(seconds);
        let advise = |&(_, payback, position): &Keyed| {
            let offer @ &Quote { price, gain, .. } = &self.offers[position];
            let (wait_seconds, payback_seconds) = (unless_never(wait(offer)), unless_never(payback));
            Advice { id: offer.id.clone(), price, gain, wait_seconds, payback_seconds }
        };
        Ok(order.iter().map(advise).collect())
    }
}

/// Every building, and every upgrade that is unlocked and not owned, with the least wait plus payback first.
///
/// # Errors
/// If the save, the content or an option is invalid.
pub fn rank_purchases<I: Id>(save: &Save<I>, content: &Content<I>, options: RankOptions) -> Result<Vec<Advice<I>>> {
    Market::new(save, &mut Standing::lasting_of(&save.modifiers), content, options)?
        .quotes(content)
        .rank(save.no_points)
}
