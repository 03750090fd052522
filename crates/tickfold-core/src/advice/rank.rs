//! Orders what is on sale by how soon it pays for itself.

use serde::{Deserialize, Serialize};

use super::ranking::{Candidate, Prospects, Ranking};
use crate::order::sort;
use crate::time::TICKS_PER_SECOND;
use crate::{Amount, Game, NameId, OfferId, Result};

/// How the player plays.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RankOptions {
    /// How often the player clicks.
    /// @default 0
    pub clicks_per_second: Option<f64>,
}

/// One thing on sale, and how good a buy it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Advice<Name = String> {
    /// The building or upgrade.
    #[cfg_attr(feature = "typescript", tsify(type = "string", type_params = ""))]
    pub id: Name,
    /// The price, in points, of one more unit or level.
    pub price: Amount,
    /// The points per second that it adds, clicks included and timed modifiers left out.
    pub gain: Amount,
    /// Seconds until the save covers its costs, or `null` for never.
    pub wait_seconds: Option<f64>,
    /// Seconds from then until what it leads to has earned the price back, or `null` for never.
    pub payback_seconds: Option<f64>,
    /// The item that this one opens the way to, if it pays only through that. The payback is then that of them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string", type_params = ""))]
    pub leads_to: Option<Name>,
    /// What waiting will never bring enough of, if `waitSeconds` is `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "string", type_params = ""))]
    pub lacks: Option<Name>,
}

impl Game {
    /// Each of `offers` that is on sale, with the least wait plus payback first.
    pub fn rank(&mut self, offers: &[OfferId], options: RankOptions) -> Result<Vec<Advice<NameId>>> {
        let mut ranking = Ranking::take(self, offers, options.clicks_per_second)?;
        ranking.list(self, ranking.market.lasting, TICKS_PER_SECOND, Prospects::ANY)?;
        ranking.weigh(self, true)?;
        let mut order: Vec<_> = (0..ranking.candidates.len()).collect();
        let merits: Vec<_> = ranking.candidates.iter().map(Candidate::merit).collect();
        sort(&mut order, |&a, &b| merits[a].partial_cmp(&merits[b]).unwrap_or(std::cmp::Ordering::Equal));
        let unless_never = |seconds: f64| seconds.is_finite().then_some(seconds);
        let mut advice = Vec::with_capacity(order.len());
        for at in order {
            let (Candidate { ware, price, wait, payback, leads_to, .. }, gain) =
                (ranking.candidates[at], ranking.gain(self, at)?);
            advice.push(Advice {
                id: ranking.market.wares[ware].id,
                price,
                gain: self.shown(gain),
                wait_seconds: unless_never(wait),
                payback_seconds: unless_never(payback),
                leads_to: leads_to.map(|target| ranking.market.wares[target].id),
                lacks: ranking.lacks(at),
            });
        }
        self.compiled.ranking = Some(ranking);
        Ok(advice)
    }
}
