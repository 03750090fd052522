//! The rules as the docs state them, in doubles, with no compiling and no caching: what the engine is held against.

use std::cell::Cell;
use std::collections::BTreeMap;

use serde_json::Value;
use tickfold_core::EffectType::*;
use tickfold_core::*;

use crate::build::json;
use crate::tree::Tree;

/// The tree behind each formula's text.
pub type Trees = BTreeMap<String, Tree>;
pub type Amounts = BTreeMap<String, f64>;

static NO_TREES: Trees = Trees::new();

pub struct Naive<'a> {
    save: &'a Save,
    trees: &'a Trees,
    /// Set where the last bit of a double decides the answer, or where a double can't hold it.
    is_fragile: Cell<bool>,
}

/// What some units cost and grant.
#[derive(Debug, Default)]
pub struct Quote {
    pub costs: Amounts,
    pub grants: Amounts,
    pub reason: Option<Refusal>,
}

/// What some effects add, multiply by, and share.
struct Folded {
    added: f64,
    factor: f64,
    share: f64,
}

fn is_meta(effect: &Effect) -> bool {
    effect.configuration.item_type == Some(ItemType::Upgrade) && effect.configuration.property.is_none()
}

fn names<'a>(id: &'a str, tags: &'a [String], kind: &'a str) -> Vec<&'a str> {
    tags.iter().map(String::as_str).chain([id, kind]).collect()
}

pub fn building_names(building: &Building) -> Vec<&str> {
    names(&building.rules.id, &building.rules.tags, "Building")
}

pub fn upgrade_names(upgrade: &Upgrade) -> Vec<&str> {
    names(&upgrade.rules.id, &upgrade.rules.tags, "Upgrade")
}

pub fn lists(list: &[String], names: &[&str]) -> bool {
    list.iter().any(|name| names.contains(&name.as_str()))
}

impl<'a> Naive<'a> {
    /// For a save without formulas.
    pub fn of(save: &'a Save) -> Self {
        Self::with_trees(save, &NO_TREES)
    }

    pub fn with_trees(save: &'a Save, trees: &'a Trees) -> Self {
        Self { save, trees, is_fragile: Cell::new(false) }
    }

    /// The answer, unless it is one on which two sound evaluators may differ.
    pub fn firmly<T>(&self, answer: impl FnOnce(&Self) -> T) -> Option<T> {
        self.is_fragile.set(false);
        let answered = answer(self);
        (!self.is_fragile.get()).then_some(answered)
    }

    fn beware_if(&self, is_fragile: bool) {
        self.is_fragile.set(self.is_fragile.get() || is_fragile);
    }

    fn beware_of_edge(&self, x: f64, edge: f64) {
        self.beware_if(x != edge && (x - edge).abs() <= 1e-7 * edge.abs());
    }

    fn floor(&self, x: f64) -> f64 {
        self.beware_of_edge(x, x.round());
        x.floor()
    }

    fn in_range(&self, x: f64) -> f64 {
        self.beware_if(x != 0.0 && !(1e-60..1e60).contains(&x.abs()));
        x
    }

    fn power(&self, base: f64, power: f64) -> f64 {
        let result = if base < 0.0 && self.floor(power) != power { 0.0 } else { libm::pow(base, power) };
        self.beware_if(base != 0.0 && power.abs() > 100.0);
        self.in_range(result)
    }

