//! Setting and marking a class's work, for the terminal, the page and the npm package alike.
//!
//! ```
//! # #[cfg(not(target_arch = "wasm32"))] {
//! use reverse_puzzle::class::{Marker, Verdict, read_answers};
//! use reverse_puzzle::words::{Counting, split_letters};
//!
//! let mut marker = Marker::new(Counting::FromOne, split_letters);
//! let mark = marker.mark(&read_answers("Name;Puzzle;Answer\nAda;3 1 2 4;S, then A.")?[0]);
//! assert_eq!((mark.verdict, mark.moves, mark.par), (Verdict::Solved, Some(2), Some(2)));
//! # }
//! # Ok::<(), reverse_puzzle::class::FileError>(())
//! ```

mod answers;
mod cell;
pub(crate) mod columns;
mod error;
mod handout;
mod lists;
mod mark;
mod marker;
mod order;
mod reading;
pub(crate) mod table;

pub use answers::{Answer, read_answers};
pub use cell::read_puzzle;
pub use error::FileError;
pub use handout::{Handout, handouts_csv};
pub use lists::{read_names, read_words};
pub use mark::{Mark, Summary, Verdict, marks_csv};
pub use marker::Marker;
pub use order::{Order, Refusal};
