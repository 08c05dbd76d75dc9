//! Setting and marking a class's work, for the terminal, the page and the npm package alike.
//!
//! ```
//! use reverse_puzzle::class::{Verdict, check};
//! use reverse_puzzle::{solve, words::Counting};
//!
//! let puzzle = "3 1 2 4".parse()?;
//! let mark = check(&puzzle, "S, then A.", Counting::FromOne, |puzzle| solve(puzzle, u64::MAX));
//! assert_eq!((mark.verdict, mark.moves, mark.par), (Verdict::Solved, Some(2), Some(2)));
//! # Ok::<(), reverse_puzzle::Error>(())
//! ```

pub(crate) mod answers;
pub(crate) mod assignment;
mod cell;
pub(crate) mod class_list;
pub(crate) mod columns;
pub(crate) mod content;
mod deal_request;
mod error;
pub mod homework;
pub(crate) mod layout;
mod link_list;
pub(crate) mod mark;
pub(crate) mod marking;
mod reading;
pub(crate) mod remark;
mod rows;
pub(crate) mod sheet;
pub(crate) mod table;
mod word_list;

pub(crate) use answers::check_layout;
pub(crate) use cell::read_puzzle;
pub use deal_request::{DealError, DealRequest};
pub use error::TableError;
pub(crate) use mark::usual_search;
pub use mark::{Mark, Verdict, check};
pub use word_list::read_words;
