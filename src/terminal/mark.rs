//! The `mark` command.

use super::args::MarkArgs;
use super::progress::Progress;
use super::solve::solve_within;
use super::{CommandError, file};
use crate::class::grading::fill::{FillRequest, Filled};
use crate::class::grading::{Cell, ChosenHomework, Gradebook, Scale};
use crate::class::import::layout::{Layout, Named, describe_columns};
use crate::class::import::sheet::Sheet;
use crate::class::import::{GradebookFile, Submissions};
use crate::class::{TableError, usual_search};
use crate::message::in_english;
use crate::puzzle::Puzzle;
use crate::search::DEFAULT_MEMORY;
use crate::spreadsheet::to_csv;
use crate::text::printable;
use crate::words::Counting;
use serde_json::Value;
use std::io::{self, Read, Write};

pub fn mark(
    args: MarkArgs,
    mut input: impl Read,
    mut progress: Progress,
    output: &mut impl Write,
) -> Result<(), CommandError> {
    let scale = args.out_of.as_ref().map(|out_of| Scale::new(out_of, args.by_stars)).transpose()?;
    let mut gradebook = read_answers(&file::read_table(&args.file, &mut input)?, &args)?;
    let school_file =
        args.gradebook.as_ref().map(|path| file::read_table(path, &mut input)).transpose()?;
    let school_file = school_file.map(|text| GradebookFile::parse(&text)).transpose()?;
    // A refusal should not wait for the search.
    scale.map(|scale| gradebook.points(scale)).transpose()?;

    let search = |puzzle: &Puzzle| match args.time_limit {
        Some(limit) => solve_within(puzzle, limit),
        None => usual_search(puzzle, DEFAULT_MEMORY),
    };
    let search_next = |gradebook: &mut Gradebook, progress: &mut Progress| {
        let (done, total) = gradebook.progress();
        progress.show("Found par for", done, total);
        gradebook.search_next(search)
    };
    if args.by_pupil || school_file.is_some() {
        while search_next(&mut gradebook, &mut progress) {}
        progress.wipe();
    }
    if let (Some(file), Some(heading), Some(scale)) = (&school_file, &args.column, scale) {
        let request =
            FillRequest { heading, scale, pairs: Vec::new(), changes: Default::default() };
        let filled = gradebook.fill(file, &request)?;
        output.write_all(filled.text.as_bytes())?;
        report(&gradebook, file, heading, &filled).iter().for_each(|line| progress.tell(line));
    } else if args.by_pupil {
        let (headings, rows) = gradebook.pupil_table(scale)?;
        let printer = Printer::start(headings, args.json, output)?;
        rows.into_iter().try_for_each(|cells| printer.print(cells, output))?;
    } else {
        let with_kept = !args.keep.is_empty();
        let printer = Printer::start(gradebook.answer_headings(with_kept), args.json, output)?;
        // Each row is printed as soon as its par is known.
        for index in 0..gradebook.answers.len() {
            while !gradebook.is_settled(&gradebook.answers[index]) {
                output.flush()?;
                search_next(&mut gradebook, &mut progress);
            }
            progress.wipe();
            printer.print(gradebook.answer_cells(&gradebook.answers[index], with_kept), output)?;
        }
    }
    Ok(())
}

fn read_answers(text: &str, args: &MarkArgs) -> Result<Gradebook, CommandError> {
    let chosen = args.homework.as_deref().map(ChosenHomework::parse).transpose()?;
    let named = Named {
        names: args.name.clone(),
        puzzles: args.puzzle.clone(),
        answers: args.answer.clone(),
        kept: args.keep.clone(),
    };
    let sheet = Sheet::of_answers(text, &named.all())?;
    let unsure = |error: TableError| CommandError::Unsure(error, describe_columns(&sheet));
    let layout = Layout::of_answers(&sheet, &named).map_err(unsure)?;
    layout.check(&sheet).map_err(unsure)?;
    let counting = Counting::from_zero_if(args.from_zero);
    Ok(Gradebook::new(Submissions::read(&sheet, &layout, counting), chosen))
}

/// A line for all that the teacher should look at before importing the file.
fn report(
    gradebook: &Gradebook,
    file: &GradebookFile,
    heading: &str,
    filled: &Filled,
) -> Vec<String> {
    let mut lines = Vec::new();
    if file.column(heading).is_none() {
        lines.push(format!(
            "The gradebook had no column \"{}\", so it was added.",
            printable(heading, 200)
        ));
    }
    for ((_, pupil), entry) in file.pupils.iter().zip(&filled.entries) {
        let name = pupil.label();
        let work = entry.work.map(|work| &gradebook.pupils[work]);
        match work.map(|work| in_english(&gradebook.notes_to_check(work))) {
            None => lines.push(format!("No work: {name}")),
            Some(notes) if entry.earned.is_none() => {
                lines.push(format!("Not filled in: {name}. {notes}"))
            }
            Some(notes) if !notes.is_empty() => lines.push(format!("Check: {name}. {notes}")),
            Some(_) => {}
        }
    }
    for &(work, is_in_doubt) in &filled.unmatched {
        let name = match gradebook.identity(&gradebook.pupils[work]).label() {
            "" => format!("pupil {}, who has no name", work + 1),
            name => name.into(),
        };
        let cause = if is_in_doubt { "More than one match" } else { "Matched nobody" };
        lines.push(format!("{cause}: {name}"));
    }
    lines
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
        Cell::Points(points) => points.to_string().parse().expect("a figure is JSON"),
        Cell::Note(notes) => in_english(&notes).into(),
    };
    let field = |(heading, cell): (&str, Cell)| format!("{}:{}", Value::from(heading), value(cell));
    let fields: Vec<_> = headings.iter().map(AsRef::as_ref).zip(cells).map(field).collect();
    format!("{{{}}}", fields.join(","))
}
