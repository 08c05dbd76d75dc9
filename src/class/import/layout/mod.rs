//! Which column of a table is which: guessed from what the cells hold, with the headings as hints.

mod people;
mod profile;
mod work;

use super::cell::find_link;
use super::content::Content;
use super::rows::has_rows;
use super::sheet::{Form, Sheet};
use super::table;
use crate::class::error::TableError;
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
    /// These two tell pupils apart, whether or not they are kept.
    pub emails: Vec<usize>,
    pub ids: Vec<usize>,
    /// What the guess is unsure of: "name", "puzzle" or "answer".
    pub doubt: Option<&'static str>,
}

impl Layout {
    pub fn of_answers(sheet: &Sheet, named: &Named) -> Result<Self, TableError> {
        if sheet.form != Form::Table && named.all().is_empty() {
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
        let people = Self::of_people(sheet, &profiles, names.columns, &free);
        Ok(Self {
            puzzles: puzzles.columns,
            answers: answers.columns,
            kept: if kept.is_empty() { people.kept.clone() } else { kept },
            spare_names,
            spare_answers,
            doubt: doubts.into_iter().find(|(_, is_unsure)| *is_unsure).map(|(role, _)| role),
            ..people
        })
    }

    /// Finds the emails and ids, and keeps them. A column that stands for the name may be one too.
    fn of_people(sheet: &Sheet, profiles: &[Profile], names: Vec<usize>, free: &[usize]) -> Self {
        let columns = [free, &names].concat();
        let (emails, ids) =
            (people::emails(profiles, &columns), people::ids(sheet, profiles, &columns, &names));
        let kept =
            free.iter().copied().filter(|column| emails.contains(column) || ids.contains(column));
        Self { kept: kept.collect(), names, emails, ids, ..Self::default() }
    }

    pub fn of_class_list(sheet: &Sheet) -> Self {
        let profiles = Profile::of_columns(sheet);
        let mut free: Vec<_> = (0..profiles.len()).collect();
        let (mut names, spare_names) = people::names(sheet, &profiles, &free);
        if names.columns.is_empty() {
            names.columns.extend(profiles.iter().position(|profile| profile.filled() > 0));
        }
        take(&mut free, &names.columns);
        Self { spare_names, ..Self::of_people(sheet, &profiles, names.columns, &free) }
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
        self.ids.retain(|column| !self.puzzles.contains(column) && !self.answers.contains(column));
        self.doubt = None;
    }

    /// Refuses a layout that is in doubt, or under which nothing could be marked.
    pub fn check(&self, sheet: &Sheet) -> Result<(), TableError> {
        let answers = self.answers.iter().chain(&self.spare_answers);
        let names_its_puzzle = |cell| find_link(cell).is_some() || has_rows(cell);
        match self.doubt {
            _ if self.answers.is_empty() && !sheet.headings.is_empty() => {
                Err(TableError::NoAnswers)
            }
            Some(_) if sheet.headings.is_empty() => Err(TableError::NoHeader),
            Some(role) => Err(TableError::TwoColumns(role)),
            None if self.answers.is_empty() => Err(TableError::NoAnswers),
            None if !self.puzzles.is_empty() => Ok(()),
            None if answers.flat_map(|&column| sheet.column(column)).any(names_its_puzzle) => {
                Ok(())
            }
            None => Err(TableError::NoPuzzles),
        }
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
