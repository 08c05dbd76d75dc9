//! All that the page's own module knows of homework.

use crate::class::homework::{HandIn, Homework};
use wasm_bindgen::prelude::*;

/// Whether a text is meant as the link of a homework or a hand-in, be it a good one or not.
#[wasm_bindgen(js_name = isAboutHomework)]
pub fn is_about_homework(text: &str) -> bool {
    Homework::is_meant(text) || HandIn::is_meant(text)
}
