//! Conditions that can never hold.

use crate::check::Checker;
use crate::content::Index;
use crate::effect::Aim;
use crate::item::DEFAULT_GROWTH;
use crate::{Amount, Building, Content, ErrorCode, Property, UnlockCondition};

/// Which upgrades don't wait on a circle of upgrades. Other dead ends are reported where they stand.
fn reachable(content: &Content, index: &Index) -> Vec<bool> {
    let upgrades = &content.upgrades;
    let (mut waits_on, mut unlocks) = (vec![0_usize; upgrades.len()], vec![Vec::new(); upgrades.len()]);
    for (position, upgrade) in upgrades.iter().enumerate().filter(|(_, upgrade)| !upgrade.rules.innate) {
        for condition in &upgrade.terms.unlock_conditions {
            if let UnlockCondition::Upgrade { id } = condition
                && let Some(&needed) = index.upgrades.get(&**id)
            {
                waits_on[position] += 1;
                unlocks[needed].push(position);
            }
        }
    }
    let mut ready: Vec<_> = (0..upgrades.len()).filter(|&position| waits_on[position] == 0).collect();
    while let Some(position) = ready.pop() {
        for &next in &unlocks[position] {
            waits_on[next] -= 1;
            if waits_on[next] == 0 {
                ready.push(next);
            }
        }
    }
    waits_on.iter().map(|&count| count == 0).collect()
}

/// Whether the plain price of that many units is past a double.
fn is_too_dear(building: &Building, amount: Amount) -> bool {
    let growth = Amount::from(building.terms.price_growth.unwrap_or(DEFAULT_GROWTH));
    // A number that isn't finite has been reported, and says nothing about this condition.
    building.base_price.as_number().is_some_and(|base| {
        [base, growth, amount].iter().all(|number| number.is_finite())
            && base * growth.pow((amount - Amount::ONE).at_least_zero()) >= f64::MAX.into()
    })
}

/// A game that has no formula, discount, gift or number past a double can own only what its doubles pay for.
fn is_plain(content: &Content) -> bool {
    let mut effects = content.upgrades.iter().flat_map(|upgrade| &upgrade.rules.effects);
    let mut is_plain = !effects.any(|effect| effect.aim() == Aim::Property(Property::Price))
        && content.start.is_empty()
        && content.buildings.iter().all(|it| it.rules.produces.is_none() && it.rules.base_value.as_double().is_some());
    content.each_terms(&mut |_, terms| is_plain &= terms.grants.is_empty());
    content.each_formula(&mut |_, formula| is_plain &= formula.as_number().and_then(Amount::as_double).is_some());
    is_plain
}

pub(super) fn check(checker: &mut Checker, content: &Content, index: &Index) {
    let (reachable, is_plain) = (reachable(content, index), is_plain(content));
    content.each_terms(&mut |path, terms| {
        for (position, condition) in terms.unlock_conditions.iter().enumerate() {
            let (id, which) = match condition {
                UnlockCondition::Building { id, amount }
                    if is_plain
                        && index
                            .buildings
                            .get(&**id)
                            .is_some_and(|&it| is_too_dear(&content.buildings[it], *amount)) =>
                {
                    (id, "becomes too dear for any double before that amount")
                }
                UnlockCondition::Upgrade { id } if index.upgrades.get(&**id).is_some_and(|&it| !reachable[it]) => {
                    (id, "never unlocks: its conditions lead round in a circle")
                }
                _ => continue,
            };
            checker.report(path.field("unlockConditions").at(position).field("id").name_error(
                ErrorCode::NeverUnlocks,
                id,
                which,
            ));
        }
    });
}
