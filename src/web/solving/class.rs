//! Class sets and marking. A page stops these by ending the worker that runs them.

use super::MEMORY;
use crate::class::{self, FileError, Handout, Mark, Marker, Order, Summary};
use crate::deal::Stock;
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MAX_TABLE_BYTES, MAX_TABLE_ROWS, MIN_TILES};
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::web::write::{array, object};
use crate::web::{Answer, host, read, split_letters};
use crate::words::{self, Counting, Scramble};
use js_sys::{Array, Function};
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
export interface DetailedMark extends Mark {
  overPar?: number;
  /** The first move that got no nearer the goal, numbered from 1. */
  lost?: { number: number; move: string };
  /** What goes after the # of a link that replays the answer. */
  replay?: string;
}
export interface ClassMarks {
  marks: DetailedMark[];
  summary: { solved: number; onPar: number; notSolved: number; unreadable: number; missing: number };
  csv: string;
}
export interface Handout {
  name: string;
  puzzle: string;
  tiles: string[];
  /** Only a word has one. */
  goal?: string;
  link: string;
  key: string;
}
export type ClassSet = { handouts: Handout[]; par: number; csv: string; unused: string[] } | { refusal: string; otherPar?: number };
export type OnProgress = (done: number, total: number) => unknown;";

/// Deals different puzzles, all at one par if asked. The terminal deals the same from the same seed.
#[wasm_bindgen(js_name = dealSet)]
pub fn deal_set(
    #[wasm_bindgen(unchecked_param_type = "SetOptions")] options: &JsValue,
) -> Answer<Vec<String>> {
    let count = whole_option(options, "count")?.unwrap_or(1);
    let mut set = Vec::new();
    order(stock(options)?, count, options)?.deal(|puzzle| set.push(puzzle.to_string()))?;
    Ok(set)
}

/// Scrambles a word of any script, and returns a puzzle such as `tenalp:planet`.
#[wasm_bindgen]
pub fn scramble(
    #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Pick<SetOptions, 'par' | 'seed'>")]
    options: JsValue,
) -> Answer<String> {
    let word = words::own_word(&read::text(word, "word")?)?;
    let stock = Stock::Words(vec![Scramble::solved(&word, split_letters)?], split_letters);
    let mut scrambled = String::new();
    order(stock, 1, &options)?.deal(|puzzle| scrambled = puzzle.to_string())?;
    Ok(scrambled)
}

/// Marks one answer: moves, or a replay link.
#[wasm_bindgen(unchecked_return_type = "Mark")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] answer: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MarkOptions")] options: JsValue,
) -> Answer {
    let answer =
        class::Answer::new(&read::puzzle(puzzle)?.to_string(), &read::text(answer, "answer")?);
    Ok(object(&mark_fields(&marker(counting(&options)?).mark(&answer))))
}

/// Marks the text of a table with the columns name, puzzle and answer, or of replay links.
#[wasm_bindgen(unchecked_return_type = "Mark[]")]
pub fn mark(
    #[wasm_bindgen(unchecked_param_type = "string")] table: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MarkOptions")] options: JsValue,
) -> Answer {
    let mut marker = marker(counting(&options)?);
    let answers = class::read_answers(&read::table(table, "table")?)?;
    Ok(array(answers.iter().map(|answer| object(&mark_fields(&marker.mark(answer))))))
}

/// Deals each of the names a puzzle for the game at the address `site`.
#[wasm_bindgen(js_name = dealClass, unchecked_return_type = "ClassSet")]
pub fn deal_class(
    #[wasm_bindgen(unchecked_param_type = "string")] names: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SetOptions & MarkOptions & { par: number }")]
    options: &JsValue,
    site: &str,
    #[wasm_bindgen(unchecked_param_type = "OnProgress")] on_progress: &Function,
) -> Answer {
    let (names, counting) = (class::read_names(&read::table(names, "names")?)?, counting(options)?);
    let (order, mut dealt) = (order(stock(options)?, names.len(), options)?, Vec::new());
    let is_board = matches!(order.stock, Stock::Sized(PuzzleKind::Numbers, _));
    if is_board && !(MIN_TILES..=MAX_PAGE_TILES).contains(&order.stock.size()) {
        return Err(Error::PAGE_BOARD_SIZE.into());
    }
    let outcome = order.deal(|puzzle| {
        dealt.push(Handout::new(names[dealt.len()].clone(), puzzle, site));
        report(on_progress, dealt.len(), names.len());
    });
    if let Err(refusal) = outcome {
        let other_par = refusal.other_par.into();
        return Ok(object(&[("refusal", refusal.to_string().into()), ("otherPar", other_par)]));
    }
    let handouts = dealt.into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(object(&[
        ("handouts", array(handouts.iter().map(|handout| describe_handout(handout, counting)))),
        ("par", order.par.into()),
        ("csv", class::handouts_csv(&handouts).into()),
        ("unused", array(order.unused_words(handouts.iter().map(|handout| &handout.puzzle)))),
    ]))
}

