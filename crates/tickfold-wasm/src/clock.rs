//! Time. A `span` tape is what [`span_of_ticks`] or [`span_of_absence`] returned.

use tickfold_core::{Earnings, OfflineOptions, Span, TickOptions};
use wasm_bindgen::prelude::*;

use crate::power::with_game;
use crate::reply::Reply;
use crate::tape;

fn encode(Span { ticks, paid_ticks, rate, ticks_per_second }: Span) -> Vec<f64> {
    vec![ticks, paid_ticks, rate, ticks_per_second]
}

#[wasm_bindgen(js_name = spanOfTicks)]
pub fn span_of_ticks(ticks: Option<f64>, ticks_per_second: Option<f64>) -> Reply<Vec<f64>> {
    Ok(encode(Span::of_ticks(TickOptions { ticks, ticks_per_second })?))
}

#[wasm_bindgen(js_name = spanOfAbsence)]
pub fn span_of_absence(
    elapsed_ms: f64,
    cap_ms: Option<f64>,
    rate: Option<f64>,
    ticks_per_second: Option<f64>,
) -> Reply<Option<Vec<f64>>> {
    Ok(Span::of_absence(elapsed_ms, OfflineOptions { cap_ms, rate, ticks_per_second })?.map(encode))
}

#[wasm_bindgen(js_name = spanEnd)]
pub fn span_end(span: &[f64], now: f64) -> Reply<f64> {
    Ok(tape::one::<Span>(span).end(now)?)
}

#[wasm_bindgen(js_name = clockAfter)]
pub fn clock_after(end: f64, last_expiry: f64) -> Reply<f64> {
    Ok(Span::clock_after(end, last_expiry)?)
}

#[wasm_bindgen(js_name = checkClock)]
pub fn check_clock(tick: f64) -> Reply<f64> {
    Ok(tickfold_core::check_clock(tick)?)
}

/// Checks the counters that a tick is about to add to.
#[wasm_bindgen(js_name = checkCounters)]
pub fn check_counters(produced_values: &[f64], balance: f64) -> Reply<()> {
    tickfold_core::check_balance(balance)?;
    for (position, &produced_value) in produced_values.iter().enumerate() {
        tickfold_core::check_produced_value(position, produced_value)?;
    }
    Ok(())
}

/// What each of some powers pays over a span in which nothing expires.
#[wasm_bindgen]
pub fn pay(powers: &[f64], span: &[f64]) -> Vec<f64> {
    let span: Span = tape::one(span);
    powers.iter().map(|&power| span.pay(power)).collect()
}

/// What each building of the compiled game earns, then the total. `lists` are those in which something expires.
#[wasm_bindgen]
pub fn earn(lists: &[f64], now: f64, span: &[f64]) -> Vec<f64> {
    let Earnings { mut buildings, total } =
        with_game(|game| game.production.earn(&game.aggregates, &tape::modifiers(lists), now, &tape::one(span)));
    buildings.push(total);
    buildings
}

#[wasm_bindgen]
pub fn credit(counter: f64, points: f64) -> f64 {
    tickfold_core::credit(counter, points)
}
