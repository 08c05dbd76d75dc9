//! The marks as tables: a row for each answer, or a row for each pupil.

use super::differences::commonest;
use super::{Marked, Marking, Pupil, Row};
use crate::class::cell::read_name;
use crate::class::mark::{COLUMNS, Mark, Verdict};
use crate::class::remark::{Remark, in_english};
use crate::puzzle::Puzzle;

/// A pupil's further puzzles still count in the totals.
const MOST_PLACES: usize = 50;

pub enum Cell {
    Text(String),
    Figure(Option<usize>),
    /// Whoever shows the table words these.
    Note(Vec<Remark>),
}

impl Cell {
    /// The cells under [`COLUMNS`], for an answer that was marked alone.
    pub fn of_mark(puzzle: &Puzzle, mark: &Mark) -> Vec<Self> {
        vec![
            Self::Text(String::new()),
            Self::Text(puzzle.to_string()),
            Self::Text(mark.verdict.name().into()),
            Self::Figure(mark.moves),
            Self::Figure(mark.par),
            Self::Note(mark.all_remarks()),
        ]
    }

    pub fn english(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Figure(figure) => figure.map(|figure| figure.to_string()).unwrap_or_default(),
            Self::Note(remarks) => in_english(&remarks),
        }
    }
}

/// How the class did on one puzzle of the homework.
pub struct Place {
    /// The par that most pupils had there.
    pub par: Option<usize>,
    pub solved: usize,
    pub stars: usize,
}

impl Marking {
    /// The usual columns, and then `kept`.
    pub fn answer_headings(&self, kept: &[usize]) -> Vec<String> {
        self.with_kept(COLUMNS.map(String::from).into(), kept)
    }

    pub fn answer_cells(&self, answer: &Marked, kept: &[usize]) -> Vec<Cell> {
        let cells = [
            Cell::Text(self.name(answer).into()),
            Cell::Text(self.puzzle(answer).into()),
            Cell::Text(answer.verdict.name().into()),
            Cell::Figure(answer.moves),
            Cell::Figure(self.par(answer)),
            Cell::Note(self.remarks(answer)),
        ];
        cells.into_iter().chain(self.kept_cells(&self.rows[answer.row], kept)).collect()
    }

    /// The columns that a row for each answer keeps when it is asked to.
    pub fn kept(&self) -> &[usize] {
        &self.layout.kept
    }

    /// How many puzzles the table of pupils shows.
    pub fn width(&self) -> usize {
        let most = self.pupils.iter().map(|pupil| pupil.answers.len()).max().unwrap_or(0);
        let set = self.homework.as_ref().map_or(0, |homework| homework.tasks().len());
        most.max(set).min(MOST_PLACES)
    }

    pub fn pupil_headings(&self) -> Vec<String> {
        let places = (1..=self.width()).map(|number| format!("puzzle {number}"));
        let totals = ["solved", "stars", "note"].map(String::from);
        let headings = ["name".into()].into_iter().chain(places).chain(totals).collect();
        self.with_kept(headings, &self.layout.for_gradebook())
    }

    pub fn pupil_rows(&self) -> impl Iterator<Item = Vec<Cell>> {
        let (width, kept) = (self.width(), self.layout.for_gradebook());
        self.pupils.iter().map(move |pupil| {
            let places = (0..width).map(|place| Cell::Text(self.against_par(pupil, place)));
            let totals = [
                Cell::Figure(Some(self.solved(pupil))),
                Cell::Figure(Some(self.total_stars(pupil))),
                Cell::Note(self.pupil_remarks(pupil)),
            ];
            let name = Cell::Text(self.pupil_name(pupil).into());
            let kept = self.kept_cells(&self.rows[pupil.row], &kept);
            [name].into_iter().chain(places).chain(totals).chain(kept).collect()
        })
    }

    /// A spreadsheet would take `+2` for a formula.
    fn against_par(&self, pupil: &Pupil, place: usize) -> String {
        let answer = pupil.answers.get(place).map(|&index| &self.answers[index]);
        match answer.and_then(|answer| self.over_par(answer)) {
            Some(0) => "par".into(),
            Some(over) => format!("{over} over par"),
            None => answer.map_or(Verdict::Missing, |answer| answer.verdict).name().into(),
        }
    }

    pub fn places(&self) -> Vec<Place> {
        let place = |place: usize| {
            let indices = || self.pupils.iter().filter_map(|pupil| pupil.answers.get(place));
            let answers = || indices().map(|&index| &self.answers[index]);
            let set = self.homework.as_ref().and_then(|homework| homework.tasks().get(place));
            let usual = commonest(answers().filter_map(|answer| self.par(answer)));
            // An empty row or a wrong link has no puzzle, and so says nothing of the par.
            let named = answers().filter(|answer| answer.puzzle.is_ok()).count();
            let usual = usual.filter(|(_, count)| 2 * count > named).map(|(par, _)| par);
            Place {
                par: set.map(|task| task.par).or(usual),
                solved: answers().filter(|answer| answer.verdict == Verdict::Solved).count(),
                stars: answers().map(|answer| self.stars(answer)).sum(),
            }
        };
        (0..self.width()).map(place).collect()
    }

    /// The place that the fewest solved, or else that won the fewest stars. A puzzle that few were
    /// set does not count, and there is none if all went alike.
    pub fn hardest(&self, places: &[Place]) -> Option<usize> {
        let handed_in = self.pupils.iter().filter(|pupil| self.has_handed_in(pupil));
        let (usual, _) = commonest(handed_in.map(|pupil| pupil.answers.len()))?;
        let score = |&place: &usize| (places[place].solved, places[place].stars);
        let all = || 0..usual.min(places.len());
        all()
            .rev()
            .min_by_key(score)
            .filter(|hardest| all().any(|other| score(&other) > score(hardest)))
    }

    /// Each heading is made different from the rest, since JSON uses them as keys.
    fn with_kept(&self, mut headings: Vec<String>, kept: &[usize]) -> Vec<String> {
        for &column in kept {
            let heading = read_name(self.sheet.heading(column));
            headings.push(match heading.as_str() {
                "" => format!("column {}", column + 1),
                _ if headings.contains(&heading) => format!("{heading} (column {})", column + 1),
                _ => heading,
            });
        }
        headings
    }

    fn kept_cells(&self, row: &Row, kept: &[usize]) -> Vec<Cell> {
        kept.iter().map(|&column| Cell::Text(read_name(self.cell(row, column)))).collect()
    }
}
