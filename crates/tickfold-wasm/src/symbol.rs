//! Ids as numbers. Decoding a string costs more than evaluating a whole game, so strings stay in JavaScript.

use std::cell::RefCell;
use std::fmt;

use js_sys::Array;
use serde::{Serialize, Serializer};
use strum::VariantArray;
use tickfold_core::{Id, Reserved};
use wasm_bindgen::prelude::*;

/// A position in the caller's array of names, which starts with the reserved ids and then the empty string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(pub u32);

thread_local! {
    static NAMES: RefCell<Array> = RefCell::default();
}

/// Sets the array that spells symbols in errors and results, until the next call of this function.
#[wasm_bindgen(js_name = useNames)]
pub fn use_names(#[wasm_bindgen(unchecked_param_type = "readonly string[]")] names: Array) {
    NAMES.set(names);
}

impl Symbol {
    fn name(self) -> JsValue {
        NAMES.with_borrow(|names| names.get(self.0))
    }
}

impl Id for Symbol {
    fn reserved(&self) -> Option<Reserved> {
        Reserved::VARIANTS.get(self.0 as usize).copied()
    }

    fn is_empty(&self) -> bool {
        self.0 as usize == Reserved::VARIANTS.len()
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().as_string().unwrap_or_default())
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&self.name(), serializer)
    }
}
