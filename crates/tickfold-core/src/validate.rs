//! Finds mistakes in content that would otherwise show only as an upgrade that does nothing or never appears.

use crate::check::{Checker, Path};
use crate::effect::Counting;
use crate::id::{Index, Roster};
use crate::{Content, Effect, Error, ErrorCode, Id, PriceCurve, Reserved, UnlockCondition, Upgrade};

struct Validator<'a, I> {
    content: &'a Content<I>,
    roster: Roster<I>,
    /// Whether each upgrade has an effect that a meta effect can rewrite.
    rewritable: Vec<bool>,
}

type Objection = Option<(ErrorCode, &'static str)>;

const NO_BUILDING: Objection = Some((ErrorCode::UnknownId, "names no building"));
const NO_UPGRADE: Objection = Some((ErrorCode::UnknownId, "names no upgrade"));

fn object<I: Id>(checker: &mut Checker, path: Path, id: &I, objection: Objection) {
    if let Some((code, which)) = objection {
        checker.report(path.id_error(code, id, which));
    }
}

impl<I: Id> Validator<'_, I> {
    fn target(&self, effect: &Effect<I>, target: &I) -> Objection {
        let misaimed = |which| Some((ErrorCode::InvalidTarget, which));
        let produces = self.roster.buildings.contains(target)
            || matches!(target.reserved(), Some(Reserved::Mouse | Reserved::Building));
        match (effect.is_meta(), self.roster.upgrades.get(target)) {
            _ if effect.objection_to(target).is_some() => None,
            (true, Some(upgrade)) if self.rewritable[upgrade] => None,
            (true, Some(_)) => misaimed("has no direct effect to rewrite: meta effects don't act on each other"),
            (true, None) if produces => misaimed("a meta effect can't act on: name upgrades"),
            (true, None) => NO_UPGRADE,
            (false, _) if produces => None,
            (false, Some(_)) => misaimed("is an upgrade: set configuration.itemType to \"Upgrade\""),
            (false, None) => NO_BUILDING,
        }
    }

    fn effect(&self, checker: &mut Checker, path: Path, effect: &Effect<I>) {
        if effect.targets.is_empty() {
            checker
                .report(path.field("targets").error(ErrorCode::InvalidTarget, &"is empty, so the effect does nothing"));
        }
        for (position, target) in effect.targets.iter().enumerate() {
            object(checker, path.field("targets").at(position), target, self.target(effect, target));
        }

        let counting = effect.configuration.kind.meaning().1;
        if counting == Counting::Nothing {
            return;
        }
        let path = path.field("configuration.targets");
        let (mut listed, mut distinct, mut lists_all) = (Index::with_capacity(0), 0, false);
        for (position, id) in effect.counted().iter().enumerate() {
            match self.roster.buildings.get(id) {
                Some(building) => distinct += usize::from(listed.insert(id, building)),
                None if id.reserved() == Some(Reserved::Building) => lists_all = true,
                None => object(checker, path.at(position), id, NO_BUILDING),
            }
        }
        lists_all |= distinct == self.content.buildings.len();
        let counts_nothing = if counting == Counting::Listed { effect.counted().is_empty() } else { lists_all };
        if counts_nothing {
            checker.report(path.error(ErrorCode::NothingToCount, &"leaves the effect no building to count"));
        }
    }

    fn condition(&self, condition: &UnlockCondition<I>, reachable: &[bool]) -> Objection {
        match condition {
            UnlockCondition::Building { id, amount } => {
                let Some(building) = self.roster.buildings.get(id) else { return NO_BUILDING };
                let building = &self.content.buildings[building];
                // A price that isn't finite has been reported, and says nothing about this condition.
                let is_priced = building.base_price.is_finite() && building.price_growth.is_none_or(f64::is_finite);
                let last_price = || PriceCurve::of_checked(building, amount - 1.0).price_of(1);
                (is_priced && amount.is_finite() && *amount >= 1.0 && last_price() == f64::MAX)
                    .then_some((ErrorCode::NeverUnlocks, "becomes too dear for any balance before that amount"))
            }
            UnlockCondition::Upgrade { id } => match self.roster.upgrades.get(id) {
                None => NO_UPGRADE,
                Some(upgrade) if reachable[upgrade] => None,
                Some(_) => Some((ErrorCode::NeverUnlocks, "never unlocks: its conditions lead round in a circle")),
            },
        }
    }

    /// Which upgrades don't wait on a circle of upgrades. Other dead ends are reported where they stand.
    fn reachable(&self) -> Vec<bool> {
        let upgrades = &self.content.upgrades;
        let (mut waits_on, mut unlocks) = (vec![0_usize; upgrades.len()], vec![Vec::new(); upgrades.len()]);
        for (position, upgrade) in upgrades.iter().enumerate() {
            for condition in &upgrade.unlock_conditions {
                if let UnlockCondition::Upgrade { id } = condition
                    && let Some(needed) = self.roster.upgrades.get(id)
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
}

/// Every problem in the content, with its path. Empty if it is sound.
pub fn validate_content<I: Id>(content: &Content<I>) -> Vec<Error> {
    Checker::all(|checker| {
        let has_direct_effect = |upgrade: &Upgrade<I>| upgrade.effects.iter().any(|effect| !effect.is_meta());
        let rewritable = content.upgrades.iter().map(has_direct_effect).collect();
        let validator = Validator { content, roster: content.check_for_advice(checker), rewritable };
        let (list, reachable) = (Path::Root("upgrades"), validator.reachable());
        for (position, upgrade) in content.upgrades.iter().enumerate() {
            let path = list.at(position);
            for (position, effect) in upgrade.effects.iter().enumerate() {
                validator.effect(checker, path.field("effects").at(position), effect);
            }
            for (position, condition) in upgrade.unlock_conditions.iter().enumerate() {
                let (UnlockCondition::Building { id, .. } | UnlockCondition::Upgrade { id }) = condition;
                let objection = validator.condition(condition, &reachable);
                object(checker, path.field("unlockConditions").at(position).field("id"), id, objection);
            }
        }
    })
}
