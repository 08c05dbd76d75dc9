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

// Some of what is here serves only the teacher's page.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "solver-bindings")), allow(dead_code))]

mod answers;
pub(crate) mod assignment;
mod cell;
pub(crate) mod class_list;
pub(crate) mod columns;
pub(crate) mod content;
mod error;
mod handout;
pub mod homework;
pub(crate) mod layout;
mod link_list;
mod mark;
mod marker;
pub(crate) mod marking;
mod order;
mod reading;
pub(crate) mod remark;
mod rows;
pub(crate) mod sheet;
pub(crate) mod table;
mod word_list;

pub use answers::{Answer, read_answers};
pub use cell::read_puzzle;
pub use class_list::read_names;
pub use error::FileError;
pub use handout::{Handout, handouts_csv};
pub use mark::{Mark, Summary, Verdict, marks_csv};
pub use marker::Marker;
pub use order::{Order, Refusal};
pub use word_list::read_words;
#[cfg(any(not(target_arch = "wasm32"), feature = "solver-bindings"))]
pub(crate) use {answers::check as check_layout, marker::usual_search};
