use proptest::prelude::*;
use tickfold_core::ModifierEffectType::*;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::naive::Naive;

fn add(save: &mut Save, source: &str, ticks: Option<f64>, stacking: Stacking, max_stacks: Option<f64>) {
    let options = AddModifierOptions { stacking: Some(stacking), max_stacks, ticks_per_second: None };
    add_modifier(save, "Farm", modifier(source, ticks, MulFactor, 2.0), options).unwrap();
}

fn chips(save: &Save) -> Vec<(String, u32, Option<f64>)> {
    let stacks = modifier_stacks(save, "Farm").unwrap();
    stacks.into_iter().map(|stack| (stack.source, stack.count, stack.remaining_ticks)).collect()
}

/// A coin with 90 ticks left, one with 20, and a bystander.
fn two_coins() -> Save {
    let mut save = farm();
    add(&mut save, "coin", Some(100.0), Stacking::Stack, None);
    add(&mut save, "coin", Some(30.0), Stacking::Stack, None);
    add(&mut save, "other", None, Stacking::Stack, None);
    tick_modifiers(&mut save, 10.0).unwrap();
    save
}

#[test]
fn stacks_show_the_next_expiry() {
    assert_eq!(chips(&two_coins()), [(id("coin"), 2, Some(20.0)), (id("other"), 1, None)]);
}

#[test]
fn refresh_replaces_and_extend_adds_the_longest_time_left() {
    for (stacking, left) in [(Stacking::Refresh, 50.0), (Stacking::Extend, 140.0)] {
        let mut save = two_coins();
        add(&mut save, "coin", Some(50.0), stacking, None);
        assert_eq!(chips(&save), [(id("other"), 1, None), (id("coin"), 1, Some(left))]);
    }
}

#[test]
fn extending_a_permanent_modifier_keeps_it_permanent() {
    let mut save = two_coins();
    add(&mut save, "other", Some(5.0), Stacking::Extend, None);
    assert_eq!(chips(&save)[1], (id("other"), 1, None));
}

#[test]
fn the_oldest_makes_room() {
    let mut save = two_coins();
    add(&mut save, "coin", Some(500.0), Stacking::Stack, Some(2.0));
    let expiries: Vec<_> = save.modifiers["Farm"].iter().map(Modifier::expiry).collect();
    assert_eq!(expiries, [30.0, f64::INFINITY, 510.0]);
}

#[test]
fn removal_takes_the_oldest_and_leaves_no_empty_list() {
    let mut save = two_coins();
    let mut remove = |source, count| remove_modifiers(&mut save, "Farm", source, count).unwrap();
    assert_eq!([remove("coin", Some(1.0)), remove("none", None), remove("other", None)], [1, 0, 1]);
    assert_eq!(chips(&save), [(id("coin"), 1, Some(20.0))]);
    remove_modifiers(&mut save, "Farm", "coin", Some(9.0)).unwrap();
    assert!(save.modifiers.is_empty());
}

#[test]
fn prestige_takes_permanent_modifiers_too() {
    let mut save = two_coins();
    prestige_reset(&mut save).unwrap();
    assert_eq!(json(&save), json(&Save::default()));
}

#[test]
fn a_bad_modifier_is_refused_and_changes_nothing() {
    let mut save = farm();
    for (bad, path) in [
        (modifier("", None, FlatFps, 1.0), "modifier.source"),
        (modifier("x", Some(-1.0), FlatFps, 1.0), "modifier.duration.ticks"),
        (modifier("x", None, MulFactor, -1.0), "modifier.effects[0].value"),
    ] {
        assert_eq!(add_modifier(&mut save, "Farm", bad, AddModifierOptions::default()).unwrap_err().path(), path);
    }
    assert!(save.modifiers.is_empty());
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn the_aggregate_equals_a_fresh_walk((mut save, _) in arbitrary::game(), waits in prop::collection::vec(0..15_u8, 1..4)) {
        for wait in waits {
            for &target in arbitrary::TARGETS {
                prop_assert_eq!(modifier_aggregate(&save, target)?, Naive::of(&save).aggregate(&[target]));
            }
            tick_modifiers(&mut save, wait.into())?;
            remove_modifiers(&mut save, "Building", "x", Some(1.0))?;
        }
    }
}
