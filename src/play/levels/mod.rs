//! The levels, in the order that they teach. Tests prove each par.

mod course;
mod english;
mod twins;

use crate::numbers::gesture::Gesture;
use crate::puzzle::PuzzleKind;
use crate::words::{Transformation, WORD_LISTS, WordList};
use course::{NUMBERS, OPENINGS, Opening, WORDS};
use twins::TWINS;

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
    /// Its one idea, in a sentence or two.
    pub lesson: &'static str,
}

/// A run of levels that teach one idea.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// What it teaches, in a few words.
    pub name: &'static str,
    /// Its levels, in order.
    pub levels: &'static [Level],
}

/// The chapters of one puzzle. Together they hold each of its levels once.
pub fn chapters(kind: PuzzleKind) -> impl Iterator<Item = Chapter> {
    let chapters = of(kind).chunk_by(|_, next| opened_by(next).is_none());
    chapters.map(|levels| Chapter { name: opened_by(&levels[0]).map_or("", |at| at.name), levels })
}

/// The key of a level's chapter.
pub(crate) fn chapter_of(level: &Level) -> &'static str {
    let level = twin(level);
    let back_from_it = NUMBERS.iter().chain(WORDS).rev().skip_while(|other| other.id != level.id);
    back_from_it.filter_map(opened_by).next().map_or("", |opening| opening.key)
}

fn opened_by(level: &Level) -> Option<&'static Opening> {
    OPENINGS.iter().find(|opening| opening.level == level.id)
}

/// The move that a level acts out, to show a gesture for the first time.
pub fn demonstration(level: &Level) -> Option<Transformation> {
    match twin(level).id {
        "w01" => Some(Transformation::swap(0, 5)),
        "w02" => Some(Transformation::insert(5, 0)),
        "w03" => Some(Transformation::multiple_swap(0, 5)),
        _ => None,
    }
}

/// The drag that a level acts out.
pub(crate) fn demonstrated_gesture(level: &Level) -> Option<Gesture> {
    match level.id {
        "n08" => Some(Gesture::Carry { tile: 2, places: -1 }),
        "n11" => Some(Gesture::Carry { tile: 7, places: -2 }),
        "n07" => Some(Gesture::Walk(3)),
        _ => None,
    }
}

/// The three short levels that are enough to begin on any puzzle of a kind.
pub(crate) fn warm_up(
    kind: PuzzleKind,
    list: Option<&WordList>,
) -> impl Iterator<Item = &'static Level> {
    let ids = match kind {
        PuzzleKind::Numbers => ["n08", "n11", "n26"],
        PuzzleKind::Word => ["w01", "w02", "w03"],
    };
    let own = in_list(kind, list);
    ids.into_iter().filter_map(|id| own.iter().find(|level| twin(level).id == id))
}

/// The levels of one puzzle. The words are English.
pub fn of(kind: PuzzleKind) -> &'static [Level] {
    match kind {
        PuzzleKind::Numbers => NUMBERS,
        PuzzleKind::Word => WORDS,
    }
}

/// The levels of one puzzle, with the words of a list.
pub(crate) fn in_list(kind: PuzzleKind, list: Option<&WordList>) -> &'static [Level] {
    let index = WORD_LISTS.iter().position(|own| Some(own) == list);
    index.filter(|_| kind == PuzzleKind::Word).map_or(of(kind), |index| &TWINS[index])
}

/// Every level, in every language.
pub(crate) fn all() -> impl Iterator<Item = &'static Level> {
    [NUMBERS, WORDS, TWINS.as_flattened()].into_iter().flatten()
}

/// The level with this id, in any language.
pub fn find(id: &str) -> Option<&'static Level> {
    all().find(|level| level.id == id)
}

/// The list that a level's word comes from, and the English level in its place.
fn origin(level: &Level) -> Option<(&'static WordList, &'static Level)> {
    let index = TWINS.as_flattened().iter().position(|other| other.id == level.id)?;
    Some((&WORD_LISTS[index / WORDS.len()], &WORDS[index % WORDS.len()]))
}

pub(crate) fn list_of(level: &Level) -> Option<&'static WordList> {
    origin(level).map(|(list, _)| list)
}

/// The level whose lesson this one shares, which is itself unless it is another language's.
pub(crate) fn twin(level: &Level) -> &Level {
    origin(level).map_or(level, |(_, twin)| twin)
}
