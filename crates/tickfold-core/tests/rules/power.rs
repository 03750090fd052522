use proptest::prelude::*;
use tickfold_core::EffectType::*;
use tickfold_core::ModifierEffectType::*;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::naive::Naive;

fn total(save: &Save) -> f64 {
    all_building_power(save).unwrap().to_f64()
}

fn click(save: &Save) -> f64 {
    mouse_power(save).unwrap().to_f64()
}

#[test]
fn types_apply_in_their_own_order_and_additions_count_per_unit() {
    let upgrades =
        [upgrade("m", [effect(Multiplicative, 2.0, &["Farm"])]), upgrade("a", [effect(Additive, 1.0, &["Farm"])])];
    assert_eq!(total(&game([owned("Farm", 10.0, 3.0)], upgrades)), 66.0);
}

#[test]
fn an_unowned_counted_building_does_not_hide_the_next() {
    let counter = upgrade("u", [counting(BuildingAdditive, 1.0, &["Farm"], &["Mine", "Bank"])]);
    assert_eq!(total(&game([owned("Farm", 10.0, 2.0), owned("Bank", 0.0, 3.0)], [counter])), 26.0);
}

#[test]
fn each_effect_reaches_its_own_targets_once() {
    let effects = [effect(Multiplicative, 2.0, &["Farm", "Building", "Farm"]), effect(Multiplicative, 5.0, &["Mouse"])];
    let save = game([owned("Farm", 10.0, 1.0)], [upgrade("u", effects)]);
    assert_eq!((total(&save), click(&save)), (20.0, 5.0));
}

#[test]
fn a_click_pays_into_the_balance() {
    let mut save = game([], [upgrade("u", [effect(Additive, 2.0, &["Mouse"])])]);
    assert_eq!((apply_click(&mut save), save.no_points), (Ok(3.0.into()), 3.0.into()));
}

#[test]
fn meta_effects_act_with_their_own_values() {
    let save = game(
        [owned("Farm", 10.0, 1.0)],
        [
            upgrade("direct", [effect(Additive, 1.0, &["Farm"])]),
            upgrade("meta", [meta(effect(Multiplicative, 5.0, &["direct", "Farm"]))]),
            upgrade("second level", [meta(effect(Multiplicative, 100.0, &["meta"]))]),
        ],
    );
    assert_eq!(total(&save), 15.0);
}

#[test]
fn two_debuffs_never_make_a_gain() {
    let blight = || effect(Multiplicative, -2.0, &["Farm"]);
    assert_eq!(total(&game([owned("Farm", 10.0, 1.0)], [upgrade("u", [blight(), blight()])])), 0.0);
    let mut save = farm();
    buff(&mut save, "Farm", None, FlatFps, -30.0);
    buff(&mut save, "Farm", None, AddPercent, -3.0);
    assert_eq!(total(&save), 0.0);
}

#[test]
fn only_the_final_result_saturates() {
    let mut save = game([owned("Farm", 1.0, 1.0), owned("Idle", 1.0, 0.0)], []);
    for factor in [1e200, 1e200, 1e200] {
        buff(&mut save, "Building", None, MulFactor, factor);
    }
    assert_eq!((total(&save), bought_building_power(&save, "Idle").unwrap().to_f64()), (f64::MAX, 0.0));
    for factor in [1e-300, 1e-290] {
        buff(&mut save, "Farm", None, MulFactor, factor);
    }
    assert_close(total(&save), 1e10);
}

#[test]
fn a_huge_amount_does_not_swallow_the_count_of_the_others() {
    let counter = upgrade("u", [counting(BuildingAdditiveNor, 1.0, &["Mouse"], &["Huge"])]);
    let save = game([owned("Huge", 0.0, 1e300), owned("Few", 0.0, 5.0)], [counter]);
    assert_eq!(click(&save), 6.0);
}

#[test]
fn the_others_are_counted_among_many_buildings_wherever_the_listed_stand() {
    let ids = Vec::from_iter((0..100).map(|at| format!("b{at:02}")));
    let lists = (0..100).map(|at| [at, at * 37 % 100]);
    let counters = lists.clone().map(|list| counting(BuildingAdditiveNor, 1.0, &["Mouse"], &list.map(|at| &*ids[at])));
    let buildings = ids.iter().zip(0..).map(|(id, amount)| owned(id, 0.0, amount.into()));
    let others: usize = lists.map(|[a, b]| 4950 - a - if a == b { 0 } else { b }).sum();
    assert_eq!(click(&game(Vec::from_iter(buildings), [upgrade("u", Vec::from_iter(counters))])), 1.0 + others as f64);
}

