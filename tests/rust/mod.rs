//! The Rust tests. `src/lib.rs` compiles them into the library, so that they can reach private items.

#[cfg(target_arch = "wasm32")]
mod bindings;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod portable;

use crate::play::calendar::Day;
use crate::play::link::Link;
use crate::words::Lexicon;
use crate::{PuzzleKind, Result};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// A day's puzzle, in English.
fn daily(kind: PuzzleKind, day: Day) -> Result<Link> {
    match kind {
        PuzzleKind::Numbers => Link::daily_board(day),
        PuzzleKind::Word => Link::daily_word(Lexicon::ENGLISH, day),
    }
}
