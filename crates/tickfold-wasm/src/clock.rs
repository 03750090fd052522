//! Time. A `span` tape is what [`span_of_ticks`] or [`span_of_absence`] returned.

use tickfold_core::{Earnings, OfflineOptions, Span, TickOptions};
use wasm_bindgen::prelude::*;

use crate::power::with_game;
use crate::reply::{Numbers, Reply, numbers};
use crate::tape;

fn encode(Span { ticks, paid_ticks, rate, ticks_per_second }: Span) -> Numbers {
    numbers(|numbers| numbers.extend([ticks, paid_ticks, rate, ticks_per_second]))
}

#[wasm_bindgen(js_name = spanOfTicks)]
pub fn span_of_ticks(ticks: Option<f64>, ticks_per_second: Option<f64>) -> Reply<Numbers> {
    Ok(encode(Span::of_ticks(TickOptions { ticks, ticks_per_second })?))
}

#[wasm_bindgen(js_name = spanOfAbsence)]
pub fn span_of_absence(
    elapsed_ms: f64,
    cap_ms: Option<f64>,
    rate: Option<f64>,
    ticks_per_second: Option<f64>,
) -> Reply<Option<Numbers>> {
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

#[wasm_bindgen(js_name = checkBalance)]
pub fn check_balance(balance: f64) -> Reply<f64> {
    Ok(tickfold_core::check_balance(balance)?)
}

/// Checks `counters`, each building's and then the balance, and returns rows of what each earns and its new value.
fn payout(counters: &[f64], earned: &mut dyn Iterator<Item = f64>) -> Reply<Numbers> {
    if let Some((&balance, produced_values)) = counters.split_last() {
        tickfold_core::check_balance(balance)?;
        for (position, &produced_value) in produced_values.iter().enumerate() {
            tickfold_core::check_produced_value(position, produced_value)?;
        }
    }
    Ok(numbers(|numbers| {
        counters.iter().zip(earned).for_each(|(&counter, points)| numbers.extend([points, credit(counter, points)]));
    }))
}

/// The payout of a span in which nothing expires.
#[wasm_bindgen]
pub fn pay(counters: &[f64], powers: &[f64], span: &[f64]) -> Reply<Numbers> {
    let span: Span = tape::one(span);
    payout(counters, &mut powers.iter().map(|&power| span.pay(power)))
}

/// The payout of a span for the compiled game. `lists` are those in which something expires.
#[wasm_bindgen(js_name = payAcrossExpiries)]
pub fn pay_across_expiries(counters: &[f64], lists: &[f64], now: f64, span: &[f64]) -> Reply<Numbers> {
    let Earnings { buildings, total } =
        with_game(|game| game.production.earn(&game.aggregates, &tape::modifiers(lists), now, &tape::one(span)));
    payout(counters, &mut buildings.into_iter().chain([total]))
}

#[wasm_bindgen]
pub fn credit(counter: f64, points: f64) -> f64 {
    tickfold_core::credit(counter, points)
}
