//! The guess at a table's columns, as the teacher's page shows and overrides it.

use crate::class::TableError;
use crate::class::import::find_hand_ins;
use crate::class::import::layout::{Layout, Role};
use crate::class::import::sheet::Sheet;
use crate::limits::MAX_TABLE_BYTES;
use crate::text::printable;
use crate::wasm::PageResult;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export type Role = 'ignore' | 'name' | 'puzzle' | 'answer' | 'keep' | 'spare-name' | 'spare-answer';";

#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    has_header: bool,
    is_sure: bool,
    columns: Vec<PreviewColumn>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct PreviewColumn {
    heading: String,
    #[tsify(type = "Role")]
    holds: &'static str,
    cells: Vec<PreviewCell>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct PreviewCell {
    text: String,
    /// How many puzzles a hand-in holds.
    puzzles: Option<usize>,
}

const ROLES: [(&str, Role); 7] = [
    ("ignore", Role::Ignore),
    ("name", Role::Name),
    ("puzzle", Role::Puzzle),
    ("answer", Role::Answer),
    ("keep", Role::Keep),
    ("spare-name", Role::SpareName),
    ("spare-answer", Role::SpareAnswer),
];
const ROWS_SHOWN: usize = 3;
const MOST_COLUMNS_SHOWN: usize = 200;
const LONGEST_CELL: usize = 60;

/// Takes the teacher's word, if there is one for each column that was shown.
pub fn overrule(layout: &mut Layout, sheet: &Sheet, roles: &[String]) {
    let role = |name: &String| ROLES.iter().find(|(known, _)| known == name).map(|&(_, role)| role);
    if let Some(roles) = roles.iter().map(role).collect::<Option<Vec<_>>>()
        && roles.len() == sheet.width().min(MOST_COLUMNS_SHOWN)
    {
        layout.set_roles(&roles);
    }
}

pub fn preview(sheet: &Sheet, layout: &Layout) -> Preview {
    let cell = |text: &str| {
        let puzzles =
            find_hand_ins(text).into_iter().flatten().next().map(|hand_in| hand_in.places.len());
        // A link's address says nothing, and would push its puzzle out of sight.
        let shown = text.split_once("/#").map_or(text.into(), |(_, rest)| format!("…/#{rest}"));
        let words: Vec<_> = shown.split_whitespace().take(LONGEST_CELL).collect();
        PreviewCell { text: printable(&words.join(" "), LONGEST_CELL), puzzles }
    };
    let column = |column: usize| {
        let role = ROLES.iter().find(|&&(_, role)| role == layout.role(column));
        PreviewColumn {
            heading: printable(sheet.heading(column), LONGEST_CELL),
            holds: role.map_or("ignore", |&(name, _)| name),
            cells: sheet.column(column).take(ROWS_SHOWN).map(cell).collect(),
        }
    };
    Preview {
        has_header: !sheet.headings.is_empty(),
        is_sure: layout.doubt.is_none(),
        columns: (0..sheet.width().min(MOST_COLUMNS_SHOWN)).map(column).collect(),
    }
}

/// Refuses a file by its size in bytes, before it is read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> PageResult<()> {
    if bytes > MAX_TABLE_BYTES as f64 { Err(TableError::TooLarge.into()) } else { Ok(()) }
}

/// Whether a file that starts with these bytes needs the workbook's module.
#[wasm_bindgen(js_name = isWorkbook)]
pub fn is_workbook(start: &[u8]) -> bool {
    crate::class::import::table::is_workbook(start)
}

/// Refuses a file's text if the browser met bytes in it that it could not decode.
#[wasm_bindgen(js_name = checkFileText)]
pub fn check_file_text(text: &str) -> PageResult<()> {
    match text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        true => Err(TableError::NotText.into()),
        false => Ok(()),
    }
}
