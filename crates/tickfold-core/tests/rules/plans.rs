//! The planner: against an exhaustive search, on the mechanics that a greedy player misses, and played back.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::economy::economy;

fn plan_with(save: &Save, content: &Content, goal: &str, effort: f64) -> Plan {
    plan_purchases(save, content, &goal.into(), SearchOptions { effort: Some(effort), ..SearchOptions::default() })
        .unwrap()
}

/// Plays a plan through the public functions. In all, the player may wait `slack` times its length longer.
#[track_caller]
fn replay(save: &Save, content: &Content, goal: &str, plan: &Plan, slack: f64) {
    let (mut save, end, mut now, mut late) = (save.clone(), plan.seconds.unwrap(), 0.0, 0.0);
    let steps = plan.purchases.iter().map(|it| (it.time, Some(it))).chain([(end, None)]);
    for (time, purchase) in steps {
        assert!(time >= now, "{purchase:?} comes before {now}");
        save = after_seconds(save, time - now);
        now = time;
        let mut nudge = 1e-12 * (1.0 + now);
        while !purchase
            .map_or(value(&save, goal) != 0.0, |it| buy(&mut save, item(content, &it.id), it.quantity).unwrap().is_ok())
        {
            late += nudge;
            assert!(late <= slack * (1.0 + end), "{purchase:?} fails at {now} in {plan:?}");
            (save, nudge) = (after_seconds(save, nudge), 4.0 * nudge);
        }
    }
}

/// The plan from a new save, which must need no slack.
#[track_caller]
fn plan(content: Value, goal: &str) -> Plan {
    let content = parsed(content);
    let save = new_save(&content, Notation::Scientific).unwrap();
    let plan = plan_with(&save, &content, goal, 0.02);
    plan.seconds.into_iter().for_each(|_| replay(&save, &content, goal, &plan, 0.0));
    plan
}

fn bought(plan: &Plan) -> Vec<&str> {
    plan.purchases.iter().map(|it| it.id.as_str()).collect()
}

fn times(factor: impl Into<Value>, target: &str) -> Value {
    json!([{ "value": factor.into(), "targets": [target], "configuration": { "type": "Multiplicative" } }])
}

/// One point a second, and these items.
fn with_spring(buildings: Value, upgrades: Value) -> Value {
    let mut buildings = buildings.as_array().unwrap().clone();
    buildings.push(json!({ "id": "Spring", "baseValue": 1, "basePrice": 1, "unlockConditions": ["0"] }));
    json!({ "buildings": buildings, "upgrades": upgrades, "resources": ["wood", "souls", "Seconds"], "start": { "Spring": 1 } })
}

#[test]
fn it_stops_buying_when_waiting_is_quicker() {
    let content = with_spring(json!([{ "id": "Farm", "baseValue": 1, "basePrice": 10, "priceGrowth": 1 }]), json!([]));
    assert_eq!(plan(content.clone(), "Points >= 0"), Plan { seconds: Some(0.0), purchases: Vec::new() });
    assert!(plan(content.clone(), "Points >= 19").purchases.is_empty());
    let two_farms = plan(content, "Points >= 35");
    assert_eq!(bought(&two_farms), ["Farm", "Farm"]);
    assert_close(two_farms.seconds.unwrap(), 10.0 + 5.0 + 35.0 / 3.0);
}

#[test]
fn it_buys_research_for_what_that_unlocks() {
    let upgrades = json!([
        { "id": "boost", "price": 10, "effects": times(100, "Spring"), "unlockConditions": ["second"] },
        { "id": "second", "price": 20, "effects": [], "unlockConditions": ["first"] },
        { "id": "first", "price": 30, "effects": [] },
        { "id": "statue", "price": 1, "effects": [] },
    ]);
    let plan = plan(with_spring(json!([]), upgrades), "Points >= 1000");
    assert_eq!(bought(&plan), ["first", "second", "boost"]);
    assert_close(plan.seconds.unwrap(), 70.0);
}

#[test]
fn it_starts_a_currency_and_makes_room_for_it() {
    let cap = |value| json!([{ "value": value, "targets": ["wood"], "configuration": { "type": "Additive", "property": "cap" } }]);
    let camp = json!([{ "id": "Camp", "baseValue": 2, "basePrice": 10, "priceGrowth": 1000, "produces": "wood" }]);
    let upgrades = json!([
        { "id": "rule", "price": 0, "innate": true, "effects": cap(50) },
        { "id": "shed", "price": 5, "effects": cap(150) },
        { "id": "temple", "price": 0, "costs": { "wood": 200 }, "effects": [] },
    ]);
    let plan = plan(with_spring(camp, upgrades), "temple");
    assert_eq!(bought(&plan), ["Camp", "shed", "temple"]);
    assert_close(plan.seconds.unwrap(), 110.0);
}

