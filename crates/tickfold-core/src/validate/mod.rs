//! Finds mistakes in content that would otherwise show only as an upgrade that does nothing or never appears.

mod effects;
mod names;
mod unlocks;

use names::{Names, Sort};

use crate::check::{Checker, Path};
use crate::compile::Timing;
use crate::content::{BUILDINGS, UPGRADES};
use crate::formula::Measure;
use crate::game::EffectRef;
use crate::{Content, Error, ErrorCode, Formula, Game, Place, Terms, UnlockCondition};

/// Finding each circle walks it again, so a report lists only the first few.
const MOST_CYCLES: usize = 100;

fn check_formula(checker: &mut Checker, names: &Names, path: Path, formula: &Formula) {
    for reference in formula.references() {
        let sort = match reference.measure {
            Measure::Owned => Sort::Countable,
            Measure::Bought => Sort::Item,
            Measure::Produced => Sort::Building,
            Measure::Earned => Sort::Earned,
            Measure::Rate | Measure::BaseRate => Sort::Made,
            Measure::Cap => Sort::Stock,
            Measure::Stat => Sort::Stat,
        };
        if let Some(which) = names.objection(checker, sort, &reference.name) {
            let complaint = format_args!("reads \"{}\" at column {}, which {which}", reference.name, reference.column);
            checker.report(path.error(ErrorCode::UnknownId, &complaint).at_column(reference.column));
        }
    }
}

fn check_terms(checker: &mut Checker, names: &Names, path: Path, terms: &Terms) {
    if let Some(growth) = terms.price_growth.filter(|growth| (0.0..1.0).contains(growth)) {
        let complaint = "must be 1 or more, as 1.15 is for 15% dearer";
        checker.report(path.field("priceGrowth").number_error(ErrorCode::InvalidValue, complaint, growth.into()));
    }
    for (field, record) in [("costs", &terms.costs), ("grants", &terms.grants)] {
        record.keys().for_each(|name| names.expect(checker, path.field(field).field(name), Sort::Stock, name));
    }
    for (position, condition) in terms.unlock_conditions.iter().enumerate() {
        let (sort, id) = match condition {
            UnlockCondition::Building { id, .. } => (Sort::Building, id),
            UnlockCondition::Upgrade { id } => (Sort::Upgrade, id),
            UnlockCondition::Formula(_) => continue,
        };
        names.expect(checker, path.field("unlockConditions").at(position).field("id"), sort, id);
    }
}

/// Compiles every effect of a game that could own every upgrade.
fn check_cycles(checker: &mut Checker, content: &Content) {
    let (mut game, mut effects, mut reported) = (Game::default(), Vec::new(), Vec::new());
    for (at, upgrade) in content.upgrades.iter().enumerate() {
        if let Ok(entry) = game.learn_upgrade(upgrade.rules.clone(), Place::at("upgrades", at)) {
            let reading = (0..).zip(&upgrade.rules.effects).filter(|(_, it)| it.value.references().next().is_some());
            effects.extend(reading.map(|(position, _)| EffectRef { upgrade: entry, position }));
        }
    }
    for error in effects.into_iter().filter_map(|effect| game.term(effect, Timing::Now).err()).take(MOST_CYCLES) {
        if !reported.contains(&error) {
            reported.push(error.clone());
            checker.report(error);
        }
    }
}

/// Every problem in the content, with its path. Empty if it is sound.
pub fn validate_content(content: &Content) -> Vec<Error> {
    Checker::all(|checker| {
        let index = content.check(checker);
        let names = Names::new(content);
        for (position, building) in content.buildings.iter().enumerate() {
            names.expect(checker, BUILDINGS.at(position).field("produces"), Sort::Stock, building.rules.product());
        }
        for (position, upgrade) in content.upgrades.iter().enumerate() {
            let (path, id) = (UPGRADES.at(position), &upgrade.rules.id);
            if index.buildings.contains_key(&**id) {
                checker.report(path.field("id").name_error(ErrorCode::DuplicateId, id, "is a building too"));
            }
            for (position, effect) in upgrade.rules.effects.iter().enumerate() {
                effects::check(checker, &names, path.field("effects").at(position), effect);
            }
            for (field, list) in [("resets", &upgrade.resets), ("keeps", &upgrade.keeps)] {
                (0..)
                    .zip(list)
                    .for_each(|(at, name)| names.expect(checker, path.field(field).at(at), Sort::Reset, name));
            }
        }
        for (position, resource) in content.resources().iter().enumerate() {
            if index.buildings.contains_key(&**resource) {
                let path = Path::At(&Path::Root("resources"), position);
                checker.report(path.name_error(ErrorCode::DuplicateId, resource, "is a building too"));
            }
        }
        content.each_terms(&mut |path, terms| check_terms(checker, &names, path, terms));
        content.each_formula(&mut |path, formula| check_formula(checker, &names, path, formula));
        unlocks::check(checker, content, &index);
        check_cycles(checker, content);
    })
}
