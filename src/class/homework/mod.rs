//! Homework: one link for a whole class, puzzles of their own for each pupil, and one link back.
//!
//! ```
//! use reverse_puzzle::class::homework::{Dealer, HandIn, Homework, Try};
//!
//! let homework = Homework::parse("#homework=1:n5p3-w6p2:::Week%206:20270106")?;
//! let puzzles = Dealer::new(&homework)?.deal(7)?;
//! let tries = puzzles.into_iter().map(|puzzle| Some(Try::new(puzzle, Vec::new(), false)));
//! let hand_in = HandIn::new(homework.id(), tries.collect())?;
//! assert_eq!(HandIn::parse(&hand_in.to_string())?, hand_in);
//! # Ok::<(), reverse_puzzle::class::homework::HomeworkError>(())
//! ```

mod dealer;
mod destination;
mod error;
mod feedback;
mod fields;
mod hand_in;
mod link;
mod presets;

pub use dealer::Dealer;
pub(crate) use destination::Destination;
pub use error::HomeworkError;
pub(crate) use feedback::{Feedback, WrongRow};
pub use fields::Id;
pub use hand_in::{HandIn, Try};
pub(crate) use hand_in::{PartialHandIn, Place};
pub use link::Homework;
pub(crate) use link::{Material, Task};
pub(crate) use presets::{Level, preset};

/// The most puzzles in a homework.
pub(crate) const MOST_PUZZLES: usize = 10;
