//! The levels, in the order that they teach. Tests prove each par.

mod course;
mod translated;

use crate::numbers::gesture::Gesture;
use crate::puzzle::PuzzleKind;
use crate::words::{Transformation, WORD_LISTS, WordList};
use course::{CHAPTERS, NUMBERS, TAUGHT, WORDS};
use translated::TRANSLATED;

/// A fixed puzzle with something to teach.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// Stored results name the level by this, so it never changes and is never reused.
    pub id: &'static str,
    /// The puzzle in its clean form.
    pub puzzle: &'static str,
    /// The fewest moves.
    pub par: usize,
    /// Whether it opens with the ring view showing.
    pub ring: bool,
}

/// The key of a level's chapter.
pub fn chapter_of(level: &Level) -> &'static str {
    let id = in_english(level).id;
    let earlier = NUMBERS.iter().chain(WORDS).rev().skip_while(|other| other.id != id);
    let chapter_begun_by = |level: &Level| CHAPTERS.iter().find(|(first, _)| *first == level.id);
    earlier.filter_map(chapter_begun_by).next().map_or("", |(_, key)| key)
}

/// Which course a level is in, and its number there, from 1.
pub fn number_of(level: &Level) -> Option<(PuzzleKind, usize)> {
    let id = in_english(level).id;
    let find_in = |kind| Some((kind, 1 + of(kind).iter().position(|other| other.id == id)?));
    PuzzleKind::ALL.into_iter().find_map(find_in)
}

/// The level after this one, with words of the same list.
pub fn next(level: &Level) -> Option<&'static Level> {
    let (kind, number) = number_of(level)?;
    in_list(kind, list_of(level)).get(number)
}

/// The move that a level acts out, to show a gesture for the first time.
pub fn demonstration(level: &Level) -> Option<Transformation> {
    match in_english(level).id {
        "w01" => Some(Transformation::swap(0, 5)),
        "w02" => Some(Transformation::insert(5, 0)),
        "w03" => Some(Transformation::multiple_swap(0, 5)),
        _ => None,
    }
}

/// The solution that a level's lesson spells out, or nothing if it leaves the way to the player.
pub fn taught_solution(level: &Level) -> &'static str {
    let id = in_english(level).id;
    TAUGHT.iter().find(|(own, _)| *own == id).map_or("", |(_, moves)| moves)
}

/// The drag that a level acts out.
pub fn demonstrated_gesture(level: &Level) -> Option<Gesture> {
    match level.id {
        "n08" => Some(Gesture::Carry { tile: 2, places: -1 }),
        "n11" => Some(Gesture::Carry { tile: 7, places: -2 }),
        "n07" => Some(Gesture::Walk(3)),
        _ => None,
    }
}

/// The three short levels that are enough to begin on any puzzle of a kind.
pub fn warm_up(kind: PuzzleKind, list: Option<&WordList>) -> impl Iterator<Item = &'static Level> {
    let ids = match kind {
        PuzzleKind::Numbers => ["n08", "n11", "n26"],
        PuzzleKind::Word => ["w01", "w02", "w03"],
    };
    let own = in_list(kind, list);
    ids.into_iter().filter_map(|id| own.iter().find(|level| in_english(level).id == id))
}

/// The levels of one puzzle. The words are English.
pub fn of(kind: PuzzleKind) -> &'static [Level] {
    match kind {
        PuzzleKind::Numbers => NUMBERS,
        PuzzleKind::Word => WORDS,
    }
}

/// The levels of one puzzle, with the words of a list.
pub fn in_list(kind: PuzzleKind, list: Option<&WordList>) -> &'static [Level] {
    let index = WORD_LISTS.iter().position(|own| Some(own) == list);
    index.filter(|_| kind == PuzzleKind::Word).map_or(of(kind), |index| &TRANSLATED[index])
}

/// Every level, in every language.
pub fn all() -> impl Iterator<Item = &'static Level> {
    [NUMBERS, WORDS, TRANSLATED.as_flattened()].into_iter().flatten()
}

/// The level with this id, in any language.
pub fn find(id: &str) -> Option<&'static Level> {
    all().find(|level| level.id == id)
}

/// The word list that a translated level comes from, and the English level that it matches.
fn origin(level: &Level) -> Option<(&'static WordList, &'static Level)> {
    let index = TRANSLATED.as_flattened().iter().position(|other| other.id == level.id)?;
    Some((&WORD_LISTS[index / WORDS.len()], &WORDS[index % WORDS.len()]))
}

pub fn list_of(level: &Level) -> Option<&'static WordList> {
    origin(level).map(|(list, _)| list)
}

/// The English level that has the same par and lesson. For an English level that is itself.
pub fn in_english(level: &Level) -> &Level {
    origin(level).map_or(level, |(_, english)| english)
}
