//! Dealing, and the links that need a solver or the word list.

use crate::deal::{Difficulty, by_difficulty, for_race};
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MIN_TILES};
use crate::play::link::Link;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::web::write::array;
use crate::web::{Answer, host, read};
use crate::words::list;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type PuzzleKind = 'numbers' | 'word';
export type Difficulty = 'easy' | 'medium' | 'hard' | 'random';";

/// Deals a puzzle of `size` tiles or letters. A random deal from a seed matches the terminal's.
#[wasm_bindgen]
pub fn deal(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Difficulty")] difficulty: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Answer<String> {
    Ok(dealt(read::kind(kind)?, read::count(size, "size")?, &difficulty, &seed)?.to_string())
}

/// The link to a fresh deal for the page.
#[wasm_bindgen(js_name = dealLink)]
pub fn deal_link(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: &JsValue,
    hidden: bool,
) -> Answer<String> {
    let (kind, size) = (read::kind(kind)?, read::count(size, "size")?);
    if kind == PuzzleKind::Numbers && !(MIN_TILES..=MAX_PAGE_TILES).contains(&size) {
        return Err(Error::PAGE_BOARD_SIZE.into());
    }
    let link = Link::new(dealt(kind, size, difficulty, &JsValue::UNDEFINED)?)?;
    Ok(Link { hidden: hidden && kind == PuzzleKind::Word, ..link }.to_string())
}

/// The link to a fresh board for a race.
#[wasm_bindgen(js_name = raceLink)]
pub fn race_link(size: usize) -> Answer<String> {
    Ok(Link::new(for_race(size, &mut Random::new(host::random_bits()?))?)?.to_string())
}

/// The link to what a player typed: a board, a scramble and its word, a word, or a link.
#[wasm_bindgen(js_name = typedLink)]
pub fn link_to_typed(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Answer<String> {
    let random = &mut Random::new(host::random_bits()?);
    Ok(Link::typed(&read::text(text, "puzzle")?, host::split_letters, random)?.to_string())
}

/// The sizes that the page can deal.
#[wasm_bindgen(js_name = dealSizes, unchecked_return_type = "number[]")]
pub fn deal_sizes(#[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue) -> Answer {
    Ok(array(match read::kind(kind)? {
        PuzzleKind::Numbers => MIN_TILES..=MAX_PAGE_TILES,
        PuzzleKind::Word => list::LENGTHS,
    }))
}

/// The link to a day's puzzle.
#[wasm_bindgen(js_name = dailyLink)]
pub fn daily_link(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] day: &JsValue,
) -> Answer<String> {
    Ok(Link::daily(read::kind(kind)?, read::day(day)?)?.to_string())
}

/// A link without any false claim to be a daily or a word that can be hidden.
#[wasm_bindgen(js_name = checkedLink)]
pub fn checked_link(
    #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] today: &JsValue,
) -> Answer<String> {
    Ok(read::link(link)?.checked(read::day(today)?).to_string())
}

fn dealt(kind: PuzzleKind, size: usize, difficulty: &JsValue, seed: &JsValue) -> Answer<Puzzle> {
    let difficulty = match difficulty.is_undefined() {
        true => Difficulty::Random,
        false => Difficulty::named(&read::text(difficulty, "difficulty")?)
            .ok_or_else(|| JsError::new("The difficulty must be easy, medium, hard or random."))?,
    };
    let seed = if seed.is_undefined() { host::random_bits()? } else { read::large(seed, "seed")? };
    Ok(by_difficulty(kind, size, difficulty, &mut Random::new(seed))?)
}
