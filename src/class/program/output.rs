//! What one run of a program printed and how it ended, and the text in which pupils save that.

use super::Assignment;
use crate::class::import::{RUN_HEADING, plain_lines};
use crate::message::{Message, message};
use crate::text::printable;

/// How Python and Java begin the report of a crash.
const CRASH_REPORTS: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread "];
const LONGEST_ERROR: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Pasted output does not show how its program ended.
    Unknown,
    /// It ended by itself, with this complaint if its status was not 0.
    Exited(Option<String>),
    Crashed(String),
    /// It had taken all its input, and went on running.
    Waiting,
    TimedOut,
    Flooded,
    /// Java found no more of the input that was piped to it.
    ScannerRanDry,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    pub lines: Vec<String>,
    pub ending: Ending,
}

impl Output {
    /// `errors` is what was printed apart from the output. A crash's report may be in either.
    pub fn new(text: &str, errors: &str, ending: Ending) -> Self {
        let (text, report) = split_at_crash(text);
        let reports = [report, split_at_crash(errors).1];
        let crash = reports.into_iter().find_map(error_in).filter(|_| ending != Ending::Flooded);
        Self { lines: plain_lines(text), ending: crash.map_or(ending, Ending::Crashed) }
    }

    /// A program that asks for more than was piped to it crashes, through no fault of its own.
    fn piped(text: &str) -> Self {
        let mut output = Self::new(text, "", Ending::Unknown);
        output.ending = match output.ending {
            Ending::Crashed(error) if error.contains("EOFError") => Ending::Waiting,
            Ending::Crashed(error) if error.contains("NoSuchElement") => Ending::ScannerRanDry,
            ending => ending,
        };
        output
    }
}

fn split_at_crash(text: &str) -> (&str, &str) {
    let start = CRASH_REPORTS.iter().filter_map(|report| text.find(report)).min();
    text.split_at(start.unwrap_or(text.len()))
}

/// Python names the error on the first line after its indented frames, and Java at the start.
fn error_in(report: &str) -> Option<String> {
    let lines = plain_lines(report);
    let is_python = report.starts_with(CRASH_REPORTS[0]);
    let line = lines.iter().skip(usize::from(is_python)).find(|line| !line.starts_with(' '));
    Some(printable(line.or(lines.first())?, LONGEST_ERROR))
}

impl Ending {
    /// A program that failed, from what it printed as errors.
    pub fn failed(errors: &str, status: &str) -> Self {
        let lines = plain_lines(errors);
        let names_error = |line: &&String| line.to_ascii_lowercase().contains("error");
        let line = lines.iter().find(names_error).or(lines.first());
        Self::Exited(Some(printable(line.map_or(status, String::as_str), LONGEST_ERROR)))
    }

    /// Whether the program came to no end of its own choosing.
    pub(super) fn is_fault(&self) -> bool {
        matches!(self, Self::Crashed(_) | Self::Waiting | Self::TimedOut | Self::Flooded)
    }

    pub(super) fn note(&self) -> Option<Message> {
        match self {
            Self::Exited(Some(error)) | Self::Crashed(error) => {
                Some(message!("check-crashed", error = error.as_str()))
            }
            Self::TimedOut => Some(message!("check-timed-out")),
            Self::Flooded => Some(message!("check-flooded")),
            Self::Unknown | Self::Exited(None) | Self::Waiting | Self::ScannerRanDry => None,
        }
    }
}

/// Reads saved output, in which a line such as `### run 7,a,s,d,q` comes before each run's. The
/// line ends in `typed` if the input was not piped, and such a run takes a piped one's place.
pub fn read_saved(assignment: Assignment, text: &str) -> Vec<Option<Output>> {
    let runs = assignment.runs();
    if assignment == Assignment::Words {
        // Each answer repeats its question, so it does not matter which run it came from.
        return vec![
            (!text.trim().is_empty()).then(|| Output::new(text, "", Ending::Unknown));
            runs.len()
        ];
    }
    let sections: Vec<_> = text
        .split(RUN_HEADING)
        .skip(1)
        .filter_map(|section| section.split_once(['\r', '\n']))
        .collect();
    let under = |heading: &str| {
        let is_it =
            |(own, printed): &&(&str, &str)| own.trim() == heading && !printed.trim().is_empty();
        sections.iter().rfind(is_it).map(|(_, printed)| *printed)
    };
    let output = |input: String| {
        let typed =
            under(&format!("{input} typed")).map(|text| Output::new(text, "", Ending::Unknown));
        typed.or_else(|| under(&input).map(Output::piped))
    };
    runs.iter().map(|run| output(run.input.join(","))).collect()
}
