//! The word puzzle: restore a scrambled word with swap, insert and multipleSwap.

mod deal;
mod lexicon;
pub mod list;
mod scramble;
mod solver;
mod spelling;
mod transformation;
#[cfg(not(target_arch = "wasm32"))]
mod unicode;

pub use deal::{deal, scramble};
pub(crate) use deal::{deal_from, scramble_listed, scramble_with};
pub(crate) use lexicon::{Lexicon, WORD_LISTS, WordList};
pub use scramble::{Scramble, Splitter};
pub use solver::Solver;
pub use spelling::own_word;
pub use transformation::{Counting, Kind, Transformation};
#[cfg(not(target_arch = "wasm32"))]
pub use unicode::split_letters;
