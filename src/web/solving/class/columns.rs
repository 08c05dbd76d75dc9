//! The guess at a table's columns, as the teacher's page shows and overrides it.

use crate::class::FileError;
use crate::class::homework::Replays;
use crate::class::layout::{Layout, Role};
use crate::class::sheet::Sheet;
use crate::limits::MAX_TABLE_BYTES;
use crate::text::printable;
use crate::web::Reply;
use crate::web::write::{array, object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Role = 'ignore' | 'name' | 'puzzle' | 'answer' | 'keep' | 'spare-name' | 'spare-answer';
export interface Preview {
  hasHeader: boolean;
  isSure: boolean;
  columns: { heading: string; holds: Role; cells: { text: string; puzzles?: number }[] }[];
}";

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

pub fn preview(sheet: &Sheet, layout: &Layout) -> JsValue {
    let cell = |text: &str| {
        let puzzles = Replays::parse(text).ok().map(|replays| replays.links.len());
        // A link's address says nothing, and would push its puzzle out of sight.
        let shown = text.split_once("/#").map_or(text.into(), |(_, rest)| format!("…/#{rest}"));
        let words: Vec<_> = shown.split_whitespace().take(LONGEST_CELL).collect();
        let text = printable(&words.join(" "), LONGEST_CELL);
        object(&[("text", text.into()), ("puzzles", puzzles.into())])
    };
    let column = |column: usize| {
        let role = ROLES.iter().find(|&&(_, role)| role == layout.role(column));
        object(&[
            ("heading", printable(sheet.heading(column), LONGEST_CELL).into()),
            ("holds", role.map(|&(name, _)| name).into()),
            ("cells", array(sheet.column(column).take(ROWS_SHOWN).map(cell))),
        ])
    };
    object(&[
        ("hasHeader", (!sheet.headings.is_empty()).into()),
        ("isSure", layout.doubt.is_none().into()),
        ("columns", array((0..sheet.width().min(MOST_COLUMNS_SHOWN)).map(column))),
    ])
}

/// The first of an error's messages, which is all that there is unless a word is at fault.
pub fn refusal(error: FileError) -> crate::message::Message {
    error.messages().swap_remove(0)
}

/// Refuses a file by its size in bytes, before it is read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Reply<()> {
    if bytes > MAX_TABLE_BYTES as f64 { Err(refusal(FileError::TooLarge)) } else { Ok(()) }
}

/// Refuses a file's text if the browser met bytes in it that it could not decode.
#[wasm_bindgen(js_name = checkFileText)]
pub fn check_file_text(text: &str) -> Reply<()> {
    match text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        true => Err(refusal(FileError::NotText)),
        false => Ok(()),
    }
}
