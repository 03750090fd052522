//! Production that changes while it runs, against curves that are known.

use serde_json::json;
use tickfold_core::EffectType::*;
use tickfold_core::*;

use crate::build::*;

const YEAR: f64 = 365.0 * 86_400.0;

/// A formula, and the same as a function of the points and the seconds.
type Curve = (&'static str, fn(f64, f64) -> f64);

fn wide(save: Save) -> Save {
    Save { notation: Notation::Scientific, ..save }
}

fn points_after(rate: &str, start: f64, length: f64) -> Amount {
    after_seconds(with_points(start, earning(rate)), length).no_points
}

/// Steps that are fine enough for a kink, though not for a jump.
fn runge_kutta(rate: fn(f64, f64) -> f64, mut points: f64, length: f64) -> f64 {
    const STEPS: u32 = 100_000;
    let step = length / f64::from(STEPS);
    for time in (0..STEPS).map(|at| f64::from(at) * step) {
        let a = rate(points, time);
        let b = rate(points + a * step / 2.0, time + step / 2.0);
        let c = rate(points + b * step / 2.0, time + step / 2.0);
        points += (a + 2.0 * b + 2.0 * c + rate(points + c * step, time + step)) * step / 6.0;
    }
    points
}

#[track_caller]
fn assert_none_wrong(results: impl IntoIterator<Item = (&'static str, Amount, f64)>, tolerance: f64) {
    let wrong = results.into_iter().filter(|&(_, actual, expected)| !is_within(tolerance, actual, expected));
    let wrong = Vec::from_iter(wrong.map(|(rate, actual, expected)| format!("{rate} gives {actual}, not {expected}")));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_swarm_makes_the_same_meat_however_time_is_split() {
    let unit = |id, rate, product| json!({ "id": id, "baseValue": rate, "basePrice": 1, "produces": product });
    let swarm = parsed(json!({
        "buildings": [unit("nest", 3, "queen"), unit("queen", 2, "drone"), unit("drone", 1, "meat")],
        "upgrades": [], "resources": ["meat"], "start": { "nest": 2, "queen": 3, "drone": 4, "meat": 5 },
    }));
    for notation in NOTATIONS {
        for parts in [vec![10.0], vec![0.1, 7.0, 2.9], vec![1.0 / 60.0; 600]] {
            let save = parts.into_iter().fold(new_save(&swarm, notation).unwrap(), after_seconds);
            assert_within(1e-12, save.resources["meat"], 2345.0);
            assert_eq!(value(&save, "bought(drone)"), 0.0);
        }
    }
}

#[test]
fn a_long_chain_is_its_polynomial_past_a_double() {
    let mut tiers = Vec::from_iter((0..40).map(|at| owned(&at.to_string(), 1.0, f64::from(at == 39))));
    (1..40).for_each(|at| tiers[at].building.rules.produces = Some((at - 1).to_string()));
    let factorial: f64 = (1..=40).map(f64::from).product();
    assert_close(after_seconds(wide(game(tiers, [])), 1e10).no_points, amount("1e400") / factorial.into());
}

#[test]
fn each_continuous_function_follows_its_curve() {
    let curves: [Curve; 17] = [
        ("Points / 2", |x, _| x / 2.0),
        ("Points * Seconds / 9", |x, t| x * t / 9.0),
        ("1 / Points", |x, _| 1.0 / x),
        ("sqrt(Points)", |x, _| x.sqrt()),
        ("cbrt(Points)", |x, _| x.cbrt()),
        ("ln(Points)", |x, _| x.ln()),
        ("Points * log10(Points) / 4", |x, _| x * x.log10() / 4.0),
        ("exp(-Points)", |x, _| (-x).exp()),
        ("Points ^ 0.8", |x, _| x.powf(0.8)),
        ("Points ^ -2", |x, _| x.powi(-2)),
        ("1.5 ^ Seconds", |_, t| 1.5_f64.powf(t)),
        ("Points ^ (1 / (1 + Seconds))", |x, t| x.powf(1.0 / (1.0 + t))),
        ("abs(Seconds - Points)", |x, t| (t - x).abs()),
        ("min(Points, 9, 20 - Seconds ^ 2 / 6)", |x, t| x.min(9.0).min(20.0 - t * t / 6.0)),
        ("max(1, Seconds, Points / 3)", |x, t| t.max(1.0).max(x / 3.0)),
        ("softcap(Points, 10, 0.5)", |x, _| x.min((10.0 * x).sqrt())),
        ("(Seconds - 3) * (Seconds - 7)", |_, t| ((t - 3.0) * (t - 7.0)).max(0.0)),
    ];
    assert_none_wrong(
        curves.map(|(text, rate)| (text, points_after(text, 2.0, 10.0), runge_kutta(rate, 2.0, 10.0))),
        1e-6,
    );
}

#[test]
fn a_curve_may_pass_where_its_slope_has_no_value() {
    let integrals = [
        ("sqrt(Seconds)", 10.0_f64.powf(1.5) / 1.5),
        ("Seconds ^ 0.1", 10.0_f64.powf(1.1) / 1.1),
        ("Seconds ^ 30", 1e31 / 31.0),
        ("sqrt(Seconds - 6)", 16.0 / 3.0),
        ("sqrt(4 - Seconds)", 16.0 / 3.0),
        ("3 + cbrt(Seconds - 5)", 30.0),
        ("ln(Seconds)", 10.0 * 10.0_f64.ln() - 9.0),
        ("sqrt((Seconds - 5) ^ 2)", 25.0),
        ("exp(-100 * (Seconds - 5) ^ 2)", std::f64::consts::PI.sqrt() / 10.0),
        ("Seconds / Seconds", 10.0),
        ("sqrt(Points)", 0.0),
        ("1 + sqrt(Points) - Points ^ 0.5", 10.0),
    ];
    assert_none_wrong(integrals.map(|(rate, expected)| (rate, points_after(rate, 0.0, 10.0), expected)), 1e-6);
}

#[test]
fn each_function_that_jumps_is_exact_between_its_jumps() {
    let integrals = [
        ("floor(Seconds)", 45.0),
        ("ceil(Seconds)", 55.0),
        ("round(Seconds / 4)", 12.0),
        ("floor(10 - Seconds)", 45.0),
        ("mod(Seconds, 3)", 14.0),
        ("-mod(Seconds, -3)", 16.0),
        ("Seconds < 2.5", 2.5),
        ("Seconds <= 0", 0.0),
        ("Seconds > 0", 10.0),
        ("Seconds >= 2.5 and Seconds < 2.501", 0.001),
        ("Seconds < 1 or not Seconds < 8", 3.0),
        ("(Seconds - 5) ^ 2 < 0.0001", 0.02),
        ("floor(Seconds) == 3", 1.0),
        ("Seconds == 0", 0.0),
        ("Seconds != 3", 10.0),
        ("if(Seconds, 2, 1)", 20.0),
        ("if(Points < 4, 1, 10)", 64.0),
        ("Points < 4", 4.0),
    ];
    assert_none_wrong(integrals.map(|(rate, expected)| (rate, points_after(rate, 0.0, 10.0), expected)), 1e-9);
}

#[test]
fn a_building_that_makes_itself_grows_over_thousands_of_orders_of_magnitude() {
    let mut cell = owned("Cell", 10.0_f64.ln(), 1.0);
    cell.building.rules.produces = Some(id("Cell"));
    assert_within(1e-6, after_seconds(wide(game([cell], [])), 5000.0).bought_buildings[0].amount, amount("1e5000"));
}

#[test]
fn a_curve_that_runs_away_is_true_until_it_saturates() {
    assert_within(1e-6, points_after("Points ^ 2", 1.0, 0.999), 1000.0);
    for notation in NOTATIONS {
        for (rate, length) in [("Points ^ 2", 1.001), ("Points ^ 1.01", 101.0), ("exp(Points)", 1.0), ("Points", 1e17)]
        {
            let save = after_seconds(Save { notation, ..with_points(1.0, earning(rate)) }, length);
            assert_eq!(save.no_points, notation.max(), "{rate} in {notation:?}");
            assert_close(save.resources["Seconds"], length);
        }
    }
}

#[test]
fn a_cap_that_moves_is_followed_and_left() {
    for (cap, expected) in [("5 + Seconds", 15.0), ("1 + Seconds ^ 2", 76.0), ("60 - 10 * Seconds", 30.0)] {
        let mut save = earning("10");
        save.bought_upgrades.push(upgrade("barn", [on(Property::Cap, effect(Additive, cap, &["Points"]))]));
        let save = after_seconds(save, 10.0);
        assert_close(save.no_points, expected);
        assert_close(save.bought_buildings[0].produced_value, 100.0);
    }
}

#[test]
fn millions_of_flips_end_near_the_truth() {
    let length = (0..3_000_000).map(|points| 1.0 / (1.0 + f64::from(points) / 1e6)).sum();
    assert_within(1e-6, points_after("1 + floor(Points) / 1e6", 0.0, length), 3e6);
    assert_within(1e-6, points_after("2 - (1 - floor(Points) / 1e6)", 0.0, length), 3e6);
}

#[test]
fn an_exponential_that_has_died_away_costs_no_accuracy() {
    let integrals = [
        ("1 + 9 * exp(-Seconds)", 1e7 + 9.0),
        ("1 - 0.5 ^ Seconds", 1e7 - 1.0 / 2.0_f64.ln()),
        ("Seconds ^ 3 * exp(-Seconds)", 6.0),
        ("1e100 * exp(-200 - Seconds)", 1e100 * (-200.0_f64).exp()),
        ("1e-7 + exp(abs(Seconds - 500) - 500) * (Seconds < 1000)", 3.0),
        ("1e-7 + (exp(-Seconds) > 1e-100)", 1.0 + 100.0 * 10.0_f64.ln()),
    ];
    assert_none_wrong(integrals.map(|(rate, expected)| (rate, points_after(rate, 0.0, 1e7), expected)), 1e-8);
}

#[test]
fn a_stiff_curve_ends_near_the_truth_after_a_year() {
    assert_within(1e-2, points_after("1000 * (sqrt(1 + Seconds) - Points)", 0.0, YEAR), YEAR.sqrt());
}

#[test]
fn a_comparison_that_flips_without_end_keeps_to_its_edge() {
    for rates in ["2, 0", "5, 0.3", "1.1, 0", "150, 0.5", "1000, 0", "1e30, 0"] {
        let mut save = earning(&format!("if(Points < Seconds, {rates})"));
        for length in [1.0 / 60.0, 10.0, 3600.0] {
            save = after_seconds(save, length);
            assert_none_wrong([(rates, save.no_points / save.resources["Seconds"], 1.0)], 1e-3);
        }
    }
}