#[test]
fn it_buys_what_makes_buildings() {
    let well = json!([{ "id": "Well", "baseValue": 2, "basePrice": 10, "priceGrowth": 1e9, "produces": "Spring" }]);
    // After the well, t + t² points come in t seconds.
    assert_close(plan(with_spring(well, json!([])), "Points >= 10100").seconds.unwrap(), 110.0);
}

#[test]
fn it_takes_a_free_upgrade_in_the_moment_that_it_is_on_sale() {
    let gift =
        json!([{ "id": "gift", "price": 0, "effects": times(10, "Spring"), "unlockConditions": ["Points >= 30"] }]);
    assert_within(1e-5, plan(with_spring(json!([]), gift), "Points >= 130").seconds.unwrap(), 40.0);
}

#[test]
fn it_tries_a_discount() {
    let half = json!([{ "value": 0.1, "targets": ["dear"], "configuration": { "type": "Multiplicative", "property": "price" } }]);
    let upgrades =
        json!([{ "id": "dear", "price": 1000, "effects": [] }, { "id": "coupon", "price": 10, "effects": half }]);
    assert_close(plan(with_spring(json!([]), upgrades), "dear").seconds.unwrap(), 110.0);
}

#[test]
fn it_resets_only_where_that_is_quicker() {
    let upgrades = json!([
        { "id": "rule", "price": 0, "innate": true, "effects": times("1 + 9 * souls", "Spring") },
        { "id": "Ascend", "price": 0, "effects": [], "unlockConditions": ["Points >= 100"], "resets": ["Points"], "grants": { "souls": 1 } },
    ]);
    let content = with_spring(json!([]), upgrades);
    assert!(plan(content.clone(), "Points >= 105").purchases.is_empty());
    assert_within(1e-5, plan(content, "Points >= 5000").seconds.unwrap(), 600.0);
}

#[test]
fn it_leaves_a_balance_alone_that_earns_interest() {
    let upgrades = json!([
        { "id": "rule", "price": 0, "innate": true, "effects": times("Points ^ 2", "Spring") },
        { "id": "boost", "price": 1, "effects": times(2, "Spring") },
    ]);
    let mut content = with_spring(json!([]), upgrades);
    content["start"]["Points"] = json!(1);
    let content = parsed(content);
    let save = new_save(&content, Notation::Scientific).unwrap();
    assert!(plan_with(&save, &content, "Points >= 1e4", 0.02).seconds.is_some_and(|seconds| seconds < 0.999_901));
}

#[test]
fn it_does_not_look_past_a_wall() {
    let rule = json!([{ "id": "rule", "price": 0, "innate": true, "effects": times("(1 + Points) ^ 2 * (Points < 1e99)", "Spring") }]);
    assert_eq!(plan(with_spring(json!([]), rule), "Points >= 1e100").seconds, None);
}

#[test]
fn clicks_and_buffs_pay() {
    let mut save = farm();
    buff(&mut save, "Farm", Some(120.0), ModifierEffectType::MulFactor, 5.0);
    let options = SearchOptions { clicks_per_second: Some(10.0), ..SearchOptions::default() };
    let plan = plan_purchases(&save, &Content::default(), &"Points >= 220".into(), options).unwrap();
    assert_close(plan.seconds.unwrap(), 2.0 + 5.0);
}

#[test]
fn a_goal_out_of_reach_has_no_plan() {
    let content = with_spring(json!([{ "id": "Farm", "baseValue": 1, "basePrice": 10 }]), json!([]));
    for goal in ["Points < 0", "souls > 0", "Points >= 1e400"] {
        assert_eq!(plan(content.clone(), goal), Plan { seconds: None, purchases: Vec::new() });
    }
}

#[test]
fn many_locked_items_do_not_use_up_the_budget() {
    let locked = |at| json!({ "id": format!("u{at}"), "price": 1e9, "effects": times(2, "Farm"), "unlockConditions": ["Farm >= 500"] });
    let farm = json!({ "id": "Farm", "baseValue": 1, "basePrice": 10 });
    let content =
        json!({ "buildings": [farm], "upgrades": Value::from_iter((0..1000).map(locked)), "start": { "Points": 10 } });
    assert!(plan(content, "Points >= 1000").seconds.is_some_and(|seconds| seconds < 200.0));
}

