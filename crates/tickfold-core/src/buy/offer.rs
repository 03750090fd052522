//! What a shop shows: prices, what is unlocked, and what buying would do.

use serde::{Deserialize, Deserializer, Serialize};

use crate::amount::Written;
use crate::check::{Path, Rule, duplicate};
use crate::compile::OfferNodes;
use crate::compile::Timing::Now;
use crate::formula::Measure;
use crate::game::Kind;
use crate::time::{FlowKey, Goal};
use crate::{Amount, ClockOptions, Game, OfferId, Record, Refusal, Result};

/// What buying would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    /// Whether the purchase would go through.
    pub ok: bool,
    /// Why not, or `null`.
    pub reason: Option<Refusal>,
    /// By name, `Points` among them. Zeros are left out.
    pub costs: Record<String, Amount>,
    /// By name. Zeros are left out.
    pub grants: Record<String, Amount>,
    /// Seconds until the save covers those costs if the player only waits, or `null` for never.
    pub wait_seconds: Option<f64>,
}

/// One line of a shop.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShopRow {
    /// The item's position in the content: among the buildings, and on from there among the upgrades.
    pub position: u32,
    /// What buying `quantity` would do.
    pub offer: Offer,
    /// The units or levels on offer. An upgrade's are at most those that it has left.
    pub quantity: Amount,
    /// Units owned, or the level.
    pub owned: Amount,
    /// What a building makes per second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<Amount>,
    /// That, for each unit. With none owned, what the first would make.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit_power: Option<Amount>,
    /// Its part, from 0 to 1, of all that is made of what it makes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
}

/// How many of each item a shop offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShopQuantity {
    /// This many.
    Units(Amount),
    /// As many as can be bought, or 1 if none can.
    Max,
}

impl<'de> Deserialize<'de> for ShopQuantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        Ok(match Written::deserialize(deserializer)? {
            Written::Text(text) if text == "max" => Self::Max,
            Written::Text(text) => Self::Units(Amount::from_text(&text)),
            Written::Number(units) => Self::Units(units),
        })
    }
}

/// What a shop offers.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ShopOptions {
    /// How many of each item. `"max"` is as many as can be bought, or 1 if none can.
    /// @default 1
    #[cfg_attr(feature = "typescript", tsify(type = r#"Amount | "max" | undefined"#))]
    pub quantity: Option<ShopQuantity>,
    /// How many ticks make a second, for the save's timed modifiers.
    /// @default 60
    pub ticks_per_second: Option<f64>,
}

impl Game {
    /// The points that `quantity` more units cost.
    pub fn price(&mut self, offer: OfferId, quantity: Amount) -> Result<Amount> {
        let nodes = self.offer_nodes(offer)?;
        self.check_quantity(&nodes, quantity)?;
        Ok(self.totals(offer, &nodes, quantity).amounts[0])
    }

    /// The positions among `offers` of those whose conditions all hold, bought or not. An innate upgrade isn't one.
    pub fn unlocked(&mut self, offers: &[OfferId]) -> Result<Vec<u32>> {
        self.check_unique(offers, false)?;
        let mut positions = Vec::new();
        for (position, &offer) in (0..).zip(offers) {
            let nodes = self.offer_nodes(offer)?;
            if nodes.most.is_positive() && !self.graph.value(nodes.is_unlocked).is_zero() {
                positions.push(position);
            }
        }
        Ok(positions)
    }

    /// Whether it is unlocked, and has a level left.
    #[inline(always)]
    pub(crate) fn is_on_sale(&mut self, nodes: &OfferNodes) -> bool {
        self.graph.value(nodes.status) == super::Status::ON_SALE
    }

    /// Refuses an id that stands twice in one kind, or `across_kinds` at all.
    pub(crate) fn check_unique(&self, offers: &[OfferId], across_kinds: bool) -> Result<()> {
        let mut kinds = vec![0_u8; self.catalog.name_count()];
        for offer in offers.iter().map(|&offer| self.catalog.offer(offer)) {
            let (seen, kind) =
                (&mut kinds[offer.names[0].0 as usize], 1 << u8::from(offer.item.as_upgrade().is_some()));
            if *seen & kind != 0 || (across_kinds && *seen != 0) {
                return Err(offer.place.with_path(|path| duplicate(path.field("id"), offer.item.id())));
            }
            *seen |= kind;
        }
        Ok(())
    }

