//! Content: a game's whole economy.

use serde::{Deserialize, Serialize};

use crate::check::{Checker, Path, Positions, Rule, check_length};
use crate::{Amount, Building, ErrorCode, Formula, Record, Terms, UnlockCondition, Upgrade, limits, name};

pub(crate) const BUILDINGS: Path = Path::Root("buildings");
pub(crate) const UPGRADES: Path = Path::Root("upgrades");

/// A game's whole economy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Content {
    /// Every kind of building.
    pub buildings: Vec<Building>,
    /// Every upgrade.
    pub upgrades: Vec<Upgrade>,
    /// Other currencies, and counters that the app keeps. One called `"Seconds"` grows by 1 a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resources: Option<Vec<String>>,
    /// Every stat. If it is given, any other is a problem.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Vec<String>>,
    /// What a new save has: points, resources, and units of buildings.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, WrittenAmount>"))]
    pub start: Record<String, Amount>,
}

/// Where each thing stands in its list.
#[derive(Default)]
pub(crate) struct Index<'a> {
    pub buildings: Positions<'a>,
    pub upgrades: Positions<'a>,
    pub resources: Positions<'a>,
}

impl Index<'_> {
    /// Whether the name can be produced, paid and granted.
    pub fn is_stock(&self, name: &str) -> bool {
        name == name::POINTS || self.buildings.contains_key(name) || self.resources.contains_key(name)
    }
}

impl Content {
    pub(crate) fn resources(&self) -> &[String] {
        self.resources.as_deref().unwrap_or_default()
    }

    pub(crate) fn check(&self, checker: &mut Checker) -> Index<'_> {
        let mut index = Index::default();
        checker.note(check_length(BUILDINGS, self.buildings.len(), limits::BUILDINGS));
        checker.note(check_length(UPGRADES, self.upgrades.len(), limits::UPGRADES));
        for (position, building) in self.buildings.iter().enumerate() {
            building.check(checker, BUILDINGS.at(position));
            checker.unique(BUILDINGS.at(position).field("id"), &building.rules.id, position, &mut index.buildings);
        }
        for (position, upgrade) in self.upgrades.iter().enumerate() {
            upgrade.check(checker, UPGRADES.at(position));
            checker.unique(UPGRADES.at(position).field("id"), &upgrade.rules.id, position, &mut index.upgrades);
        }
        for (position, resource) in self.resources().iter().enumerate() {
            let path = Path::At(&Path::Root("resources"), position);
            checker.new_name(path, resource);
            checker.key(path, resource);
            checker.unique(path, resource, position, &mut index.resources);
        }
        for (name, &amount) in &self.start {
            let path = Path::Field(&Path::Root("start"), name);
            checker.number(path, amount, Rule::NotNegative);
            if !index.is_stock(name) {
                let stocks = self.buildings.iter().map(|building| &building.rules.id).chain(self.resources());
                let hint = name::suggestion(checker, name, &mut stocks.map(String::as_str).chain([name::POINTS]));
                checker.report(path.error(ErrorCode::UnknownId, &format_args!("names no building or resource{hint}")));
            }
        }
        index
    }

    /// Shows `visit` each item's terms, with the item's path.
    pub(crate) fn each_terms<'a>(&'a self, visit: &mut dyn FnMut(Path, &'a Terms)) {
        self.buildings.iter().enumerate().for_each(|(at, building)| visit(BUILDINGS.at(at), &building.terms));
        self.upgrades.iter().enumerate().for_each(|(at, upgrade)| visit(UPGRADES.at(at), &upgrade.terms));
    }

    /// Shows `visit` every formula, with its path.
    pub(crate) fn each_formula<'a>(&'a self, visit: &mut dyn FnMut(Path, &'a Formula)) {
        for (position, building) in self.buildings.iter().enumerate() {
            visit(BUILDINGS.at(position).field("basePrice"), &building.base_price);
        }
        for (position, upgrade) in self.upgrades.iter().enumerate() {
            let path = UPGRADES.at(position);
            visit(path.field("price"), &upgrade.price);
            for (position, effect) in upgrade.rules.effects.iter().enumerate() {
                visit(path.field("effects").at(position).field("value"), &effect.value);
            }
        }
        self.each_terms(&mut |path, terms| {
            for (position, condition) in terms.unlock_conditions.iter().enumerate() {
                if let UnlockCondition::Formula(formula) = condition {
                    visit(path.field("unlockConditions").at(position), formula);
                }
            }
            terms.costs.iter().for_each(|(name, cost)| visit(path.field("costs").field(name), cost));
            terms.grants.iter().for_each(|(name, grant)| visit(path.field("grants").field(name), grant));
        });
    }
}
