//! Care in writing over what is stored.

use crate::record::{self, Win};
use crate::web::{Answer, read};
use wasm_bindgen::prelude::*;

/// Whether stored text comes from a later release, and so must be left as it is.
#[wasm_bindgen(js_name = isNewer)]
pub fn is_newer(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Answer<bool> {
    Ok(record::is_newer(&read::stored(text)?))
}

/// What to store for two wins with the same key.
#[wasm_bindgen(js_name = mergeWins)]
pub fn merge_wins(
    #[wasm_bindgen(unchecked_param_type = "string")] stored: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] fresh: &JsValue,
) -> Answer<String> {
    Ok(read::stored(stored)?.parse::<Win>()?.merge(read::stored(fresh)?.parse()?).to_string())
}
