//! Class sets and marking for programs. The teacher's and the pupil's pages have their own bindings.

mod columns;
mod feedback;
mod fill;
mod marking;
mod program;
mod setting;

use crate::class::grading::{COLUMNS, Cell, ChosenHomework, Gradebook, Scale};
use crate::class::import::Submissions;
use crate::class::import::layout::{Layout, Named, describe_columns};
use crate::class::import::sheet::Sheet;
use crate::class::{self, DealRequest, TableError};
use crate::deal::PuzzleSource;
use crate::limits::MAX_TABLE_ROWS;
use crate::puzzle::PuzzleKind;
use crate::wasm::solving::MEMORY;
use crate::wasm::write::{array, object};
use crate::wasm::{ApiResult, host, read};
use crate::words::{self, Counting, Scramble};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** Give one of `size` (tiles), `length` (letters of a listed word) and `words` (your own). */
export interface SetOptions {
  size?: number;
  length?: number;
  words?: string | readonly string[];
  par?: number;
  count?: number;
  /** A seed too large for a number may be given as its digits. */
  seed?: number | string;
}
export interface MarkOptions { fromZero?: boolean }
export type Verdict = 'solved' | 'not_solved' | 'unreadable' | 'missing';
export interface Mark {
  name: string;
  puzzle: string;
  verdict: Verdict;
  moves: number | null;
  par: number | null;
  note: string;
}
/** `name`, `puzzle`, `answer` and `keep` each take headings, and override the guess. */
export interface TableOptions extends MarkOptions {
  /** The link that set the homework, or its id. */
  homework?: string;
  /** Adds `points` to `markByPupil`: this times the share of puzzles solved, or of stars with `byStars`. */
  outOf?: number;
  byStars?: boolean;
  name?: string | readonly string[];
  puzzle?: string | readonly string[];
  answer?: string | readonly string[];
  keep?: string | readonly string[];
}
/** It also has `puzzle 1`, `puzzle 2` and so on, `points` with `outOf`, and each kept column under its heading. */
export interface PupilMarks {
  name: string;
  solved: number;
  stars: number;
  note: string;
  [heading: string]: string | number;
}";

/// Deals different puzzles, all at one par if asked. The terminal deals the same from the same seed.
#[wasm_bindgen(js_name = dealSet)]
pub fn deal_set(
    #[wasm_bindgen(unchecked_param_type = "SetOptions")] options: &JsValue,
) -> ApiResult<Vec<String>> {
    let count = whole_option(options, "count")?.unwrap_or(1);
    let mut set = Vec::new();
    deal_request(source(options)?, count, options)?.deal(|puzzle| set.push(puzzle.to_string()))?;
    Ok(set)
}

/// Scrambles a word of any script, and returns a puzzle such as `tenalp:planet`.
#[wasm_bindgen]
pub fn scramble(
    #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Pick<SetOptions, 'par' | 'seed'>")]
    options: JsValue,
) -> ApiResult<String> {
    let word = words::own_word(&read::text(word, "word")?)?;
    let source = PuzzleSource::Words(vec![Scramble::solved(&word)?]);
    let mut scrambled = String::new();
    deal_request(source, 1, &options)?.deal(|puzzle| scrambled = puzzle.to_string())?;
    Ok(scrambled)
}

/// Marks one answer: moves, rows, a replay link, or a hand-in that holds the puzzle.
#[wasm_bindgen(unchecked_return_type = "Mark")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] answer: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MarkOptions")] options: JsValue,
) -> ApiResult {
    let (puzzle, answer) = (read::puzzle(puzzle)?, read::text(answer, "answer")?);
    let search = |puzzle: &_| class::usual_search(puzzle, MEMORY);
    let mark = class::check(&puzzle, &answer, counting(&options)?, search);
    Ok(record(&COLUMNS, mark.cells))
}

/// Marks the text of a table of answers, or of links, and gives a row for each answer.
#[wasm_bindgen(unchecked_return_type = "Mark[]")]
pub fn mark(
    #[wasm_bindgen(unchecked_param_type = "string")] table: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TableOptions")] options: JsValue,
) -> ApiResult {
    let gradebook = marked(table, &options)?;
    let with_kept = !headings(&options, "keep")?.is_empty();
    let headings = gradebook.answer_headings(with_kept);
    Ok(array(
        gradebook
            .answers
            .iter()
            .map(|one| record(&headings, gradebook.answer_cells(one, with_kept))),
    ))
}

