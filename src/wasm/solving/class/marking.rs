//! Marking on the teacher's page: the verdicts at once, and the pars in steps.

use super::columns::{Preview, overrule, preview, refusal};
use crate::class::homework::Homework;
use crate::class::layout::{Layout, Named};
use crate::class::marking::{Cell, Marked, Marking, Pupil};
use crate::class::remark::Remark;
use crate::class::sheet::Sheet;
use crate::class::table::is_blank;
use crate::class::{Verdict, check_layout, usual_search};
use crate::message::Message;
use crate::spreadsheet::to_csv;
use crate::wasm::PageResult;
use crate::wasm::solving::MEMORY;
use crate::wasm::write::{array, object, typed};
use crate::words::Counting;
use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface ShownMark { verdict: Verdict; moves?: number; overPar?: number }
export interface ShownPupil { name: string; marks: ShownMark[]; solved: number; stars: number; notes: Message[] }
export interface MarksReport {
  pupils: ShownPupil[];
  handedIn: number;
  places: { par?: number; solved: number }[];
  hardest?: number;
  /** How many puzzles have been searched for par, out of `puzzles`. */
  searched: number;
  puzzles: number;
}
export interface ShownAnswer extends ShownMark { puzzle: string; par?: number; notes: Message[]; replay?: string }
export interface PupilDetail { answers: ShownAnswer[]; others: ShownAnswer[]; feedback?: string }
/** A cell is text, or messages to be worded. */
export type MarksTable = (string | Message[])[][];";

/// One table of answers, being marked.
#[wasm_bindgen]
pub struct ClassMarking {
    marking: Marking,
    preview: Preview,
    problem: Option<Message>,
}

#[wasm_bindgen]
impl ClassMarking {
    /// `roles` and `has_header` override the guess. `homework` may be empty.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        roles: Vec<String>,
        has_header: Option<bool>,
        homework: &str,
        from_zero: bool,
    ) -> PageResult<Self> {
        let homework = (!is_blank(homework)).then(|| Homework::parse(homework));
        let homework = homework.transpose()?;
        let mut sheet = Sheet::of_answers(text, &[]).map_err(refusal)?;
        if let Some(has_header) = has_header {
            sheet.set_header(has_header);
        }
        let mut layout = Layout::of_answers(&sheet, &Named::default()).map_err(refusal)?;
        overrule(&mut layout, &sheet, &roles);
        let preview = preview(&sheet, &layout);
        // The page shows its doubt beside the guess, and marks by it all the same.
        layout.doubt = None;
        let problem = check_layout(&sheet, &layout).err().map(refusal);
        let counting = Counting::from_zero_if(from_zero);
        let marking = Marking::new(sheet, layout, homework, counting);
        Ok(Self { marking, preview, problem })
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
        self.marking.search_next(|puzzle| usual_search(puzzle, MEMORY))
    }

    /// The marks so far.
    #[wasm_bindgen(unchecked_return_type = "MarksReport")]
    pub fn report(&self) -> JsValue {
        let marking = &self.marking;
        let pupil = |pupil: &Pupil| {
            let marks = marking.answers_of(pupil).map(|answer| object(&self.figures(answer)));
            object(&[
                ("name", marking.label(pupil).into()),
                ("marks", array(marks)),
                ("solved", marking.solved(pupil).into()),
                ("stars", marking.total_stars(pupil).into()),
                ("notes", messages(marking.pupil_remarks(pupil))),
            ])
        };
        let (places, (searched, puzzles)) = (marking.places(), marking.progress());
        let shown =
            places.iter().map(|at| object(&[("par", at.par.into()), ("solved", at.solved.into())]));
        let handed_in = marking.pupils.iter().filter(|pupil| marking.has_handed_in(pupil));
        object(&[
            ("pupils", array(marking.pupils.iter().map(pupil))),
            ("handedIn", handed_in.count().into()),
            ("places", array(shown)),
            ("hardest", marking.hardest(&places).into()),
            ("searched", searched.into()),
            ("puzzles", puzzles.into()),
        ])
    }

    /// All that one pupil handed in.
    #[wasm_bindgen(unchecked_return_type = "PupilDetail")]
    pub fn detail(&self, pupil: usize) -> JsValue {
        let (marking, pupil) = (&self.marking, &self.marking.pupils[pupil]);
        let describe = |&index: &usize| {
            let answer = &marking.answers[index];
            let counts = pupil.answers.contains(&index);
            let has_moves = answer.moves.is_some_and(|moves| moves > 0);
            // The pupil's row, or the heading over the answers that do not count, says the rest.
            let (mut own_remarks, said) = (marking.remarks(answer), marking.pupil_remarks(pupil));
            own_remarks
                .retain(|remark| *remark != Remark::Replaced && !(counts && said.contains(remark)));
            let more = [
                ("puzzle", marking.puzzle(answer).into()),
                ("par", marking.par(answer).into()),
                ("notes", messages(own_remarks)),
                ("replay", answer.link.as_deref().filter(|_| has_moves).into()),
            ];
            object(&[&self.figures(answer)[..], &more].concat())
        };
        object(&[
            ("answers", array(pupil.answers.iter().map(describe))),
            ("others", array(pupil.others.iter().map(describe))),
            ("feedback", marking.feedback(pupil).map(|link| link.to_string()).into()),
        ])
    }

    /// For each pupil who played a move, what goes after the # of their feedback's link.
    #[wasm_bindgen(unchecked_return_type = "{ name: string; link: string }[]")]
    pub fn feedback(&self) -> JsValue {
        let describe = |pupil: &Pupil| {
            let link = self.marking.feedback(pupil)?.to_string();
            Some(object(&[("name", self.marking.label(pupil).into()), ("link", link.into())]))
        };
        array(self.marking.pupils.iter().filter_map(describe))
    }

    /// What the terminal's `mark` prints, with or without `--by-pupil`.
    #[wasm_bindgen(unchecked_return_type = "MarksTable")]
    pub fn table(&self, by_pupil: bool) -> JsValue {
        let marking = &self.marking;
        let cell = |cell| match cell {
            Cell::Note(remarks) => messages(remarks),
            other => other.english().into(),
        };
        let row = |cells: Vec<Cell>| array(cells.into_iter().map(cell));
        if by_pupil {
            let header = array(marking.pupil_headings());
            return array([header].into_iter().chain(marking.pupil_rows().map(row)));
        }
        let rows =
            marking.answers.iter().map(|answer| row(marking.answer_cells(answer, marking.kept())));
        array([array(marking.answer_headings(marking.kept()))].into_iter().chain(rows))
    }

    fn figures(&self, answer: &Marked) -> [(&'static str, JsValue); 3] {
        [
            ("verdict", Verdict::name(answer.verdict).into()),
            ("moves", answer.moves.into()),
            ("overPar", self.marking.over_par(answer).into()),
        ]
    }
}

fn messages(remarks: Vec<Remark>) -> JsValue {
    array(remarks.into_iter().map(Message::from))
}

/// Rows of one length as CSV, with no cell that a spreadsheet would run.
#[wasm_bindgen(js_name = writeCsv)]
pub fn write_csv(#[wasm_bindgen(unchecked_param_type = "string[][]")] rows: &Array) -> String {
    let cells =
        |row: JsValue| Array::from(&row).iter().filter_map(|cell| cell.as_string()).collect();
    to_csv(rows.iter().map(cells))
}