    fn call(&self, name: &str, x: &[f64]) -> f64 {
        if let [a, b, ..] = *x {
            self.beware_of_edge(a, if name == "+" { -b } else { b });
        }
        match (name, x) {
            ("+", [a, b]) => a + b,
            ("-", [a, b]) => a - b,
            ("-", [a]) => -a,
            ("*", [a, b]) => a * b,
            ("/", [0.0, _]) | ("sqrt" | "ln" | "log10", [..=0.0]) | ("mod", [_, 0.0]) => 0.0,
            ("/", [a, b]) => a / b,
            ("^", &[a, b]) => self.power(a, b),
            ("<", [a, b]) => (a < b).into(),
            ("<=", [a, b]) => (a <= b).into(),
            (">", [a, b]) => (a > b).into(),
            (">=", [a, b]) => (a >= b).into(),
            ("==", [a, b]) => (a == b).into(),
            ("!=", [a, b]) => (a != b).into(),
            ("and", &[a, b]) => (a != 0.0 && b != 0.0).into(),
            ("or", &[a, b]) => (a != 0.0 || b != 0.0).into(),
            ("not", &[a]) => (a == 0.0).into(),
            ("min", _) => x.iter().copied().fold(f64::INFINITY, f64::min),
            ("max", _) => x.iter().copied().fold(f64::NEG_INFINITY, f64::max),
            ("floor", &[a]) => self.floor(a),
            ("ceil", [a]) => -self.floor(-a),
            ("round", [a]) => self.floor(a + 0.5),
            ("abs", [a]) => a.abs(),
            ("sqrt", [a]) => a.sqrt(),
            ("cbrt", &[a]) => libm::cbrt(a),
            ("ln", &[a]) => libm::log(a),
            ("log10", &[a]) => libm::log10(a),
            ("exp", &[a]) => libm::exp(a).max(f64::MIN_POSITIVE),
            ("mod", [a, b]) => {
                let rest = a - b * self.floor(a / b);
                self.beware_if((a / b).abs() > 1e5 || (rest == 0.0 && a % b != 0.0));
                rest
            }
            ("if", &[test, a, b]) => [b, a][usize::from(test != 0.0)],
            ("softcap", &[x, start, _]) if x <= start => x,
            ("softcap", &[x, start, power]) => start * self.power(self.in_range(x / start), power),
            _ => unreachable!("{name} of {x:?}"),
        }
    }

    pub fn tree(&self, tree: &Tree, n: f64) -> f64 {
        self.in_range(match tree {
            Tree::Number(number) => *number,
            Tree::N => n,
            Tree::Read(measure, name) => self.read(measure, name),
            Tree::Stat(name, base) => self.stat(name, self.tree(base, n)),
            Tree::Call(name, arguments) => self.call(name, &Vec::from_iter(arguments.iter().map(|x| self.tree(x, n)))),
        })
    }

    fn tree_of(&self, formula: &Formula) -> Tree {
        match json(formula) {
            Value::String(text) => self.trees[&text].clone(),
            number => Tree::Number(number.as_f64().unwrap()),
        }
    }

    fn formula(&self, formula: &Formula, n: f64) -> f64 {
        self.tree(&self.tree_of(formula), n)
    }

    fn level(&self, upgrade: &Upgrade) -> f64 {
        self.save.levels.get(&upgrade.rules.id).copied().unwrap_or(1.0)
    }

    fn over_buildings(&self, name: &str, count: impl Fn(&BoughtBuilding) -> Amount) -> f64 {
        let named = self.save.bought_buildings.iter().filter(|it| building_names(&it.building).contains(&name));
        named.map(|it| count(it).to_f64()).sum()
    }

    fn levels(&self, name: &str) -> f64 {
        let named = self.save.bought_upgrades.iter().filter(|it| upgrade_names(it).contains(&name));
        named.filter(|it| !(it.rules.innate && name == "Upgrade")).map(|it| self.level(it)).sum()
    }

    pub fn read(&self, measure: &str, name: &str) -> f64 {
        let keyed = |record: &Record<String, Amount>| record.get(name).map_or(0.0, |amount| amount.to_f64());
        match measure {
            "" if name == "Points" => self.save.no_points.to_f64(),
            "" => self.over_buildings(name, |it| it.amount) + self.levels(name) + keyed(&self.save.resources),
            "bought" => self.over_buildings(name, |it| it.bought.unwrap_or(it.amount)) + self.levels(name),
            "produced" => self.over_buildings(name, |it| it.produced_value),
            "earned" => keyed(&self.save.earned),
            "cap" => self.cap(name),
            "rate" => {
                let makes = |it: &&BoughtBuilding| it.building.rules.produces.as_deref().unwrap_or("Points") == name;
                self.save.bought_buildings.iter().filter(makes).map(|it| self.building_power(it)).sum()
            }
            "baseRate" => {
                let mut lasting = self.save.clone();
                lasting
                    .modifiers
                    .values_mut()
                    .for_each(|all| all.retain(|it| it.duration == ModifierDuration::Permanent));
                let rate = Naive::with_trees(&lasting, self.trees).firmly(|naive| naive.read("rate", name));
                self.beware_if(rate.is_none());
                rate.unwrap_or_default()
            }
            _ => unreachable!("{measure}"),
        }
    }

