//! Storing and opening saves. JavaScript attaches the definitions and carries the app's own fields.

use serde::Serialize;
use tickfold_core::{Problem, Save, StoredBuilding, StoredSave, UnknownItems, load_save, validate_content};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::reply::{Reply, problem, to_js};
use crate::symbol::Symbol;
use crate::tape;

/// The ids and counters of a save.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ledger {
    no_points: f64,
    #[tsify(type = "StoredBuilding[]")]
    bought_buildings: Vec<StoredBuilding<Symbol>>,
    #[tsify(type = "string[]")]
    bought_upgrades: Vec<Symbol>,
    #[tsify(type = "UnknownItems | undefined")]
    unknown_items: Option<UnknownItems<Symbol>>,
    warnings: Vec<Problem>,
}

impl Ledger {
    fn of_stored(StoredSave { no_points, bought_buildings, bought_upgrades, .. }: StoredSave<Symbol>) -> Self {
        Self { no_points, bought_buildings, bought_upgrades, unknown_items: None, warnings: Vec::new() }
    }

    pub(crate) fn of(mut save: Save<Symbol>) -> Self {
        Self { unknown_items: save.unknown_items.take(), ..Self::of_stored(StoredSave::of_known_items(save)) }
    }
}

fn completed(counters: &[f64], unknown: &[f64]) -> Reply<StoredSave<Symbol>> {
    Ok(tape::one::<StoredSave<Symbol>>(counters).completed(tape::one::<Option<_>>(unknown).as_ref())?)
}

#[wasm_bindgen(js_name = checkVersion)]
pub fn check_version(version: Option<f64>) -> Reply<()> {
    Ok(tickfold_core::check_version(version)?)
}

#[wasm_bindgen]
pub fn store(counters: &[f64], unknown: &[f64]) -> Reply<Ts<Ledger>> {
    Ok(to_js(&Ledger::of_stored(completed(counters, unknown)?)))
}

#[wasm_bindgen]
pub fn load(counters: &[f64], unknown: &[f64], content: &[f64]) -> Reply<Ts<Ledger>> {
    let loaded = load_save(completed(counters, unknown)?, &tape::one(content))?;
    Ok(to_js(&Ledger { warnings: loaded.warnings.iter().map(problem).collect(), ..Ledger::of(loaded.save) }))
}

#[wasm_bindgen]
pub fn validate(content: &[f64]) -> Vec<Ts<Problem>> {
    validate_content::<Symbol>(&tape::one(content)).iter().map(|error| to_js(&problem(error))).collect()
}
