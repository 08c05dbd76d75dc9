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

pub(crate) mod assignment;
mod deal_request;
mod error;
pub(crate) mod grading;
pub mod homework;
pub(crate) mod import;
pub(crate) mod lost_key;
pub(crate) mod program;

pub use deal_request::{DealError, DealRequest};
pub use error::TableError;
pub(crate) use grading::usual_search;
pub use grading::{Mark, check};
pub(crate) use import::read_puzzle;
pub use import::{Verdict, read_words};
