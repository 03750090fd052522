//! Runs natively and as wasm against one digest, so the two can't disagree on any price.

use tickfold_core::{Building, PriceCurve};
use wasm_bindgen_test::wasm_bindgen_test;

#[cfg(all(target_family = "wasm", feature = "browser-tests"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test(unsupported = test)]
fn prices_have_the_same_bits_everywhere() {
    let mut digest = 0_u64;
    for (base_price, growth) in [(15.0, 1.15), (1.2e22, 1.15), (100.0, 1.07), (0.3, 2.5)] {
        let building = Building { id: "Farm".to_owned(), base_value: 1.0, base_price, price_growth: Some(growth) };
        for owned in 0..1000 {
            let price = PriceCurve::new(&building, owned.into()).unwrap().price(3.0).unwrap();
            digest = (digest ^ price.to_bits()).wrapping_mul(0x100_0000_01b3).rotate_left(17);
        }
    }
    assert_eq!(digest, 1_604_395_998_339_601_243);
}
