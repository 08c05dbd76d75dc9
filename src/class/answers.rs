//! Reading what a class handed in: each row of a table as its answers.

use super::cell::{find_link, read_name, split_at_links};
use super::content::{Content, is_unanswered};
use super::error::TableError;
use super::homework::{HandIn, Homework, HomeworkError, Id, Replays};
use super::layout::Layout;
use super::remark::Remark;
use super::rows::has_rows;
use super::sheet::Sheet;
use super::table::{Row, is_blank};

/// One answer that was handed in, as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// Whose it is. It may be empty.
    pub name: String,
    /// The puzzle, which a replay link makes needless.
    pub puzzle: String,
    /// Moves, rows or a replay link. Each puzzle of a hand-in comes as a replay link.
    pub answer: String,
    /// Whether the row has more cells than its header, so that its columns cannot be trusted.
    pub overflows: bool,
    /// The cells that follow the answer and have no heading, where it may have spilled over.
    pub unheaded: String,
    /// Its place among the answers of its row.
    pub(super) place: usize,
    pub(super) is_from_hand_in: bool,
    /// Why it cannot be read, if that was seen before it was marked.
    pub(super) fault: Option<Remark>,
}

impl Answer {
    /// An answer with no name.
    pub fn new(puzzle: &str, answer: &str) -> Self {
        Self { puzzle: puzzle.into(), answer: answer.into(), ..Self::default() }
    }
}

/// One row of the table.
pub struct Submission {
    /// Its index among the sheet's rows.
    pub row: usize,
    pub name: String,
    /// The homework that its hand-in is for.
    pub homework: Option<Id>,
    pub answers: Vec<Answer>,
}

/// Refuses a layout that is in doubt, or under which nothing could be marked.
pub fn check_layout(sheet: &Sheet, layout: &Layout) -> Result<(), TableError> {
    let answers = layout.answers.iter().chain(&layout.spare_answers);
    let names_its_puzzle = |cell| find_link(cell).is_some() || has_rows(cell);
    match layout.doubt {
        _ if layout.answers.is_empty() && !sheet.headings.is_empty() => Err(TableError::NoAnswers),
        Some(_) if sheet.headings.is_empty() => Err(TableError::NoHeader),
        Some(role) => Err(TableError::TwoColumns(role)),
        None if layout.answers.is_empty() => Err(TableError::NoAnswers),
        None if !layout.puzzles.is_empty() => Ok(()),
        None if answers.flat_map(|&column| sheet.column(column)).any(names_its_puzzle) => Ok(()),
        None => Err(TableError::NoPuzzles),
    }
}

/// The name in a row, joined from its parts.
pub fn name_in<'a>(layout: &Layout, cell: impl Fn(usize) -> &'a str) -> String {
    let joined = |parts: &Vec<usize>| {
        let parts = parts.iter().map(|&part| cell(part).trim()).filter(|part| !is_unanswered(part));
        read_name(&parts.collect::<Vec<_>>().join(" "))
    };
    let mut names = [&layout.names, &layout.spare_names].into_iter().map(joined);
    names.find(|name| !name.is_empty()).unwrap_or_default()
}

pub fn submissions(sheet: &Sheet, layout: &Layout) -> impl Iterator<Item = Submission> {
    let last = layout.answers.iter().chain(&layout.puzzles).copied().max().unwrap_or(0);
    let width = sheet.width();
    sheet.rows.iter().enumerate().filter_map(move |(index, record)| {
        let cells = record.iter().map(String::from).collect();
        let row = Row::fitted(cells, width, last, sheet.delimiter);
        let name = name_in(layout, |column| row.cell(column));
        let (homework, mut answers) = answers_in(sheet, layout, &row);
        for (place, answer) in answers.iter_mut().enumerate() {
            (answer.name, answer.place, answer.overflows) = (name.clone(), place, row.overflows);
        }
        let is_used =
            |one: &Answer| one.fault.is_some() || !is_blank(&one.puzzle) || !is_blank(&one.answer);
        (!is_blank(&name) || answers.iter().any(is_used)).then_some(Submission {
            row: index,
            name,
            homework,
            answers,
        })
    })
}

fn answers_in(sheet: &Sheet, layout: &Layout, row: &Row) -> (Option<Id>, Vec<Answer>) {
    let puzzles: Vec<_> = layout.puzzles.iter().map(|&column| row.cell(column)).collect();
    let mut spares = layout.spare_answers.iter().map(|&column| row.cell(column));
    let spare = spares.find(|cell| Content::of(cell) == Content::Replay);
    let mut cells: Vec<_> = layout.answers.iter().map(|&column| row.cell(column)).collect();
    if let Some(spare) = spare
        && cells.iter().all(|cell| is_unanswered(cell))
        && let Some(first) = cells.first_mut()
    {
        *first = spare;
    }
    let links = || cells.iter().flat_map(|cell| split_at_links(cell));
    let mut hand_ins = links().filter(|link| HandIn::appears_in(link));
    if let Some(hand_in) = hand_ins.next() {
        let first_word = |link: &'_ str| link.split_whitespace().next().map(String::from);
        if hand_ins.any(|other| first_word(other) != first_word(hand_in)) {
            return (None, vec![Answer { fault: Some(Remark::TwoReplays), ..Answer::default() }]);
        }
        let set = puzzles.iter().copied().chain(links()).find(|cell| Homework::appears_in(cell));
        return unpack(hand_in, set, &puzzles);
    }
    let answer = |(place, &column): (usize, &usize)| {
        let is_unheaded =
            |&next: &usize| !sheet.headings.is_empty() && sheet.heading(next).is_empty();
        let unheaded = (column + 1..sheet.width()).take_while(is_unheaded).count();
        // One puzzle beside several answers is the puzzle of them all.
        let puzzle = puzzles.get(if puzzles.len() == 1 { 0 } else { place });
        Answer {
            unheaded: row.cells_after(column).take(unheaded).collect::<Vec<_>>().join(","),
            ..Answer::new(puzzle.unwrap_or(&""), cells[place])
        }
    };
    (None, layout.answers.iter().enumerate().map(answer).collect())
}

/// `set` is the link that set the homework, and `puzzles` are the row's own.
fn unpack(hand_in: &str, set: Option<&str>, puzzles: &[&str]) -> (Option<Id>, Vec<Answer>) {
    let faulty = |error: HomeworkError| Answer { fault: Some(error.into()), ..Answer::default() };
    let Replays { id, links } = match replays_in(hand_in) {
        Ok(replays) => replays,
        Err(error) => return (None, vec![faulty(error)]),
    };
    let is_paired = puzzles.len() > 1 || links.len() == 1;
    let answer = |(place, link): (usize, &Option<String>)| {
        let own = puzzles.get(place).copied().filter(|_| is_paired);
        let answer = link.as_ref().map(|link| Answer::new("", link));
        Answer {
            puzzle: set.or(own).unwrap_or("").into(),
            is_from_hand_in: true,
            ..answer.unwrap_or_else(|| faulty(HomeworkError::Damaged))
        }
    };
    (id, links.iter().enumerate().map(answer).collect())
}

/// Mail may have broken a long link at a space, or a sentence may follow it.
pub fn replays_in(hand_in: &str) -> Result<Replays, HomeworkError> {
    let first_word = Replays::parse(hand_in.split_whitespace().next().unwrap_or(hand_in));
    if first_word.as_ref().is_ok_and(|replays| replays.id.is_some()) {
        return first_word;
    }
    let mended = Replays::parse(&hand_in.split_whitespace().collect::<String>());
    mended.ok().filter(|replays| replays.id.is_some()).map_or(first_word, Ok)
}
