//! Homework: one link for a whole class, puzzles of their own for each pupil, and one link back.
//!
//! ```
//! # #[cfg(not(target_arch = "wasm32"))] {
//! use reverse_puzzle::class::homework::{Dealer, HandIn, Homework, Try};
//! use reverse_puzzle::words::split_letters;
//!
//! let homework = Homework::parse("#homework=1:n5p3-w6p2:::Week%206:20270106", split_letters)?;
//! let links = Dealer::new(&homework, split_letters)?.links(7)?;
//! let tries = links.into_iter().map(|link| Some(Try::new(link.puzzle, Vec::new(), false)));
//! let hand_in = HandIn::new(homework.id(), tries.collect())?;
//! assert_eq!(HandIn::parse(&hand_in.to_string(), split_letters)?, hand_in);
//! # }
//! # Ok::<(), reverse_puzzle::class::homework::HomeworkError>(())
//! ```

mod dealer;
mod error;
mod fields;
mod hand_in;
mod link;
mod presets;

pub use dealer::Dealer;
pub use error::HomeworkError;
pub use fields::Id;
pub(crate) use hand_in::Replays;
pub use hand_in::{HandIn, Try};
pub use link::{Homework, Material, Task};
pub use presets::{Level, preset};

/// The most puzzles in a homework.
pub const MOST_PUZZLES: usize = 10;
