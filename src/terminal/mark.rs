//! The `mark` command.

use super::CommandError;
use super::args::MarkArgs;
use super::progress::Progress;
use super::solve::solve_within;
use crate::class::homework::Homework;
use crate::class::layout::{Layout, Named, describe_columns};
use crate::class::marking::{Cell, Marking};
use crate::class::remark::in_english;
use crate::class::sheet::Sheet;
use crate::class::{TableError, check_layout, usual_search};
use crate::puzzle::Puzzle;
use crate::search::DEFAULT_MEMORY;
use crate::spreadsheet::to_csv;
use crate::words::Counting;
use serde_json::Value;
use std::io::{self, Write};

pub fn mark_table(
    text: &str,
    args: MarkArgs,
    mut progress: Progress,
    output: &mut impl Write,
) -> Result<(), CommandError> {
    let homework = args.homework.map(|link| Homework::parse(&link)).transpose()?;
    let named =
        Named { names: args.name, puzzles: args.puzzle, answers: args.answer, kept: args.keep };
    let sheet = Sheet::of_answers(text, &named.all())?;
    let unsure = |error: TableError| CommandError::Unsure(error, describe_columns(&sheet));
    let layout = Layout::of_answers(&sheet, &named).map_err(unsure)?;
    check_layout(&sheet, &layout).map_err(unsure)?;

    let counting = Counting::from_zero_if(args.from_zero);
    let mut marking = Marking::new(sheet, layout, homework, counting);
    let search = |puzzle: &Puzzle| match args.time_limit {
        Some(limit) => solve_within(puzzle, limit),
        None => usual_search(puzzle, DEFAULT_MEMORY),
    };
    let search_next = |marking: &mut Marking, progress: &mut Progress| {
        let (done, total) = marking.progress();
        progress.show("Found par for", done, total);
        marking.search_next(search)
    };
    if args.by_pupil {
        while search_next(&mut marking, &mut progress) {}
        progress.wipe();
        let printer = Printer::start(marking.pupil_headings(), args.json, output)?;
        return Ok(marking.pupil_rows().try_for_each(|cells| printer.print(cells, output))?);
    }
    let kept = if named.kept.is_empty() { Vec::new() } else { marking.kept().into() };
    let printer = Printer::start(marking.answer_headings(&kept), args.json, output)?;
    // Each row is printed as soon as its par is known.
    for index in 0..marking.answers.len() {
        while !marking.is_settled(&marking.answers[index]) {
            output.flush()?;
            search_next(&mut marking, &mut progress);
        }
        progress.wipe();
        printer.print(marking.answer_cells(&marking.answers[index], &kept), output)?;
    }
    Ok(())
}

struct Printer {
    headings: Vec<String>,
    json: bool,
}

impl Printer {
    fn start(headings: Vec<String>, json: bool, output: &mut impl Write) -> io::Result<Self> {
        if !json {
            output.write_all(to_csv([headings.clone()]).as_bytes())?;
        }
        Ok(Self { headings, json })
    }

    fn print(&self, cells: Vec<Cell>, output: &mut impl Write) -> io::Result<()> {
        match self.json {
            true => writeln!(output, "{}", to_json(&self.headings, cells)),
            false => output
                .write_all(to_csv([cells.into_iter().map(Cell::english).collect()]).as_bytes()),
        }
    }
}

/// One object, with its fields in the order of the columns.
pub fn to_json(headings: &[impl AsRef<str>], cells: Vec<Cell>) -> String {
    let value = |cell| match cell {
        Cell::Text(text) => Value::from(text),
        Cell::Figure(figure) => figure.into(),
        Cell::Note(remarks) => in_english(&remarks).into(),
    };
    let field = |(heading, cell): (&str, Cell)| format!("{}:{}", Value::from(heading), value(cell));
    let fields: Vec<_> = headings.iter().map(AsRef::as_ref).zip(cells).map(field).collect();
    format!("{{{}}}", fields.join(","))
}
