//! Finding the puzzle to open.

use crate::class::homework::{HandIn, Homework};
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MIN_TILES};
use crate::numbers::Reversal;
use crate::play::calendar::{self, Day};
use crate::play::climb::Climb;
use crate::play::levels;
use crate::play::link::{self, Link, Parameters};
use crate::puzzle::{Move, PuzzleKind};
use crate::wasm::PageResult;
use crate::wasm::write::{array, object};
use crate::words::WordList;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    "export interface LevelInfo { id: string; par: number; link: string; chapter: string }";

/// The part of the page's address that is meant as a link, or nothing.
#[wasm_bindgen(js_name = linkIn)]
pub fn link_in(query: &str, fragment: &str) -> String {
    link::link_in(query, fragment).into()
}

/// Whether a text holds the link of a homework or of a hand-in, even a broken one.
#[wasm_bindgen(js_name = isAboutHomework)]
pub fn is_about_homework(text: &str) -> bool {
    Homework::appears_in(text) || HandIn::appears_in(text)
}

/// If a text holds the link of a climb, the start of the links of all its saves.
#[wasm_bindgen(js_name = climbIn)]
pub fn climb_in(text: &str) -> Option<String> {
    Climb::read(&Parameters::parse(text)).map(Climb::address)
}

/// Whether a link asks for the game alone.
#[wasm_bindgen(js_name = isEmbedded)]
pub fn is_embedded(text: &str) -> bool {
    Parameters::parse(text).has("embed")
}

/// The language whose words a language plays: itself, or else English.
#[wasm_bindgen(js_name = wordListFor)]
pub fn word_list_for(language: &str) -> String {
    WordList::named(language).map_or("en", |list| list.name).into()
}

/// The levels of one puzzle, in order, with a language's words.
#[wasm_bindgen(js_name = levelsOf, unchecked_return_type = "LevelInfo[]")]
pub fn levels_of(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &str,
    language: Option<String>,
) -> JsValue {
    let list = language.and_then(|tag| WordList::named(&tag));
    array(levels::in_list(kind_named(kind), list).iter().map(|level| {
        object(&[
            ("id", level.id.into()),
            ("par", level.par.into()),
            ("link", level_link(level).into()),
            ("chapter", levels::chapter_of(level).into()),
        ])
    }))
}

/// The links of the three short levels that a newcomer is offered.
#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &str,
    language: Option<String>,
) -> Vec<String> {
    let list = language.and_then(|tag| WordList::named(&tag));
    levels::warm_up(kind_named(kind), list).filter_map(level_link).collect()
}

/// The link to a day's numbers. Its word needs the dealer.
#[wasm_bindgen(js_name = dailyBoard)]
pub fn daily_board(day: Day) -> PageResult<String> {
    Ok(Link::daily_board(day)?.to_string())
}

/// The sizes that the page can deal.
#[wasm_bindgen(js_name = sizesToDeal, unchecked_return_type = "number[]")]
pub fn sizes_to_deal(#[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &str) -> JsValue {
    array(match kind_named(kind) {
        PuzzleKind::Numbers => MIN_TILES..=MAX_PAGE_TILES,
        PuzzleKind::Word => crate::limits::LISTED_LENGTHS,
    })
}

/// For each move of the numbers puzzle, where each tile comes from. The lesson plays with these on
/// a board that no game accepts.
#[wasm_bindgen(js_name = reversalSources, unchecked_return_type = "number[][]")]
pub fn reversal_sources(size: usize) -> JsValue {
    let sources = |reversal| array(Move::Numbers(reversal).sources(size).unwrap_or_default());
    array(Reversal::ALL.map(sources))
}

/// The number of a date's daily puzzles. January is month 1.
#[wasm_bindgen(js_name = dayNumber)]
pub fn day_number(year: u16, month: u8, day: u8) -> PageResult<Day> {
    Ok(calendar::day_number(year, month, day).ok_or(Error::NoSuchDay)?)
}

fn level_link(level: &'static levels::Level) -> Option<String> {
    Link::level(level).ok().map(|link| link.to_string())
}

fn kind_named(name: &str) -> PuzzleKind {
    PuzzleKind::named(name).unwrap_or(PuzzleKind::Numbers)
}
