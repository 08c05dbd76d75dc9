//! Dealing, and the links that need a solver or the word list.

use crate::class::homework::{Dealer, Homework};
use crate::deal::{Difficulty, by_difficulty};
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MIN_TILES};
use crate::message::message;
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use crate::play::climb::{Climb, ClimbRequest};
use crate::play::link::{FriendsWord, Link, LinkError, Parameters};
use crate::puzzle::PuzzleKind;
use crate::random::Random;
use crate::wasm::{PageResult, host};
use crate::words::{Lexicon, WordList};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Difficulty = 'easy' | 'medium' | 'hard' | 'random';
export type ClimbRequest = 'resume' | 'next' | 'restart';";

/// The link to a fresh deal for the page.
#[wasm_bindgen(js_name = dealLink)]
pub fn deal_link(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &str,
    size: usize,
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: &str,
    hidden: bool,
    language: Option<String>,
) -> PageResult<String> {
    let kind = PuzzleKind::named(kind).ok_or(Error::NotAPuzzle)?;
    if kind == PuzzleKind::Numbers && !(MIN_TILES..=MAX_PAGE_TILES).contains(&size) {
        return Err(Error::PAGE_BOARD_SIZE.into());
    }
    let difficulty = Difficulty::named(difficulty).unwrap_or(Difficulty::Random);
    let language = language.filter(|_| kind == PuzzleKind::Word).unwrap_or_default();
    let lexicon = Lexicon::of(WordList::named(&language))?;
    let link = Link::new(by_difficulty(lexicon, kind, size, difficulty, &mut fresh_random()?)?)?;
    Ok(Link { hidden: hidden && kind == PuzzleKind::Word, ..link }.to_string())
}

/// The link to what a player typed: a board, a scramble and its word, a word, or a link. A link
/// stays as it is, so that the session reads all that it says.
#[wasm_bindgen(js_name = typedLink)]
pub fn link_to_typed(text: &str) -> PageResult<String> {
    let link = Link::typed(text, &mut fresh_random()?)?;
    let is_link = Link::parse(text).as_ref() == Ok(&link);
    Ok(if is_link { text.into() } else { link.to_string() })
}

/// The link to a day's word, with a friend's count if there is one.
#[wasm_bindgen(js_name = dailyWord)]
pub fn daily_word(day: Day, language: &str, beat: Option<usize>) -> PageResult<String> {
    Ok(Link { beat, ..Link::daily_word(Lexicon::of(WordList::named(language))?, day)? }.to_string())
}

/// The link that leads a friend through a day's numbers, and then the word of one language.
#[wasm_bindgen(js_name = dayLink)]
pub fn day_link(
    day: Day,
    beat: Option<usize>,
    language: &str,
    word_beat: Option<usize>,
) -> PageResult<String> {
    let then = Some(FriendsWord { list: WordList::named(language), beat: word_beat });
    Ok(Link { beat, then, ..Link::daily_board(day)? }.to_string())
}

/// The link of a climb's board and, if a stored try is to go on, its save. `saves` has one a line.
#[wasm_bindgen(js_name = openClimb)]
pub fn open_climb(
    address: &str,
    saves: &str,
    #[wasm_bindgen(unchecked_param_type = "ClimbRequest")] request: &str,
) -> PageResult<Vec<String>> {
    let climb = Climb::read(&Parameters::parse(address)).ok_or(LinkError::NoPuzzle)?;
    let saves: Vec<_> = saves.split('\n').flat_map(Attempt::parse).collect();
    let request = match request {
        "next" => ClimbRequest::Next,
        "restart" => ClimbRequest::Restart,
        _ => ClimbRequest::Resume,
    };
    let (link, save) = climb.open(&saves, request)?;
    Ok([link.to_string()].into_iter().chain(save.map(Attempt::to_string)).collect())
}

/// The language whose word list a link names, be it a puzzle's link or a homework's.
#[wasm_bindgen(js_name = wordListIn)]
pub fn word_list_in(link: &str) -> Option<String> {
    Some(WordList::named(&Parameters::parse(link).optional("words")?)?.name.into())
}

/// Takes the files of a word list, which the site downloads apart from this module.
#[wasm_bindgen(js_name = supplyWordList)]
pub fn supply_word_list(language: &str, words: String, schedule: String, unsuitable: String) {
    if let Some(list) = WordList::named(language) {
        list.supply([words, schedule, unsuitable]);
    }
}

/// Returns the link as free play if it is not the daily that it names, and shows its word if that
/// may not be hidden.
#[wasm_bindgen(js_name = verifiedLink)]
pub fn verified_link(link: &str, day: Day) -> PageResult<String> {
    let link = Link::parse(link)?;
    // Without the word list, a genuine daily or hidden word would fail the check.
    Lexicon::of(link.puzzle.word_list())?;
    Ok(link.verified(day).to_string())
}

fn fresh_random() -> PageResult<Random> {
    host::random_bits().map(Random::new).or(Err(message!("error-unexpected")))
}

/// One pupil's puzzles, as links. `seed` is any 32 bits that their device keeps.
#[wasm_bindgen(js_name = dealHomework)]
pub fn deal_homework(link: &str, seed: u32) -> PageResult<Vec<String>> {
    let puzzles = Dealer::new(&Homework::parse(link)?)?.deal(seed)?;
    Ok(puzzles.into_iter().map(|puzzle| Link::new_unchecked(puzzle).to_string()).collect())
}
