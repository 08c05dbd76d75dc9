//! Bindings for the page: everything that a move needs.

mod links;
mod session;
mod snapshot;

pub use session::Session;
