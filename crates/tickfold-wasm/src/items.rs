//! Items and content, read part by part from the same object. Serde's own way with flattened parts buffers every field
//! first, and reads each type a second time from that buffer: slower, and a tenth of the module's size.

use js_sys::{Array, Reflect};
use serde::de::DeserializeOwned;
use tickfold_core::{Building, Content, Item, Upgrade};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, read_or_default};

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

fn field<T: DeserializeOwned + Default>(object: &JsValue, key: &str) -> Result<T> {
    read_or_default(get(object, key))
}

fn building(data: JsValue) -> Result<Building> {
    Ok(Building { base_price: field(&data, "basePrice")?, rules: read(data.clone())?, terms: read(data)? })
}

fn upgrade(data: JsValue) -> Result<Upgrade> {
    Ok(Upgrade {
        price: field(&data, "price")?,
        resets: field(&data, "resets")?,
        keeps: field(&data, "keeps")?,
        rules: read(data.clone())?,
        terms: read(data)?,
    })
}

/// A building, or else an upgrade, which is what has effects.
pub fn item(data: JsValue) -> Result<Item> {
    if get(&data, "effects").is_undefined() { building(data).map(Item::from) } else { upgrade(data).map(Item::from) }
}

pub fn content(data: &JsValue) -> Result<Content> {
    let mut content = Content {
        buildings: Vec::new(),
        upgrades: Vec::new(),
        resources: field(data, "resources")?,
        stats: field(data, "stats")?,
        start: field(data, "start")?,
    };
    for data in Array::from(&get(data, "buildings")) {
        content.buildings.push(building(data)?);
    }
    for data in Array::from(&get(data, "upgrades")) {
        content.upgrades.push(upgrade(data)?);
    }
    Ok(content)
}
