//! The names and limits that the TypeScript reader needs, so that they are written in Rust only.

use serde::Serialize;
use strum::VariantArray;
use tickfold_core::{EffectType, ItemType, ModifierEffectType, Reserved, SAVE_VERSION, Stacking, limits};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::reply::to_js;

/// On a tape, a name from one of these lists is its position in the list.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Schema {
    #[tsify(type = "string[]")]
    reserved_ids: &'static [Reserved],
    #[tsify(type = "EffectType[]")]
    effect_types: &'static [EffectType],
    #[tsify(type = "ItemType[]")]
    item_types: &'static [ItemType],
    #[tsify(type = "ModifierEffectType[]")]
    modifier_effect_types: &'static [ModifierEffectType],
    #[tsify(type = "Stacking[]")]
    stackings: &'static [Stacking],
    max_buildings: u32,
    max_upgrades: u32,
    max_modifiers: u32,
    max_problems: u32,
    save_version: u32,
}

#[wasm_bindgen]
pub fn schema() -> Ts<Schema> {
    to_js(&Schema {
        reserved_ids: Reserved::VARIANTS,
        effect_types: EffectType::VARIANTS,
        item_types: ItemType::VARIANTS,
        modifier_effect_types: ModifierEffectType::VARIANTS,
        stackings: Stacking::VARIANTS,
        max_buildings: limits::BUILDINGS as u32,
        max_upgrades: limits::UPGRADES as u32,
        max_modifiers: limits::MODIFIERS as u32,
        max_problems: limits::PROBLEMS as u32,
        save_version: SAVE_VERSION,
    })
}
