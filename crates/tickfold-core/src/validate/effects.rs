//! Effects that are aimed at nothing, or count nothing.

use super::names::{Names, Sort};
use crate::check::{Checker, Path, set_of};
use crate::effect::{Aim, Counting};
use crate::{Effect, ErrorCode, Property, name};

/// Why a name that does stand for something can't be this effect's target.
fn misaimed(names: &Names, aim: Aim, target: &str) -> Option<&'static str> {
    match aim {
        Aim::Meta if names.is(Sort::Upgrade, target) => {
            Some("has no direct effect to rewrite: meta effects don't act on each other")
        }
        Aim::Meta if names.is(Sort::Powered, target) => Some("a meta effect can't act on: name upgrades"),
        Aim::Power if names.is(Sort::Upgrade, target) => {
            Some("is an upgrade: set configuration.itemType to \"Upgrade\"")
        }
        Aim::Property(Property::Stat) => None,
        _ => (names.is(Sort::Countable, target) || target == name::MOUSE).then_some("this kind of effect can't act on"),
    }
}

pub(super) fn check(checker: &mut Checker, names: &Names, path: Path, effect: &Effect) {
    if effect.targets.is_empty() {
        checker.report(path.field("targets").error(ErrorCode::InvalidTarget, &"is empty, so the effect does nothing"));
    }
    let sort = match effect.aim() {
        Aim::Power | Aim::Property(Property::BaseValue) => Sort::Powered,
        Aim::Meta => Sort::Rewritable,
        Aim::Property(Property::Price) => Sort::Item,
        Aim::Property(Property::Stat) => Sort::Stat,
        Aim::Property(Property::Cap) => Sort::Stock,
    };
    for (position, target) in effect.targets.iter().enumerate() {
        let list = path.field("targets");
        match misaimed(names, effect.aim(), target) {
            _ if names.is(sort, target) || effect.objection_to(target).is_some() => {}
            Some(which) => checker.report(list.at(position).name_error(ErrorCode::InvalidTarget, target, which)),
            None => names.expect(checker, list.at(position), sort, target),
        }
    }

    let (counting, listed) = (effect.configuration.kind.meaning().1, &effect.configuration.targets);
    if counting == Counting::Nothing {
        return;
    }
    let path = path.field("configuration.targets");
    (0..).zip(listed).for_each(|(position, name)| names.expect(checker, path.at(position), Sort::Building, name));
    let listed = set_of(&mut listed.iter().map(String::as_str));
    let mut buildings = names.content.buildings.iter().map(|building| &building.rules);
    let counts_nothing = match counting {
        Counting::Listed => listed.is_empty(),
        _ if listed.contains_key(name::BUILDING) => true,
        _ => buildings.all(|it| it.tags.iter().chain([&it.id]).any(|name| listed.contains_key(&**name))),
    };
    if counts_nothing {
        checker.report(path.error(ErrorCode::NothingToCount, &"leaves the effect no building to count"));
    }
}
