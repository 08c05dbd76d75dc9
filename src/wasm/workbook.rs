//! Reading a workbook. It is a module of its own, which loads only when a teacher opens one.

use super::PageResult;
use crate::class::import::workbook;
use wasm_bindgen::prelude::*;

/// The first sheet of an `.xlsx` file, as CSV.
#[wasm_bindgen(js_name = workbookToCsv)]
pub fn workbook_to_csv(bytes: &[u8]) -> PageResult<String> {
    Ok(workbook::to_csv(bytes)?)
}
