//! Plays calls, written as for the npm package, natively: `cargo run --example play_script < script.json`.
//!
//! The input is a list of games, each `{ content, save, calls: [[name, ...arguments]] }`, where the arguments leave out
//! the save. For each call the output has what the package would return, and the stored save after it.
//! `tests/package/native.test.js` holds the package to those answers.

use std::io;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tickfold_core::{self as engine, Amount, Autobuyer, Building, Content, Item, Purchase, Save, Upgrade};

#[derive(Deserialize)]
struct Script {
    content: Content,
    save: Save,
    calls: Vec<Vec<Value>>,
}

fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap_or_else(|error| panic!("{value}: {error}"))
}

fn item(value: &Value) -> Item {
    if value.get("baseValue").is_some() { Item::Building(read(value)) } else { Item::Upgrade(read(value)) }
}

fn quantity(value: &Value) -> Amount {
    read::<Option<Amount>>(value).unwrap_or(Amount::ONE)
}

fn options<T: DeserializeOwned + Default>(value: &Value) -> T {
    read::<Option<T>>(value).unwrap_or_default()
}

fn autobuyers(options: &Value) -> Option<Vec<Autobuyer>> {
    let entry = |it: &Value| Autobuyer { item: item(it.get("item").unwrap_or(it)), when: read(&it["when"]) };
    Some(options["autobuy"].as_array()?.iter().map(entry).collect())
}

fn purchase(outcome: Purchase) -> Value {
    match outcome {
        Ok(price) => json!({ "ok": true, "price": price }),
        Err(reason) => json!({ "ok": false, "reason": reason }),
    }
}

fn play(save: &mut Save, content: &Content, call: &[Value]) -> engine::Result<Value> {
    let [name, a, b, c] = [0, 1, 2, 3].map(|at| call.get(at).unwrap_or(&Value::Null));
    let target = a["id"].as_str().or(a.as_str()).unwrap_or_default();
    Ok(match name.as_str().unwrap_or_default() {
        "addModifier" => json!(engine::add_modifier(save, target, read(b), options(c))?),
        "allBuildingPower" => json!(engine::all_building_power(save)?),
        "applyClick" => json!(engine::apply_click(save)?),
        "applyGameTick" => json!(match autobuyers(a) {
            Some(list) => engine::apply_game_tick_with(save, options(a), &list)?,
            None => engine::apply_game_tick(save, options(a))?,
        }),
        "applyOfflineProgress" => json!(match autobuyers(b) {
            Some(list) => engine::apply_offline_progress_with(save, read(a), options(b), &list)?,
            None => engine::apply_offline_progress(save, read(a), options(b))?,
        }),
        "buyBuilding" | "buyUpgrade" => purchase(engine::buy(save, item(a), quantity(b))?),
        "evaluate" => json!(engine::evaluate(save, &read(a))?),
        "explainCap" => json!(engine::explain_cap(save, target)?),
        "explainPower" => json!(engine::explain_power(save, target)?),
        "explainPrice" => json!(engine::explain_price(save, &item(a))?),
        "explainStat" => json!(engine::explain_stat(save, target, &read(b))?),
        "getActiveModifiers" => json!(engine::active_modifiers(save, options(a))?),
        "getBoughtBuildingPower" => json!(engine::bought_building_power(save, target)?),
        "getBuildingPriceForQuantity" => json!(engine::building_price_for_quantity(save, &read(a), quantity(b))?),
        "getMaxAffordable" => json!(engine::max_affordable(save, &item(a))?),
        "getModifierAggregate" => json!(engine::modifier_aggregate(save, target)?),
        "getModifierStacks" => json!(engine::modifier_stacks(save, target)?),
        "getOffer" => json!(engine::offer(save, &item(a), quantity(b), options(c))?),
        "getSaveRevision" => json!(engine::save_revision(save)?),
        "getSecondsUntil" => json!(engine::seconds_until(save, &read(a), options(b))?),
        "getShop" => json!(engine::shop(save, &read(a), options(b))?),
        "getUnlockedUpgrades" => json!(engine::unlocked_upgrades(save, &read::<Vec<Upgrade>>(a))?),
        "loadSave" => json!(engine::to_stored_save(&engine::load_save(engine::to_stored_save(save)?, content)?.save)?),
        "mousePower" => json!(engine::mouse_power(save)?),
        "newSave" => json!(engine::to_stored_save(&engine::new_save(content, save.notation)?)?),
        "prestigeReset" => json!(engine::prestige_reset(save)?),
        "previewPurchase" => json!(engine::preview_purchase(save, &item(a), quantity(b))?),
        "rankPurchases" => json!(engine::rank_purchases(save, &read(a), options(b))?),
        "removeModifiers" => json!(engine::remove_modifiers(save, target, &read::<String>(b), read(c))?),
        "sellBuilding" => match engine::sell_building(save, &read::<Building>(a), quantity(b), options(c))? {
            Some(refund) => json!({ "ok": true, "refund": refund }),
            None => json!({ "ok": false, "reason": "not owned" }),
        },
        "simulate" => {
            let end = engine::simulate(save, &read(a), options(b))?;
            let mut result =
                json!(engine::Simulated { purchases: end.purchases, seconds: end.seconds, stall: end.stall });
            result["save"] = json!(engine::to_stored_save(&end.save)?);
            result
        }
        "planPurchases" => json!(engine::plan_purchases(save, &read(a), &read(&b["goal"]), options(b))?),
        "tickModifiers" => json!(engine::tick_modifiers(save, read(a))?),
        "toStoredSave" => json!(engine::to_stored_save(save)?),
        "validateContent" => engine::validate_content(content).iter().map(|error| json!(error.problem())).collect(),
        other => panic!("there is no function {other:?}"),
    })
}

fn play_all(Script { content, mut save, calls }: Script) -> engine::Result<Vec<Value>> {
    let step = |call: &Vec<Value>| {
        let result = play(&mut save, &content, call)?;
        Ok(json!({ "result": result, "stored": engine::to_stored_save(&save)? }))
    };
    calls.iter().map(step).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scripts: Vec<Script> = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    let played: Vec<_> = scripts.into_iter().map(play_all).collect::<engine::Result<_>>()?;
    println!("{}", json!(played));
    Ok(())
}