    fn effects(&self) -> impl Iterator<Item = (&Upgrade, &Effect)> {
        self.save.bought_upgrades.iter().flat_map(|it| it.rules.effects.iter().map(move |effect| (it, effect)))
    }

    fn fold(&self, is_wanted: &dyn Fn(&Effect) -> bool) -> Folded {
        let mut folded = Folded { added: 0.0, factor: 1.0, share: 0.0 };
        for (upgrade, effect) in self.effects().filter(|(_, effect)| is_wanted(effect)) {
            let (tree, level) = (self.tree_of(&effect.value), self.level(upgrade));
            let (mut value, mut least) = (self.tree(&tree, level), f64::MIN);
            if !is_meta(effect) {
                let meta = self.fold(&|other| is_meta(other) && lists(&other.targets, &upgrade_names(upgrade)));
                (value, least) = ((value + meta.added) * meta.factor, 0.0);
            }
            let units = |is_listed| -> f64 {
                let counted = self.save.bought_buildings.iter();
                let counted = counted
                    .filter(|it| lists(&effect.configuration.targets, &building_names(&it.building)) == is_listed);
                counted.map(|it| it.amount.to_f64()).sum()
            };
            for _ in 0..if tree.uses_n() { 1 } else { level as u32 } {
                match effect.configuration.kind {
                    Additive => folded.added += value,
                    BuildingAdditive => folded.added += value * units(true),
                    BuildingAdditiveNor => folded.added += value * units(false),
                    Multiplicative => folded.factor *= value.max(least),
                    BuildingMultiplicative => folded.factor *= (1.0 + value * units(true)).max(least),
                    ProductionShare => folded.share += value,
                }
                self.in_range(folded.factor);
            }
        }
        folded
    }

    fn fold_on(&self, names: &[&str], property: Option<Property>) -> Folded {
        self.fold(&|effect| {
            !is_meta(effect) && effect.configuration.property == property && lists(&effect.targets, names)
        })
    }

    pub fn aggregate(&self, keys: &[&str]) -> ModifierAggregate {
        let mut sum = ModifierAggregate { flat_fps: 0.0, add_percent: 0.0, mul_factor: 1.0 };
        let is_live = |modifier: &&Modifier| match modifier.duration {
            ModifierDuration::Timed { ticks } => modifier.created_at_tick + ticks > self.save.tick,
            _ => true,
        };
        let modifiers = keys.iter().filter_map(|&key| self.save.modifiers.get(key)).flatten();
        for effect in modifiers.filter(is_live).flat_map(|modifier| &modifier.effects) {
            match effect.kind {
                ModifierEffectType::FlatFps => sum.flat_fps += effect.value,
                ModifierEffectType::AddPercent => sum.add_percent += effect.value,
                ModifierEffectType::MulFactor => sum.mul_factor *= effect.value,
            }
        }
        sum
    }

    fn base_value(&self, names: &[&str], written: f64) -> f64 {
        let effects = self.fold_on(names, Some(Property::BaseValue));
        (written + effects.added) * effects.factor
    }

    pub fn building_power(&self, bought: &BoughtBuilding) -> f64 {
        let names = building_names(&bought.building);
        let (effects, modifiers) = (self.fold_on(&names, None), self.aggregate(&names));
        let base = self.base_value(&names, bought.building.rules.base_value.to_f64());
        let output = (base + effects.added) * bought.amount.to_f64() + modifiers.flat_fps;
        self.in_range(output.max(0.0) * (1.0 + modifiers.add_percent).max(0.0) * modifiers.mul_factor * effects.factor)
    }

    pub fn total(&self) -> f64 {
        self.read("rate", "Points")
    }

