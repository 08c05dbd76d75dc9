//! What the browser or Node provides: letters, entropy and a clock.

use super::Answer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new() -> Segmenter;
    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &Text) -> JsValue;
    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    fn list_of(segments: JsValue) -> Vec<Segment>;

    type Text;
    #[wasm_bindgen(js_name = String)]
    fn text_of(text: &str) -> Text;
    #[wasm_bindgen(method, js_name = toLowerCase)]
    fn to_lower_case(this: &Text) -> Text;
    #[wasm_bindgen(method)]
    fn normalize(this: &Text, form: &str) -> Text;

    type Segment;
    #[wasm_bindgen(method, getter, js_name = segment)]
    fn text(this: &Segment) -> String;
}

/// The [`Splitter`](crate::words::Splitter) that uses the host's Unicode tables.
pub fn split_letters(text: &str) -> Vec<String> {
    // Starting a segmenter is slow, and ASCII has no use for one.
    if text.is_ascii() {
        return text.chars().map(|letter| letter.to_ascii_lowercase().into()).collect();
    }
    let composed = text_of(text).to_lower_case().normalize("NFC");
    list_of(Segmenter::new().segment(&composed)).iter().map(Segment::text).collect()
}

pub fn random_bits() -> Answer<u64> {
    getrandom::u64().map_err(|_| JsError::new("This browser gives no random numbers."))
}

/// A test that stays true for so many milliseconds.
#[cfg(feature = "solver-bindings")]
pub fn for_milliseconds(allowed: f64) -> Answer<impl Fn() -> bool> {
    // A worker and Node have no `window` to ask.
    let clock = js_sys::Reflect::get(&js_sys::global(), &"performance".into());
    let clock: web_sys::Performance =
        clock.map_err(|_| JsError::new("This host has no clock."))?.unchecked_into();
    let began = clock.now();
    Ok(move || clock.now() - began < allowed)
}
