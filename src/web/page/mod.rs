//! Bindings for the page: everything that a move needs.

mod links;
mod session;
mod snapshot;
mod stored;

pub use session::Session;
