//! The exports, called with tapes as the package calls them.
#![cfg(target_family = "wasm")]

use js_sys::{Array, JSON, Reflect};
use tickfold_wasm::reply::last_numbers;
use tickfold_wasm::{clock, modifiers, power, shop, symbol};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

#[cfg(feature = "browser-tests")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const FARM: f64 = 4.0;
/// One upgrade, "Plough", that multiplies Farm by 2.
const PLOUGH: [f64; 11] = [1.0, 5.0, 0.0, 1.0, 2.0, 1.0, FARM, 3.0, 0.0, 0.0, 0.0];
/// On Farm: one modifier, "Rain", of ×7 for 30 ticks.
const RAIN: [f64; 9] = [FARM, 1.0, 6.0, 1.0, 2.0, 7.0, 1.0, 30.0, 0.0];

fn compile_farm(upgrades: &[f64]) {
    let names = ["Mouse", "Building", "Upgrade", "", "Farm", "Plough", "Rain"];
    symbol::use_names(names.map(JsValue::from).iter().collect::<Array>());
    power::compile(&[FARM], &[10.0], upgrades).unwrap();
}

fn evaluate(amount: f64) -> Vec<f64> {
    power::evaluate(&[amount]).unwrap();
    last_numbers()
}

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

#[wasm_bindgen_test]
fn powers_follow_amounts_and_upgrades() {
    compile_farm(&PLOUGH);
    assert_eq!([evaluate(3.0), evaluate(4.0)], [[60.0, 60.0, 1.0], [80.0, 80.0, 1.0]]);
    compile_farm(&[0.0]);
    assert_eq!(evaluate(3.0), [30.0, 30.0, 1.0]);
}

#[wasm_bindgen_test]
fn a_span_pays_across_an_expiry() {
    compile_farm(&[0.0]);
    evaluate(1.0);
    clock::span_of_ticks(Some(60.0), None).unwrap();
    clock::pay_across_expiries(&[0.0, 5.0], &RAIN, 0.0, &last_numbers()).unwrap();
    assert_eq!(last_numbers(), [40.0, 40.0, 40.0, 45.0]);
}

#[wasm_bindgen_test]
fn results_spell_their_ids() {
    compile_farm(&[0.0]);
    assert_eq!(json(modifiers::stacks(&RAIN, 10.0).remove(0)), r#"{"source":"Rain","count":1,"remainingTicks":20}"#);
}

#[wasm_bindgen_test]
fn a_refusal_has_a_path_and_the_next_call_works() {
    compile_farm(&PLOUGH);
    let refusal = JsValue::from(power::evaluate(&[-1.5]).unwrap_err());
    let message = Reflect::get(&refusal, &"message".into()).unwrap();
    assert_eq!(message, "boughtBuildings[0].amount must be a whole number, 0 or more, but is -1.5");
    assert_eq!(evaluate(1.0), [20.0, 20.0, 1.0]);
}

#[wasm_bindgen_test]
fn buy_max_follows_a_balance_up_and_down() {
    let answers = [111.0, 1111.0, 10.0]
        .map(|balance| shop::max_affordable(&[FARM, 0.0, 1.0, 1.0, 10.0], 0, 0.0, balance).unwrap());
    assert_eq!(answers, [3, 4, 1]);
}
