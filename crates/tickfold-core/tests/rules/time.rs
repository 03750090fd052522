use proptest::prelude::*;
use tickfold_core::ModifierEffectType::*;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::naive::Naive;

const HOUR_MS: f64 = 3_600_000.0;

fn frenzy(target: &str) -> Save {
    let mut save = farm();
    buff(&mut save, target, Some(30.0 * 60.0), MulFactor, 7.0);
    save
}

#[test]
fn gains_too_small_for_a_balance_past_a_double_add_up() {
    let save = Save { no_points: amount("3e400"), notation: Notation::Scientific, ..earning("6e384") };
    let mut game = Game::of(&save).unwrap();
    (0..60_000).for_each(|_| _ = game.tick(TickOptions::default(), None).unwrap());
    let mut after = save.clone();
    game.write_back(&mut after);
    assert_within(1e-3, (after.no_points - save.no_points) / amount("6e387"), 1.0);
}

#[test]
fn a_buff_pays_for_its_own_part_of_an_absence() {
    for target in ["Farm", "Building"] {
        let options = OfflineOptions { rate: Some(1.0), ..OfflineOptions::default() };
        let result = apply_offline_progress(&mut frenzy(target), HOUR_MS, options).unwrap();
        assert_eq!(
            result,
            TickResult {
                points: 37_800.0.into(),
                bought: None,
                expired: vec![Expired { target: id(target), source: id("buff") }]
            }
        );
    }
}

#[test]
fn an_absence_pays_up_to_the_cap_and_ages_over_all_of_it() {
    let mut save = farm();
    buff(&mut save, "Farm", Some(48.0 * 3600.0 * 60.0), MulFactor, 2.0);
    let result = apply_offline_progress(&mut save, 30.0 * 365.0 * 24.0 * HOUR_MS, OfflineOptions::default()).unwrap();
    assert_eq!((result.points.to_f64(), save.modifiers.len()), (20.0 * 86_400.0 / 2.0, 0));
}

#[test]
fn a_clock_set_back_pays_nothing_and_harms_nothing() {
    let mut save = frenzy("Farm");
    assert_eq!(apply_offline_progress(&mut save, -8.0 * HOUR_MS, OfflineOptions::default()).unwrap().points, 0.0);
    assert_eq!(json(&save), json(&frenzy("Farm")));
}

#[test]
fn the_balance_saturates() {
    let mut save = Save { no_points: 1e308.into(), ..game([owned("Farm", 1e308, 1.0)], []) };
    assert_eq!(apply_game_tick(&mut save, ticks(60.0)).unwrap().points, 1e308);
    assert_eq!(save.no_points, f64::MAX);
}

#[test]
fn bad_ticks_are_refused_and_change_nothing() {
    let mut save = frenzy("Farm");
    for bad in [f64::NAN, f64::INFINITY, -1.0] {
        assert_eq!(apply_game_tick(&mut save, ticks(bad)).unwrap_err().path(), "ticks");
    }
    assert_eq!(json(&save), json(&frenzy("Farm")));
}

#[test]
fn an_absurd_absence_does_not_spoil_later_buffs() {
    let mut save = frenzy("Farm");
    apply_game_tick(&mut save, ticks(1e300)).unwrap();
    buff(&mut save, "Farm", Some(6.0), MulFactor, 2.0);
    assert_eq!(apply_game_tick(&mut save, ticks(12.0)).unwrap().points, 3.0);
}

#[test]
fn shared_buffs_that_pass_the_ceiling_pay_as_they_do_tick_by_tick() {
    let mut save = game([owned("Farm", 1.0, 1.0)], []);
    for left in 1..=12 {
        buff(&mut save, "Building", Some(left.into()), MulFactor, 1e40);
    }
    let mut stepped = save.clone();
    (0..14).for_each(|_| drop(apply_game_tick(&mut stepped, ticks(1.0)).unwrap()));
    assert_close(apply_game_tick(&mut save, ticks(14.0)).unwrap().points, stepped.no_points);
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn one_call_pays_what_naive_ticks_do((mut save, _) in arbitrary::game(), length in 0..50_u8) {
        let mut stepped = save.clone();
        for _ in 0..length {
            let powers: Vec<_> = stepped.bought_buildings.iter().map(|b| Naive::of(&stepped).building_power(b)).collect();
            for (bought, power) in stepped.bought_buildings.iter_mut().zip(powers) {
                bought.produced_value = bought.produced_value + (power / 60.0).into();
                stepped.no_points = stepped.no_points + (power / 60.0).into();
            }
            stepped.tick += 1.0;
        }
        apply_game_tick(&mut save, ticks(length.into()))?;
        assert_close(save.no_points, stepped.no_points);
        for (ours, theirs) in save.bought_buildings.iter().zip(&stepped.bought_buildings) {
            assert_close(ours.produced_value, theirs.produced_value);
        }
        assert_close(all_building_power(&save)?, Naive::of(&stepped).total());
    }

    #[test]
    fn any_split_of_time_pays_the_same((mut whole, _) in arbitrary::game(), parts in prop::collection::vec(0.0..12.0, 1..9)) {
        let (mut split, mut expired) = (whole.clone(), 0);
        for &part in &parts {
            expired += apply_game_tick(&mut split, ticks(part))?.expired.len();
        }
        prop_assert_eq!(apply_game_tick(&mut whole, ticks(parts.iter().sum()))?.expired.len(), expired);
        assert_close(split.no_points, whole.no_points);
        prop_assert_eq!(split.modifiers, whole.modifiers);
    }
}

#[test]
fn many_expiries_in_one_call_pay_what_they_do_one_by_one() {
    use ModifierEffectType::{AddPercent, FlatFps, MulFactor};
    let mut save = game([owned("Farm", 10.0, 3.0), owned("Mine", 7.0, 2.0), owned("Idle", 5.0, 0.0)], []);
    for at in 0..120 {
        let (kind, value) = [(FlatFps, 3.0), (AddPercent, 0.1), (MulFactor, 1.05)][at % 3];
        let target = ["Farm", "Mine", "Idle", "Building", "Mouse"][at % 5];
        buff(&mut save, target, Some(7.5 * (1 + at * 7 % 100) as f64), kind, value);
    }
    buff(&mut save, "Mine", Some(100.0), MulFactor, 0.0);
    // The clock runs only while there is a modifier.
    buff(&mut save, "Farm", None, MulFactor, 2.0);
    for seconds in [10, 20] {
        let one_by_one = (0..4 * seconds).fold(save.clone(), |save, _| after_seconds(save, 0.25));
        assert_alike(1e-12, &after_seconds(save.clone(), seconds.into()), &one_by_one);
    }
}
