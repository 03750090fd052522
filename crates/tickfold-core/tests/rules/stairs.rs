//! Production that climbs very many stairs, against their sum taken one by one.

use proptest::prelude::*;
use proptest::sample::select;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

/// A rate, and the same as a function of the seconds.
type Stairs = (&'static str, fn(f64) -> f64);

const SMOOTHED: &[Stairs] = &[
    ("floor(Seconds)", f64::floor),
    ("ceil(Seconds)", f64::ceil),
    ("round(Seconds)", f64::round),
    ("1 + floor(Seconds / 2) / 100", |t| 1.0 + (t / 2.0).floor() / 100.0),
    ("floor(Seconds) ^ 3 * ceil(Seconds)", |t| t.floor().powi(3) * t.ceil()),
    ("sqrt(floor(Seconds))", |t| t.floor().sqrt()),
    ("min(5000, floor(Seconds))", |t| t.floor().min(5000.0)),
    ("floor(min(5000, Seconds))", |t| t.min(5000.0).floor()),
    ("max(0, floor(Seconds) - 10)", |t| (t.floor() - 10.0).max(0.0)),
    ("13000 - floor(Seconds)", |t| 13_000.0 - t.floor()),
];

/// A line through the middle of the stairs would be wrong for each of these.
const SHARP: &[Stairs] = &[
    ("1 + 1e3 * (floor(Seconds) >= 4000)", |t| if t >= 4000.0 { 1001.0 } else { 1.0 }),
    ("1 + mod(floor(Seconds), 2) ^ 2", |t| 1.0 + t.floor() % 2.0),
    ("1.05 ^ floor(Seconds)", |t| 1.05_f64.powf(t.floor())),
    ("(2 * ceil(Seconds) - ceil(2 * Seconds) + 1) ^ 2", |t| (2.0 * t.ceil() - (2.0 * t).ceil() + 1.0).powi(2)),
];

/// No rate changes within half a second.
fn made(rate: fn(f64) -> f64, length: f64) -> f64 {
    let starts = (0..).map(|half| f64::from(half) / 2.0).take_while(|&start| start < length);
    starts.map(|start| rate(start + 0.25) * (length - start).min(0.5)).sum()
}

#[test]
fn an_absence_is_exact_past_the_bound_on_steps() {
    for &(formula, rate) in &SMOOTHED[..2] {
        let length = 700_000.3;
        assert_within(1e-9, after_seconds(earning(formula), length).no_points, made(rate, length));
    }
}

#[test]
fn the_first_stairs_above_a_high_threshold_are_climbed() {
    for formula in ["max(0, floor(Seconds) - 50000)", "floor(Seconds) + -50000"] {
        let item = Upgrade { price: 46.0.into(), ..upgrade("goal", []) }.into();
        let wait = offer(&earning(formula), &item, 1.0, ClockOptions::default()).unwrap().wait_seconds.unwrap();
        assert_close(wait, 50_010.1);
    }
}

#[test]
fn looking_ahead_leaves_the_game_on_its_stair() {
    let mut game = Game::of(&after_seconds(earning("floor(Seconds)"), 5000.25)).unwrap();
    let goal = game.learn_formula("Points >= 1e12".into(), Place::of("goal")).unwrap();
    let total = game.learn_name("Building");
    assert!(game.seconds_until(goal, ClockOptions::default()).unwrap().is_some());
    assert_eq!(game.power(total).unwrap(), 5000.0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: arbitrary::seeded().cases / 4, ..arbitrary::seeded() })]

    #[test]
    fn a_wait_is_that_of_every_stair((formula, rate) in select([SMOOTHED, SHARP].concat()), length in 3000.0..12_000.0) {
        let item = Upgrade { price: made(rate, length).into(), ..upgrade("goal", []) }.into();
        let wait = offer(&earning(formula), &item, 1.0, ClockOptions::default())?.wait_seconds.unwrap();
        assert_within(1e-6, made(rate, wait), made(rate, length));
    }
}
