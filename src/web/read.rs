//! Checked arguments.

use super::{Answer, split_letters};
use crate::error::Error;
use crate::limits::MAX_LINE_BYTES;
use js_sys::JsString;
use wasm_bindgen::prelude::*;

/// A line of text.
pub fn text(value: &JsValue, name: &str) -> Answer<String> {
    text_within(value, name, MAX_LINE_BYTES, Error::LINE_TOO_LONG)
}

/// Refuses an overlong string before it is copied into wasm memory, which never shrinks.
fn text_within(value: &JsValue, name: &str, limit: usize, too_long: Error) -> Answer<String> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() as usize > limit => Err(too_long.into()),
        Some(text) => Ok(text.into()),
        None => Err(JsError::new(&format!("The {name} must be a string."))),
    }
}

/// A whole number from 0 up to, but not including, `end`.
pub fn below(value: &JsValue, name: &str, end: u64) -> Answer<u64> {
    let whole = value
        .as_f64()
        .filter(|&number| number == (number as u64) as f64)
        .map(|number| number as u64);
    whole.filter(|&number| number < end).ok_or_else(|| {
        JsError::new(&format!(
            "The {name} must be a whole number from 0 to {}.",
            end.saturating_sub(1)
        ))
    })
}

pub fn index(value: &JsValue, size: usize) -> Answer<usize> {
    Ok(below(value, "index", size as u64)? as usize)
}

pub fn count(value: &JsValue, name: &str) -> Answer<usize> {
    Ok(below(value, name, 1 << 31)? as usize)
}

/// Any whole number that JavaScript holds exactly.
pub fn large(value: &JsValue, name: &str) -> Answer<u64> {
    below(value, name, 1 << 53)
}

#[cfg(feature = "solver-bindings")]
pub fn kind(value: &JsValue) -> Answer<crate::puzzle::PuzzleKind> {
    crate::puzzle::PuzzleKind::named(&text(value, "kind")?)
        .ok_or_else(|| JsError::new("The kind must be \"numbers\" or \"word\"."))
}

#[cfg(feature = "solver-bindings")]
pub fn puzzle(value: &JsValue) -> Answer<crate::puzzle::Puzzle> {
    let Some(tiles) = value.dyn_ref::<js_sys::Array>() else {
        return Ok(crate::class::read_puzzle(&text(value, "puzzle")?, split_letters)?);
    };
    if tiles.length() as usize > crate::limits::MAX_TILES {
        return Err(Error::BOARD_SIZE.into());
    }
    let tile = |tile: JsValue| match below(&tile, "tile", 1 << 16) {
        Ok(tile) => Ok(tile as u16),
        Err(_) => {
            Err(JsError::new("A board's array must hold the whole numbers from 1 to its length."))
        }
    };
    let board = crate::numbers::Board::new(tiles.iter().map(tile).collect::<Answer<_>>()?)?;
    Ok(crate::puzzle::Puzzle::Numbers(board))
}

/// An array of strings as one string with commas between, or any other value as it is.
#[cfg(feature = "solver-bindings")]
pub fn joined(value: &JsValue) -> JsValue {
    match value.dyn_ref::<js_sys::Array>() {
        Some(items) if items.iter().all(|item| item.is_string()) => items.join(",").into(),
        _ => value.clone(),
    }
}

/// A table of answers, or a list of names or words.
#[cfg(feature = "solver-bindings")]
pub fn table(value: &JsValue, name: &str) -> Answer<String> {
    let too_long = Error::TooLong { what: "table or list", limit: "10 MB" };
    text_within(value, name, crate::limits::MAX_TABLE_BYTES, too_long)
}

/// One field of an object of options, which may itself be left out.
#[cfg(feature = "solver-bindings")]
pub fn option(options: &JsValue, name: &str) -> Answer<Option<JsValue>> {
    if options.is_undefined() {
        return Ok(None);
    }
    let value = js_sys::Reflect::get(options, &name.into());
    let value = value.map_err(|_| JsError::new("The options must be an object."))?;
    Ok(Some(value).filter(|value| !value.is_undefined()))
}
