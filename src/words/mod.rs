//! The word puzzle: restore a scrambled word with swap, insert and multipleSwap.

mod deal;
mod lexicon;
mod scramble;
mod solver;
mod spelling;
mod transformation;
mod unicode;

pub(crate) use deal::{deal, deal_from, scramble, scramble_listed, scramble_with};
pub(crate) use lexicon::{Lexicon, WORD_LISTS, WordList};
pub use scramble::Scramble;
pub(crate) use solver::Solver;
pub(crate) use spelling::own_word;
pub use transformation::{Counting, Kind, Transformation};
pub(crate) use unicode::{split_letters, without_accents};
