//! The `test` command, which runs pupils' programs through the program check.

mod clean_up;
mod process;
mod report;

use super::args::TestArgs;
use super::progress::Progress;
use super::table::{Printer, SchoolColumn};
use super::{CommandError, FAILED, SUCCESS};
use crate::class::grading::Scale;
use crate::class::import::Identity;
use crate::class::import::files::Owner;
use crate::class::program::marks::{self, ProgramMark};
use crate::class::program::{self, Assignment, Check, Ending, Output, score};
use crate::text::printable;
use clean_up::CleanUp;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

pub fn test(
    args: TestArgs,
    input: impl Read,
    progress: Progress,
    output: &mut impl Write,
) -> Result<u8, CommandError> {
    let _clean_up = CleanUp::start();
    let is_named = |assignment: &Assignment| assignment.name() == args.assignment;
    let assignment = Assignment::ALL.into_iter().find(is_named).expect("clap checked the name");
    let all_pass = match &args.each {
        Some(folder) => test_class(assignment, &args, folder, input, progress, output)?,
        None => {
            let checks = check_in(assignment, &args, Path::new("."))
                .map_err(|error| not_started(&args, error))?;
            let text =
                if args.json { report::gradescope(&checks) } else { report::checklist(&checks) };
            let (printed, all_pass) = (writeln!(output, "{text}"), score(&checks) == checks.len());
            // A faulty program fails even if nobody reads why.
            if all_pass {
                printed?;
            }
            all_pass
        }
    };
    Ok(if all_pass { SUCCESS } else { FAILED })
}

fn check_in(assignment: Assignment, args: &TestArgs, folder: &Path) -> io::Result<Vec<Check>> {
    let mut outputs = Vec::new();
    for run in assignment.runs() {
        if assignment.never_starts(&outputs) {
            break;
        }
        let limits = process::Options {
            time_limit: args.time_limit,
            ends_with_input: assignment == Assignment::Words,
        };
        outputs.push(Some(process::run(&args.command, folder, &run.input, limits)?));
    }
    Ok(program::check(assignment, &outputs))
}

fn not_started(args: &TestArgs, error: io::Error) -> CommandError {
    match error.kind() {
        io::ErrorKind::Interrupted => CommandError::Interrupted,
        _ => CommandError::NotStarted(printable(&args.command[0].to_string_lossy(), 200), error),
    }
}

fn test_class(
    assignment: Assignment,
    args: &TestArgs,
    folder: &Path,
    input: impl Read,
    mut progress: Progress,
    output: &mut impl Write,
) -> Result<bool, CommandError> {
    // A refusal should not wait for the programs.
    let scale = args.points.out_of.as_ref().map(|out_of| Scale::new(out_of, false)).transpose()?;
    let school_column = SchoolColumn::open(&args.points, input)?.zip(scale);
    school_column.as_ref().map(|(column, scale)| column.fill(&[], *scale)).transpose()?;
    let folders = folders_in(folder)?;

    let mut marks = Vec::new();
    for (folder, result) in
        folders.iter().zip(check_each(assignment, args, &folders, &mut progress))
    {
        let checks = match result {
            Ok(checks) => checks,
            // A program in the pupil's own folder is missing if it did not compile.
            Err(error)
                if process::is_path(&args.command[0])
                    && error.kind() != io::ErrorKind::Interrupted =>
            {
                let ending = Ending::failed("", &not_started(args, error).to_string());
                program::check(
                    assignment,
                    &vec![Some(Output::new("", "", ending)); assignment.runs().len()],
                )
            }
            Err(error) => return Err(not_started(args, error)),
        };
        let owner = Owner::of(&folder.file_name().unwrap_or_default().to_string_lossy());
        marks.push(ProgramMark {
            identity: Identity::of_owner(&owner),
            id: owner.number().into(),
            checks,
        });
    }

    if let Some((column, scale)) = school_column {
        let works: Vec<_> = marks.iter().map(|mark| mark.work(scale)).collect();
        column.print(&works, scale, &mut progress, output)?;
    } else {
        progress.wipe();
        let (headings, rows) = marks::table(&marks, scale);
        let printer = Printer::start(headings, args.json, output)?;
        rows.into_iter().try_for_each(|cells| printer.print(cells, output))?;
    }
    Ok(marks.iter().all(|mark| score(&mark.checks) == mark.checks.len()))
}

/// The pupils' folders, in order of name. Unpacking on a Mac adds one that is nobody's.
fn folders_in(folder: &Path) -> Result<Vec<PathBuf>, CommandError> {
    let name = printable(&folder.to_string_lossy(), 200);
    let entries = folder.read_dir().map_err(|error| CommandError::Unopened(name.clone(), error))?;
    let mut folders = Vec::new();
    for entry in entries {
        let entry = entry?;
        let own_name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() && !own_name.starts_with('.') && own_name != "__MACOSX" {
            folders.push(entry.path());
        }
    }
    folders.sort();
    if folders.is_empty() { Err(CommandError::NoFolders(name)) } else { Ok(folders) }
}

/// Checks one pupil on each of the machine's cores.
fn check_each(
    assignment: Assignment,
    args: &TestArgs,
    folders: &[PathBuf],
    progress: &mut Progress,
) -> Vec<io::Result<Vec<Check>>> {
    let (queue, (sender, finished)) = (Mutex::new(folders.iter().enumerate()), mpsc::channel());
    let next = || queue.lock().ok()?.next();
    let mut results = Vec::new();
    progress.show("Checked", 0, folders.len());
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                while let Some((index, folder)) = next() {
                    let _ = sender.send((index, check_in(assignment, args, folder)));
                }
            });
        }
        for result in finished {
            results.push(result);
            progress.show("Checked", results.len(), folders.len());
        }
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
