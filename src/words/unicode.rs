//! Letters outside the browser. In wasm these crates would outweigh the game, so `web` has its own.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The native [`Splitter`](super::Splitter).
pub fn split_letters(text: &str) -> Vec<String> {
    let composed: String = text.to_lowercase().nfc().collect();
    composed.graphemes(true).map(String::from).collect()
}
