//! The marks as tables: a row for each answer, or a row for each pupil.

use super::{Gradebook, GradedAnswer, Points, Pupil, Scale};
use crate::class::error::TableError;
use crate::class::import::Verdict;
use crate::message::{Message, in_english};

/// The headings of a table with a row for each answer.
pub const COLUMNS: [&str; 6] = ["name", "puzzle", "verdict", "moves", "par", "note"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String),
    Figure(Option<usize>),
    Points(Points),
    /// Whoever shows the table words these.
    Note(Vec<Message>),
}

impl Cell {
    pub fn english(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Figure(figure) => figure.map(|figure| figure.to_string()).unwrap_or_default(),
            Self::Points(points) => points.to_string(),
            Self::Note(notes) => in_english(&notes),
        }
    }
}

impl Gradebook {
    /// The usual columns, and then the kept ones if they are wanted.
    pub fn answer_headings(&self, with_kept: bool) -> Vec<String> {
        self.with_columns(COLUMNS.map(String::from).into(), self.first_kept(with_kept))
    }

    pub fn answer_cells(&self, graded: &GradedAnswer, with_kept: bool) -> Vec<Cell> {
        let row = &self.rows[graded.row];
        let cells = [
            Cell::Text(row.identity.name.clone()),
            Cell::Text(self.puzzle_text(graded).into()),
            Cell::Text(graded.answer.verdict.name().into()),
            Cell::Figure(graded.answer.move_count()),
            Cell::Figure(self.par(graded)),
            Cell::Note(self.notes(graded)),
        ];
        let kept = row.cells[self.first_kept(with_kept)..].iter().cloned().map(Cell::Text);
        cells.into_iter().chain(kept).collect()
    }

    fn first_kept(&self, is_wanted: bool) -> usize {
        if is_wanted { self.name_parts } else { self.columns.len() }
    }

    /// The headings, and a row for each pupil. With a scale, it has their points.
    pub fn pupil_table(
        &self,
        scale: Option<Scale>,
    ) -> Result<(Vec<String>, Vec<Vec<Cell>>), TableError> {
        let (width, points) = (self.width(), scale.map(|scale| self.points(scale)).transpose()?);
        let mut headings = vec![String::from("name")];
        headings.extend((1..=width).map(|number| format!("puzzle {number}")));
        headings.extend(
            ["solved", "stars"]
                .into_iter()
                .chain(scale.map(|_| "points"))
                .chain(["note"])
                .map(String::from),
        );
        let row = |(index, pupil): (usize, &Pupil)| {
            let mut cells = vec![Cell::Text(self.identity(pupil).name.clone())];
            cells.extend((0..width).map(|place| Cell::Text(self.against_par(pupil, place))));
            cells.extend(
                [self.solved(pupil), self.total_stars(pupil)]
                    .map(|total| Cell::Figure(Some(total))),
            );
            cells.extend(points.as_ref().map(|points| Cell::Points(points[index])));
            cells.push(Cell::Note(self.pupil_notes(pupil)));
            cells.extend(
                self.rows[self.groups[pupil.group][0]].cells.iter().cloned().map(Cell::Text),
            );
            cells
        };
        Ok((self.with_columns(headings, 0), self.pupils.iter().enumerate().map(row).collect()))
    }

    /// A spreadsheet would take `+2` for a formula.
    fn against_par(&self, pupil: &Pupil, place: usize) -> String {
        let graded = pupil.answers.get(place).map(|&index| &self.answers[index]);
        match graded.and_then(|graded| self.over_par(graded)) {
            Some(0) => "par".into(),
            Some(over) => format!("{over} over par"),
            None => graded.map_or(Verdict::Missing, |graded| graded.answer.verdict).name().into(),
        }
    }

    /// Each heading is made different from the rest, since JSON uses them as keys.
    fn with_columns(&self, mut headings: Vec<String>, first: usize) -> Vec<String> {
        for (column, heading) in &self.columns[first..] {
            headings.push(match heading.as_str() {
                "" => format!("column {}", column + 1),
                _ if headings.contains(heading) => format!("{heading} (column {})", column + 1),
                _ => heading.clone(),
            });
        }
        headings
    }
}
