//! What-ifs on the compiled game. Long results go back as rows of numbers, from which JavaScript builds objects
//! several times faster than this side can.

use std::cell::RefCell;

use js_sys::Float64Array;
use serde::Serialize;
use tickfold_core::{Content, Item, Market, Preview, Quote, Quotes, RankOptions, SimulateOptions, Simulation};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::power::{with_game, with_save};
use crate::reply::{Numbers, Reply, numbers, to_js};
use crate::saves::Ledger;
use crate::symbol::Symbol;
use crate::tape;

#[wasm_bindgen]
pub fn preview(item: &[f64], is_upgrade: bool, quantity: f64) -> Reply<Ts<Preview>> {
    let item = if is_upgrade { Item::Upgrade(&tape::one(item)) } else { Item::Building(&tape::one(item)) };
    with_save(|game| {
        Ok(to_js(&Preview::new(&game.save, &mut game.by_target(|standing| standing.live), item, quantity)?))
    })
}

thread_local! {
    static CONTENT: RefCell<Content<Symbol>> = const { RefCell::new(Content { buildings: Vec::new(), upgrades: Vec::new() }) };
}

/// Sets the content that [`quotes`] works on.
#[wasm_bindgen(js_name = setContent)]
pub fn set_content(content: &[f64]) {
    CONTENT.set(tape::one(content));
    with_game(|game| game.market = None);
}

/// The part of a ranking that a tick can't change, as a tape for [`rank`].
#[wasm_bindgen]
pub fn quotes(clicks_per_second: Option<f64>) -> Reply<Numbers> {
    let Quotes { income, offers } = CONTENT.with_borrow(|content| {
        with_save(|game| -> Reply<_> {
            let mut market = match game.market.take() {
                Some((clicks, market)) if clicks == clicks_per_second => market,
                _ => {
                    let lasting = &mut game.by_target(|standing| standing.lasting);
                    Market::new(&game.save, lasting, content, RankOptions { clicks_per_second })?
                }
            };
            market.set_amounts(game.production.amounts(), content)?;
            Ok(game.market.insert((clicks_per_second, market)).1.quotes(content))
        })
    })?;
    Ok(numbers(|numbers| {
        numbers.extend([income, offers.len() as f64]);
        offers.iter().for_each(|&Quote { id, price, gain }| numbers.extend([id.0.into(), price, gain]));
    }))
}

/// Rows of id, price, gain, wait and payback, best first. Never is -1.
#[wasm_bindgen]
pub fn rank(quotes: &[f64], balance: f64) -> Reply<Numbers> {
    let ranking = tape::one::<Quotes<Symbol>>(quotes).rank(balance)?;
    Ok(numbers(|numbers| {
        for advice in ranking {
            let [wait, payback] = [advice.wait_seconds, advice.payback_seconds].map(|seconds| seconds.unwrap_or(-1.0));
            numbers.extend([advice.id.0.into(), advice.price, advice.gain, wait, payback]);
        }
    }))
}

/// A finished simulation, whose modifiers have yet to be aged by `ticks`.
#[derive(Serialize, Tsify)]
pub struct Played {
    ledger: Ledger,
    /// Rows of id, time, price and production.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float64Array")]
    purchases: Float64Array,
    seconds: f64,
    ticks: f64,
}

/// `counters` is the stored form of the compiled game, and `options` is seconds, clicks and ticks per second.
#[wasm_bindgen]
pub fn simulate(counters: &[f64], content: &[f64], options: &[f64]) -> Reply<Ts<Played>> {
    let stored: tickfold_core::StoredSave<Symbol> = tape::one(counters);
    let mut save = with_save(|game| game.save.clone());
    (save.no_points, save.modifiers, save.tick) = (stored.no_points, stored.modifiers, stored.tick);
    for (bought, stored) in save.bought_buildings.iter_mut().zip(stored.bought_buildings) {
        bought.produced_value = stored.produced_value;
    }
    let options: SimulateOptions = tape::one(options);
    let Simulation { save, purchases, seconds, ticks } =
        Simulation::without_ageing(save, &tape::one(content), options)?;
    let rows: Vec<_> = purchases.iter().map(|row| [row.id.0.into(), row.time, row.price, row.production]).collect();
    Ok(to_js(&Played { ledger: Ledger::of(save), purchases: rows.as_flattened().into(), seconds, ticks }))
}
