//! A search for a plan. It has a game of its own, so the app may call the engine between its stages.

use tickfold_core::{FormulaId, OfferId};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, write};
use crate::game::{CompiledGame, handles};

#[wasm_bindgen]
pub struct Planner(tickfold_core::Planner);

#[wasm_bindgen]
impl Planner {
    /// Leaves `game` empty.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &mut CompiledGame, offers: Vec<u32>, goal: u32, options: JsValue) -> Result<Self> {
        let (game, offers) = (std::mem::take(&mut game.game), handles(offers, OfferId));
        Ok(Self(tickfold_core::Planner::new(game, &offers, FormulaId(goal), read(options)?)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Progress | null")]
    pub fn advance(&mut self) -> Result<JsValue> {
        Ok(write(&self.0.advance()?))
    }

    pub fn plan(&self) -> JsValue {
        write(&self.0.plan())
    }
}
