//! Bindings for the page: everything that a move needs.

mod about;
mod links;
mod session;
mod snapshot;
