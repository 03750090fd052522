//! Content and stored saves, which need no compiled game.

use tickfold_core::{Content, Notation, StoredSave, UnknownItems};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, write};
use crate::items;

#[wasm_bindgen(js_name = checkVersion)]
pub fn check_version(version: f64) -> Result<()> {
    Ok(tickfold_core::check_version(version)?)
}

/// The stored form, but for its modifiers and its records, which the package copies itself with their other fields.
#[wasm_bindgen]
pub fn store(counters: JsValue, upgrades: JsValue, unknown: JsValue) -> Result<JsValue> {
    let unknown: Option<UnknownItems> = read(unknown)?;
    let stored = read::<StoredSave>(counters)?.completed(read(upgrades)?, unknown.as_ref())?;
    Ok(write(&StoredSave { modifiers: Default::default(), levels: Default::default(), ..stored }))
}

/// Content that has been read and had its formulas parsed, so that a server can open many saves with it.
#[wasm_bindgen]
pub struct ParsedContent(Content);

#[wasm_bindgen]
impl ParsedContent {
    #[wasm_bindgen(constructor)]
    pub fn new(content: JsValue) -> Result<ParsedContent> {
        items::content(&content).map(Self)
    }

    /// Without `stored`, a new game.
    pub fn open(&self, stored: JsValue, unknown: JsValue, notation: Notation) -> Result<JsValue> {
        let (mut stored, unknown): (Option<StoredSave>, Option<UnknownItems>) = (read(stored)?, read(unknown)?);
        Ok(write(&self.0.open(stored.as_mut(), unknown.as_ref(), notation)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Problem[]")]
    pub fn validate(&self) -> JsValue {
        write(&tickfold_core::validate_content(&self.0))
    }
}
