//! Bindings for the page: everything that must answer at once.

mod links;
mod record;
mod session;
mod snapshot;

pub use record::Record;
pub use session::Session;

use super::{Answer, read, split_letters};
use crate::Error;
use crate::limits::MAX_BACKUP_BYTES;
use crate::record::Attempt;
use wasm_bindgen::prelude::*;

fn read_stored(text: &JsValue) -> Answer<String> {
    read::text_within(text, "stored text", MAX_BACKUP_BYTES, Error::BACKUP_TOO_LONG)
}

fn read_save(save: &JsValue) -> Answer<Attempt> {
    Ok(Attempt::parse(&read_stored(save)?, split_letters)?)
}
