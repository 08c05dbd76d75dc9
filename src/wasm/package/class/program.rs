//! The program check, for the pupil's page and the teacher's.

use super::fill::{FillChoices, FilledGradebook, fill_with};
use super::marking::cells_to_js;
use crate::class::import::layout::{Layout, Named};
use crate::class::import::sheet::Sheet;
use crate::class::import::{RUN_HEADING, files, is_program_output};
use crate::class::program::marks::{self, ProgramMark};
use crate::class::program::{self, Assignment, Check, Comparison, Status, read_saved, score};
use crate::message::{Message, message};
use crate::wasm::PageResult;
use crate::wasm::write::typed;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ShownCheck {
    id: &'static str,
    title: Message,
    #[tsify(type = "'right' | 'wrong' | 'untried'")]
    status: &'static str,
    input: Vec<String>,
    /// The row before, the right row and the pupil's.
    rows: Option<[Vec<String>; 3]>,
    notes: Vec<Message>,
}

/// All that is the same for every program.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AssignmentPlan {
    /// The lines of each run.
    runs: Vec<Vec<String>>,
    /// What comes before each run's input in saved output.
    run_heading: &'static str,
    /// Each step of a sample run: what is typed, and what is printed.
    sample: Vec<(String, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProgramReport {
    checks: Vec<ShownCheck>,
    /// The first run that has yet to be made and could settle a check.
    next_run: Option<usize>,
    /// Whether the program cannot be checked unless its input is typed.
    needs_typing: bool,
}

#[derive(Serialize, Tsify)]
pub struct ShownProgram {
    name: String,
    score: usize,
    checks: Vec<ShownCheck>,
}

fn assignment(is_game: bool) -> Assignment {
    if is_game { Assignment::Game } else { Assignment::Words }
}

/// The runs and the sample of the numbers game, or else of the word assignment.
#[wasm_bindgen(js_name = assignmentPlan)]
pub fn assignment_plan(is_game: bool) -> Ts<AssignmentPlan> {
    let sample = match is_game {
        true => program::sample_game().into_iter().map(|(key, row)| (key, row.join(" "))).collect(),
        false => program::sample_words(),
    };
    let runs = assignment(is_game).runs().into_iter().map(|run| run.input).collect();
    typed(AssignmentPlan { runs, run_heading: RUN_HEADING, sample })
}

/// Checks saved output.
#[wasm_bindgen(js_name = checkProgram)]
pub fn check_program(is_game: bool, saved: &str) -> Ts<ProgramReport> {
    let assignment = assignment(is_game);
    let outputs = read_saved(assignment, saved);
    let checks = program::check(assignment, &outputs);
    let needs_typing =
        checks.iter().any(|check| check.finding.notes.contains(&message!("check-scanners")));
    let is_open = |id: &&str| {
        checks.iter().any(|check| check.id == *id && check.finding.status == Status::Untried)
    };
    let is_made = |output: &Option<program::Output>| {
        output.as_ref().is_some_and(|output| output.ending != program::Ending::ScannerRanDry)
    };
    let mut runs = assignment.runs().into_iter().zip(&outputs);
    let next_run =
        runs.position(|(run, output)| !is_made(output) && run.checks.iter().any(is_open));
    let next_run = next_run.filter(|_| needs_typing || !assignment.never_starts(&outputs));
    typed(ProgramReport { checks: checks.iter().map(shown).collect(), next_run, needs_typing })
}

fn shown(Check { id, title, finding }: &Check) -> ShownCheck {
    ShownCheck {
        id,
        title: title.clone(),
        status: match finding.status {
            Status::Right => "right",
            Status::Wrong => "wrong",
            Status::Untried => "untried",
        },
        input: finding.input.clone(),
        rows: finding
            .comparison
            .clone()
            .map(|Comparison { before, expected, actual }| [before, expected, actual]),
        notes: finding.notes.clone(),
    }
}

/// Files as one table of answers. Each has a path and a text, and all answer `puzzle` if it is given.
#[wasm_bindgen(js_name = filesAsTable)]
pub fn files_as_table(paths: Vec<String>, texts: Vec<String>, puzzle: &str) -> String {
    files::as_table(&Vec::from_iter(paths.into_iter().zip(texts)), puzzle)
}

/// The marks of a class's saved output.
#[wasm_bindgen]
pub struct ProgramMarking(Vec<ProgramMark>);

#[wasm_bindgen]
impl ProgramMarking {
    /// Gives nothing if the table holds no saved output.
    pub fn read(table: &str) -> PageResult<Option<Self>> {
        if !is_program_output(table) {
            return Ok(None);
        }
        let sheet = Sheet::of_answers(table, &[])?;
        Ok(Some(Self(marks::read_table(&sheet, &Layout::of_answers(&sheet, &Named::default())?))))
    }

    /// Each pupil with their checks.
    pub fn report(&self) -> Vec<Ts<ShownProgram>> {
        let describe = |mark: &ProgramMark| ShownProgram {
            name: mark.identity.label().into(),
            score: score(&mark.checks),
            checks: mark.checks.iter().map(shown).collect(),
        };
        self.0.iter().map(describe).map(typed).collect()
    }

    /// The table that `test --each` prints, with its notes left to be worded.
    #[wasm_bindgen(unchecked_return_type = "(string | Message[])[][]")]
    pub fn table(&self) -> JsValue {
        let (headings, rows) = marks::table(&self.0, None);
        cells_to_js(headings, rows)
    }

    /// Fills one column of a gradebook's text.
    pub fn fill(&self, text: &str, choices: Ts<FillChoices>) -> PageResult<Ts<FilledGradebook>> {
        fill_with(text, choices, |scale| Ok(self.0.iter().map(|mark| mark.work(scale)).collect()))
    }
}
