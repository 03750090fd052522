use serde_json::{Value, json};
use tickfold_core::EffectType::*;
use tickfold_core::ErrorCode::*;
use tickfold_core::*;

use crate::build::*;

fn problems(upgrades: impl Into<Vec<Upgrade>>) -> Vec<(ErrorCode, String)> {
    let content = content([building("Farm", 1.0, 10.0), building("Mine", 1.0, 10.0)], upgrades);
    validate_content(&content).iter().map(|error| (error.code(), error.path().to_owned())).collect()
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
    let owning = |name, building, amount: f64| {
        needing(name, UnlockCondition::Building { id: id(building), amount: amount.into() })
    };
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
    let mut found = problems(upgrades);
    found.sort_by(|a, b| a.1.cmp(&b.1));
    assert_eq!(found, expected);
}

fn whole_economy() -> Value {
    let on = |property, value, target| json!({ "value": value, "targets": [target], "configuration": { "type": "Additive", "property": property } });
    json!({
        "buildings": [{
            "id": "Farm", "tags": ["rural"], "baseValue": 1, "basePrice": "10 + n", "produces": "timber",
            "costs": { "timber": 1 }, "grants": { "Points": "rate(timber)" },
        }],
        "upgrades": [{
            "id": "Barn", "price": "stat(luck, 5)", "resets": ["rural", "golden cookie"], "keeps": ["timber"],
            "effects": [on("cap", "stat(luck, 100)", "timber"), on("stat", "rural", "luck"), on("price", "1", "rural")],
            "unlockConditions": ["earned(Points) > 5"],
        }],
        "resources": ["timber"], "stats": ["luck"], "start": { "Farm": 1 },
    })
}

#[test]
fn a_sound_economy_has_no_problem() {
    assert_eq!(validate_content(&parsed(whole_economy())), []);
}

#[test]
fn each_mistake_in_an_economy_is_one_problem_with_its_remedy() {
    for (path, mistake, code, remedy) in [
        ("buildings[0].produces", json!("timbre"), UnknownId, r#"did you mean "timber"?"#),
        (
            "buildings[0].basePrice",
            json!("10 + Fram"),
            UnknownId,
            r#"column 6, which names no item, tag or resource: did you mean "Farm"?"#,
        ),
        ("buildings[0].basePrice", json!("10 + luck"), UnknownId, "write stat(luck, base)"),
        ("buildings[0].basePrice", json!("10 ** n"), InvalidFormula, "write ^"),
        ("buildings[0].priceGrowth", json!(0.15), InvalidValue, "1 or more"),
        ("buildings[0].costs.Timber", json!(1), UnknownId, r#"did you mean "timber"?"#),
        ("buildings[0].grants.Barn", json!(1), UnknownId, "is an upgrade"),
        ("upgrades[0].price", json!("stat(lukc, 5)"), UnknownId, r#"did you mean "luck"?"#),
        ("upgrades[0].maxLevel", json!(0), InvalidValue, "whole number"),
        ("upgrades[0].resets[0]", json!("rurall"), UnknownId, r#"did you mean "rural"?"#),
        ("upgrades[0].unlockConditions[0]", json!("earned(points) > 5"), UnknownId, r#"did you mean "Points"?"#),
        ("upgrades[0].effects[0].targets[0]", json!("rural"), InvalidTarget, "can't act on"),
        ("upgrades[0].effects[1].targets[0]", json!("lucky"), UnknownId, r#"did you mean "luck"?"#),
        ("upgrades[0].effects[1].value", json!("stat(luck, 1)"), Cycle, "luck reads luck"),
        ("upgrades[0].effects[2].value", json!("rate(Points)"), InvalidFormula, "can't read a rate"),
        ("start.Farms", json!(1), UnknownId, r#"did you mean "Farm"?"#),
    ] {
        let mut content = whole_economy();
        let keys = path.split(['.', '[', ']']).filter(|key| !key.is_empty());
        *keys.fold(
            &mut content,
            |at, key| if let Ok(index) = key.parse::<usize>() { &mut at[index] } else { &mut at[key] },
        ) = mistake;
        let found = validate_content(&parsed(content));
        assert_eq!(Vec::from_iter(found.iter().map(|it| (it.code(), it.path()))), [(code, path)]);
        assert!(found[0].to_string().contains(remedy), "{}", found[0]);
    }
}
