use proptest::prelude::*;
use serde_json::json;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

fn open(stored: serde_json::Value, content: &Content) -> Result<Loaded> {
    load_save(serde_json::from_value(stored).unwrap(), content)
}

fn farm_only() -> Content {
    content([building("Farm", 10.0, 10.0)], [upgrade("kept", [])])
}

fn with_strangers() -> serde_json::Value {
    json!({
        "version": 1, "noPoints": 5.0, "modifiers": {}, "tick": 0.0,
        "boughtBuildings": [{ "id": "Moon", "amount": 3.0, "producedValue": 9.0 }, { "id": "Farm", "amount": 1.0, "producedValue": 0.0 }],
        "boughtUpgrades": ["gone", "kept", "lost"],
    })
}

#[test]
fn unknown_ids_are_reported_inert_and_stored_where_they_stood() {
    let Loaded { save, warnings } = open(with_strangers(), &farm_only()).unwrap();
    let paths: Vec<_> = warnings.iter().map(Error::path).collect();
    assert_eq!(paths, ["boughtBuildings[0].id", "boughtUpgrades[0]", "boughtUpgrades[2]"]);
    assert_eq!(all_building_power(&save), Ok(10.0.into()));
    assert_eq!(json(&to_stored_save(&save).unwrap()), with_strangers());
}

#[test]
fn an_unknown_building_that_is_bought_again_keeps_the_units_of_both() {
    let mut save = open(with_strangers(), &farm_only()).unwrap().save;
    buy_building(&mut save, &building("Moon", 1.0, 0.0), 2.0).unwrap().unwrap();
    let stored = to_stored_save(&save).unwrap();
    assert_eq!(json(&stored.bought_buildings[1]), json!({ "id": "Moon", "amount": 5.0, "producedValue": 9.0 }));
}

#[test]
fn a_newer_or_broken_save_is_refused() {
    for (key, value, code, path) in [
        ("version", json!(999), ErrorCode::UnsupportedVersion, "version"),
        ("noPoints", json!(-1), ErrorCode::InvalidValue, "noPoints"),
        ("boughtUpgrades", json!(["kept", "kept"]), ErrorCode::DuplicateId, "boughtUpgrades[1]"),
    ] {
        let mut stored = with_strangers();
        stored[key] = value;
        let error = open(stored, &farm_only()).unwrap_err();
        assert_eq!((error.code(), error.path()), (code, path));
    }
}

#[test]
fn a_save_without_a_version_opens() {
    let stored = json!({ "noPoints": 1, "boughtBuildings": [], "boughtUpgrades": ["kept"], "theme": "dark" });
    assert_eq!(open(stored, &farm_only()).unwrap().save.bought_upgrades, farm_only().upgrades);
}

#[test]
fn what_opens_can_be_played() {
    for field in ["levels", "resources", "earned"] {
        let stored = json!({ "noPoints": 1, "boughtBuildings": [], "boughtUpgrades": [], field: { "unneeded": -1 } });
        let played = open(stored, &farm_only()).map(|mut it| apply_game_tick(&mut it.save, ticks(1.0)));
        assert!(!matches!(played, Ok(Err(_))), "{played:?}");
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn a_save_survives_json((mut save, content) in arbitrary::game(), wait in 0.0..30.0) {
        apply_game_tick(&mut save, ticks(wait))?;
        let text = serde_json::to_string(&to_stored_save(&save)?)?;
        let loaded = load_save(serde_json::from_str(&text)?, &content)?;
        prop_assert_eq!(json(&loaded.save), json(&save));
        prop_assert!(loaded.warnings.is_empty());
    }
}
