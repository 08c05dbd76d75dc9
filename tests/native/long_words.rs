//! The proof for long words.
