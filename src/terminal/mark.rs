//! The `mark` command.

use super::Stop;
use super::progress::Progress;
use crate::class::{Mark, Marker, marks_csv, read_answers};
use crate::words::{Counting, split_letters};
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    puzzle: &'a str,
    verdict: &'a str,
    moves: Option<usize>,
    par: Option<usize>,
    note: String,
}

pub fn mark_table(
    table: &str,
    counting: Counting,
    json: bool,
    mut progress: Progress,
    output: &mut impl Write,
) -> Result<(), Stop> {
    let (answers, mut marker) = (read_answers(table)?, Marker::new(counting, split_letters));
    let mut marks = Vec::new();
    for answer in &answers {
        marks.push(marker.mark(answer));
        progress.show("Marked", marks.len(), answers.len());
    }
    drop(progress);
    match json {
        true => marks.iter().try_for_each(|mark| writeln!(output, "{}", to_json(mark)?))?,
        false => output.write_all(marks_csv(&marks).as_bytes())?,
    }
    Ok(())
}

pub fn to_json(mark: &Mark) -> io::Result<String> {
    let Mark { name, puzzle, moves, par, .. } = mark;
    let (verdict, note) = (mark.verdict.name(), mark.note());
    Ok(serde_json::to_string(&Row { name, puzzle, verdict, moves: *moves, par: *par, note })?)
}
