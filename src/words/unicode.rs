//! Splitting text into letters, and taking their accents off.

/// Puts text in lower case and composed form (NFC), and splits it into grapheme clusters.
pub fn split_letters(text: &str) -> Vec<String> {
    // Starting a segmenter is slow, and ASCII does not need one.
    match text.is_ascii() {
        true => text.chars().map(|letter| letter.to_ascii_lowercase().into()).collect(),
        false => graphemes(text),
    }
}

/// Drops the accents of Latin, Greek and Cyrillic letters, and the vowel signs of Arabic ones.
pub fn without_accents(text: &str) -> String {
    let is_accent = |c| matches!(c, '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}');
    if text.is_ascii() { text.into() } else { decomposed(text).replace(is_accent, "") }
}

#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn graphemes(text: &str) -> Vec<String> {
    use unicode_normalization::UnicodeNormalization;
    use unicode_segmentation::UnicodeSegmentation;

    let composed: String = text.to_lowercase().nfc().collect();
    composed.graphemes(true).map(String::from).collect()
}

#[cfg(target_arch = "wasm32")]
use intl::{decomposed, graphemes};

/// Rust's Unicode tables would double the page's first download, so wasm uses the host's.
#[cfg(target_arch = "wasm32")]
mod intl {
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

    pub fn decomposed(text: &str) -> String {
        text_of(text).normalize("NFD").as_string().unwrap_or_default()
    }

    pub fn graphemes(text: &str) -> Vec<String> {
        let composed = text_of(text).to_lower_case().normalize("NFC");
        list_of(Segmenter::new().segment(&composed)).iter().map(Segment::text).collect()
    }
}
