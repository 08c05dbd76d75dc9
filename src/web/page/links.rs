//! Finding the puzzle to open.

use crate::limits::{MAX_PAGE_TILES, MIN_TILES};
use crate::play::calendar::{self, Day};
use crate::play::link::Link;
use crate::play::{Address, levels};
use crate::puzzle::PuzzleKind;
use crate::web::write::{array, object};
use crate::web::{Answer, split_letters};
use crate::words::list;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface LinkInfo { puzzle: string; needsChecking: boolean }
export interface LevelInfo { id: string; par: number; link: string }
export interface Chapter { name: string; levels: LevelInfo[] }";

/// Reads a link, or throws with the reason. Saves are stored under its `puzzle`.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "LinkInfo")]
pub fn read_link(text: &str) -> Answer {
    let link = Address::parse(text, split_letters)?.link;
    Ok(object(&[
        ("puzzle", link.plain().to_string().into()),
        ("needsChecking", link.needs_checking().into()),
    ]))
}

/// An address with its link replaced by what is left of that link after checking.
#[wasm_bindgen(js_name = withCheckedLink)]
pub fn with_checked_link(address: &str, checked: &str) -> Answer<String> {
    let link = Link::parse(checked, split_letters)?;
    Ok(Address { link, ..Address::parse(address, split_letters)? }.to_string())
}

/// Whether a link asks for the game alone.
#[wasm_bindgen(js_name = isEmbedded)]
pub fn is_embedded(text: &str) -> bool {
    Address::is_embedded(text)
}

/// The levels of the word puzzle or of the numbers, by chapter.
#[wasm_bindgen(unchecked_return_type = "Chapter[]")]
pub fn chapters(of_words: bool) -> JsValue {
    let describe = |level: &'static levels::Level| {
        let link = Link::level(level, split_letters).map(|link| link.to_string()).ok();
        object(&[("id", level.id.into()), ("par", level.par.into()), ("link", link.into())])
    };
    array(levels::chapters(kind(of_words)).map(|chapter| {
        let levels = array(chapter.levels.iter().map(describe));
        object(&[("name", chapter.name.into()), ("levels", levels)])
    }))
}

/// The sizes that the page can deal.
#[wasm_bindgen(js_name = sizesToDeal, unchecked_return_type = "number[]")]
pub fn sizes_to_deal(of_words: bool) -> JsValue {
    array(if of_words { list::LENGTHS } else { MIN_TILES..=MAX_PAGE_TILES })
}

/// The number of a date's daily puzzles. January is month 1.
#[wasm_bindgen(js_name = dayNumber)]
pub fn day_number(year: u16, month: u8, day: u8) -> Answer<Day> {
    calendar::day_number(year, month, day).ok_or_else(|| JsError::new("There is no such date."))
}

fn kind(is_word: bool) -> PuzzleKind {
    if is_word { PuzzleKind::Word } else { PuzzleKind::Numbers }
}
