//! Plain JavaScript objects and arrays. By hand, because serde would add a fifth to the page.

use crate::puzzle::Move;
use crate::record::Win;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Entry { key: string; text: string }";

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &JsValue::from_str(name), value).unwrap_throw();
    }
    object.into()
}

pub fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

/// Something to store, and the key to store it under.
pub fn entry(key: String, text: String) -> JsValue {
    object(&[("key", key.into()), ("text", text.into())])
}

pub fn win_entry(win: &Win) -> JsValue {
    entry(win.key(), win.to_string())
}

/// A move as players read and hear it.
pub fn move_name(step: Move) -> String {
    match step {
        Move::Numbers(reversal) => reversal.name().into(),
        Move::Word(transformation) => {
            let mut name = transformation.to_string();
            name.get_mut(..1).map(str::make_ascii_uppercase);
            name
        }
    }
}
