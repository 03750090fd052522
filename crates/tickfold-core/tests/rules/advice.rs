use proptest::prelude::*;
use proptest::sample::select;
use tickfold_core::EffectType::*;
use tickfold_core::ModifierEffectType::*;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::economy::{Economy, economy};
use crate::naive::Naive;

fn rank(save: &Save, content: &Content, clicks: f64) -> Vec<Advice> {
    rank_purchases(save, content, RankOptions { clicks_per_second: Some(clicks) }).unwrap()
}

fn after(save: &Save, item: Item) -> Save {
    let mut save = with_points(1e300, save.clone());
    buy(&mut save, item, 1.0).unwrap().unwrap();
    save
}

fn options(seconds: f64, clicks: f64) -> SimulateOptions {
    SimulateOptions { seconds, clicks_per_second: Some(clicks), ticks_per_second: None }
}

/// Each step is an upgrade: the logarithms of its price, and of what it adds for each point of that.
fn assert_simulation_follows_ranking(mut save: Save, steps: &[(f64, f64)]) {
    let one_off = |(at, &(price, gain)): (usize, &(f64, f64))| {
        let price = 10_f64.powf(price);
        Upgrade {
            price: price.into(),
            ..upgrade(&format!("u{at}"), [effect(Additive, price * 10_f64.powf(gain), &["Farm"])])
        }
    };
    let content = content([], Vec::from_iter(steps.iter().enumerate().map(one_off)));
    let (purchases, mut now) = (simulate(&save, &content, options(1e12, 0.0)).unwrap().purchases, 0.0);
    assert_eq!(purchases.len(), steps.len());
    for SimulatedPurchase { id, time, price, .. } in purchases {
        assert_eq!(&id, &rank(&save, &content, 0.0)[0].id);
        save = after_seconds(save, time - now);
        (save.no_points, now) = (save.no_points.to_f64().max(price.to_f64()).into(), time);
        assert_eq!(buy(&mut save, item(&content, &id), 1.0).unwrap(), Ok(price));
    }
}

#[test]
fn a_small_gain_stays_exact_beside_a_huge_total() {
    let save = game([owned("Star", 1e30, 4.0)], []);
    let upgrades = vec![upgrade("dust", [effect(Additive, 0.25, &["Star"])])];
    let ranking = rank(&save, &content([building("Farm", 0.1, 15.0)], upgrades), 0.0);
    assert_eq!(
        ranking.iter().map(|advice| (advice.id.as_str(), advice.gain.to_f64())).collect::<Vec<_>>(),
        [("dust", 1.0), ("Farm", 0.1)]
    );
}

#[test]
fn a_small_gain_stays_exact_for_an_item_that_costs_a_resource() {
    let mut dust = upgrade("dust", [effect(Additive, 0.25, &["Star"])]);
    dust.terms.costs.insert(id("gems"), 3.0.into());
    for gems in [0.0, 5.0] {
        let resources = Record::from_iter([(id("gems"), gems.into())]);
        let save = Save { resources, ..game([owned("Star", 1e30, 4.0)], []) };
        assert_eq!(rank(&save, &content([], [dust.clone()]), 0.0)[0].gain, 1.0);
    }
}

#[test]
fn a_gain_survives_a_value_that_falls_from_a_great_height() {
    for (value, gain) in [("100 / Farm", 102.0), ("if(Farm, 0, 1e30)", 2.0), ("(1 - Farm) * 1e30", 2.0)] {
        let save = game([], [upgrade("rule", [effect(Additive, value, &["Farm"])])]);
        assert_eq!(rank(&save, &content([building("Farm", 2.0, 1.0)], []), 0.0)[0].gain, gain);
    }
}

#[test]
fn a_negative_grant_takes_from_the_unit_that_was_just_bought() {
    let mut farm = building("Farm", 8.0, 1.0);
    farm.terms.grants.insert(id("Farm"), "-0.25".into());
    assert_eq!(rank(&Save::default(), &content([farm], []), 0.0)[0].gain, 6.0);
}

