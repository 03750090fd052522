//! Runs natively and as wasm against the same digests, so the two can't disagree on any number.

use serde_json::json;
use tickfold_core::*;
use wasm_bindgen_test::wasm_bindgen_test;

#[cfg(all(target_family = "wasm", feature = "browser-tests"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const NOTATIONS: [Notation; 3] = [Notation::Number, Notation::Scientific, Notation::Logarithmic];

fn digest(numbers: impl IntoIterator<Item = f64>) -> u64 {
    numbers.into_iter().fold(0, |digest, it| (digest ^ it.to_bits()).wrapping_mul(0x100_0000_01b3).rotate_left(17))
}

/// The price of three units, from each of the first thousand.
fn prices(notation: Notation, base_price: f64, growth: f64) -> impl Iterator<Item = Amount> {
    let farm = json!({ "id": "Farm", "baseValue": 1, "basePrice": base_price, "priceGrowth": growth });
    let farm: Building = serde_json::from_value(farm).unwrap();
    (0..1000).map(move |owned| {
        let bought = BoughtBuilding { amount: f64::from(owned).into(), ..farm.clone().unowned() };
        let save = Save { bought_buildings: vec![bought], notation, ..Save::default() };
        building_price_for_quantity(&save, &farm, 3.0).unwrap()
    })
}

#[wasm_bindgen_test(unsupported = test)]
fn prices_have_the_bits_of_the_first_release() {
    let curves = [(15.0, 1.15), (1.2e22, 1.15), (100.0, 1.07), (0.3, 2.5)];
    let prices = curves.into_iter().flat_map(|(base, growth)| prices(Notation::Number, base, growth));
    let mut prices: Vec<_> = prices.map(Amount::to_f64).collect();
    // That release rounded the last curve's first two units, 0.3 and 0.75, down to nothing.
    assert_eq!(prices[3000..3002], [0.3 + 0.75 + 1.0, 0.75 + 1.0 + 4.0]);
    prices[3000..3002].copy_from_slice(&[1.0, 5.0]);
    assert_eq!(digest(prices), 1_604_395_998_339_601_243);
}

#[wasm_bindgen_test(unsupported = test)]
fn wide_prices_have_the_same_bits_everywhere() {
    let parts = |notation: Notation| prices(notation, 1.2e22, 37.3).flat_map(move |price| notation.to_parts(price));
    assert_eq!(digest(NOTATIONS.into_iter().flat_map(parts)), 1_367_870_171_608_287_260);
}

#[wasm_bindgen_test(unsupported = test)]
fn formulas_have_the_same_bits_everywhere() {
    let formula =
        "softcap(Points, 1e9, 0.7) ^ 1.3 / ln(Points + 2) + cbrt(Points) * exp(mod(log10(Points), 7)) + sqrt(Points)";
    let (formula, mut numbers) = (formula.into(), Vec::new());
    for notation in NOTATIONS {
        let mut save = Save { no_points: 0.37.into(), notation, ..Save::default() };
        for _ in 0..300 {
            numbers.extend(notation.to_parts(evaluate(&save, &formula).unwrap()));
            save.no_points = notation.round(save.no_points * 713.9.into());
        }
    }
    assert_eq!(digest(numbers), 7_117_354_612_555_521_992);
}

#[wasm_bindgen_test(unsupported = test)]
fn feedback_has_the_same_bits_everywhere() {
    let boost = json!({ "value": "1 + Points ^ 0.9 * ln(2 + Farm)", "targets": ["Farm"], "configuration": { "type": "Multiplicative" } });
    let content = json!({
        "buildings": [
            { "id": "Farm", "baseValue": 0.3, "basePrice": 1 },
            { "id": "Seed", "baseValue": 0.1, "basePrice": 1, "produces": "Farm" },
        ],
        "upgrades": [{ "id": "boost", "price": 0, "innate": true, "effects": [boost] }],
        "start": { "Seed": 1 },
    });
    let (content, mut numbers): (Content, _) = (serde_json::from_value(content).unwrap(), Vec::new());
    for notation in NOTATIONS {
        let mut save = new_save(&content, notation).unwrap();
        for seconds in [0.016, 1.0, 60.0, 86_400.0, 1e30] {
            apply_game_tick(&mut save, TickOptions { seconds: Some(seconds), ..TickOptions::default() }).unwrap();
            numbers.extend(notation.to_parts(save.no_points));
        }
    }
    assert_eq!(digest(numbers), 3_756_367_818_255_520_691);
}
