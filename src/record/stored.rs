//! Any line that a history holds. [`Entry`] was released without homework, and cannot grow.

use super::entry::Entry;
use super::line::HOMEWORK;
use super::workbook::Workbook;
use crate::error::Result;
use crate::text::trim;
use crate::words::Splitter;

pub(crate) enum Stored {
    Entry(Entry),
    Workbook(Workbook),
}

impl Stored {
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        match trim(text).starts_with(HOMEWORK.kind) {
            true => Workbook::parse(text, split).map(Self::Workbook),
            false => Entry::parse(text, split).map(Self::Entry),
        }
    }
}
