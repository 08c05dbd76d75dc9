//! A class's programs, each with its ten checks.

use super::{Assignment, Check, Status, check, read_saved, score};
use crate::class::grading::fill::Work;
use crate::class::grading::{Cell, Scale};
use crate::class::import::layout::Layout;
use crate::class::import::sheet::Sheet;
use crate::class::import::{Identity, is_program_output};
use crate::message::{Message, message};

pub struct ProgramMark {
    pub identity: Identity,
    /// The pupil's id or email, as it was written.
    pub id: String,
    pub checks: Vec<Check>,
}

/// Marks the output that is saved in a table's cells. Of a pupil's several outputs the best counts.
pub fn read_table(sheet: &Sheet, layout: &Layout) -> Vec<ProgramMark> {
    let outputs = sheet
        .rows
        .iter()
        .filter_map(|row| Some((row, row.iter().find(|cell| is_program_output(cell))?)));
    let games = outputs
        .clone()
        .filter(|(_, text)| read_saved(Assignment::Game, text).iter().any(Option::is_some));
    let assignment = if 2 * games.count() >= outputs.clone().count() {
        Assignment::Game
    } else {
        Assignment::Words
    };
    let mut marks: Vec<ProgramMark> = Vec::new();
    for (row, text) in outputs {
        let cell = |column: usize| row.get(column).unwrap_or("");
        let id = layout
            .ids
            .iter()
            .chain(&layout.emails)
            .map(|&column| cell(column).trim())
            .find(|id| !id.is_empty());
        let mark = ProgramMark {
            identity: Identity::read(sheet, layout, cell),
            id: id.unwrap_or_default().into(),
            checks: check(assignment, &read_saved(assignment, text)),
        };
        let is_named = !mark.identity.label().is_empty();
        match marks.iter_mut().find(|known| is_named && known.identity == mark.identity) {
            Some(known) if score(&known.checks) < score(&mark.checks) => *known = mark,
            Some(_) => {}
            None => marks.push(mark),
        }
    }
    marks
}

impl ProgramMark {
    /// Why the first check that is not right is not.
    pub fn notes(&self) -> Vec<Message> {
        let with_status = |status| self.checks.iter().find(|check| check.finding.status == status);
        let first = with_status(Status::Wrong).or(with_status(Status::Untried));
        first.map(|check| check.finding.notes.clone()).unwrap_or_default()
    }

    pub fn work(&self, scale: Scale) -> Work<'_> {
        let (solved, count) = (score(&self.checks), self.checks.len());
        // Saved output may lack a run, or a program may not have been found, so its points are too low.
        let is_incomplete = |note: &&Message| {
            [message!("check-not-run"), message!("check-scanners")].contains(note)
        };
        let missing = self.checks.iter().flat_map(|check| &check.finding.notes).find(is_incomplete);
        let notes = if solved == 0 { self.notes() } else { Vec::from_iter(missing.cloned()) };
        Work {
            identities: vec![&self.identity],
            is_handed_in: true,
            points: Some(scale.share(solved, count)),
            solved,
            count,
            needs_checking: !notes.is_empty(),
            notes,
        }
    }
}

/// The headings, and a row for each pupil with 1 or 0 for each check.
pub fn table(marks: &[ProgramMark], scale: Option<Scale>) -> (Vec<String>, Vec<Vec<Cell>>) {
    let ids = marks.iter().take(1).flat_map(|mark| &mark.checks).map(|check| check.id);
    let headings = ["name", "id", "score"]
        .into_iter()
        .chain(scale.map(|_| "points"))
        .chain(ids)
        .chain(["note"]);
    let row = |mark: &ProgramMark| {
        let right = score(&mark.checks);
        let mut cells = vec![
            Cell::Text(mark.identity.name.clone()),
            Cell::Text(mark.id.clone()),
            Cell::Figure(Some(right)),
        ];
        cells.extend(scale.map(|scale| Cell::Points(scale.share(right, mark.checks.len()))));
        cells.extend(mark.checks.chunks(1).map(|one| Cell::Figure(Some(score(one)))));
        cells.push(Cell::Note(mark.notes()));
        cells
    };
    (headings.map(String::from).collect(), marks.iter().map(row).collect())
}
