//! One target's modifiers. A `list` tape is the target and then its modifiers.

use serde::Serialize;
use tickfold_core::{
    AddModifierOptions, Modifier, ModifierAggregate, ModifierDuration, ModifierStack, Standing, oldest_of_source,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::reply::{Numbers, Reply, numbers, positions, to_js};
use crate::symbol::Symbol;
use crate::tape;

fn decode(list: &[f64]) -> (Symbol, Vec<Modifier<Symbol>>) {
    tape::one(list)
}

/// Checks the list, and sums it up with the clock at `now`.
#[wasm_bindgen]
pub fn standing(list: &[f64], now: f64) -> Reply<Numbers> {
    let (target, list) = decode(list);
    let standing = Standing::new(&target, &list, now)?;
    Ok(numbers(|numbers| tape::write_standing(numbers, target, &standing)))
}

#[wasm_bindgen]
pub fn aggregate(standing: &[f64]) -> Ts<ModifierAggregate> {
    to_js(&tape::one::<(Symbol, Standing)>(standing).1.live.into())
}

#[wasm_bindgen]
pub fn stacks(list: &[f64], now: f64) -> Vec<Ts<ModifierStack<Symbol>>> {
    ModifierStack::group(&mut decode(list).1.iter(), now).iter().map(to_js).collect()
}

#[wasm_bindgen(js_name = ticksLeft)]
pub fn ticks_left(expiry: f64, now: f64) -> f64 {
    tickfold_core::ticks_left(expiry, now)
}

/// The position and the source of each modifier that has dropped by `end`.
#[wasm_bindgen]
pub fn expired(list: &[f64], end: f64) -> Numbers {
    let dropped = (0..).zip(decode(list).1).filter(|(_, modifier)| !modifier.is_live(end));
    numbers(|numbers| {
        dropped.for_each(|(position, modifier)| numbers.extend([position, modifier.source.0].map(f64::from)))
    })
}

#[wasm_bindgen]
pub fn oldest(list: &[f64], source: u32, count: Option<f64>) -> Reply<Numbers> {
    let (target, list) = decode(list);
    Ok(positions(&oldest_of_source(&target, &list, &Symbol(source), count)?))
}

/// What adding a modifier does: which give way, and how long the new one lasts (for ever, without `ticks`).
#[derive(Serialize, Tsify)]
pub struct Attached {
    displaced: Vec<u32>,
    ticks: Option<f64>,
}

/// `addition` is the new modifier, then the stacking rule and the most stacks.
#[wasm_bindgen]
pub fn attach(list: &[f64], addition: &[f64], now: f64, total: usize) -> Reply<Ts<Attached>> {
    let ((target, list), (modifier, (stacking, max_stacks))) = (decode(list), tape::one(addition));
    let attachment = AddModifierOptions { stacking, max_stacks }.attach(&target, &list, &modifier, now, total)?;
    let ticks = match attachment.duration {
        ModifierDuration::Permanent => None,
        ModifierDuration::Timed { ticks } => Some(ticks),
    };
    let displaced = attachment.displaced.iter().map(|&position| position as u32).collect();
    Ok(to_js(&Attached { displaced, ticks }))
}
