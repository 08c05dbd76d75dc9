//! Bindings for the page: everything that a move needs.

mod links;
// The page has no use for these, so the module that it waits for leaves them out.
#[cfg(feature = "solver-bindings")]
mod results;
mod session;
mod snapshot;

pub use session::Session;
