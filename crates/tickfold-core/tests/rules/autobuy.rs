//! Autobuyers: their rounds, and a long call against the same time played tick by tick.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::json;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

fn always(item: impl Into<Item>) -> Autobuyer {
    Autobuyer { item: item.into(), when: None }
}

/// Free, and bought one level at a time, so its level counts the rounds.
fn round_counter() -> [Autobuyer; 1] {
    [always(parsed::<Upgrade>(
        json!({ "id": "round", "price": 0, "effects": [], "maxLevel": "Unlimited", "resets": ["wood"] }),
    ))]
}

/// A chain, a levelled upgrade, an achievement and a prestige. Waiting never makes any of them less buyable.
fn small_game() -> impl Strategy<Value = Content> {
    let boost = select(&["1 + n / 9 + souls / 3", "1 + n / 9 + souls / 3 + log10(1 + Points) / 9"][..]);
    (vec(0.5..3.0, 3), vec(3.0..40.0, 3), 100.0..2000.0, boost).prop_map(|(rates, prices, soul, boost): (Vec<f64>, Vec<f64>, f64, _)| {
        let times = |value: &str, target| json!([{ "value": value, "targets": [target], "configuration": { "type": "Multiplicative" } }]);
        let souls = format!("floor(sqrt(earned(Points) / {soul}))");
        parsed(json!({
            "buildings": [
                { "id": "a", "baseValue": rates[0], "basePrice": prices[0], "priceGrowth": 1.6 },
                { "id": "b", "baseValue": rates[1] / 9.0, "basePrice": prices[1] * 3.0, "priceGrowth": 2.3, "produces": "a" },
                { "id": "c", "baseValue": rates[2], "basePrice": prices[2], "priceGrowth": 3, "produces": "wood" },
            ],
            "upgrades": [
                { "id": "axe", "price": 0, "costs": { "wood": "7.3 * 3 ^ n" }, "maxLevel": 5, "effects": times("1.3", "a") },
                { "id": "medal", "price": 0, "unlockConditions": ["a > 5.01"], "effects": times("1.1", "Building") },
                {
                    "id": "ascend", "price": 0, "maxLevel": "Unlimited", "effects": times(boost, "a"),
                    "unlockConditions": [format!("{souls} > 2 * souls")],
                    "resets": ["Points", "Building", "Upgrade", "Modifier"], "keeps": ["medal"],
                    "grants": { "souls": format!("{souls} - souls"), "a": 1 },
                },
            ],
            "resources": ["wood", "souls"], "start": { "a": 2 },
        }))
    })
}

#[test]
fn rounds_fall_on_multiples_of_the_interval() {
    let mut save = Save { tick: 50.0, ..Save::default() };
    let levels = [9.0, 1.0, 0.0, 59.5, 120.5].map(|length| {
        apply_game_tick_with(&mut save, ticks(length), &round_counter()).unwrap();
        value(&save, "round")
    });
    assert_eq!(levels, [0.0, 1.0, 1.0, 1.0, 4.0]);
}

#[test]
fn when_holds_for_each_unit_and_totals_come_in_the_order_of_first_purchase() {
    let medal = Upgrade { price: 0.0.into(), ..needing("medal", UnlockCondition::Formula("Mine >= 3".into())) };
    let list = [always(medal), Autobuyer { item: building("Mine", 0.0, 1.0).into(), when: Some("n < 3".into()) }];
    let result = apply_game_tick_with(&mut farm(), seconds(1e9), &list).unwrap();
    assert_eq!(json(&result.bought), json!([{ "id": "Mine", "quantity": 3.0 }, { "id": "medal", "quantity": 1.0 }]));
}

#[test]
fn the_interval_doubles_after_each_100_000_rounds_that_buy() {
    let mut save = Save::default();
    apply_game_tick_with(&mut save, seconds(100_000.0 + 2.0 * 100_000.0 + 4.0 * 500.0), &round_counter()).unwrap();
    assert_eq!(value(&save, "round"), 200_500.0);
}

#[test]
fn offline_rounds_keep_real_time_and_stop_at_the_cap() {
    let (mut save, options) =
        (farm(), OfflineOptions { cap_ms: Some(10_500.0), rate: Some(0.5), ..Default::default() });
    apply_offline_progress_with(&mut save, 60_000.0, options, &round_counter()).unwrap();
    assert_eq!((value(&save, "round"), value(&save, "Points"), save.tick), (10.0, 52.5, 3600.0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: arbitrary::seeded().cases / 2, ..arbitrary::seeded() })]

    #[test]
    fn one_long_call_equals_tick_by_tick(
        content in small_game(),
        order in subsequence(Vec::from_iter(0..6), 3..=6).prop_shuffle(),
        modifiers in vec((select(arbitrary::TARGETS), arbitrary::modifier()), 0..4),
        notation in select(&NOTATIONS[..]),
        every in select(&[1.0, 2.5, 7.0][..]),
        length in 1..500,
    ) {
        let mut whole = new_save(&content, notation)?;
        for (target, modifier) in modifiers {
            add_modifier(&mut whole, target, modifier, AddModifierOptions::default())?;
        }
        let list = Vec::from_iter(order.into_iter().map(|at| always(items(&content).remove(at))));
        let options = |length: f64| TickOptions { ticks_per_second: Some(4.0), autobuy_every: Some(every), ..ticks(length) };
        let (mut stepped, mut bought) = (whole.clone(), Record::<String, Amount>::default());
        let mut game = Game::of(&stepped)?;
        let offers = game.learn_autobuyers(&list)?;
        for _ in 0..length {
            for Bought { id, quantity } in game.tick(options(1.0), Some(&offers))?.bought.unwrap() {
                let total = bought.entry(id).or_default();
                *total = *total + quantity;
            }
            game.write_back(&mut stepped);
        }
        let result = apply_game_tick_with(&mut whole, options(f64::from(length)), &list)?;
        prop_assert_eq!(result.bought.unwrap(), Vec::from_iter(bought.into_iter().map(|(id, quantity)| Bought { id, quantity })));
        assert_alike(1e-6, &whole, &stepped);
    }
}
