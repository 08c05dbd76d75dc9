//! Reads each row of a table as what one pupil handed in.

use super::answer::{Answer, Verdict};
use super::cell::{read_name, read_puzzle, split_at_links};
use super::columns::mentions;
use super::content::{Content, is_unanswered};
use super::hand_ins::find_hand_ins;
use super::identity::Identity;
use super::layout::Layout;
use super::sheet::Sheet;
use super::table::Row;
use crate::class::homework::{Dealer, Homework, HomeworkError, Id, PartialHandIn, Place};
use crate::error::Error;
use crate::message::{Message, message};
use crate::puzzle::Puzzle;
use crate::text::{printable, trim};
use crate::words::Counting;

/// Enough of an unreadable puzzle to find it by.
const LONGEST_ECHO: usize = 200;
/// Moodle ends a table with a row such as "Overall average", in the teacher's language.
const AVERAGES: &[&str] =
    &["average", "promedio", "moyenne", "gesamtdurchschnitt", "gruppendurchschnitt", "المتوسط"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    HandIn(Id),
    /// A hand-in that was cut short, and so has lost its homework's id.
    CutHandIn,
    /// Moves, rows or replay links.
    #[default]
    Separate,
}

/// What one row holds. A row with several hand-ins gives a submission for each.
#[derive(Debug, Default)]
pub struct Submission {
    pub row: usize,
    pub identity: Identity,
    pub origin: Origin,
    pub answers: Vec<Answer>,
    /// The cells under [`Submissions::columns`].
    pub cells: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Submissions {
    pub all: Vec<Submission>,
    /// The index and heading of each column that goes through to the marks.
    pub columns: Vec<(usize, String)>,
    /// How many of those, at the start, are only there as the parts of a name.
    pub name_parts: usize,
}

impl Submissions {
    pub fn read(sheet: &Sheet, layout: &Layout, counting: Counting) -> Self {
        let is_part = |part: &&usize| layout.names.len() > 1 && !layout.kept.contains(part);
        let columns: Vec<_> =
            layout.names.iter().filter(is_part).chain(&layout.kept).copied().collect();
        let last = layout.answers.iter().chain(&layout.puzzles).copied().max().unwrap_or(0);
        let (width, mut all) = (sheet.width(), Vec::new());
        let mut reader = RowReader { sheet, layout, counting, dealer: None };
        for (index, record) in sheet.rows.iter().enumerate() {
            let row = Row::fitted(
                record.iter().map(String::from).collect(),
                width,
                last,
                sheet.delimiter,
            );
            let identity = Identity::read(sheet, layout, |column| row.cell(column));
            for (origin, answers) in reader.read(&row) {
                let is_empty = answers.iter().all(|answer| *answer == Answer::default());
                if is_empty && is_not_a_pupil(&identity) {
                    continue;
                }
                let cells = columns.iter().map(|&column| read_name(row.cell(column))).collect();
                all.push(Submission {
                    row: index,
                    identity: identity.clone(),
                    origin,
                    answers,
                    cells,
                });
            }
        }
        Self {
            all,
            name_parts: columns.len() - layout.kept.len(),
            columns: columns
                .into_iter()
                .map(|column| (column, read_name(sheet.heading(column))))
                .collect(),
        }
    }
}

fn is_not_a_pupil(identity: &Identity) -> bool {
    let is_average = mentions(&identity.name.to_lowercase(), AVERAGES);
    !identity.has_email_or_id() && (identity.name.is_empty() || is_average)
}

struct RowReader<'a> {
    sheet: &'a Sheet,
    layout: &'a Layout,
    counting: Counting,
    /// A dealer is slow to make, and a table's rows nearly always share one homework.
    dealer: Option<(Homework, Dealer)>,
}

/// The puzzle that a pupil was given, if the row says, or why that cannot be read.
type OwnPuzzle = Result<Option<Puzzle>, Box<Answer>>;

