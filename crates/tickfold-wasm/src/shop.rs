//! Prices and purchases. `position` and `owned` say where a building stands in the save, and at what amount.

use std::cell::RefCell;

use foldhash::HashMap;
use serde::Serialize;
use tickfold_core::{Batch, PriceCurve, Refusal, Sale, Upgrade, check_amount, check_balance, limits};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::reply::{Numbers, Reply, positions, to_js};
use crate::symbol::Symbol;
use crate::tape;

/// A purchase that went through has a `price`, and one that didn't has a `reason`.
#[derive(Serialize, Tsify)]
pub struct Settled {
    price: f64,
    reason: Option<Refusal>,
}

fn settled(sale: Sale) -> Ts<Settled> {
    to_js(&Settled { price: sale.unwrap_or(0.0), reason: sale.err() })
}

fn curve(building: &[f64], position: usize, owned: f64) -> Reply<PriceCurve> {
    Ok(PriceCurve::new::<Symbol>(&tape::one(building), check_amount(position, owned)?)?)
}

/// Checks the ids of the bought buildings.
#[wasm_bindgen(js_name = checkIds)]
pub fn check_ids(ids: &[f64]) -> Reply<()> {
    Ok(tape::save(ids, &[], &[], &[]).check()?)
}

#[wasm_bindgen]
pub fn price(building: &[f64], position: usize, owned: f64, quantity: f64) -> Reply<f64> {
    Ok(curve(building, position, owned)?.price(quantity)?)
}

thread_local! {
    /// The last answer for each curve, so that asking again in the next frame prices only the units that are new.
    static BATCHES: RefCell<HashMap<[u64; 3], Batch>> = RefCell::default();
}

#[wasm_bindgen(js_name = maxAffordable)]
pub fn max_affordable(building: &[f64], position: usize, owned: f64, balance: f64) -> Reply<u32> {
    let (curve, balance) = (curve(building, position, owned)?, check_balance(balance)?);
    BATCHES.with_borrow_mut(|batches| {
        if batches.len() > limits::BUILDINGS {
            batches.clear();
        }
        let batch = batches.entry(curve.to_bits()).or_default();
        *batch = curve.max_affordable(balance, *batch);
        Ok(batch.quantity)
    })
}

#[wasm_bindgen(js_name = buyBuilding)]
pub fn buy_building(building: &[f64], position: usize, owned: f64, balance: f64, quantity: f64) -> Reply<Ts<Settled>> {
    Ok(settled(curve(building, position, owned)?.sell(quantity, position, check_balance(balance)?)?))
}

#[wasm_bindgen(js_name = buyUpgrade)]
pub fn buy_upgrade(ids: &[f64], amounts: &[f64], owned: &[f64], balance: f64, upgrade: &[f64]) -> Reply<Ts<Settled>> {
    let mut save = tape::save(ids, &[], amounts, owned);
    save.no_points = balance;
    Ok(settled(tickfold_core::buy_upgrade(&mut save, tape::one(upgrade))?))
}

#[wasm_bindgen]
pub fn unlocked(ids: &[f64], amounts: &[f64], owned: &[f64], upgrades: &[f64]) -> Reply<Numbers> {
    let upgrades: Vec<Upgrade<Symbol>> = tape::one(upgrades);
    Ok(positions(&tickfold_core::unlocked_upgrades(&tape::save(ids, &[], amounts, owned), &upgrades)?))
}