    pub fn click(&self) -> f64 {
        let (effects, modifiers) = (self.fold_on(&["Mouse"], None), self.aggregate(&["Mouse"]));
        let own = (self.base_value(&["Mouse"], 1.0) + effects.added + modifiers.flat_fps).max(0.0) * effects.factor;
        (own + effects.share * self.total()).max(0.0) * (1.0 + modifiers.add_percent).max(0.0) * modifiers.mul_factor
    }

    pub fn stat(&self, name: &str, base: f64) -> f64 {
        let (effects, modifiers) = (self.fold_on(&[name], Some(Property::Stat)), self.aggregate(&[name]));
        (base + effects.added + modifiers.flat_fps)
            * (1.0 + modifiers.add_percent)
            * modifiers.mul_factor
            * effects.factor
    }

    /// Infinity for a name without one.
    pub fn cap(&self, name: &str) -> f64 {
        let is_cap =
            |effect: &Effect| effect.configuration.property == Some(Property::Cap) && lists(&effect.targets, &[name]);
        let effects = self.fold(&is_cap);
        if self.effects().any(|(_, it)| is_cap(it)) { (effects.added * effects.factor).max(0.0) } else { f64::INFINITY }
    }

    fn rounded(&self, price: f64, rounding: Option<Rounding>) -> f64 {
        match rounding {
            None | Some(Rounding::None) => price,
            _ if (price - price.round()).abs() <= price * 2.0_f64.powi(-51) => price.round(),
            Some(Rounding::Down) => self.floor(price),
            Some(Rounding::Up) => -self.floor(-price),
        }
    }

    fn holds(&self, condition: &UnlockCondition, n: f64) -> bool {
        match condition {
            UnlockCondition::Building { id, amount } => self.over_buildings(id, |it| it.amount) >= amount.to_f64(),
            UnlockCondition::Upgrade { id } => self.levels(id) > 0.0,
            UnlockCondition::Formula(formula) => self.formula(formula, n) != 0.0,
        }
    }

    pub fn quote(&self, item: &Item, quantity: u8) -> Quote {
        let (names, price, terms) = match item {
            Item::Building(it) => (building_names(it), &it.base_price, &it.terms),
            Item::Upgrade(it) => (upgrade_names(it), &it.price, &it.terms),
        };
        let (first, is_building) = (self.read("bought", item.id()), matches!(item, Item::Building(_)));
        let growth =
            terms.price_growth.unwrap_or(if is_building && !self.tree_of(price).uses_n() { 1.15 } else { 1.0 });
        let (effects, mut quote) = (self.fold_on(&names, Some(Property::Price)), Quote::default());
        let add = |amounts: &mut Amounts, name: &str, unit: f64| *amounts.entry(name.to_owned()).or_default() += unit;
        for n in (0..quantity).map(|ahead| first + f64::from(ahead)) {
            let points = ((self.formula(price, n) * self.power(growth, n) + effects.added) * effects.factor).max(0.0);
            let is_floored = is_building && terms.rounding.is_none() && points >= 1.0;
            add(
                &mut quote.costs,
                "Points",
                if is_floored { self.floor(points) } else { self.rounded(points, terms.rounding) },
            );
            for (name, cost) in &terms.costs {
                add(
                    &mut quote.costs,
                    name,
                    self.rounded((self.formula(cost, n) * effects.factor).max(0.0), terms.rounding),
                );
            }
            terms.grants.iter().for_each(|(name, grant)| add(&mut quote.grants, name, self.formula(grant, n)));
            if !terms.unlock_conditions.iter().all(|condition| self.holds(condition, n)) {
                quote.reason = Some(Refusal::Locked);
            }
        }
        if quote.costs.iter().any(|(name, &cost)| self.call(">", &[cost, self.read("", name)]) != 0.0) {
            quote.reason.get_or_insert(Refusal::Unaffordable);
        }
        if let Item::Upgrade(Upgrade { rules, resets, .. }) = item {
            let top = match rules.max_level {
                None => 1.0,
                Some(MaxLevel::Limited(level)) => level,
                Some(MaxLevel::Unlimited) => f64::INFINITY,
            };
            if rules.innate || first + f64::from(quantity) > top || (quantity > 1 && !resets.is_empty()) {
                quote.reason = Some(Refusal::AlreadyBought);
            }
        }
        quote
    }
}
