//! The number type: its text, its arithmetic, and what each notation keeps of it.

use proptest::prelude::*;
use proptest::sample::select;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

fn double() -> impl Strategy<Value = f64> {
    use prop::num::f64::{NEGATIVE, NORMAL, POSITIVE, ZERO};
    prop_oneof![POSITIVE | NEGATIVE | NORMAL | ZERO, -1e6..1e6, (-1000..1000).prop_map(f64::from)]
}

/// A positive amount, and its logarithm.
fn wide() -> impl Strategy<Value = (Amount, f64)> {
    let exponent = prop_oneof![-20..20, 290..330, -330..-290, -5000..5000];
    (prop_oneof![1.0..10.0_f64, (100..1000).prop_map(|it| f64::from(it) / 100.0)], exponent).prop_map(
        |(mantissa, exponent)| (amount(&format!("{mantissa}e{exponent}")), mantissa.log10() + f64::from(exponent)),
    )
}

fn any_amount() -> impl Strategy<Value = Amount> {
    prop_oneof![
        double().prop_map(Amount::from),
        wide().prop_map(|it| it.0),
        (wide(), wide()).prop_map(|(a, b)| -a.0 * b.0),
        (1.0..10.0, 0..8_999_999_999_999_999_i64)
            .prop_map(|(mantissa, exponent)| amount(&format!("{mantissa}e{exponent}"))),
    ]
}

/// From its text, so that no arithmetic of the engine's is trusted.
fn logarithm(amount: Amount) -> f64 {
    let text = amount.to_string();
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    mantissa.parse::<f64>().unwrap().log10() + exponent.parse::<f64>().unwrap()
}

fn wide_value(formula: &str) -> Amount {
    evaluate(&Save { notation: Notation::Scientific, ..Save::default() }, &formula.into()).unwrap()
}

#[test]
fn whole_powers_stay_whole() {
    assert_eq!(
        ["2 ^ 3", "10 ^ 23", "3 ^ 30"].map(|it| value(&Save::default(), it)),
        [8.0, 1e23, 205_891_132_094_649.0]
    );
    assert_eq!(wide_value("10 ^ 400"), amount("1e400"));
}

#[test]
fn the_largest_amount_saturates() {
    assert_eq!([Amount::MAX * Amount::MAX, Amount::MAX + Amount::MAX, wide_value("10 ^ 1e300")], [Amount::MAX; 3]);
    assert_eq!(Amount::MAX.to_string(), "1e+9000000000000000");
    assert_eq!("1e9000000000000001".parse::<Amount>().unwrap_err().code(), ErrorCode::LimitExceeded);
}

#[test]
fn text_that_is_no_amount_is_refused() {
    for text in ["", "NaN", "Infinity", "inf", "1e", "0x10", "1,000", "e5", "1e5e5"] {
        assert!(text.parse::<Amount>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: arbitrary::seeded().cases * 20, ..arbitrary::seeded() })]

    #[test]
    fn text_and_json_round_trip(x in any_amount()) {
        prop_assert_eq!(amount(&x.to_string()), x);
        prop_assert_eq!(serde_json::from_str::<Amount>(&serde_json::to_string(&x)?)?, x);
    }

    #[test]
    fn what_fits_a_double_has_its_bits(a in double(), b in double()) {
        let (x, y) = (Amount::from(a), Amount::from(b));
        for (ours, double) in [(x + y, a + b), (x - y, a - b), (x * y, a * b), (x / y, a / b)] {
            prop_assert!(!double.is_normal() || ours == double, "got {ours}, expected {double}");
        }
        prop_assert_eq!(x.partial_cmp(&y), a.partial_cmp(&b));
    }

    #[test]
    fn past_a_double_arithmetic_follows_logarithms((x, a) in wide(), (y, b) in wide(), power in -8.0..8.0) {
        let sum = a.max(b) + (1.0 + 10.0_f64.powf(-(a - b).abs())).log10();
        let of_x = |formula: &str| wide_value(&formula.replace('#', &x.to_string()));
        let roots = [(of_x("sqrt(#)"), a / 2.0), (of_x("cbrt(#)"), a / 3.0), (of_x("exp(ln(#))"), a)];
        for (ours, expected) in [(x * y, a + b), (x / y, a - b), (x + y, sum), (of_x(&format!("# ^ {power}")), a * power)].into_iter().chain(roots) {
            prop_assert!((logarithm(ours) - expected).abs() < 1e-10, "got {ours}, expected 10^{expected}");
        }
        assert_within(1e-13, of_x("log10(#)"), a);
        prop_assert_eq!((x < y, -x > -y, x - x), (a < b, a < b, Amount::ZERO));
    }

    #[test]
    fn rounding_to_a_notation_is_idempotent(x in any_amount(), notation in select(&NOTATIONS[..])) {
        let once = notation.round(x);
        prop_assert_eq!(notation.round(once), once);
    }

    #[test]
    fn a_decimal_holds_an_amount_closely_and_a_whole_number_exactly((x, _) in wide(), whole in 0..9_000_000_000_000_000_i64, digits in 0..16_u32) {
        let whole = (whole / 10_i64.pow(digits)) as f64;
        for (notation, tolerance) in [(Notation::Scientific, 1e-15), (Notation::Logarithmic, 1e-11)] {
            assert_within(tolerance, notation.round(x) / x, 1.0);
            // A mantissa can fall short of the sixteenth digit.
            prop_assert!(notation.round(whole.into()) == whole || (notation == Notation::Scientific && whole > 1e15));
        }
    }
}