impl RowReader<'_> {
    fn read(&mut self, row: &Row) -> Vec<(Origin, Vec<Answer>)> {
        if row.overflows {
            return vec![(Origin::Separate, vec![Answer::unreadable(Error::TooManyCells)])];
        }
        let cells = self.answer_cells(row);
        let puzzles: Vec<_> = self.layout.puzzles.iter().map(|&column| row.cell(column)).collect();
        let hand_ins = find_hand_ins(&cells.join(" "));
        if hand_ins.is_empty() {
            return vec![(Origin::Separate, self.separate_answers(row, &cells, &puzzles))];
        }
        let links = cells.iter().flat_map(|cell| split_at_links(cell));
        let set_by = puzzles.iter().copied().chain(links).find(|cell| Homework::appears_in(cell));
        let read = |found: Result<PartialHandIn, _>| match found {
            Err(reason) => (Origin::Separate, vec![Answer::unreadable(reason)]),
            Ok(PartialHandIn { id, places }) => {
                // One puzzle beside a hand-in of several cannot be told which it is.
                let is_paired = puzzles.len() > 1 || places.len() == 1;
                let cells = set_by
                    .map_or(if is_paired { puzzles.clone() } else { Vec::new() }, |link| {
                        vec![link]
                    });
                let own = self.own_puzzles(&cells, places.len());
                (
                    id.map_or(Origin::CutHandIn, Origin::HandIn),
                    places.iter().zip(own).map(read_place).collect(),
                )
            }
        };
        hand_ins.into_iter().map(read).collect()
    }

    /// A form may ask for moves or a link, and leave the other empty.
    fn answer_cells<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        let mut cells: Vec<_> =
            self.layout.answers.iter().map(|&column| row.cell(column)).collect();
        let mut spares = self.layout.spare_answers.iter().map(|&column| row.cell(column));
        if cells.iter().all(|cell| is_unanswered(cell))
            && let Some(spare) = spares.find(|cell| Content::of(cell) == Content::Replay)
            && let Some(first) = cells.first_mut()
        {
            *first = spare;
        }
        cells
    }

    fn separate_answers(&mut self, row: &Row, cells: &[&str], puzzles: &[&str]) -> Vec<Answer> {
        let own = self.own_puzzles(puzzles, cells.len());
        let read = |((&column, text), own): ((&usize, &&str), OwnPuzzle)| {
            let own = match own {
                Ok(own) => own,
                Err(unreadable) => return *unreadable,
            };
            let read = |text: &str| Answer::read(own.as_ref(), text, self.counting);
            let (answer, spill) = (read(text), self.unheaded_after(row, column));
            // Half of a right answer must not count as a wrong one.
            let has_spilled = answer.stops_short()
                && !spill.is_empty()
                && read(&format!("{text},{spill}")).verdict == Verdict::Solved;
            match has_spilled {
                true => Answer::unreadable(message!("note-spilled")).at(answer.puzzle.as_ref()),
                false => answer,
            }
        };
        self.layout.answers.iter().zip(cells).zip(own).map(read).collect()
    }

    /// The cells after an answer that have no heading, into which it may have spilled.
    fn unheaded_after(&self, row: &Row, column: usize) -> String {
        let sheet = self.sheet;
        let is_unheaded =
            |&next: &usize| !sheet.headings.is_empty() && sheet.heading(next).is_empty();
        let count = (column + 1..sheet.headings.len()).take_while(is_unheaded).count();
        row.cells_after(column).take(count).collect::<Vec<_>>().join(",")
    }

    /// The puzzles of `count` answers. One cell holds the puzzle of them all, or a homework's link.
    fn own_puzzles(&mut self, cells: &[&str], count: usize) -> Vec<OwnPuzzle> {
        let unreadable = |text: &str, reason: Message| {
            let mut answer = Answer::unreadable(message!("note-bad-puzzle"));
            answer.notes.push(reason);
            Box::new(Answer { unread_puzzle: printable(trim(text), LONGEST_ECHO), ..answer })
        };
        let link = cells.iter().find(|cell| Homework::appears_in(cell));
        let dealt =
            link.map(|link| self.deal(link).map_err(|reason| unreadable(link, reason.into())));
        let own = |place: usize| match (&dealt, cells.get(if cells.len() == 1 { 0 } else { place }))
        {
            (Some(Ok(dealt)), _) => Ok(dealt.get(place).cloned()),
            (Some(Err(answer)), _) => Err(answer.clone()),
            (None, Some(cell)) if !is_unanswered(cell) => {
                read_puzzle(cell).map(Some).map_err(|reason| unreadable(cell, reason.into()))
            }
            (None, _) => Ok(None),
        };
        (0..count).map(own).collect()
    }

    /// The puzzles of a pupil's own homework link. The link of a whole class has none.
    fn deal(&mut self, link: &str) -> Result<Vec<Puzzle>, HomeworkError> {
        let homework = Homework::parse(link)?;
        let Some(pupil) = homework.pupil() else { return Ok(Vec::new()) };
        let shared = homework.for_pupil(1);
        let dealer = match self.dealer.take().filter(|(known, _)| *known == shared) {
            Some((_, dealer)) => dealer,
            None => Dealer::new(&shared)?,
        };
        self.dealer.insert((shared, dealer)).1.deal_to_listed(pupil)
    }
}

fn read_place((place, own): (&Place, OwnPuzzle)) -> Answer {
    match (place, own) {
        (_, Err(unreadable)) => *unreadable,
        (Place::Try(one), Ok(own)) => Answer::of_try(one, own.as_ref()),
        (Place::Empty, Ok(own)) => Answer::default().at(own.as_ref()),
        (Place::Damaged(puzzle), Ok(own)) => {
            Answer::unreadable(HomeworkError::Damaged).at(own.as_ref().or(puzzle.as_ref()))
        }
    }
}
