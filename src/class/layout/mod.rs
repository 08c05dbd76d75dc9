//! Which column of a table is which: guessed from what the cells hold, with the headings as hints.

mod people;
mod profile;
mod work;

use super::content::Content;
use super::error::TableError;
use super::sheet::{Form, Sheet};
use super::table;
use crate::text::{printable, whole_number};
use profile::Profile;
use work::Guess;

/// Enough of a heading to know it by.
const LONGEST_HEADING: usize = 60;
const MOST_HEADINGS_NAMED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ignore,
    Name,
    Puzzle,
    Answer,
    /// Goes through to the marks.
    Keep,
    /// Stands in for a name that is empty.
    SpareName,
    /// Stands in for an answer that is empty.
    SpareAnswer,
}

/// Headings that a teacher has given a role. Each list that is not empty overrides the guess.
#[derive(Clone, Debug, Default)]
pub struct Named {
    pub names: Vec<String>,
    pub puzzles: Vec<String>,
    pub answers: Vec<String>,
    pub kept: Vec<String>,
}

impl Named {
    pub fn all(&self) -> Vec<&str> {
        let lists = [&self.names, &self.puzzles, &self.answers, &self.kept];
        lists.into_iter().flatten().map(String::as_str).collect()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub names: Vec<usize>,
    pub puzzles: Vec<usize>,
    pub answers: Vec<usize>,
    pub kept: Vec<usize>,
    pub spare_names: Vec<usize>,
    pub spare_answers: Vec<usize>,
    /// What tells two pupils of one name apart, whether or not it is kept.
    pub ids: Vec<usize>,
    /// When each row was handed in.
    pub time: Option<usize>,
    /// What the guess is unsure of: "name", "puzzle" or "answer".
    pub doubt: Option<&'static str>,
}

impl Layout {
    pub fn of_answers(sheet: &Sheet, named: &Named) -> Result<Self, TableError> {
        if sheet.form == Form::List && named.all().is_empty() {
            return Ok(Self {
                names: vec![0],
                puzzles: vec![1],
                answers: vec![2],
                ..Self::default()
            });
        }
        let find = |headings: &[String]| -> Result<Vec<_>, _> {
            headings.iter().map(|heading| column_headed(sheet, heading)).collect()
        };
        let (names, puzzles) = (find(&named.names)?, find(&named.puzzles)?);
        let (answers, kept) = (find(&named.answers)?, find(&named.kept)?);
        let profiles = Profile::of_columns(sheet);
        let mut free: Vec<_> = (0..profiles.len()).collect();
        take(&mut free, &[&names[..], &puzzles, &answers].concat());
        let given = |columns: Vec<usize>| (!columns.is_empty()).then(|| Guess::sure(columns));

        let guesses_answers = answers.is_empty();
        let answers = given(answers).unwrap_or_else(|| work::answers(&profiles, &free));
        take(&mut free, &answers.columns);
        let puzzles = given(puzzles)
            .unwrap_or_else(|| work::puzzles(&profiles, &free, answers.columns.len()));
        let mut spare_answers = work::spare_answers(&profiles, &free);
        spare_answers.retain(|_| guesses_answers);
        take(&mut free, &[&puzzles.columns[..], &spare_answers].concat());
        let (names, spare_names) = given(names)
            .map_or_else(|| people::names(sheet, &profiles, &free), |names| (names, Vec::new()));
        take(&mut free, &names.columns);
        let ids = people::ids(sheet, &profiles, &free);

        let has_links = profiles
            .iter()
            .any(|profile| profile.has(|cell| matches!(cell, Content::Link | Content::Replay)));
        // With neither headings nor links, a name such as ADA could be taken for the moves.
        let is_bare = guesses_answers && sheet.headings.is_empty() && !has_links;
        let doubts = [
            ("answer", !answers.is_sure || answers.columns.is_empty() || is_bare),
            ("puzzle", !puzzles.is_sure),
            ("name", !names.is_sure),
        ];
        Ok(Self {
            names: names.columns,
            puzzles: puzzles.columns,
            answers: answers.columns,
            kept: if kept.is_empty() { ids.clone() } else { kept },
            spare_names,
            spare_answers,
            ids,
            time: profiles.iter().position(|column| column.is_mostly(|cell| cell == Content::Time)),
            doubt: doubts.into_iter().find(|(_, is_unsure)| *is_unsure).map(|(role, _)| role),
        })
    }

    pub fn of_class_list(sheet: &Sheet) -> Self {
        let profiles = Profile::of_columns(sheet);
        let mut free: Vec<_> = (0..profiles.len()).collect();
        let (mut names, spare_names) = people::names(sheet, &profiles, &free);
        if names.columns.is_empty() {
            names.columns.extend(profiles.iter().position(|profile| profile.filled() > 0));
        }
        take(&mut free, &names.columns);
        let ids = people::ids(sheet, &profiles, &free);
        Self { names: names.columns, spare_names, kept: ids.clone(), ids, ..Self::default() }
    }

    fn lists(&mut self) -> [(Role, &mut Vec<usize>); 6] {
        [
            (Role::Name, &mut self.names),
            (Role::Puzzle, &mut self.puzzles),
            (Role::Answer, &mut self.answers),
            (Role::Keep, &mut self.kept),
            (Role::SpareName, &mut self.spare_names),
            (Role::SpareAnswer, &mut self.spare_answers),
        ]
    }

    pub fn role(&self, column: usize) -> Role {
        let mut copy = self.clone();
        let found = copy.lists().into_iter().find(|(_, columns)| columns.contains(&column));
        found.map_or(Role::Ignore, |(role, _)| role)
    }

    /// Takes the teacher's word for every column.
    pub fn set_roles(&mut self, roles: &[Role]) {
        for (role, columns) in self.lists() {
            *columns = (0..roles.len()).filter(|&column| roles[column] == role).collect();
        }
        self.ids.retain(|&column| roles.get(column) == Some(&Role::Keep));
        self.doubt = None;
    }

    /// The columns that go through to a gradebook: those kept, and the parts of a name.
    pub fn for_gradebook(&self) -> Vec<usize> {
        let parts =
            self.names.iter().filter(|part| self.names.len() > 1 && !self.kept.contains(part));
        parts.chain(&self.kept).copied().collect()
    }
}

fn take(free: &mut Vec<usize>, taken: &[usize]) {
    free.retain(|column| !taken.contains(column));
}

/// The column with a heading or, failing that, with a number from 1.
fn column_headed(sheet: &Sheet, wanted: &str) -> Result<usize, TableError> {
    let find = |is_match: &dyn Fn(&str) -> bool| sheet.headings.iter().position(|h| is_match(h));
    let by_number = whole_number(wanted).filter(|number| (1..=sheet.width()).contains(number));
    find(&|heading| heading.trim() == wanted.trim())
        .or_else(|| find(&|heading| table::heading(heading) == table::heading(wanted)))
        .or(by_number.map(|number| number - 1))
        .ok_or_else(|| TableError::NoSuchHeading(printable(wanted, LONGEST_HEADING)))
}

/// The headings, or else the first row, for a message that asks which is which.
pub fn describe_columns(sheet: &Sheet) -> String {
    let describe = |column: usize| match sheet.heading(column) {
        "" => {
            let first = sheet.column(column).next().unwrap_or("");
            format!("{} (\"{}\")", column + 1, printable(first, LONGEST_HEADING))
        }
        heading => format!("\"{}\"", printable(heading, LONGEST_HEADING)),
    };
    (0..sheet.width().min(MOST_HEADINGS_NAMED)).map(describe).collect::<Vec<_>>().join(", ")
}
