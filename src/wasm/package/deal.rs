//! Dealing one puzzle.

use crate::deal::{Difficulty, by_difficulty};
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::wasm::{ApiResult, host, read};
use crate::words::Lexicon;
use wasm_bindgen::prelude::*;

/// Deals a puzzle of `size` tiles or letters. A random deal from a seed matches the terminal's.
#[wasm_bindgen]
pub fn deal(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] size: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Difficulty")] difficulty: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> ApiResult<String> {
    Ok(dealt(read::kind(kind)?, read::count(size, "size")?, &difficulty, &seed)?.to_string())
}

fn dealt(kind: PuzzleKind, size: usize, difficulty: &JsValue, seed: &JsValue) -> ApiResult<Puzzle> {
    let difficulty = match difficulty.is_undefined() {
        true => Difficulty::Random,
        false => Difficulty::named(&read::text(difficulty, "difficulty")?)
            .ok_or_else(|| JsError::new("The difficulty must be easy, medium, hard or random."))?,
    };
    let seed = if seed.is_undefined() { host::random_bits()? } else { read::large(seed, "seed")? };
    Ok(by_difficulty(Lexicon::ENGLISH, kind, size, difficulty, &mut Random::new(seed))?)
}
