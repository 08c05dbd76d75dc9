//! Finding the puzzle to open.

use crate::play::link::Link;
use crate::play::{calendar, levels};
use crate::puzzle::PuzzleKind;
use crate::random::Random;
use crate::web::write::object;
use crate::web::{Answer, host, read, split_letters};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface LinkInfo { text: string; saveKey: string; isReplay: boolean; needsChecking: boolean }";

/// Reads a link, or throws with the reason.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "LinkInfo")]
pub fn read_link(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Answer {
    let link = read::link(text)?;
    Ok(object(&[
        ("text", link.to_string().into()),
        ("saveKey", link.plain().to_string().into()),
        ("isReplay", (!link.moves.is_empty()).into()),
        ("needsChecking", link.needs_checking().into()),
    ]))
}

/// The link to a board or word that the player typed.
#[wasm_bindgen(js_name = typedLink)]
pub fn typed_link(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Answer<String> {
    let random = &mut Random::new(host::random_bits()?);
    Ok(Link::typed(&read::text(text, "puzzle")?, split_letters, random)?.to_string())
}

/// Where a first visit starts.
#[wasm_bindgen(js_name = firstLevelLink)]
pub fn first_level_link() -> Answer<String> {
    Ok(Link::level(&levels::of(PuzzleKind::Numbers)[0], split_letters)?.to_string())
}

/// The number of a date's daily puzzles. January is month 1.
#[wasm_bindgen(js_name = dayNumber)]
pub fn day_number(
    #[wasm_bindgen(unchecked_param_type = "number")] year: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] month: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] day: &JsValue,
) -> Answer<i32> {
    let year = read::below(year, "year", 1 << 16)? as u16;
    let (month, day) = (read::below(month, "month", 13)? as u8, read::below(day, "day", 32)? as u8);
    calendar::day_number(year, month, day).ok_or_else(|| JsError::new("There is no such date."))
}
