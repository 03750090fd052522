//! Rankings and simulations of items whose use is in what they lead to, and of games that stall.

use serde_json::{Value, json};
use tickfold_core::*;

use crate::build::*;

/// Ten points a second from a farm that isn't for sale, and 1,000 in hand.
fn start(buildings: Value, upgrades: Value) -> (Save, Content) {
    let mut buildings = buildings.as_array().unwrap().clone();
    buildings.push(json!({ "id": "Farm", "baseValue": 10, "basePrice": 1, "unlockConditions": ["0"] }));
    let start = json!({ "Farm": 1, "Points": 1000 });
    let content = parsed(
        json!({ "buildings": buildings, "upgrades": upgrades, "resources": ["wood", "Seconds"], "start": start }),
    );
    (new_save(&content, Notation::Number).unwrap(), content)
}

fn doubling(mut upgrade: Value) -> Value {
    upgrade["effects"] = json!([{ "value": 2, "targets": ["Farm"], "configuration": { "type": "Multiplicative" } }]);
    upgrade
}

fn advice((save, content): &(Save, Content), id: &str) -> Advice {
    rank_purchases(save, content, RankOptions::default()).unwrap().into_iter().find(|it| it.id == id).unwrap()
}

fn play((save, content): &(Save, Content)) -> Simulation {
    simulate(save, content, SimulateOptions { seconds: 1000.0, ..SimulateOptions::default() }).unwrap()
}

fn bought(run: &Simulation) -> Vec<&str> {
    run.purchases.iter().map(|it| it.id.as_str()).collect()
}

#[test]
fn research_counts_together_with_what_it_unlocks() {
    let game = start(
        json!([]),
        json!([
            { "id": "first", "price": 100, "effects": [] },
            { "id": "second", "price": 200, "effects": [], "unlockConditions": [{ "type": "Upgrade", "id": "first" }] },
            doubling(json!({ "id": "result", "price": 300, "unlockConditions": ["second"] })),
        ]),
    );
    let first = advice(&game, "first");
    assert_eq!((first.gain, first.payback_seconds, first.leads_to), (Amount::ZERO, Some(60.0), Some(id("result"))));
    let run = play(&game);
    assert_eq!((bought(&run), run.stall.is_none()), (vec!["first", "second", "result"], true));
}

#[test]
fn idle_units_count_together_with_their_milestone() {
    let statue = json!([{ "id": "Statue", "baseValue": 0, "basePrice": 10, "priceGrowth": 2 }]);
    let game =
        start(statue, json!([doubling(json!({ "id": "park", "price": 30, "unlockConditions": ["Statue >= 3"] }))]));
    assert_eq!(advice(&game, "Statue").payback_seconds, Some(10.0));
    assert_eq!(bought(&play(&game)), ["Statue", "Statue", "Statue", "park"]);
}

#[test]
fn an_unlock_is_bought_unless_waiting_for_it_is_quicker() {
    let medals = |seconds: f64| {
        let condition = format!("Seconds >= {seconds}");
        json!([
            { "id": "patience", "tags": ["medal"], "price": 0, "effects": [], "unlockConditions": [condition] },
            { "id": "research", "tags": ["medal"], "price": 100, "effects": [] },
            doubling(json!({ "id": "either", "price": 300, "unlockConditions": [format!("research or {condition}")] })),
            doubling(json!({ "id": "any", "price": 200, "unlockConditions": ["medal >= 1"] })),
        ])
    };
    for (target, other) in [("any", 2), ("either", 3)] {
        let leads_to = |seconds| {
            let mut upgrades = medals(seconds);
            upgrades.as_array_mut().unwrap().remove(other);
            advice(&start(json!([]), upgrades), "research").leads_to
        };
        assert_eq!((leads_to(3.0), leads_to(1e6)), (None, Some(id(target))));
    }
}

#[test]
fn a_chain_pays_back_when_its_points_have_come() {
    let game = start(
        json!([
            { "id": "Nest", "baseValue": 2, "basePrice": 1000, "produces": "Farm" },
            { "id": "Hive", "baseValue": 3, "basePrice": 80, "produces": "Nest" },
        ]),
        json!([]),
    );
    // 10t² and 10t³ points.
    assert_close(advice(&game, "Nest").payback_seconds.unwrap(), 10.0);
    assert_close(advice(&game, "Hive").payback_seconds.unwrap(), 2.0);
}

#[test]
fn a_currency_counts_while_something_is_waiting_for_it() {
    let camp = json!([{ "id": "Camp", "baseValue": 1, "basePrice": 500, "produces": "wood" }]);
    let mut game = start(camp, json!([doubling(json!({ "id": "mill", "price": 0, "costs": { "wood": 100 } }))]));
    assert_eq!((advice(&game, "Camp").leads_to, advice(&game, "mill").lacks), (Some(id("mill")), Some(id("wood"))));
    assert_eq!(bought(&play(&game)).last(), Some(&"mill"));

    buy(&mut game.0, item(&game.1, "Camp"), 1.0).unwrap().unwrap();
    // Each piece of wood is a hundredth of 10 points a second, so another camp brings t² / 20.
    assert_close(advice(&game, "Camp").payback_seconds.unwrap(), (20.0_f64 * 575.0).sqrt());
    game.0.resources["wood"] = 100.0.into();
    assert_eq!(advice(&game, "Camp").payback_seconds, None);
}

#[test]
fn a_simulation_buys_what_waiting_unlocks() {
    let run = play(&start(
        json!([]),
        json!([doubling(json!({ "id": "late", "price": 0, "unlockConditions": ["Seconds >= 400"] }))]),
    ));
    assert_within(1e-5, run.purchases[0].time, 400.0);
    assert_within(1e-5, run.save.no_points, 1000.0 + 4000.0 + 12_000.0);
}

#[test]
fn a_stall_says_why() {
    let stall =
        |upgrade: Value| play(&start(json!([]), json!([upgrade]))).stall.map(|it| (it.reason, it.message)).unwrap();
    let (reason, message) = stall(doubling(json!({ "id": "mill", "price": 0, "costs": { "wood": 1 } })));
    assert_eq!(
        (reason, message.as_str()),
        (StallReason::Unaffordable, "Waiting will never bring enough wood for mill")
    );
    assert_eq!(stall(json!({ "id": "statue", "price": 1, "effects": [] })).0, StallReason::NothingPays);
    assert_eq!(
        stall(doubling(json!({ "id": "secret", "price": 1, "unlockConditions": ["wood"] }))).0,
        StallReason::NothingOnSale
    );
}
