//! The `mark` command.

use super::args::MarkArgs;
use super::progress::Progress;
use super::solve::solve_within;
use super::table::{Printer, SchoolColumn};
use super::{CommandError, file};
use crate::class::grading::{ChosenHomework, Gradebook, Scale};
use crate::class::import::layout::{Layout, Named, describe_columns};
use crate::class::import::sheet::Sheet;
use crate::class::import::{Submissions, files};
use crate::class::{TableError, usual_search};
use crate::puzzle::Puzzle;
use crate::search::DEFAULT_MEMORY;
use crate::words::Counting;
use std::io::{Read, Write};

pub fn mark(
    args: MarkArgs,
    mut input: impl Read,
    mut progress: Progress,
    output: &mut impl Write,
) -> Result<(), CommandError> {
    let scale =
        args.points.out_of.as_ref().map(|out_of| Scale::new(out_of, args.by_stars)).transpose()?;
    let name = args.file.file_name().filter(|name| *name != "-").unwrap_or_default();
    let opened = [(name.to_string_lossy().into(), file::read_table(&args.file, &mut input)?)];
    let mut gradebook = read_answers(&files::as_table(&opened, ""), &args)?;
    let school_column = SchoolColumn::open(&args.points, &mut input)?;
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
    if args.by_pupil || school_column.is_some() {
        while search_next(&mut gradebook, &mut progress) {}
        progress.wipe();
    }
    if let (Some(column), Some(scale)) = (&school_column, scale) {
        column.print(&gradebook.works(scale)?, scale, &mut progress, output)?;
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