/// Like `mark`, with a row for each pupil.
#[wasm_bindgen(js_name = markByPupil, unchecked_return_type = "PupilMarks[]")]
pub fn mark_by_pupil(
    #[wasm_bindgen(unchecked_param_type = "string")] table: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TableOptions")] options: JsValue,
) -> ApiResult {
    let number =
        |value: JsValue| value.as_f64().ok_or_else(|| JsError::new("outOf must be a number."));
    let out_of = read::option(&options, "outOf")?.map(number).transpose()?;
    let by_stars = switch(&options, "byStars")?;
    let scale = out_of.map(|out_of| Scale::new(&out_of.to_string(), by_stars)).transpose()?;
    let (headings, rows) = marked(table, &options)?.pupil_table(scale)?;
    Ok(array(rows.into_iter().map(|cells| record(&headings, cells))))
}

fn marked(table: &JsValue, options: &JsValue) -> ApiResult<Gradebook> {
    let counting = counting(options)?;
    let named = Named {
        names: headings(options, "name")?,
        puzzles: headings(options, "puzzle")?,
        answers: headings(options, "answer")?,
        kept: headings(options, "keep")?,
    };
    let link = read::option(options, "homework")?.map(|link| read::text(&link, "homework"));
    let homework = link.transpose()?.map(|link| ChosenHomework::parse(&link)).transpose()?;
    let sheet = Sheet::of_answers(&read::table(table, "table")?, &named.all())?;
    let unsure = |error: TableError| {
        let columns = describe_columns(&sheet);
        JsError::new(&format!(
            "{error} The columns are {columns}. Say which is which with the options name, puzzle, \
             answer and keep."
        ))
    };
    let layout = Layout::of_answers(&sheet, &named).map_err(unsure)?;
    layout.check(&sheet).map_err(unsure)?;
    let mut gradebook = Gradebook::new(Submissions::read(&sheet, &layout, counting), homework);
    while gradebook.search_next(|puzzle| class::usual_search(puzzle, MEMORY)) {}
    Ok(gradebook)
}

fn headings(options: &JsValue, name: &str) -> ApiResult<Vec<String>> {
    /// More than any table has.
    const MOST: u32 = 1000;
    let heading = |value: JsValue| read::text(&value, "heading");
    match read::option(options, name)? {
        None => Ok(Vec::new()),
        Some(list) => match list.dyn_ref::<Array>() {
            Some(list) if list.length() <= MOST => list.iter().map(heading).collect(),
            _ => Ok(vec![heading(list)?]),
        },
    }
}

fn record(headings: &[impl AsRef<str>], cells: Vec<Cell>) -> JsValue {
    let value = |cell| match cell {
        Cell::Figure(figure) => figure.map_or(JsValue::NULL, JsValue::from),
        Cell::Points(points) => points.as_number().into(),
        text => text.english().into(),
    };
    let fields = headings.iter().map(AsRef::as_ref).zip(cells.into_iter().map(value));
    object(&fields.collect::<Vec<_>>())
}

fn counting(options: &JsValue) -> ApiResult<Counting> {
    Ok(Counting::from_zero_if(switch(options, "fromZero")?))
}

fn switch(options: &JsValue, name: &str) -> ApiResult<bool> {
    let value = read::option(options, name)?.map_or(Some(false), |value| value.as_bool());
    value.ok_or_else(|| JsError::new(&format!("{name} must be true or false.")))
}

fn whole_option(options: &JsValue, name: &str) -> ApiResult<Option<usize>> {
    read::option(options, name)?.map(|value| read::count(&value, name)).transpose()
}

fn source(options: &JsValue) -> ApiResult<PuzzleSource> {
    let (size, length) = (whole_option(options, "size")?, whole_option(options, "length")?);
    match (size, length, read::option(options, "words")?) {
        (Some(size), None, None) => Ok(PuzzleSource::Sized(PuzzleKind::Numbers, size)),
        (None, Some(length), None) => Ok(PuzzleSource::Sized(PuzzleKind::Word, length)),
        (None, None, Some(words)) => {
            Ok(PuzzleSource::Words(class::read_words(&word_lines(&words)?)?))
        }
        _ => Err(JsError::new("Give one of size, length and words.")),
    }
}

fn word_lines(words: &JsValue) -> ApiResult<String> {
    match words.dyn_ref::<Array>() {
        Some(words) if words.length() as usize > MAX_TABLE_ROWS => {
            Err(TableError::TooManyRows.into())
        }
        _ => read::table(&read::joined(words), "list of words"),
    }
}

fn deal_request(source: PuzzleSource, count: usize, options: &JsValue) -> ApiResult<DealRequest> {
    let seed = match read::option(options, "seed")? {
        None => host::random_bits()?,
        Some(digits) if digits.is_string() => (read::text(&digits, "seed")?.trim().parse())
            .map_err(|_| JsError::new("The seed must be a whole number of up to 19 digits."))?,
        Some(seed) => read::large(&seed, "seed")?,
    };
    Ok(DealRequest { source, par: whole_option(options, "par")?, count, seed })
}
