//! The exports, called in the order in which the package calls them.
#![cfg(target_family = "wasm")]

use js_sys::{JSON, Reflect};
use tickfold_core::{Notation, Query};
use tickfold_wasm::game::CompiledGame;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

#[cfg(feature = "browser-tests")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const NONE: JsValue = JsValue::UNDEFINED;
const FARM: &str = r#"{ "id": "Farm", "baseValue": 10, "basePrice": 1, "priceGrowth": 10 }"#;
const PLOUGH: &str = r#"{ "id": "Plough", "effects": [{ "value": 2, "targets": ["Farm"], "configuration": { "type": "Multiplicative" } }] }"#;
const RAIN: &str =
    r#"{ "source": "Rain", "effects": [{ "type": "MulFactor", "value": 7 }], "duration": { "ticks": 30 } }"#;

fn object(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn json(value: JsValue) -> String {
    JSON::stringify(&value).unwrap().into()
}

fn field(value: &JsValue, name: &str) -> String {
    Reflect::get(value, &name.into()).unwrap().as_string().unwrap()
}

#[track_caller]
fn accepted<T>(result: Result<T, impl Into<JsValue>>) -> T {
    result.map_err(Into::into).unwrap()
}

fn farm_with(upgrades: &[&str]) -> CompiledGame {
    let mut game = CompiledGame::new();
    let farm = accepted(game.learn_building(object(FARM), 0));
    let upgrades = (0..).zip(upgrades).map(|(at, rules)| accepted(game.learn_upgrade(object(rules), at))).collect();
    accepted(game.hold_buildings(vec![farm]));
    accepted(game.hold_upgrades(upgrades));
    game
}

/// Returns the farm's name.
fn add_rain(game: &mut CompiledGame) -> u32 {
    let (farm, rain) = (game.learn_name("Farm"), accepted(game.learn_modifier(object(RAIN), "modifiers.Farm", 0)));
    game.hold_modifiers(farm, &[rain]);
    accepted(game.hold_modifier_targets(vec![farm]));
    farm
}

/// Sets each counter that the command reads from `save`, by its field. Any other is absent.
fn prepare_as(
    notation: Notation,
    game: &mut CompiledGame,
    query: Query,
    subjects: &[u32],
    save: &[(&str, [f64; 2])],
) -> Result<(), JsValue> {
    game.reads(query, subjects)?;
    let row = |&read: &f64| {
        let counter = read as u32 / 2;
        let name = field(&game.locate(counter), "field");
        let found = save.iter().find(|(field, _)| *field == name);
        found.map_or([counter.into(), 0.0, 0.0, f64::INFINITY], |&(_, [m, e])| [counter.into(), m, e, 0.0])
    };
    let rows: Vec<_> = game.last_numbers().iter().flat_map(row).collect();
    game.make_room(rows.len());
    game.counter_rows().copy_from_slice(&rows);
    game.set_notation(notation);
    Ok(game.set_counters(rows.len())?)
}

fn prepare(game: &mut CompiledGame, query: Query, subjects: &[u32], save: &[(&str, f64)]) -> Result<(), JsValue> {
    let save: Vec<_> = save.iter().map(|&(field, value)| (field, [value, 0.0])).collect();
    prepare_as(Notation::Number, game, query, subjects, &save)
}

/// The total, the click and the farm.
fn powers(game: &mut CompiledGame, amount: f64) -> Result<Vec<f64>, JsValue> {
    prepare(game, Query::Powers, &[], &[("amount", amount)])?;
    game.powers()?;
    Ok(game.last_numbers().iter().copied().step_by(3).collect())
}

/// Whether a list has changed, and each counter that has, as `field=[m, e]`.
fn changes(game: &mut CompiledGame) -> (bool, Vec<String>) {
    game.take_changes();
    let (has_lists, rows) = game.last_numbers().split_first().unwrap();
    let write = |row: &[f64]| format!("{}={:?}", field(&game.locate(row[0] as u32), "field"), &row[1..3]);
    let mut writes: Vec<_> = rows.chunks(4).map(write).collect();
    writes.sort();
    (*has_lists == 1.0, writes)
}

#[wasm_bindgen_test]
fn powers_follow_amounts_and_upgrades() {
    let mut game = farm_with(&[PLOUGH]);
    assert_eq!([3.0, 4.0].map(|amount| accepted(powers(&mut game, amount))), [[60.0, 1.0, 60.0], [80.0, 1.0, 80.0]]);
    accepted(game.hold_upgrades(Vec::new()));
    assert_eq!(accepted(powers(&mut game, 3.0)), [30.0, 1.0, 30.0]);
}

#[wasm_bindgen_test]
fn a_span_pays_across_an_expiry() {
    let mut game = farm_with(&[]);
    add_rain(&mut game);
    let save = [("noPoints", 0.0), ("tick", 0.0), ("amount", 1.0), ("producedValue", 5.0)];
    accepted(prepare(&mut game, Query::Time, &[], &save));
    accepted(game.tick(object(r#"{ "ticks": 60 }"#), None));
    assert_eq!(game.last_numbers(), [40.0, 0.0, 1.0]);
    assert_eq!(json(game.take_tick_result()), r#"{"points":40,"expired":[{"target":"Farm","source":"Rain"}]}"#);
    let (has_lists, writes) = changes(&mut game);
    assert!(has_lists);
    assert_eq!(writes, ["noPoints=[40.0, 0.0]", "producedValue=[45.0, 0.0]", "tick=[60.0, 0.0]"]);
    assert!(json(game.take_list_changes()).contains(r#""modifiers":[{"target":"Farm","removed":[0],"added":[]}]"#));
}

#[wasm_bindgen_test]
fn results_spell_their_ids() {
    let mut game = farm_with(&[]);
    let farm = add_rain(&mut game);
    accepted(prepare(&mut game, Query::Stacks, &[farm], &[("tick", 10.0)]));
    assert_eq!(json(game.modifier_stacks(farm)), r#"[{"source":"Rain","count":1,"remainingTicks":20}]"#);
}

#[wasm_bindgen_test]
fn a_refusal_has_a_path_and_the_next_call_works() {
    let mut game = farm_with(&[PLOUGH]);
    let message = field(&powers(&mut game, -1.5).unwrap_err(), "message");
    assert_eq!(message, "boughtBuildings[0].amount must be a whole number, 0 or more, but is -1.5");
    assert_eq!(accepted(powers(&mut game, 1.0)), [20.0, 1.0, 20.0]);
}

#[wasm_bindgen_test]
fn buy_max_follows_a_balance_up_and_down() {
    let mut game = CompiledGame::new();
    let farm = accepted(game.learn_item(object(FARM), NONE, "item", None));
    let answers = [111.0, 1111.0, 10.0].map(|balance| {
        accepted(prepare(&mut game, Query::Affordable, &[farm], &[("noPoints", balance)]));
        accepted(game.max_affordable(farm));
        game.last_numbers()[0]
    });
    assert_eq!(answers, [3.0, 4.0, 1.0]);
}

#[wasm_bindgen_test]
fn a_decimal_crosses_as_its_two_parts() {
    let mut game = farm_with(&[]);
    let farm = accepted(game.learn_item(object(FARM), NONE, "item", None));
    let save = [("noPoints", [3.0, 400.0]), ("amount", [4.0, 2.0]), ("producedValue", [0.0, 0.0])];
    accepted(prepare_as(Notation::Scientific, &mut game, Query::Trade, &[farm], &save));
    accepted(game.buy(farm, 1.0, 0.0));
    assert_eq!(format!("{:?}", game.last_numbers()), "[NaN, 1.0, 400.0]");
    assert_eq!(changes(&mut game), (false, vec!["amount=[4.01, 2.0]".to_owned(), "noPoints=[2.0, 400.0]".to_owned()]));
}
