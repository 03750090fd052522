//! Every definition that a game has been shown, owned or not, and what each name stands for.
//!
//! Owning is state, so a purchase or a reset of something that the catalog has compiles nothing.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{CounterId, Game, Role};
use crate::check::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES, Checker, Path, Positions, Rule};
use crate::effect::{Aim, Stage};
use crate::order::sort;
use crate::{BuildingRules, Effect, Formula, Item, Result, UpgradeRules, name};

macro_rules! handles {
    ($($(#[$doc:meta])* $handle:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        pub struct $handle(pub u32);
    )*};
}

handles! {
    /// A name that a game has seen.
    NameId,
    /// The rules of a building or an upgrade that a game has learnt.
    EntryId,
    /// An item that a game can quote and sell.
    OfferId,
    /// A formula that a game has learnt.
    FormulaId
}

const KNOWN_NAMES: [&str; 7] =
    [name::POINTS, name::MOUSE, name::BUILDING, name::UPGRADE, name::SECONDS, name::RESOURCE, name::MODIFIER];

impl NameId {
    pub(crate) const POINTS: Self = Self(0);
    pub(crate) const MOUSE: Self = Self(1);
    pub(crate) const BUILDING: Self = Self(2);
    pub(crate) const UPGRADE: Self = Self(3);
    pub(crate) const SECONDS: Self = Self(4);
    pub(crate) const RESOURCE: Self = Self(5);
    pub(crate) const MODIFIER: Self = Self(6);

    pub(crate) fn is_reserved(self) -> bool {
        self <= Self::UPGRADE
    }
}

/// Where a definition stands in the caller's input, for errors.
#[derive(Clone, Debug)]
pub struct Place {
    root: String,
    position: Option<usize>,
}

impl Place {
    /// An argument, or a path.
    pub fn of(name: &str) -> Self {
        Self { root: name.to_owned(), position: None }
    }

    /// An entry of a list.
    pub fn at(list: &str, position: usize) -> Self {
        Self { root: list.to_owned(), position: Some(position) }
    }

    /// An entry of the save's buildings.
    pub fn bought_building(position: usize) -> Self {
        Self { root: BOUGHT_BUILDINGS.to_string(), position: Some(position) }
    }

    /// An entry of the save's upgrades.
    pub fn bought_upgrade(position: usize) -> Self {
        Self { root: BOUGHT_UPGRADES.to_string(), position: Some(position) }
    }

    pub(crate) fn with_path<T>(&self, visit: impl FnOnce(Path) -> T) -> T {
        let root = Path::Root(&self.root);
        visit(self.position.map_or(root, |position| root.at(position)))
    }

    pub(crate) fn check(&self, check: &dyn Fn(&mut Checker, Path)) -> Result<()> {
        Checker::first(|checker| self.with_path(|path| check(checker, path)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Building,
    Upgrade,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rules {
    Building(BuildingRules),
    Upgrade(Arc<UpgradeRules>),
}

#[derive(Debug)]
pub(crate) struct Entry {
    /// Its id, its tags, and `"Building"` or `"Upgrade"`.
    pub names: Arc<[NameId]>,
    pub rules: Rules,
    pub place: Place,
    /// 1 or 0. A building's counters follow it.
    pub is_in_save: CounterId,
    /// What a building makes.
    pub product: NameId,
    /// How many effects the catalog had before this one's.
    first_effect: usize,
}

impl Entry {
    pub fn id(&self) -> NameId {
        self.names[0]
    }

    pub fn kind(&self) -> Kind {
        if self.upgrade().is_some() { Kind::Upgrade } else { Kind::Building }
    }

    pub fn upgrade(&self) -> Option<&Arc<UpgradeRules>> {
        if let Rules::Upgrade(rules) = &self.rules { Some(rules) } else { None }
    }

    pub fn base_value(&self) -> crate::Amount {
        if let Rules::Building(rules) = &self.rules { rules.base_value } else { crate::Amount::ZERO }
    }

    pub fn is_innate(&self) -> bool {
        self.upgrade().is_some_and(|rules| rules.innate)
    }

    pub fn has_levels(&self) -> bool {
        self.upgrade().is_some_and(|rules| rules.has_levels())
    }

    pub fn amount(&self) -> CounterId {
        CounterId(self.is_in_save.0 + 1)
    }

    pub fn bought(&self) -> CounterId {
        CounterId(self.is_in_save.0 + 2)
    }

    pub fn produced(&self) -> CounterId {
        CounterId(self.is_in_save.0 + 3)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EffectRef {
    pub upgrade: EntryId,
    pub position: u32,
}

/// An effect, as the names that it targets list it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aimed {
    pub effect: EffectRef,
    pub aim: Aim,
    pub stage: Stage,
    /// If not, an item may be reached through two of its names.
    pub has_one_target: bool,
}

/// What one name stands for.
#[derive(Debug, Default)]
pub(crate) struct Meaning {
    /// Those with this id. There are several where a definition has changed, and at most one is in the save.
    pub entries: Vec<EntryId>,
    /// Those with this tag, or of this kind.
    pub tagged: Vec<EntryId>,
    pub effects: Vec<Aimed>,
    /// Whether any of them has other targets too.
    pub has_shared_effects: bool,
    pub resource: Option<CounterId>,
    pub earned: Option<CounterId>,
    pub level: Option<CounterId>,
    /// The position of its list of modifiers.
    pub modifiers: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Offer {
    pub item: Arc<Item>,
    /// An autobuyer's further condition.
    pub when: Option<Formula>,
    pub names: Arc<[NameId]>,
    pub place: Place,
    /// Its own rules. Quoting a price doesn't need them.
    pub entry: Option<EntryId>,
    /// How far `n` stands past the units bought.
    pub ahead: CounterId,
}

#[derive(Debug, Default)]
pub(crate) struct Catalog {
    names: IndexMap<Box<str>, Meaning, foldhash::fast::RandomState>,
    pub entries: Vec<Entry>,
    pub offers: Vec<Offer>,
    pub formulas: Vec<Formula>,
    pub effect_count: usize,
}

impl Catalog {
    pub fn new() -> Self {
        let mut catalog = Self::default();
        KNOWN_NAMES.iter().for_each(|name| _ = catalog.name(name));
        catalog
    }

    #[inline(never)]
    pub fn name(&mut self, text: &str) -> NameId {
        let known = self.names.get_index_of(text);
        NameId(known.unwrap_or_else(|| self.names.insert_full(text.into(), Meaning::default()).0) as u32)
    }

    pub fn names(&mut self, texts: &[String]) -> Vec<NameId> {
        texts.iter().map(|text| self.name(text)).collect()
    }

    pub fn name_count(&self) -> usize {
        self.names.len()
    }

    pub fn text(&self, name: NameId) -> &str {
        self.names.get_index(name.0 as usize).map_or("", |(text, _)| text)
    }

    pub fn meaning(&self, name: NameId) -> &Meaning {
        &self.names[name.0 as usize]
    }

    pub fn meaning_mut(&mut self, name: NameId) -> &mut Meaning {
        &mut self.names[name.0 as usize]
    }

    #[inline(always)]
    pub fn entry(&self, entry: EntryId) -> &Entry {
        &self.entries[entry.0 as usize]
    }

    pub fn id(&self, entry: EntryId) -> &str {
        self.text(self.entry(entry).id())
    }

    pub fn offer(&self, offer: OfferId) -> &Offer {
        &self.offers[offer.0 as usize]
    }

    pub fn effect(&self, effect: EffectRef) -> &Effect {
        let effects = self.entry(effect.upgrade).upgrade().map_or(&[][..], |rules| &rules.effects);
        &effects[effect.position as usize]
    }

    pub fn effect_number(&self, effect: EffectRef) -> usize {
        self.entry(effect.upgrade).first_effect + effect.position as usize
    }

    /// Those that have any of `names`, each once, in the order of their ids. Sums and products go in that order, so a
    /// result has the same bits whatever was bought first, and whatever else the catalog has seen.
    pub fn members(&self, names: &[NameId]) -> Vec<EntryId> {
        let meanings = names.iter().map(|&name| self.meaning(name));
        let mut members: Vec<_> = meanings.flat_map(|it| it.entries.iter().chain(&it.tagged)).copied().collect();
        sort(&mut members, |&a, &b| (self.id(a), a).cmp(&(self.id(b), b)));
        members.dedup();
        members
    }

    fn names_of(&mut self, id: &str, tags: &[String], kind: NameId) -> Arc<[NameId]> {
        let mut names = vec![self.name(id)];
        let mut seen = Positions::default();
        for tag in tags.iter().filter(|&tag| tag != id && seen.insert(tag, 0).is_none()) {
            names.push(self.name(tag));
        }
        names.push(kind);
        names.into()
    }

    fn list_effects(&mut self, upgrade: EntryId, rules: &UpgradeRules) {
        self.effect_count += rules.effects.len();
        for (position, effect) in (0..).zip(&rules.effects) {
            let (aim, stage, has_one_target) = (effect.aim(), effect.stage(), effect.targets.len() == 1);
            let aimed = Aimed { effect: EffectRef { upgrade, position }, aim, stage, has_one_target };
            for target in &effect.targets {
                let target = self.name(target);
                self.meaning_mut(target).effects.push(aimed);
                self.meaning_mut(target).has_shared_effects |= !has_one_target;
            }
        }
    }
}

impl Game {
    /// The handle of a name.
    pub fn learn_name(&mut self, name: &str) -> NameId {
        self.catalog.name(name)
    }

    /// The name of a handle.
    pub fn text_of(&self, name: NameId) -> &str {
        self.catalog.text(name)
    }

    /// Takes the rules of a building that the save may hold.
    pub fn learn_building(&mut self, rules: BuildingRules, place: Place) -> Result<EntryId> {
        place.check(&|checker, path| rules.check(checker, path))?;
        Ok(self.learn_rules(Rules::Building(rules), place))
    }

    /// Takes the rules of an upgrade that the save may hold.
    pub fn learn_upgrade(&mut self, rules: UpgradeRules, place: Place) -> Result<EntryId> {
        place.check(&|checker, path| rules.check(checker, path))?;
        Ok(self.learn_rules(Rules::Upgrade(Arc::new(rules)), place))
    }

    /// Takes something that may be bought. `when` is a further condition, for an autobuyer.
    pub fn learn_item(&mut self, item: Item, when: Option<Formula>, place: Place) -> Result<OfferId> {
        place.check(&|checker, path| match &when {
            Some(when) => {
                item.check(checker, path.field("item"));
                when.check(checker, path.field("when"), Rule::Finite);
            }
            None => item.check(checker, path),
        })?;
        let names = match &item {
            Item::Building(it) => self.catalog.names_of(&it.rules.id, &it.rules.tags, NameId::BUILDING),
            Item::Upgrade(it) => self.catalog.names_of(&it.rules.id, &it.rules.tags, NameId::UPGRADE),
        };
        let ahead = self.counters.add(Role::Internal);
        self.catalog.offers.push(Offer { item: Arc::new(item), when, names, place, entry: None, ahead });
        Ok(OfferId(self.catalog.offers.len() as u32 - 1))
    }

    /// Takes a formula to evaluate.
    pub fn learn_formula(&mut self, formula: Formula, place: Place) -> Result<FormulaId> {
        place.check(&|checker, path| formula.check(checker, path, Rule::Finite))?;
        self.catalog.formulas.push(formula);
        Ok(FormulaId(self.catalog.formulas.len() as u32 - 1))
    }

    /// Brings the rules of these items into the catalog, as a command that may buy them must before it compiles.
    /// That compiles everything again, so all others that have been asked about come too: a page shows what it sells.
    pub(crate) fn stock_up(&mut self, offers: &[OfferId]) {
        if offers.iter().all(|&offer| self.catalog.offer(offer).entry.is_some()) {
            return;
        }
        for offer in (0..self.catalog.offers.len() as u32).map(OfferId) {
            let Offer { item, place, entry: None, .. } = self.catalog.offer(offer) else { continue };
            let rules = match &**item {
                Item::Building(building) => Rules::Building(building.rules.clone()),
                Item::Upgrade(upgrade) => Rules::Upgrade(Arc::new(upgrade.rules.clone())),
            };
            self.catalog.offers[offer.0 as usize].entry = Some(self.learn_rules(rules, place.clone()));
        }
    }

    pub(crate) fn learn_rules(&mut self, rules: Rules, place: Place) -> EntryId {
        let catalog = &mut self.catalog;
        let (names, product) = match &rules {
            Rules::Building(it) => (catalog.names_of(&it.id, &it.tags, NameId::BUILDING), catalog.name(it.product())),
            Rules::Upgrade(it) => (catalog.names_of(&it.id, &it.tags, NameId::UPGRADE), NameId::UPGRADE),
        };
        if let Some(&twin) = catalog.meaning(names[0]).entries.iter().find(|&&it| catalog.entry(it).rules == rules) {
            return twin;
        }
        let entry = EntryId(catalog.entries.len() as u32);
        catalog.meaning_mut(names[0]).entries.push(entry);
        names[1..].iter().for_each(|&tag| catalog.meaning_mut(tag).tagged.push(entry));
        let (is_in_save, first_effect) = (self.counters.add(Role::Internal), catalog.effect_count);
        match &rules {
            Rules::Upgrade(rules) => catalog.list_effects(entry, rules),
            Rules::Building(_) => {
                [Role::Amount, Role::Bought, Role::Produced].iter().for_each(|role| _ = self.counters.add(role(entry)));
            }
        }
        catalog.entries.push(Entry { names, rules, place, is_in_save, product, first_effect });
        self.forget_compiled();
        entry
    }
}
