use tickfold_core::EffectType::*;
use tickfold_core::ErrorCode::*;
use tickfold_core::*;

use crate::build::*;

fn problems(upgrades: impl Into<Vec<Upgrade>>) -> Vec<(ErrorCode, String)> {
    let content = Content {
        buildings: vec![building("Farm", 1.0, 10.0), building("Mine", 1.0, 10.0)],
        upgrades: upgrades.into(),
    };
    validate_content(&content).iter().map(|error| (error.code(), error.path().to_owned())).collect()
}

fn needing(name: &str, condition: UnlockCondition) -> Upgrade {
    Upgrade { unlock_conditions: vec![condition], ..upgrade(name, []) }
}

#[test]
fn each_misaimed_effect_is_one_problem() {
    for (bad, code, path) in [
        (effect(Additive, 1.0, &["Farms"]), UnknownId, "targets[0]"),
        (effect(Additive, 1.0, &[]), InvalidTarget, "targets"),
        (effect(Additive, 1.0, &["direct"]), InvalidTarget, "targets[0]"),
        (effect(ProductionShare, 1.0, &["Farm"]), InvalidTarget, "targets[0]"),
        (meta(effect(Additive, 1.0, &["Farm"])), InvalidTarget, "targets[0]"),
        (meta(effect(Additive, 1.0, &["Building"])), InvalidTarget, "targets[0]"),
        (meta(effect(Additive, 1.0, &["purely meta"])), InvalidTarget, "targets[0]"),
        (effect(BuildingAdditive, 1.0, &["Farm"]), NothingToCount, "configuration.targets"),
        (counting(BuildingAdditiveNor, 1.0, &["Farm"], &["Mine", "Farm"]), NothingToCount, "configuration.targets"),
        (counting(BuildingMultiplicative, 1.0, &["Farm"], &["Mouse"]), UnknownId, "configuration.targets[0]"),
    ] {
        let direct = upgrade("direct", [counting(BuildingAdditiveNor, 1.0, &["Building", "Mouse"], &["Farm", "Farm"])]);
        let purely_meta = upgrade("purely meta", [meta(effect(Additive, 1.0, &["direct"]))]);
        assert_eq!(
            problems([upgrade("bad", [bad]), direct, purely_meta]),
            [(code, format!("upgrades[0].effects[0].{path}"))]
        );
    }
}

#[test]
fn bad_ids_are_all_found_at_once() {
    let found = problems(["Mouse", "twice", "twice", "Farm"].map(|name| upgrade(name, [])));
    assert_eq!(
        found,
        [(ReservedId, 0), (DuplicateId, 2), (DuplicateId, 3)].map(|(code, at)| (code, format!("upgrades[{at}].id")))
    );
}

#[test]
fn conditions_that_can_never_hold_are_found() {
    let after = |name, other| needing(name, UnlockCondition::Upgrade { id: id(other) });
    let owning = |name, building, amount| needing(name, UnlockCondition::Building { id: id(building), amount });
    let upgrades = [
        after("egg", "hen"),
        after("hen", "egg"),
        after("orphan", "nobody"),
        owning("moon", "Moon", 1.0),
        owning("dear", "Farm", 9000.0),
        owning("fine", "Farm", 500.0),
        after("also fine", "fine"),
    ];
    let codes = [NeverUnlocks, NeverUnlocks, UnknownId, UnknownId, NeverUnlocks].into_iter().enumerate();
    let expected: Vec<_> = codes.map(|(at, code)| (code, format!("upgrades[{at}].unlockConditions[0].id"))).collect();
    assert_eq!(problems(upgrades), expected);
}
