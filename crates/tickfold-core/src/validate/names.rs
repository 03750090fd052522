//! What each name in a content may stand for.

use crate::check::{Checker, Path, Positions};
use crate::effect::Aim;
use crate::formula::Measure;
use crate::{Content, ErrorCode, name};

/// What a name must be, where it stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sort {
    /// By id, by tag, or as all of them.
    Building,
    Upgrade,
    Item,
    /// A building, or the mouse.
    Powered,
    /// An upgrade that has an effect for a meta effect to rewrite.
    Rewritable,
    /// The points, a resource, or one building.
    Stock,
    Made,
    Earned,
    Countable,
    Stat,
    Reset,
}

use Sort::{Building, Countable, Earned, Item, Made, Powered, Reset, Rewritable, Stat, Stock, Upgrade};

impl Sort {
    fn description(self) -> &'static str {
        match self {
            Building | Powered => "building",
            Upgrade | Rewritable => "upgrade",
            Item => "building or upgrade",
            Stock | Made | Earned => "building or resource",
            Countable | Reset => "item, tag or resource",
            Stat => "stat",
        }
    }
}

pub(super) struct Names<'a> {
    pub content: &'a Content,
    /// A bit for each sort.
    sorts: Positions<'a>,
    /// Without `stats` any name can be one, since a modifier may change it.
    read_stats: Positions<'a>,
}

impl<'a> Names<'a> {
    pub fn new(content: &'a Content) -> Self {
        let mut names = Self { content, sorts: Positions::default(), read_stats: Positions::default() };
        let (of_buildings, of_upgrades) =
            ([Building, Item, Powered, Made, Countable, Reset], [Upgrade, Item, Countable, Reset]);
        names.add(name::POINTS, &[Stock, Made, Earned, Countable, Reset]);
        names.add(name::MOUSE, &[Powered, Earned]);
        names.add(name::BUILDING, &of_buildings);
        names.add(name::UPGRADE, &of_upgrades);
        names.add(name::RESOURCE, &[Reset]);
        names.add(name::MODIFIER, &[Reset]);
        for rules in content.buildings.iter().map(|building| &building.rules) {
            names.add(&rules.id, &[Stock, Earned]);
            rules.tags.iter().chain([&rules.id]).for_each(|name| names.add(name, &of_buildings));
        }
        for rules in content.upgrades.iter().map(|upgrade| &upgrade.rules) {
            let is_rewritable = rules.effects.iter().any(|effect| effect.aim() != Aim::Meta);
            for name in rules.tags.iter().chain([&rules.id]) {
                names.add(name, &of_upgrades);
                names.add(name, if is_rewritable { &[Rewritable] } else { &[] });
            }
        }
        content.resources().iter().for_each(|name| names.add(name, &[Stock, Made, Earned, Countable, Reset]));
        content.stats.iter().flatten().for_each(|name| names.add(name, &[Stat]));
        content.each_formula(&mut |_, formula| {
            formula
                .references()
                .filter(|it| it.measure == Measure::Stat)
                .for_each(|it| _ = names.read_stats.insert(&it.name, 0));
        });
        names
    }

    fn add(&mut self, name: &'a str, sorts: &[Sort]) {
        *self.sorts.entry(name).or_default() |= sorts.iter().fold(0, |bits, &sort| bits | 1 << sort as u16);
    }

    pub fn is(&self, sort: Sort, name: &str) -> bool {
        self.sorts.get(name).is_some_and(|bits| bits & 1 << sort as u16 != 0)
    }

    /// What is wrong with a name, if anything, as the end of a sentence.
    pub fn objection(&self, checker: &Checker, sort: Sort, name: &str) -> Option<String> {
        if self.is(sort, name) || (sort == Stat && self.content.stats.is_none()) {
            return None;
        }
        let candidates = &mut self.sorts.keys().copied().filter(|candidate| self.is(sort, candidate));
        if sort == Reset {
            // Any name may be the source of a modifier, so only a near miss is taken for a mistake.
            let (nearest, resemblance) = name::may_suggest(checker).then(|| name::nearest(name, candidates))??;
            return (resemblance >= 0.75)
                .then(|| format!("names no {}: did you mean \"{nearest}\"?", sort.description()));
        }
        if sort == Countable && (self.is(Stat, name) || self.read_stats.contains_key(name)) {
            return Some(format!("is a stat: write stat({name}, base)"));
        }
        if sort == Stock && self.is(Upgrade, name) {
            return Some("is an upgrade, and those can't be produced, paid or granted".to_owned());
        }
        Some(format!("names no {}{}", sort.description(), name::suggestion(checker, name, candidates)))
    }

    pub fn expect(&self, checker: &mut Checker, path: Path, sort: Sort, name: &str) {
        if let Some(which) = self.objection(checker, sort, name) {
            checker.report(path.name_error(ErrorCode::UnknownId, name, &which));
        }
    }
}
