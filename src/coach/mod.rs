//! Turns solutions into steps and reasons that a person can hold in mind. See docs/coach.md.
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

mod advice;
pub(crate) mod choices;
pub(crate) mod cue;
pub(crate) mod gestures;
mod letters;
mod method;
mod parity;
mod practice;
mod reason;
mod step;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tiles;
mod verdict;
pub(crate) mod wording;

pub use advice::{Advice, advise};
pub use method::{MethodStep, next_by_method};
pub use parity::Parity;
pub(crate) use practice::exercise;
pub use practice::{Skill, practice};
pub use reason::{Carry, Change, Direction, Gain, Letter, Reason, Walk};
pub(crate) use step::first_reason;
pub use step::{Step, steps};
pub use verdict::{Outcome, Verdict, judge};
