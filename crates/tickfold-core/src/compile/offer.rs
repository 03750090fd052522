//! What the next unit of an item costs and grants, and whether it is unlocked.

use std::sync::Arc;

use super::Timing;
use super::quantity::PRICE;
use crate::buy::PriceRounding;
use crate::effect::Stage;
use crate::formula::{Function, Measure};
use crate::game::Kind;
use crate::graph::{Node, Operation};
use crate::{Amount, CounterId, Formula, Game, Item, NameId, OfferId, Result, UnlockCondition, name};

/// One cost or grant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub name: NameId,
    /// Of unit `n`.
    pub unit: Node,
    /// Whether that depends on `n`.
    pub varies: bool,
}

#[derive(Debug)]
pub(crate) struct OfferNodes {
    pub kind: Kind,
    /// The units bought so far, or the level.
    pub owned_before: Node,
    /// `n` is that plus this, which is 0 except while a quantity is being added up.
    pub ahead: CounterId,
    /// The highest that `owned_before` may go.
    pub most: Amount,
    pub is_unlocked: Node,
    pub unlocking_varies: bool,
    /// Its [`Status`](crate::buy::Status).
    pub status: Node,
    /// The points, the other costs, and then the grants.
    pub columns: Vec<Column>,
    pub cost_count: usize,
    /// The price before growth, the growth over `n` units, what effects add, and what they multiply by.
    pub price_parts: [Node; 4],
    pub rounding: PriceRounding,
    /// The `priceGrowth`, if `n` does nothing but raise the price by it.
    pub only_growth: Option<f64>,
}

impl OfferNodes {
    #[inline(always)]
    pub fn costs(&self) -> &[Column] {
        &self.columns[..self.cost_count]
    }

    /// Whether every unit is like the first.
    pub fn is_flat(&self) -> bool {
        !self.unlocking_varies && self.columns.iter().all(|column| !column.varies)
    }
}

impl Game {
    pub(crate) fn offer_nodes(&mut self, offer: OfferId) -> Result<Arc<OfferNodes>> {
        let position = offer.0 as usize;
        if let Some(Some(nodes)) = self.compiled.offers.get(position) {
            return Ok(nodes.clone());
        }
        let nodes = Arc::new(self.build_offer(offer)?);
        self.compiled.offers.resize(self.catalog.offers.len(), None);
        self.compiled.offers[position] = Some(nodes.clone());
        Ok(nodes)
    }

    fn build_offer(&mut self, offer: OfferId) -> Result<OfferNodes> {
        let details = self.catalog.offer(offer);
        let (item, names, when) = (details.item.clone(), details.names.clone(), details.when.clone());
        let (terms, ahead) = (item.terms(), details.ahead);
        let (kind, most) = match &*item {
            Item::Building(_) => (Kind::Building, Amount::MAX),
            Item::Upgrade(upgrade) if upgrade.rules.innate => (Kind::Upgrade, Amount::ZERO),
            Item::Upgrade(upgrade) => (Kind::Upgrade, upgrade.rules.top_level().into()),
        };
        let owned_before = self.owned_before(names[0], kind);
        let n = [owned_before, self.input(ahead)];
        let n = self.graph.sum(&n);

        let base = self.formula(item.price(), n, Timing::Now)?;
        let growth = if base == Node::ZERO { 1.0 } else { item.price_growth() };
        let grown = [self.graph.constant(growth.into()), n];
        let grown = if growth == 1.0 { Node::ONE } else { self.graph.call(Function::Power, &grown) };
        let [added, factor] =
            [Stage::Add, Stage::Multiply].map(|stage| self.operands(&names, PRICE, stage, Timing::Now));
        let (added, factor) = (self.graph.sum(&added?), self.graph.product(&factor?));
        let (rounding, plain) = (PriceRounding::new(terms.rounding, kind), self.graph.product(&[base, grown]));
        let unit = self.graph.add(Operation::Price(rounding), &[plain, added, factor]);
        let mut columns = vec![Column { name: NameId::POINTS, unit, varies: growth != 1.0 || item.price().uses_n() }];

        for (name, cost) in &terms.costs {
            let rounding = Operation::Price(PriceRounding::new(terms.rounding, Kind::Upgrade));
            let operands = [self.formula(cost, n, Timing::Now)?, Node::ZERO, factor];
            let (unit, varies) = (self.graph.add(rounding, &operands), cost.uses_n());
            if name == name::POINTS {
                columns[0].unit = self.graph.sum(&[columns[0].unit, unit]);
                columns[0].varies |= varies;
            } else {
                columns.push(Column { name: self.catalog.name(name), unit, varies });
            }
        }
        let cost_count = columns.len();
        for (name, grant) in &terms.grants {
            let unit = self.formula(grant, n, Timing::Now)?;
            columns.push(Column { name: self.catalog.name(name), unit, varies: grant.uses_n() });
        }

        let when = when.map(UnlockCondition::Formula);
        let conditions = terms.unlock_conditions.iter().chain(&when);
        let unlocking_varies = conditions.clone().any(|it| matches!(it, UnlockCondition::Formula(it) if it.uses_n()));
        let conditions: Vec<_> = conditions.map(|condition| self.condition(condition, n)).collect::<Result<_>>()?;
        let is_unlocked = self.graph.fold(Function::And, &conditions, Node::ONE);
        let limit = if is_unlocked == Node::ZERO { Node::ZERO } else { self.graph.constant(most) };
        let status = self.graph.add(Operation::Status(offer), &[owned_before, limit, is_unlocked, columns[0].unit]);

        let mut formulas = terms.costs.values().chain(terms.grants.values()).chain([item.price()]);
        let only_grows = !unlocking_varies && columns[0].unit == unit && !formulas.any(Formula::uses_n);
        Ok(OfferNodes {
            kind,
            owned_before,
            ahead,
            most,
            is_unlocked,
            unlocking_varies,
            status,
            columns,
            cost_count,
            price_parts: [base, grown, added, factor],
            rounding,
            only_growth: only_grows.then_some(growth),
        })
    }

    /// By the id alone: another item may have it as a tag.
    fn owned_before(&mut self, id: NameId, kind: Kind) -> Node {
        let mut counts = Vec::new();
        for entry in self.catalog.meaning(id).entries.clone() {
            match self.catalog.entry(entry) {
                details if details.kind() != kind => {}
                details if kind == Kind::Building => counts.push(self.input(details.bought())),
                _ => counts.push(self.level_of(entry)),
            }
        }
        self.graph.sum(&counts)
    }

    fn condition(&mut self, condition: &UnlockCondition, n: Node) -> Result<Node> {
        let (id, kind, least) = match condition {
            UnlockCondition::Formula(formula) => return self.formula(formula, n, Timing::Now),
            UnlockCondition::Building { id, amount } => (id, Kind::Building, *amount),
            UnlockCondition::Upgrade { id } => (id, Kind::Upgrade, Amount::ONE),
        };
        let name = self.catalog.name(id);
        let counts = self.count_each(name, Measure::Owned, Some(kind));
        let operands = [self.graph.sum(&counts), self.graph.constant(least)];
        Ok(self.graph.call(Function::AtLeast, &operands))
    }
}