    /// The offer but for its wait. What that is a wait for joins `goals`.
    fn describe(
        &mut self,
        offer: OfferId,
        nodes: &OfferNodes,
        quantity: Amount,
        goals: &mut Vec<Goal>,
    ) -> Result<Offer> {
        let (totals, reason) = self.quote(offer, nodes, quantity)?;
        let costs = self.by_name(nodes.costs(), &totals.amounts);
        let grants = self.by_name(&nodes.columns[nodes.cost_count..], &totals.amounts[nodes.cost_count..]);
        let number = goals.last().map_or(0, |last| last.number + 1);
        goals.extend(nodes.costs().iter().zip(totals.amounts).map(|(cost, amount)| Goal {
            number,
            name: cost.name,
            amount,
        }));
        Ok(Offer { ok: reason.is_none(), reason, costs, grants, wait_seconds: None })
    }

    /// What buying `quantity` would do.
    pub fn offer(&mut self, offer: OfferId, quantity: Amount, options: ClockOptions) -> Result<Offer> {
        let (nodes, mut goals) = (self.offer_nodes(offer)?, Vec::new());
        let offer = self.describe(offer, &nodes, quantity, &mut goals)?;
        Ok(Offer {
            wait_seconds: self.waits(&goals, FlowKey::PLAY, options.ticks_per_second()?, f64::INFINITY)?[0],
            ..offer
        })
    }

    /// A row for each of the buildings among `offers`, and for each of the upgrades that is on sale.
    pub fn shop(&mut self, offers: &[OfferId], options: ShopOptions) -> Result<Vec<ShopRow>> {
        let ticks_per_second = ClockOptions { ticks_per_second: options.ticks_per_second }.ticks_per_second()?;
        self.check_unique(offers, false)?;
        self.stock_up(offers);
        let (mut rows, mut goals) = (Vec::new(), Vec::new());
        for (position, &id) in (0..).zip(offers) {
            let nodes = self.offer_nodes(id)?;
            if nodes.kind == Kind::Upgrade && !self.is_on_sale(&nodes) {
                continue;
            }
            let quantity = match options.quantity.unwrap_or(ShopQuantity::Units(Amount::ONE)) {
                ShopQuantity::Max => self.max_affordable(id)?.max(Amount::ONE),
                ShopQuantity::Units(units) => {
                    Rule::Count.check(Path::Root("quantity"), units)?.min(self.room(id, &nodes))
                }
            };
            let (offer, owned) =
                (self.describe(id, &nodes, quantity, &mut goals)?, self.graph.value(nodes.owned_before));
            let mut row = ShopRow { position, offer, quantity, owned, power: None, unit_power: None, share: None };
            if nodes.kind == Kind::Building {
                self.add_production(&mut row, id)?;
            }
            rows.push(row);
        }
        for (row, wait) in rows.iter_mut().zip(self.waits(&goals, FlowKey::PLAY, ticks_per_second, f64::INFINITY)?) {
            row.offer.wait_seconds = wait;
        }
        Ok(rows)
    }

    fn add_production(&mut self, row: &mut ShopRow, offer: OfferId) -> Result<()> {
        let building = self.entry_to_buy(offer);
        let (amount, product) = (self.catalog.entry(building).amount(), self.catalog.entry(building).product);
        let (node, all) = (self.building_power(building, Now)?, self.measure(Measure::Rate, product, Now)?);
        let (power, owned) = (self.graph.value(node), self.counter(amount).value);
        let unit_power = if owned.is_positive() { power / owned } else { self.gain_from_one_more(building, node) };
        row.owned = self.shown(owned);
        (row.power, row.unit_power) = (Some(self.shown(power)), Some(self.shown(unit_power)));
        row.share = Some((power / self.graph.value(all)).to_f64());
        Ok(())
    }
}
