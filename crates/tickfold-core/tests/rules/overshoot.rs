//! Production that is too quick for the clock, until a wall, a softcap or its own curve slows it down.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

fn from_one_point(rate: &str) -> Save {
    Save { notation: Notation::Scientific, ..with_points(1.0, earning(rate)) }
}

#[track_caller]
fn assert_points(tolerance: f64, save: &Save, expected: &str) {
    assert_within(tolerance, save.no_points, evaluate(save, &expected.into()).unwrap());
}

fn with_points_capped(mut save: Save) -> Save {
    let cap = on(Property::Cap, effect(EffectType::Additive, "1e900", &["Points"]));
    save.bought_upgrades.push(upgrade("purse", [cap]));
    save
}

/// Adds a building that makes `rate` wood a second.
fn with_saw(rate: &str, mut save: Save) -> Save {
    let mut saw = owned("Saw", 0.0, 1.0);
    saw.building.rules.produces = Some(id("wood"));
    save.bought_buildings.push(saw);
    save.bought_upgrades.push(upgrade("sawing", [effect(EffectType::Additive, rate, &["Saw"])]));
    save.resources.extend([(id("wood"), Amount::ZERO), (id("Seconds"), Amount::ZERO)]);
    save
}

/// Each tier makes the one before it, the first makes points, and all are multiplied by `factor`.
fn chain(factor: &str) -> Save {
    let tier = |id, product| json!({ "id": id, "baseValue": 1, "basePrice": 1, "produces": product });
    let rule = json!({ "value": factor, "targets": ["a", "b", "c"], "configuration": { "type": "Multiplicative" } });
    let content = parsed(json!({
        "buildings": [tier("a", "Points"), tier("b", "a"), tier("c", "b")],
        "upgrades": [{ "id": "rule", "price": 0, "innate": true, "effects": [rule] }], "start": { "c": 1 },
    }));
    new_save(&content, Notation::Scientific).unwrap()
}

#[test]
fn a_curve_that_runs_away_stops_where_its_formula_says() {
    for (rate, expected) in [
        ("min(Points ^ 2, 1e100)", "99e100"),
        ("min(Points ^ 1.1, 1e50000)", "90e50000"),
        ("Points ^ 2 * (Points < 1e200)", "1e200"),
        ("Points ^ 2 * (log10(Points) < 5000)", "1e5000"),
        ("softcap(Points ^ 2, 1e1000000, 0.25)", "(1e750000 * 99 / 2) ^ 2"),
        ("1e400 * softcap(Points, 1e1000, 0.5)", "(1e900 * 100 / 2) ^ 2"),
    ] {
        assert_points(1e-6, &after_seconds(from_one_point(rate), 100.0), expected);
    }
    assert_points(1e-6, &after_seconds(with_points(1.0, earning("min(Points ^ 2, 1e100)")), 100.0), "99e100");
}

#[test]
fn a_curve_that_runs_away_stops_at_a_cap() {
    let save = after_seconds(with_points_capped(from_one_point("Points ^ 2")), 100.0);
    assert_points(1e-9, &save, "1e900");
    assert_within(1e-6, save.bought_buildings[0].produced_value, amount("99e1800"));
}

#[test]
fn a_call_may_be_shorter_than_any_step() {
    for rate in ["1e305 * (Points < 5)", "1e305 * (1 + Seconds) * (Points < 5)", "1e305 * (Seconds < 5)"] {
        assert_points(1e-9, &after_seconds(from_one_point(rate), 1e-305), "2");
    }
}

#[test]
fn a_saturated_rate_pays_the_largest_amount() {
    for length in [0.001, 1.0] {
        let save = after_seconds(from_one_point("1 / 0"), length);
        assert_eq!([save.no_points, save.bought_buildings[0].produced_value], [Amount::MAX; 2]);
    }
    assert_eq!(after_seconds(from_one_point("1 / 0"), 0.0).no_points, 1.0);
}

#[test]
fn a_full_stock_does_not_hold_the_others_up() {
    let save = after_seconds(with_points_capped(chain("1e1500 * (1 + log10(1 + b) / 1e12)")), 1.0);
    assert_points(1e-9, &save, "1e900");
    assert_within(1e-6, value(&save, "a / 5e2999"), 1.0);
}

#[test]
fn a_huge_rate_slows_down_with_its_curve() {
    for (rate, expected) in [
        ("1e1000 / Points", "sqrt(2e1000)"),
        ("1e1000 * (1 - Points / 1e5)", "1e5"),
        ("1e1000 * Seconds * (Points < 1e308)", "1e308"),
        ("if(Points < 1e6, 1e30, 1e5)", "1.1e6"),
        ("1e30 * (mod(Points, 7) < 5)", "5"),
        ("1e1000 * (1 + floor(Points)) * (Points < 1e5)", "1e5"),
    ] {
        assert_points(1e-6, &after_seconds(from_one_point(rate), 1.0), expected);
    }
}

