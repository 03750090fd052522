//! What buying and selling do.

use serde::{Deserialize, Serialize};

use super::Totals;
use crate::check::Rule;
use crate::compile::{Column, OfferNodes, Timing};
use crate::effect::Aim;
use crate::game::{Counter, EffectRef, Kind};
use crate::{Amount, EntryId, Game, NameId, OfferId, Property, Record, Result};

/// Why a purchase didn't happen. Of several reasons, the first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    /// The upgrade is innate, or has fewer levels left.
    #[serde(rename = "already bought")]
    AlreadyBought,
    /// An unlock condition doesn't hold.
    Locked,
    /// The save doesn't cover the price, or a cost.
    Unaffordable,
}

/// The points paid, or why nothing was.
pub type Purchase = std::result::Result<Amount, Refusal>;

/// What selling gave back, by name. Nothing if the save has too few units.
pub type Sale = Option<Record<String, Amount>>;

/// What selling gives back.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SellOptions {
    /// The fraction, from 0 to 1, of what buying the units again would cost.
    /// @default 0.25
    pub refund: Option<f64>,
}

impl Game {
    /// The save's own entry for that id, whose rules stand, or else the offer's. The offer must be stocked.
    pub(crate) fn entry_to_buy(&self, offer: OfferId) -> EntryId {
        let offer = self.catalog.offer(offer);
        let own = offer.entry.expect("the command has stocked up");
        if self.is_in_save(own) {
            own
        } else {
            self.in_save(offer.names[0], self.catalog.entry(own).kind()).unwrap_or(own)
        }
    }

    /// What buying would come to, and why it would be refused, if it would.
    pub(crate) fn quote(
        &mut self,
        offer: OfferId,
        nodes: &OfferNodes,
        quantity: Amount,
    ) -> Result<(Totals, Option<Refusal>)> {
        self.check_quantity(nodes, quantity)?;
        let totals = self.totals(offer, nodes, quantity);
        let is_covered =
            nodes.costs().iter().zip(&totals.amounts).all(|(cost, &total)| self.has_enough(cost.name, total));
        let refusal = match () {
            () if quantity.is_zero() => None,
            () if quantity > self.room(offer, nodes) => Some(Refusal::AlreadyBought),
            () if !totals.is_unlocked => Some(Refusal::Locked),
            () => (!is_covered).then_some(Refusal::Unaffordable),
        };
        Ok((totals, refusal))
    }

    /// Buys units or levels, all or none. A quantity of 0 succeeds and changes nothing.
    pub fn buy(&mut self, offer: OfferId, quantity: Amount) -> Result<Purchase> {
        self.stock_up(&[offer]);
        let nodes = self.offer_nodes(offer)?;
        let (totals, refusal) = self.quote(offer, &nodes, quantity)?;
        if refusal.is_none() && quantity.is_positive() {
            self.deliver(offer, &nodes, quantity, &totals)?;
        }
        Ok(refusal.map_or(Ok(totals.amounts[0]), Err))
    }

    /// Pays as far as the save can, resets, adds the units or levels, and then grants.
    pub(crate) fn deliver(
        &mut self,
        offer: OfferId,
        nodes: &OfferNodes,
        quantity: Amount,
        totals: &Totals,
    ) -> Result<()> {
        let entry = self.entry_to_buy(offer);
        self.check_deliverable(offer, nodes, entry)?;
        let level = self.graph.value(nodes.owned_before) + quantity;
        for (cost, &total) in nodes.costs().iter().zip(&totals.amounts) {
            let stock = self.stock(cost.name);
            self.add_to(stock, -total);
        }
        self.reset_for(offer, entry);
        if !self.is_in_save(entry) {
            self.add_to_save(entry, offer)?;
        }
        if nodes.kind == Kind::Building {
            self.add_units(entry, quantity);
        } else if self.catalog.entry(entry).has_levels() {
            let counter = self.level(self.catalog.entry(entry).id());
            self.write(counter, Counter::of(level.to_f64().into()));
        }
        // What has a cap goes last, so that a barn that comes with its wood holds it.
        for has_cap in [false, true] {
            for (grant, &total) in nodes.columns.iter().zip(&totals.amounts).skip(nodes.cost_count) {
                if self.cap(grant.name, Timing::Now)?.is_some() == has_cap {
                    self.earn(grant.name, total)?;
                }
            }
        }
        Ok(())
    }

