//! Values through serde. tsify's own conversions would leak on each bad input.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tickfold_core::{Amount, Error, ErrorCode, Notation, Problem, limits};
use wasm_bindgen::prelude::*;

/// Thrown as a plain `Problem`, which is how the package tells a refusal from a crash.
pub struct Refused(JsValue);

pub type Result<T> = std::result::Result<T, Refused>;

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        Self(write(error.problem()))
    }
}

impl From<Refused> for JsValue {
    fn from(refused: Refused) -> Self {
        refused.0
    }
}

/// The package has checked the types against the declarations, so this fails only if those are wrong.
pub fn read<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|_| {
        let (path, message) = ("input".to_owned(), "input doesn't have the declared shape".to_owned());
        Refused(write(&Problem { code: ErrorCode::InvalidType, path, message, column: None }))
    })
}

/// For what may be left out, as options may.
pub fn read_or_default<T: DeserializeOwned + Default>(value: JsValue) -> Result<T> {
    if value.is_undefined() { Ok(T::default()) } else { read(value) }
}

pub fn write<T: Serialize + ?Sized>(value: &T) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// What a `Decimal` holds for an amount in a result.
#[wasm_bindgen(js_name = partsOf)]
pub fn parts_of(notation: Notation, amount: JsValue) -> Result<js_sys::Array> {
    let [m, e] = notation.to_parts(read::<Amount>(amount)?);
    Ok(js_sys::Array::of2(&m.into(), &e.into()))
}

/// The most entries of each list, so that a longer one is refused before it is read.
#[derive(Serialize, tsify::Tsify)]
pub struct Limits {
    buildings: usize,
    upgrades: usize,
    modifiers: usize,
    problems: usize,
}

#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> JsValue {
    write(&Limits {
        buildings: limits::BUILDINGS,
        upgrades: limits::UPGRADES,
        modifiers: limits::MODIFIERS,
        problems: limits::PROBLEMS,
    })
}
