//! What the browser or Node provides: random numbers and a clock.

use super::ApiResult;
use wasm_bindgen::prelude::*;

pub fn random_bits() -> ApiResult<u64> {
    getrandom::u64().map_err(|_| JsError::new("This browser gives no random numbers."))
}

/// Returns a function that gives true until so many milliseconds have passed.
#[cfg(feature = "solver-bindings")]
pub fn for_milliseconds(allowed: f64) -> ApiResult<impl Fn() -> bool> {
    // A worker and Node have no `window` to ask.
    let clock = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
    let clock: web_sys::Performance =
        clock.map_err(|_| JsError::new("This host has no clock."))?.unchecked_into();
    let began = clock.now();
    Ok(move || clock.now() - began < allowed)
}
