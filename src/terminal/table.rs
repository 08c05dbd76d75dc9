//! Prints marks as CSV or JSON, or in a school's gradebook.

use super::progress::Progress;
use super::{CommandError, args::GradebookArgs, file};
use crate::class::grading::fill::{self, FillRequest, Filled, Work};
use crate::class::grading::{Cell, Scale};
use crate::class::import::GradebookFile;
use crate::message::in_english;
use crate::spreadsheet::to_csv;
use crate::text::printable;
use serde_json::Value;
use std::io::{self, Read, Write};

/// The column of a school's gradebook that is to be filled.
pub struct SchoolColumn<'a> {
    file: GradebookFile,
    heading: &'a str,
}

impl<'a> SchoolColumn<'a> {
    pub fn open(args: &'a GradebookArgs, input: impl Read) -> Result<Option<Self>, CommandError> {
        let (Some(path), Some(heading)) = (&args.gradebook, &args.column) else { return Ok(None) };
        Ok(Some(Self { file: GradebookFile::parse(&file::read_table(path, input)?)?, heading }))
    }

    pub fn fill(&self, works: &[Work], scale: Scale) -> Result<Filled, CommandError> {
        let (pairs, changes) = Default::default();
        Ok(fill::fill(
            &self.file,
            works,
            &FillRequest { heading: self.heading, scale, pairs, changes },
        )?)
    }

    /// Prints the filled file, and tells of all that the teacher should look at before importing it.
    pub fn print(
        &self,
        works: &[Work],
        scale: Scale,
        progress: &mut Progress,
        output: &mut impl Write,
    ) -> Result<(), CommandError> {
        let filled = self.fill(works, scale)?;
        progress.wipe();
        output.write_all(filled.text.as_bytes())?;
        if self.file.column(self.heading).is_none() {
            let heading = printable(self.heading, 200);
            progress.tell(&format!("The gradebook had no column \"{heading}\", so it was added."));
        }
        for ((_, pupil), entry) in self.file.pupils.iter().zip(&filled.entries) {
            let name = pupil.label();
            match entry.work.map(|work| &works[work]) {
                None => progress.tell(&format!("No work: {name}")),
                Some(work) if work.points.is_none() => {
                    progress.tell(&format!("Not filled in: {name}. {}", in_english(&work.notes)))
                }
                Some(work) if work.needs_checking => {
                    progress.tell(&format!("Check: {name}. {}", in_english(&work.notes)))
                }
                Some(_) => {}
            }
        }
        for &(work, is_in_doubt) in &filled.unmatched {
            let name = match works[work].identities[0].label() {
                "" => format!("pupil {}, who has no name", work + 1),
                name => name.into(),
            };
            let cause = if is_in_doubt { "More than one match" } else { "Matched nobody" };
            progress.tell(&format!("{cause}: {name}"));
        }
        Ok(())
    }
}

pub struct Printer {
    headings: Vec<String>,
    json: bool,
}

impl Printer {
    pub fn start(headings: Vec<String>, json: bool, output: &mut impl Write) -> io::Result<Self> {
        if !json {
            output.write_all(to_csv([headings.clone()]).as_bytes())?;
        }
        Ok(Self { headings, json })
    }

    pub fn print(&self, cells: Vec<Cell>, output: &mut impl Write) -> io::Result<()> {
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