#[test]
fn never_is_none_and_comes_last() {
    let content = content([building("Statue", 0.0, 1.0), building("Farm", 2.0, 10.0)], []);
    let seconds: Vec<_> =
        rank(&Save::default(), &content, 0.0).iter().map(|a| (a.wait_seconds, a.payback_seconds)).collect();
    assert_eq!(seconds, [(None, Some(5.0)), (None, None)]);
}

#[test]
fn seconds_that_the_save_does_not_count_never_come() {
    let mut content = content([building("Clock", 1.0, 0.0)], []);
    content.buildings[0].terms.costs.insert(id("Seconds"), 30.0.into());
    let counting = Save { resources: Record::from_iter([(id("Seconds"), 10.0.into())]), ..farm() };
    assert_eq!([farm(), counting].map(|save| rank(&save, &content, 0.0)[0].wait_seconds), [None, Some(20.0)]);
}

#[test]
fn a_grant_counts_by_what_it_adds_to_the_stock_and_to_the_total_earned() {
    let rule = |id: &str, value: &str| {
        let mut rule = upgrade(id, [effect(Additive, value, &["Farm"])]);
        rule.rules.innate = true;
        rule
    };
    let mut chest = upgrade("chest", []);
    chest.terms.grants.insert(id("gems"), 3.0.into());
    let mut content =
        content([building("Farm", 0.0, 1.0)], [chest, rule("held", "gems"), rule("ever", "10 * earned(gems)")]);
    (content.resources, content.start) = (Some(ids(&["gems"])), Record::from_iter([(id("Farm"), 2.0.into())]));
    let ranking = rank(&new_save(&content, Notation::Number).unwrap(), &content, 0.0);
    assert_eq!(ranking.iter().find(|advice| advice.id == "chest").unwrap().gain, 2.0 * (3.0 + 30.0));
}

#[test]
fn a_gain_stops_at_the_ceiling() {
    let content = content([], [upgrade("u", [effect(Multiplicative, 1e200, &["Farm"])])]);
    assert_eq!(rank(&game([owned("Farm", 1e200, 1.0)], []), &content, 0.0)[0].gain, f64::MAX);
}

#[test]
fn a_simulation_is_paid_by_a_buff_while_it_lasts() {
    let mut save = farm();
    buff(&mut save, "Farm", Some(60.0), MulFactor, 7.0);
    let content = content([], [upgrade("u", [effect(Multiplicative, 2.0, &["Farm"])])]);
    let run = simulate(&save, &content, options(10.0, 0.0)).unwrap();
    assert_eq!(
        run.purchases,
        [SimulatedPurchase { id: id("u"), time: 4.0, price: 100.0.into(), production: 20.0.into() }]
    );
    assert_eq!((run.save.no_points, run.save.modifiers.len()), (120.0.into(), 0));
}

