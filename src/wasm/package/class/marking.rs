//! Marking on the teacher's page: the verdicts at once, and the pars in steps.

use super::columns::{Preview, overrule, preview};
use crate::class::grading::{Cell, ChosenHomework, Gradebook, GradedAnswer, Pupil};
use crate::class::import::Submissions;
use crate::class::import::layout::{Layout, Named};
use crate::class::import::sheet::Sheet;
use crate::class::import::table::is_blank;
use crate::class::usual_search;
use crate::message::Message;
use crate::play::link::Link;
use crate::spreadsheet::to_csv;
use crate::wasm::PageResult;
use crate::wasm::solving::MEMORY;
use crate::wasm::write::{array, typed};
use crate::words::Counting;
use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// So many names are enough for a teacher to know a homework by.
const NAMES_SHOWN: usize = 3;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownMark {
    #[tsify(type = "Verdict")]
    verdict: &'static str,
    moves: Option<usize>,
    over_par: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct ShownPupil {
    name: String,
    marks: Vec<ShownMark>,
    solved: usize,
    /// There are none until the pars of the solved puzzles have been searched for.
    stars: Option<usize>,
    notes: Vec<Message>,
}

#[derive(Serialize, Tsify)]
pub struct ShownPlace {
    par: Option<usize>,
    solved: usize,
}

#[derive(Serialize, Tsify)]
pub struct FoundHomework {
    id: String,
    count: usize,
    names: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MarksReport {
    pupils: Vec<ShownPupil>,
    handed_in: usize,
    places: Vec<ShownPlace>,
    hardest: Option<usize>,
    homeworks: Vec<FoundHomework>,
    /// How many puzzles have been searched for par, out of `puzzles`.
    searched: usize,
    puzzles: usize,
}

#[derive(Serialize, Tsify)]
pub struct ShownAnswer {
    mark: ShownMark,
    puzzle: String,
    par: Option<usize>,
    notes: Vec<Message>,
    replay: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct PupilDetail {
    answers: Vec<ShownAnswer>,
    others: Vec<ShownAnswer>,
    feedback: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct FeedbackLink {
    name: String,
    link: String,
}

/// One table of answers, being marked.
#[wasm_bindgen]
pub struct ClassMarking {
    pub(super) gradebook: Gradebook,
    counting: Counting,
    preview: Preview,
    problem: Option<Message>,
}

#[wasm_bindgen]
impl ClassMarking {
    /// `roles` and `has_header` override the guess. `homework` is a link or an id, or is empty.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        roles: Vec<String>,
        has_header: Option<bool>,
        homework: &str,
        from_zero: bool,
    ) -> PageResult<Self> {
        let homework =
            (!is_blank(homework)).then(|| ChosenHomework::parse(homework)).transpose()?;
        let mut sheet = Sheet::of_answers(text, &[])?;
        if let Some(has_header) = has_header {
            sheet.set_header(has_header);
        }
        let mut layout = Layout::of_answers(&sheet, &Named::default())?;
        overrule(&mut layout, &sheet, &roles);
        let preview = preview(&sheet, &layout);
        // The page shows its doubt beside the guess, and marks by it all the same.
        layout.doubt = None;
        let problem = layout.check(&sheet).err().map(Message::from);
        let counting = Counting::from_zero_if(from_zero);
        let gradebook = Gradebook::new(Submissions::read(&sheet, &layout, counting), homework);
        Ok(Self { gradebook, counting, preview, problem })
    }

    /// The columns, over the first rows.
    pub fn preview(&self) -> Ts<Preview> {
        typed(self.preview.clone())
    }

    /// Why nothing can be marked with the columns as they are.
    #[wasm_bindgen(unchecked_return_type = "Message | undefined")]
    pub fn problem(&self) -> JsValue {
        self.problem.clone().map(JsValue::from).into()
    }

    /// Searches for one more par, and says whether there was one left.
    #[wasm_bindgen(js_name = searchNext)]
    pub fn search_next(&mut self) -> bool {
        self.gradebook.search_next(|puzzle| usual_search(puzzle, MEMORY))
    }

    /// Whatever leaves the page calls this first, so that no figure is from before par was known.
    pub(super) fn finish_search(&mut self) {
        while self.search_next() {}
    }

    /// The marks so far.
    pub fn report(&self) -> Ts<MarksReport> {
        let gradebook = &self.gradebook;
        let awaits_par = |graded: &GradedAnswer| {
            graded.answer.solved_in().is_some() && !gradebook.is_searched(graded)
        };
        let pupil = |pupil: &Pupil| ShownPupil {
            name: gradebook.identity(pupil).label().into(),
            marks: gradebook.answers_of(pupil).map(|graded| self.mark(graded)).collect(),
            solved: gradebook.solved(pupil),
            stars: (!gradebook.answers_of(pupil).any(awaits_par))
                .then(|| gradebook.total_stars(pupil)),
            notes: gradebook.pupil_notes(pupil),
        };
        let homework = |(id, names): (crate::class::homework::Id, Vec<&str>)| FoundHomework {
            id: id.to_string(),
            count: names.len(),
            names: names
                .into_iter()
                .filter(|name| !name.is_empty())
                .take(NAMES_SHOWN)
                .map(String::from)
                .collect(),
        };
        let (places, (searched, puzzles)) = (gradebook.places(), gradebook.progress());
        typed(MarksReport {
            pupils: gradebook.pupils.iter().map(pupil).collect(),
            handed_in: gradebook
                .pupils
                .iter()
                .filter(|pupil| gradebook.has_handed_in(pupil))
                .count(),
            hardest: gradebook.hardest(&places),
            places: places
                .iter()
                .map(|place| ShownPlace { par: place.par, solved: place.solved })
                .collect(),
            homeworks: gradebook.homeworks().into_iter().map(homework).collect(),
            searched,
            puzzles,
        })
    }

    /// All that one pupil handed in.
    pub fn detail(&self, pupil: usize) -> Ts<PupilDetail> {
        let (gradebook, pupil) = (&self.gradebook, &self.gradebook.pupils[pupil]);
        let said = gradebook.pupil_notes(pupil);
        let describe = |graded: &GradedAnswer, notes: Vec<Message>| ShownAnswer {
            mark: self.mark(graded),
            puzzle: gradebook.puzzle_text(graded).into(),
            par: gradebook.par(graded),
            notes,
            replay: replay_link(graded),
        };
        // The pupil's row, or the heading over the answers that do not count, says the rest.
        let counted = |graded| {
            describe(
                graded,
                gradebook.notes(graded).into_iter().filter(|note| !said.contains(note)).collect(),
            )
        };
        let other = |&index: &usize| {
            let graded = &gradebook.answers[index];
            describe(
                graded,
                [graded.answer.notes_on_ending(), graded.answer.notes.clone()].concat(),
            )
        };
        typed(PupilDetail {
            answers: gradebook.answers_of(pupil).map(counted).collect(),
            others: pupil.others.iter().map(other).collect(),
            feedback: gradebook.feedback(pupil, self.counting).map(|link| link.to_string()),
        })
    }

    /// For each pupil who played a move, what goes after the # of their feedback's link.
    pub fn feedback(&self) -> Vec<Ts<FeedbackLink>> {
        let describe = |pupil: &Pupil| {
            let link = self.gradebook.feedback(pupil, self.counting)?.to_string();
            Some(typed(FeedbackLink { name: self.gradebook.identity(pupil).label().into(), link }))
        };
        self.gradebook.pupils.iter().filter_map(describe).collect()
    }

    /// What the terminal's `mark` prints, with or without `--by-pupil`. A note is left to be worded.
    #[wasm_bindgen(unchecked_return_type = "(string | Message[])[][]")]
    pub fn table(&mut self, by_pupil: bool) -> PageResult {
        self.finish_search();
        let gradebook = &self.gradebook;
        let by_answer = || {
            gradebook.answers.iter().map(|graded| gradebook.answer_cells(graded, true)).collect()
        };
        let (headings, rows) = match by_pupil {
            true => gradebook.pupil_table(None)?,
            false => (gradebook.answer_headings(true), by_answer()),
        };
        Ok(cells_to_js(headings, rows))
    }

    fn mark(&self, graded: &GradedAnswer) -> ShownMark {
        ShownMark {
            verdict: graded.answer.verdict.name(),
            moves: graded.answer.move_count(),
            over_par: self.gradebook.over_par(graded),
        }
    }
}

pub fn cells_to_js(headings: Vec<String>, rows: Vec<Vec<Cell>>) -> JsValue {
    let cell = |cell| match cell {
        Cell::Note(notes) => array(notes),
        other => other.english().into(),
    };
    let rows = rows.into_iter().map(|cells| array(cells.into_iter().map(cell)));
    array([array(headings)].into_iter().chain(rows))
}

fn replay_link(GradedAnswer { answer, .. }: &GradedAnswer) -> Option<String> {
    let moves = answer.moves.clone().filter(|moves| !moves.is_empty())?;
    let link = Link {
        moves,
        helped: answer.helped.then_some(true),
        ..Link::new(answer.puzzle.clone()?).ok()?
    };
    Some(link.to_string()).filter(|link| link.len() < crate::limits::MAX_LINK_BYTES)
}

/// Rows of one length as CSV, with no cell that a spreadsheet would run.
#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(#[wasm_bindgen(unchecked_param_type = "string[][]")] rows: &Array) -> String {
    let cells =
        |row: JsValue| Array::from(&row).iter().filter_map(|cell| cell.as_string()).collect();
    to_csv(rows.iter().map(cells))
}
