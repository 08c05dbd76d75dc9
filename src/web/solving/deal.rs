//! Dealing, and the links that need a solver or the word list.

use crate::coach::exercise;
use crate::deal::{Difficulty, by_difficulty, by_difficulty_from, for_race};
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MIN_TILES};
use crate::message::message;
use crate::play::calendar::Day;
use crate::play::link::{Link, parameter};
use crate::play::{Address, Practice};
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::web::{Answer, Reply, host, read};
use crate::words::{Lexicon, WordList};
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
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &str,
    size: usize,
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: &str,
    hidden: bool,
    language: Option<String>,
) -> Reply<String> {
    let kind = PuzzleKind::named(kind).ok_or(Error::NotAPuzzle)?;
    if kind == PuzzleKind::Numbers && !(MIN_TILES..=MAX_PAGE_TILES).contains(&size) {
        return Err(Error::PAGE_BOARD_SIZE.into());
    }
    let difficulty = Difficulty::named(difficulty).unwrap_or(Difficulty::Random);
    let language = language.filter(|_| kind == PuzzleKind::Word).unwrap_or_default();
    let lexicon = Lexicon::of(WordList::named(&language))?;
    let link =
        Link::new(by_difficulty_from(lexicon, kind, size, difficulty, &mut fresh_random()?)?)?;
    Ok(Link { hidden: hidden && kind == PuzzleKind::Word, ..link }.to_string())
}

/// The link to a fresh board for a race.
#[wasm_bindgen(js_name = raceLink)]
pub fn race_link(size: usize) -> Reply<String> {
    Ok(Link::new(for_race(size, &mut fresh_random()?)?)?.to_string())
}

/// The link to a fresh short exercise.
#[wasm_bindgen(js_name = exerciseLink)]
pub fn exercise_link(name: &str) -> Reply<String> {
    let practice = Practice::named(name).ok_or(Error::LINK_EXERCISE)?;
    let link = Link::new(exercise(practice, &mut fresh_random()?))?;
    Ok(Address { practice: Some(practice), ..link.into() }.to_string())
}

/// The link to what a player typed: a board, a scramble and its word, a word, or a link. A link
/// stays as it is, so that all it says reaches the one way into a game.
#[wasm_bindgen(js_name = typedLink)]
pub fn link_to_typed(text: &str) -> Reply<String> {
    let link = Link::typed(text, host::split_letters, &mut fresh_random()?)?;
    let is_link = Link::parse(text, host::split_letters).as_ref() == Ok(&link);
    Ok(if is_link { text.into() } else { link.to_string() })
}

/// The link to a day's word.
#[wasm_bindgen(js_name = dailyWord)]
pub fn daily_word(day: Day, language: &str) -> Reply<String> {
    Ok(Link::daily_word(Lexicon::of(WordList::named(language))?, day)?.to_string())
}

/// The language whose word list a link names, be it a puzzle's link or a homework's.
#[wasm_bindgen(js_name = wordListIn)]
pub fn word_list_in(link: &str) -> Option<String> {
    Some(WordList::named(&parameter(link, "words").ok()??)?.name.into())
}

/// Takes the files of a word list, which the site downloads apart from this module.
#[wasm_bindgen(js_name = supplyWordList)]
pub fn supply_word_list(language: &str, words: String, schedule: String, unsuitable: String) {
    if let Some(list) = WordList::named(language) {
        list.supply([words, schedule, unsuitable]);
    }
}

/// A link without any false claim to be a daily or a word that can be hidden.
#[wasm_bindgen(js_name = checkedLink)]
pub fn checked_link(link: &str, day: Day) -> Reply<String> {
    let link = Link::parse(link, host::split_letters)?;
    // Without its list, a true claim would be dropped.
    Lexicon::of(link.puzzle.word_list())?;
    Ok(link.checked(day).to_string())
}

fn fresh_random() -> Reply<Random> {
    host::random_bits().map(Random::new).or(Err(message!("error-unexpected")))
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