/// Like `mark`, with all that the teacher's page shows.
#[wasm_bindgen(js_name = markClass, unchecked_return_type = "ClassMarks")]
pub fn mark_class(
    #[wasm_bindgen(unchecked_param_type = "string")] table: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "MarkOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "OnProgress")] on_progress: &Function,
) -> Answer {
    let (answers, counting) =
        (class::read_answers(&read::table(table, "table")?)?, counting(options)?);
    let (mut marker, mut marks, rows) = (marker(counting), Vec::new(), Array::new());
    for answer in &answers {
        let mark = marker.mark(answer);
        rows.push(&describe_in_detail(&mark, marker.first_lost_move(&mark), counting));
        marks.push(mark);
        report(on_progress, marks.len(), answers.len());
    }
    let Summary { solved, on_par, not_solved, unreadable, missing } = Summary::of(&marks);
    let summary = object(&[
        ("solved", solved.into()),
        ("onPar", on_par.into()),
        ("notSolved", not_solved.into()),
        ("unreadable", unreadable.into()),
        ("missing", missing.into()),
    ]);
    let csv = class::marks_csv(&marks).into();
    Ok(object(&[("marks", rows.into()), ("summary", summary), ("csv", csv)]))
}

/// Refuses a file by its size in bytes, before it is read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Answer<()> {
    if bytes > MAX_TABLE_BYTES as f64 { Err(FileError::TooLarge.into()) } else { Ok(()) }
}

/// Refuses a file's text if the browser met bytes in it that it could not decode.
#[wasm_bindgen(js_name = checkFileText)]
pub fn check_file_text(text: &str) -> Answer<()> {
    match text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        true => Err(FileError::NotText.into()),
        false => Ok(()),
    }
}

/// What goes after the # of a link that shows a typed puzzle alone, for a frame.
#[wasm_bindgen(js_name = linkToEmbed)]
pub fn link_to_embed(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    help: bool,
) -> Answer<String> {
    let random = &mut crate::random::Random::new(host::random_bits()?);
    let link = Link::typed(&read::text(text, "puzzle")?, split_letters, random)?;
    Ok(format!("{}&embed", Link { help, ..link }))
}

fn report(on_progress: &Function, done: usize, total: usize) {
    // The work matters more than the report on it.
    let _ = on_progress.call2(&JsValue::UNDEFINED, &done.into(), &total.into());
}

fn marker(counting: Counting) -> Marker {
    Marker::with_memory(counting, split_letters, MEMORY)
}

fn counting(options: &JsValue) -> Answer<Counting> {
    let from_zero = read::option(options, "fromZero")?.map_or(Some(false), |value| value.as_bool());
    from_zero
        .map(Counting::from_zero_if)
        .ok_or_else(|| JsError::new("fromZero must be true or false."))
}

fn whole_option(options: &JsValue, name: &str) -> Answer<Option<usize>> {
    read::option(options, name)?.map(|value| read::count(&value, name)).transpose()
}

fn stock(options: &JsValue) -> Answer<Stock> {
    let (size, length) = (whole_option(options, "size")?, whole_option(options, "length")?);
    match (size, length, read::option(options, "words")?) {
        (Some(size), None, None) => Ok(Stock::Sized(PuzzleKind::Numbers, size)),
        (None, Some(length), None) => Ok(Stock::Sized(PuzzleKind::Word, length)),
        (None, None, Some(words)) => {
            Ok(Stock::Words(class::read_words(&word_lines(&words)?, split_letters)?, split_letters))
        }
        _ => Err(JsError::new("Give one of size, length and words.")),
    }
}

fn word_lines(words: &JsValue) -> Answer<String> {
    match words.dyn_ref::<Array>() {
        Some(words) if words.length() as usize > MAX_TABLE_ROWS => {
            Err(FileError::TooManyRows.into())
        }
        _ => read::table(&read::joined(words), "list of words"),
    }
}

fn order(stock: Stock, count: usize, options: &JsValue) -> Answer<Order> {
    let seed = match read::option(options, "seed")? {
        None => host::random_bits()?,
        Some(digits) if digits.is_string() => (read::text(&digits, "seed")?.trim().parse())
            .map_err(|_| JsError::new("The seed must be a whole number of up to 19 digits."))?,
        Some(seed) => read::large(&seed, "seed")?,
    };
    Ok(Order { stock, par: whole_option(options, "par")?, count, seed })
}

fn mark_fields(mark: &Mark) -> Vec<(&'static str, JsValue)> {
    let figure = |number: Option<usize>| number.map_or(JsValue::NULL, JsValue::from);
    vec![
        ("name", mark.name.as_str().into()),
        ("puzzle", mark.puzzle.as_str().into()),
        ("verdict", mark.verdict.name().into()),
        ("moves", figure(mark.moves)),
        ("par", figure(mark.par)),
        ("note", mark.note().into()),
    ]
}

fn describe_in_detail(mark: &Mark, lost: Option<usize>, counting: Counting) -> JsValue {
    let lost = mark.game.as_ref().zip(lost).map(|(game, index)| {
        let step = game.played()[index].counted(counting);
        object(&[("number", (index + 1).into()), ("move", step.into())])
    });
    let mut fields = mark_fields(mark);
    fields.extend([
        ("overPar", mark.over_par().into()),
        ("lost", lost.unwrap_or(JsValue::UNDEFINED)),
        ("replay", mark.replay().map(|link| link.to_string()).into()),
    ]);
    object(&fields)
}

fn describe_handout(handout: &Handout, counting: Counting) -> JsValue {
    let goal = match &handout.puzzle {
        Puzzle::Word(word) => Some(word.written_goal()),
        Puzzle::Numbers(_) => None,
    };
    object(&[
        ("name", handout.name.as_str().into()),
        ("puzzle", handout.puzzle.to_string().into()),
        ("tiles", array(handout.puzzle.tiles())),
        ("goal", goal.into()),
        ("link", handout.link.as_str().into()),
        ("key", Move::write_counted(&handout.key, counting).into()),
    ])
}