#[test]
fn a_free_building_ends_at_the_limit_on_purchases() {
    let content = content([building("Free", 1.0, 0.0)], []);
    let run = simulate(&Save::default(), &content, options(60.0, 0.0)).unwrap();
    assert_eq!((run.purchases.len(), run.seconds), (limits::SIMULATED_PURCHASES, 0.0));
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn a_gain_is_the_difference_that_buying_makes((save, content) in arbitrary::game(), clicks in 0..3_u8) {
        let mut lasting = save.clone();
        tick_modifiers(&mut lasting, 1000.0)?;
        let income = |save: &Save| Naive::of(save).total() + f64::from(clicks) * Naive::of(save).click();
        let ranking = rank(&save, &content, clicks.into());
        prop_assert_eq!(&ranking, &rank(&lasting, &content, clicks.into()));
        for advice in &ranking {
            let (before, after) = (income(&lasting), income(&after(&lasting, item(&content, &advice.id))));
            prop_assert!((advice.gain.to_f64() - (after - before)).abs() <= 1e-9 * after.max(before), "{advice:?}: {before} to {after}");
        }
        let score = |advice: &Advice| advice.wait_seconds.zip(advice.payback_seconds).map_or(f64::INFINITY, |(a, b)| a + b);
        prop_assert!(ranking.is_sorted_by(|a, b| score(a) <= score(b)));
    }

    /// A preview pays the price and a gain leaves it out, so here nothing has one.
    #[test]
    fn in_a_whole_economy_a_gain_is_what_a_preview_shows(Economy { mut save, mut content, .. } in economy()) {
        content.buildings.iter_mut().for_each(|building| building.base_price = 0.0.into());
        content.upgrades.iter_mut().for_each(|upgrade| upgrade.price = 0.0.into());
        tick_modifiers(&mut save, 1e6)?;
        let before = all_building_power(&save)?;
        for Advice { id, gain, .. } in rank(&save, &content, 0.0).into_iter().filter(|advice| advice.price == 0.0) {
            let item = item(&content, &id);
            let after = preview_purchase(&save, &item, 1.0)?.all_building_power;
            let grants = offer(&save, &item, 1.0, ClockOptions::default())?.grants;
            let margin = (before + after + Amount::ONE) * 1e-9.into();
            let is_saturated = grants.values().chain([&margin]).any(|&amount| amount > 1e100.into());
            prop_assert!(is_saturated || (after - margin..=after + margin).contains(&(before + gain)), "{id}: {before} + {gain} is not {after}");
        }
    }

    #[test]
    fn a_preview_is_the_purchase((save, content) in arbitrary::game()) {
        for Advice { id, price, .. } in rank(&save, &content, 0.0) {
            let bought = after(&save, item(&content, &id));
            let expected = Preview { price, all_building_power: all_building_power(&bought)?, mouse_power: mouse_power(&bought)? };
            prop_assert_eq!(preview_purchase(&save, &item(&content, &id), 1.0)?, expected);
        }
    }

    /// A simulation doesn't look at what is far too dear, and must do so again in time.
    #[test]
    fn a_simulation_takes_the_first_of_the_ranking_however_far_apart_the_prices_are(
        steps in proptest::collection::vec((0.0..8.0, -4.0..0.0), 1..12),
    ) {
        assert_simulation_follows_ranking(farm(), &steps);
    }

    /// Nor does it follow a wait for longer than the best takes to pay back.
    #[test]
    fn a_simulation_under_feedback_takes_the_first_of_the_ranking(
        factor in select(&["1 + log10(1 + Points)", "1 + floor(sqrt(Points)) / 50", "1 + Seconds / 100"][..]),
        steps in proptest::collection::vec((1.0..6.0, -4.0..0.0), 2..6),
    ) {
        let mut save = farm();
        save.resources.insert(id("Seconds"), Amount::ZERO);
        save.bought_upgrades.push(upgrade("rule", [effect(Multiplicative, factor, &["Farm"])]));
        assert_simulation_follows_ranking(save, &steps);
    }

    /// Replays the first purchases through the public functions.
    #[test]
    fn a_simulation_is_a_legal_game_of_best_buys((mut save, content) in arbitrary::game()) {
        let (mut now, expiries) = (0.0, Vec::from_iter(save.modifiers.values().flatten().map(Modifier::expiry)));
        for purchase in simulate(&save, &content, options(200.0, 0.0))?.purchases.iter().take(25) {
            let ranking = rank(&save, &content, 0.0);
            let score = |advice: &Advice| advice.wait_seconds.zip(advice.payback_seconds).map(|(a, b)| a + b);
            if let Some(best) = score(&ranking[0]) {
                assert_close(score(ranking.iter().find(|advice| advice.id == purchase.id).unwrap()).unwrap(), best);
            }
            apply_game_tick(&mut save, ticks((purchase.time - now) * 60.0))?;
            prop_assert!(save.no_points >= purchase.price * (1.0 - 1e-6).into());
            save.no_points = save.no_points.to_f64().max(purchase.price.to_f64()).into();
            now = purchase.time;
            prop_assert_eq!(buy(&mut save, item(&content, &purchase.id), 1.0)?, Ok(purchase.price));
            // At the very moment of an expiry, rounding decides which side of it the replay is on.
            if expiries.iter().all(|expiry| (expiry - now * 60.0).abs() > 1e-6) {
                assert_close(purchase.production, all_building_power(&save)?);
            }
        }
    }
}