#[test]
fn flips_that_come_at_once_are_taken_in_their_order() {
    let window = "3e2000 * (Points > 1e100 and Points < 1e200)";
    let save = after_seconds(with_saw(window, from_one_point("1e2000 * (Points < 1e900)")), 1.0);
    assert_points(1e-9, &save, "1e900");
    assert_close(save.resources["wood"], 3e200);
}

#[test]
fn a_saturated_balance_leaves_the_rest_of_the_game_exact() {
    let runaway = chain("(1 + Points) ^ 0.99 / (1 + b ^ 0.1) * log10(10 + Points)");
    let save = after_seconds(with_saw("mod(Seconds, 1000) < 500", runaway), 2e5);
    assert_eq!(save.no_points, Amount::MAX);
    assert_close(save.resources["wood"], 1e5);
}

#[test]
fn a_price_behind_a_wall_is_never_reached() {
    let wait = |rate, price: &str| {
        let item = Upgrade { price: price.into(), ..upgrade("goal", []) }.into();
        offer(&from_one_point(rate), &item, 1.0, ClockOptions::default()).unwrap().wait_seconds
    };
    for rate in ["1e1000 * (Points < 1e308)", "Points ^ 2 * (Points < 1e308)"] {
        assert!(wait(rate, "1e307").is_some_and(|seconds| seconds < 1.000_001), "{rate}");
        assert_eq!(wait(rate, "1e309"), None, "{rate}");
    }
    assert_within(1e-6, wait("min(Points ^ 2, 1e900)", "5e900").unwrap(), 6.0);
}

proptest! {
    // A runaway takes thousands of steps.
    #![proptest_config(ProptestConfig { cases: arbitrary::seeded().cases / 16, ..arbitrary::seeded() })]

    #[test]
    fn a_root_of_the_points_gives_its_power_of_the_time(
        digits in 20..5000,
        power in -1.0..0.9,
        first in select(&[1.0 / 60.0, 1.0][..]),
    ) {
        let save = [first, 1.0 - first].into_iter().fold(from_one_point(&format!("1e{digits} * Points ^ {power}")), after_seconds);
        assert_points(1e-6, &save, &format!("(1e{digits} * (1 - {power})) ^ (1 / (1 - {power}))"));
    }

    #[test]
    fn a_softcap_ends_inflation(power in 1.05..3.0_f64, digits in 20..5000, left in 0.0..0.9_f64) {
        let (rate, softening) = (format!("Points ^ {power}"), left / power);
        let save = after_seconds(from_one_point(&format!("softcap({rate}, 1e{digits}0, {softening})")), 50.0);
        let seconds = 50.0 - 1.0 / (power - 1.0);
        assert_points(1e-6, &save, &format!("(1e{digits}0 ^ (1 - {softening}) * {seconds} * (1 - {left})) ^ (1 / (1 - {left}))"));
    }

    /// After `t` at a factor of 1 there are `t` of `b`, `t² / 2` of `a`, and `t³ / 6` points.
    #[test]
    fn a_chain_stops_at_a_wall_as_one(digits in 0..2000, wall in 1..900) {
        let save = after_seconds(chain(&format!("1e{digits} * (Points < 1e{wall})")), 1.0);
        let time = format!("min(1e{digits}, cbrt(6e{wall}))");
        for (name, expected) in [("b", time.clone()), ("a", format!("{time} ^ 2 / 2")), ("Points", format!("{time} ^ 3 / 6"))] {
            assert_within(1e-9, value(&save, &format!("{name} / ({expected})")), 1.0);
        }
    }

    /// A common factor changes only how soon the same path is travelled.
    #[test]
    fn a_chain_with_feedback_stops_at_a_wall_as_one(digits in 0..2000, power in 0.0..2.0, wall in 1..2000) {
        let save = after_seconds(chain(&format!("1e{digits} * (1 + Points) ^ {power} * (Points < 1e{wall})")), 1.0);
        assert_within(1e-6, value(&save, "b ^ 2 / 2 / a"), 1.0);
        assert_within(1e-6, value(&save, "b ^ 3 / 6 / Points"), 1.0);
        let share_of_wall = value(&save, &format!("Points / 1e{wall}"));
        prop_assert!(share_of_wall < 1.000_001);
    }
}
