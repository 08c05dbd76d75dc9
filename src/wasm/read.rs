//! Checked arguments.

use super::ApiResult;
use crate::error::Error;
use crate::limits::MAX_LINE_BYTES;
use js_sys::JsString;
use wasm_bindgen::prelude::*;

/// A line of text.
pub fn text(value: &JsValue, name: &str) -> ApiResult<String> {
    text_within(value, name, MAX_LINE_BYTES, Error::LineTooLong)
}

/// Refuses an overlong string before it is copied into wasm memory, which never shrinks.
fn text_within(
    value: &JsValue,
    name: &str,
    limit: usize,
    too_long: impl std::error::Error,
) -> ApiResult<String> {
    match value.dyn_ref::<JsString>() {
        Some(text) if text.length() as usize > limit => Err(too_long.into()),
        Some(text) => Ok(text.into()),
        None => Err(JsError::new(&format!("The {name} must be a string."))),
    }
}

/// A whole number from 0 up to, but not including, `end`.
pub fn below(value: &JsValue, name: &str, end: u64) -> ApiResult<u64> {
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

pub fn index(value: &JsValue, size: usize) -> ApiResult<usize> {
    Ok(below(value, "index", size as u64)? as usize)
}

pub fn count(value: &JsValue, name: &str) -> ApiResult<usize> {
    Ok(below(value, name, 1 << 31)? as usize)
}

/// Any whole number that JavaScript holds exactly.
pub fn large(value: &JsValue, name: &str) -> ApiResult<u64> {
    below(value, name, 1 << 53)
}

pub fn kind(value: &JsValue) -> ApiResult<crate::puzzle::PuzzleKind> {
    crate::puzzle::PuzzleKind::named(&text(value, "kind")?)
        .ok_or_else(|| JsError::new("The kind must be \"numbers\" or \"word\"."))
}

pub fn puzzle(value: &JsValue) -> ApiResult<crate::puzzle::Puzzle> {
    let Some(tiles) = value.dyn_ref::<js_sys::Array>() else {
        return Ok(crate::class::read_puzzle(&text(value, "puzzle")?)?);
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
    let board = crate::numbers::Board::new(tiles.iter().map(tile).collect::<ApiResult<_>>()?)?;
    Ok(crate::puzzle::Puzzle::Numbers(board))
}

/// An array of strings as one string with commas between, or any other value as it is.
pub fn joined(value: &JsValue) -> JsValue {
    match value.dyn_ref::<js_sys::Array>() {
        Some(items) if items.iter().all(|item| item.is_string()) => items.join(",").into(),
        _ => value.clone(),
    }
}

/// A table of answers, or a list of names or words.
pub fn table(value: &JsValue, name: &str) -> ApiResult<String> {
    text_within(value, name, crate::limits::MAX_TABLE_BYTES, crate::class::TableError::TooLarge)
}

/// One field of an object of options, which may itself be left out.
pub fn option(options: &JsValue, name: &str) -> ApiResult<Option<JsValue>> {
    if options.is_undefined() {
        return Ok(None);
    }
    let value = js_sys::Reflect::get(options, &name.into());
    let value = value.map_err(|_| JsError::new("The options must be an object."))?;
    Ok(Some(value).filter(|value| !value.is_undefined()))
}
