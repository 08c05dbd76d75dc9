//! Turns solutions into steps and reasons that a person can hold in mind. See docs/par.md.
//!
//! ```
//! use reverse_puzzle::{Puzzle, coach};
//!
//! let puzzle = Puzzle::Numbers("3 4 5 6 1 2 7".parse()?);
//! let steps = coach::steps(&puzzle, &puzzle.parse_moves("ASAS")?)?;
//! assert_eq!(steps[0].tile(), Some(7));
//! assert!(steps[0].text().ends_with("carry the 7 past the 2 and the 1."));
//! # Ok::<(), reverse_puzzle::Error>(())
//! ```

pub(crate) mod choice;
pub(crate) mod gestures;
pub(crate) mod hint;
mod letters;
pub(crate) mod parity;
pub(crate) mod reason;
pub(crate) mod review;
mod step;
mod tiles;
mod waste;
mod wording;

pub use step::{Step, steps};