/// Two buildings, a milestone, and research that unlocks a multiplier.
fn small_game() -> impl Strategy<Value = Value> {
    (10..30, 60..140, 3..8, 100..600, 200..900).prop_map(|(first, second, milestone, research, result)| {
        let buildings = json!([
            { "id": "A", "baseValue": 0.4, "basePrice": first, "priceGrowth": 1.6 },
            { "id": "B", "baseValue": 2, "basePrice": second, "priceGrowth": 1.5 },
        ]);
        let upgrades = json!([
            { "id": "milestone", "price": 200, "effects": times(5, "A"), "unlockConditions": [format!("A >= {milestone}")] },
            { "id": "research", "price": research, "effects": [] },
            { "id": "result", "price": result, "effects": times(2.5, "Building"), "unlockConditions": ["research"] },
        ]);
        with_spring(buildings, upgrades)
    })
}

/// The least time to some points, over every order of purchases. After each one the balance is 0.
fn optimum(start: &Save, content: &Content, points: f64) -> f64 {
    let (mut best, mut states) = (f64::INFINITY, BTreeMap::from([([0; 6], (0.0, start.clone()))]));
    while let Some((counts, (time, save))) = states.pop_first() {
        let rate = all_building_power(&save).unwrap().to_f64();
        best = best.min(time + points / rate);
        for (at, item) in items(content).into_iter().enumerate() {
            let (mut next, mut counts) = (with_points(1e15, save.clone()), counts);
            let Ok(price) = buy(&mut next, item, 1.0).unwrap() else { continue };
            let time = time + price.to_f64() / rate;
            counts[at] += 1;
            if time < best && states.get(&counts).is_none_or(|known| time < known.0) {
                states.insert(counts, (time, next));
            }
        }
    }
    best
}

const GOALS: &[&str] =
    &["Points >= 20000", "earned(Points) >= 1e4", "wood >= 300", "a >= 12", "u2", "Upgrade >= 9", "rate(Points) > 500"];

proptest! {
    #![proptest_config(ProptestConfig { cases: arbitrary::seeded().cases / 16, ..arbitrary::seeded() })]

    #[test]
    fn a_small_game_is_planned_within_half_a_percent(content in small_game(), points in 2000..20_000_u32) {
        let (content, goal) = (parsed(content), format!("Points >= {points}"));
        let save = new_save(&content, Notation::Number)?;
        let (plan, best) = (plan_with(&save, &content, &goal, 1.0), optimum(&save, &content, points.into()));
        replay(&save, &content, &goal, &plan, 0.0);
        prop_assert!((best..best * 1.005).contains(&plan.seconds.unwrap()), "{plan:?} against {best}");
    }

    #[test]
    fn no_earlier_purchase_is_a_much_better_last_one(
        mut content in small_game(),
        factor in select(&["1 + Points / 500", "1 + log10(1 + Points)", "1 + (mod(Seconds, 60) < 30)", "1 + ln(1 + Seconds)"][..]),
        points in 1e4..1e6,
    ) {
        let rule = json!({ "id": "rule", "price": 0, "innate": true, "effects": times(factor, "Building") });
        content["upgrades"].as_array_mut().unwrap().push(rule);
        let (content, goal) = (parsed(content), format!("Points >= {points}"));
        let (mut save, mut now) = (new_save(&content, Notation::Number)?, 0.0);
        let plan = plan_with(&save, &content, &goal, 0.05);
        for purchase in &plan.purchases {
            let by_waiting = now + seconds_until(&save, &goal.as_str().into(), ClockOptions::default())?.unwrap();
            prop_assert!(plan.seconds.unwrap() < 1.02 * by_waiting, "{by_waiting} from {now} beats {plan:?}");
            // The purchase is paid for whatever the last digits, as those may grow under feedback.
            let mut rich = with_points(1e12, after_seconds(save, purchase.time - now));
            buy(&mut rich, item(&content, &purchase.id), purchase.quantity)?.unwrap();
            (save, now) = (with_points(0.0, rich), purchase.time);
        }
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn any_plan_is_legal_and_on_time_and_no_worse_for_more_effort(economy in economy(), goal in select(GOALS)) {
        let [less, more] = [0.0003, 0.001].map(|effort| plan_with(&economy.save, &economy.content, goal, effort));
        prop_assert!(more.seconds.unwrap_or(f64::INFINITY) <= less.seconds.unwrap_or(f64::INFINITY));
        if more.seconds.is_some() {
            replay(&economy.save, &economy.content, goal, &more, 1e-6);
        }
    }
}
