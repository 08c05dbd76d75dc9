//! Bindings for searches, hints and reviews, which the game loads late.

mod hint;
mod review;
pub mod search;

/// The memory budget of a search, in bytes. Phones close tabs that take much more.
pub const MEMORY: usize = 128_000_000;