    /// Refuses what would leave a save that can't be ticked or read.
    fn check_deliverable(&mut self, offer: OfferId, nodes: &OfferNodes, entry: EntryId) -> Result<()> {
        let details = self.catalog.entry(entry);
        let (own, product) = ((nodes.kind == Kind::Building).then_some(details.id()), details.product);
        let grants = nodes.columns[nodes.cost_count..].iter().map(|grant| (grant.name, "grants"));
        for (name, field) in grants.chain(own.map(|_| (product, "produces"))) {
            if Some(name) != own && !self.has_stock(name) {
                let key =
                    if field == "grants" { format!("grants.{}", self.catalog.text(name)) } else { field.to_owned() };
                return Err(self
                    .catalog
                    .offer(offer)
                    .place
                    .with_path(|path| self.no_such_stock(path.field(&key), name)));
            }
        }
        let Some(rules) = self.catalog.entry(entry).upgrade().cloned() else { return Ok(()) };
        for (position, effect) in (0..).zip(&rules.effects) {
            let may_close_a_circle = matches!(effect.aim(), Aim::Meta | Aim::Property(Property::Stat | Property::Cap));
            if may_close_a_circle {
                self.term(EffectRef { upgrade: entry, position }, Timing::Now)?;
            }
        }
        Ok(())
    }

    fn add_units(&mut self, building: EntryId, units: Amount) {
        for counter in [self.catalog.entry(building).amount(), self.catalog.entry(building).bought()] {
            let before = self.counter(counter);
            let after = before.plus(units, Amount::ZERO, self.notation.max());
            self.write(counter, Counter { is_present: before.is_present, ..after });
        }
    }

    /// Takes units off a building, and gives back a part of what buying them again would cost.
    pub fn sell(&mut self, offer: OfferId, quantity: Amount, options: SellOptions) -> Result<Sale> {
        let fraction = Rule::Fraction.argument("refund", options.refund.unwrap_or(0.25))?;
        self.stock_up(&[offer]);
        let (nodes, building) = (self.offer_nodes(offer)?, self.entry_to_buy(offer));
        self.check_quantity(&nodes, quantity)?;
        if nodes.kind != Kind::Building || quantity > self.counter(self.catalog.entry(building).amount()).value {
            return Ok(None);
        }
        if quantity.is_positive() {
            self.add_units(building, -quantity);
        }
        let mut refunds = self.totals(offer, &nodes, quantity).amounts;
        for (&Column { name, .. }, refund) in nodes.costs().iter().zip(&mut refunds) {
            *refund = self.shown(*refund * fraction.into());
            // Units that were given, not bought, may cost something that the save has never had, and has no place for.
            if self.has_stock(name) { self.fill(name, *refund).map(drop)? } else { *refund = Amount::ZERO }
        }
        Ok(Some(self.by_name(nodes.costs(), &refunds)))
    }

    /// Leaves out zeros.
    pub(crate) fn by_name(&self, columns: &[Column], amounts: &[Amount]) -> Record<String, Amount> {
        let pairs = columns.iter().zip(amounts).filter(|(_, amount)| !amount.is_zero());
        pairs.map(|(column, &amount)| (self.catalog.text(column.name).to_owned(), amount)).collect()
    }

    /// Pays one click into the balance, and returns what it paid.
    pub fn click(&mut self) -> Result<Amount> {
        let (points, by_clicks) = (self.power(NameId::MOUSE)?, self.earned(NameId::MOUSE));
        let paid = self.earn(NameId::POINTS, points)?;
        self.add_to(by_clicks, points);
        Ok(self.shown(paid))
    }
}