#[test]
fn senseless_effects_are_refused_by_path() {
    let path = |effect| all_building_power(&game([], [upgrade("u", [effect])])).unwrap_err().path().to_owned();
    assert_eq!(path(effect(ProductionShare, 0.1, &["Mouse", "Farm"])), "boughtUpgrades[0].effects[0].targets[1]");
    assert_eq!(path(meta(effect(Additive, 1.0, &["Building"]))), "boughtUpgrades[0].effects[0].targets[0]");
    assert_eq!(path(meta(effect(ProductionShare, 1.0, &["u"]))), "boughtUpgrades[0].effects[0].configuration.itemType");
}

#[test]
fn an_error_names_the_place_and_the_value() {
    let error = all_building_power(&game([owned("Farm", 1.0, 1.5)], [])).unwrap_err();
    assert_eq!(error.to_string(), "boughtBuildings[0].amount must be a whole number, 0 or more, but is 1.5");
}

#[test]
fn a_breakdown_names_the_meta_upgrades_behind_a_value() {
    let fingers = upgrade("fingers", [counting(BuildingAdditiveNor, 0.5, &["Farm"], &["Farm"])]);
    let more = upgrade("more", [meta(effect(Multiplicative, 4.0, &["fingers"]))]);
    let save = game([owned("Farm", 10.0, 2.0), owned("Mine", 0.0, 3.0)], [fingers, more]);
    let step = &explain_power(&save, "Farm").unwrap().steps[1];
    assert_eq!(
        (step.id.as_str(), step.value, step.count, step.result),
        ("fingers", 6.0.into(), Some(3.0.into()), 16.0.into())
    );
    assert_eq!(step.changed_by, ["more"]);
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn powers_match_the_naive_evaluator((save, _) in arbitrary::game()) {
        let naive = Naive::of(&save);
        assert_close(total(&save), naive.total());
        assert_close(click(&save), naive.click());
        for bought in &save.bought_buildings {
            assert_close(bought_building_power(&save, &bought.building.rules.id)?, naive.building_power(bought));
        }
    }

    #[test]
    fn new_amounts_give_the_same_bits_as_a_fresh_compile((mut save, _) in arbitrary::game(), at in 0..4_usize, amount in 0..50_u8) {
        let powers = |game: &mut Game| {
            let mut powers = Vec::new();
            game.list_powers(&mut powers).map(|()| Vec::from_iter(powers.into_iter().map(f64::to_bits)))
        };
        let mut game = Game::of(&save)?;
        powers(&mut game)?;
        let mut counters = Vec::from_iter(game.reads(Query::Powers, &[])?.iter().map(|read| read.counter));
        counters.retain(|&counter| game.locate(counter).field == Field::Amount);
        if let Some(bought) = save.bought_buildings.get_mut(at) {
            bought.amount = f64::from(amount).into();
            game.set(counters[at], Some(bought.amount), 0.0)?;
        }
        prop_assert_eq!(powers(&mut game)?, powers(&mut Game::of(&save)?)?);
    }

    /// Replays the steps as a tooltip's reader would, wherever no floor steps in.
    #[test]
    fn a_breakdown_adds_up((save, _) in arbitrary::game(), target in prop::sample::select(arbitrary::TARGETS)) {
        let Explanation { power, steps } = explain_power(&save, target)?;
        let expected = match target {
            "Mouse" => mouse_power(&save)?,
            "Building" => all_building_power(&save)?,
            _ => bought_building_power(&save, target)?,
        };
        prop_assert_eq!(power, expected);
        let (mut running, mut before_percents) = (Amount::ZERO, None);
        for step in &steps {
            running = match step.operation {
                StepOperation::Set => step.value,
                StepOperation::Add => running + step.value,
                StepOperation::AddPercent => running + step.value * *before_percents.get_or_insert(running),
                StepOperation::Multiply => running * step.value,
            };
            if running < Amount::ZERO {
                break;
            }
            assert_close(step.result, running);
        }
    }
}
