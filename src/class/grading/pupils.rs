//! Which rows are one pupil's, and which of their answers count.

use super::{Marked, Marking, Row};
use crate::class::content::{is_unanswered, numbers_in};
use crate::class::mark::Verdict;
use crate::class::remark::Remark;
use crate::text::items;
use std::collections::HashMap;

/// How many pupils may share an email, as siblings do.
const MOST_AT_ONE_ADDRESS: usize = 8;

pub struct Pupil {
    /// The last row that counts.
    pub(super) row: usize,
    /// The answer that counts for each puzzle, by its index.
    pub answers: Vec<usize>,
    /// The answers that were given, and do not count.
    pub others: Vec<usize>,
    pub(super) remarks: Vec<Remark>,
}

impl Marking {
    pub(super) fn gather_pupils(&mut self) {
        for mut rows in self.rows_by_pupil() {
            self.sort_by_time(&mut rows);
            let pupil = self.count(&rows);
            self.pupils.push(pupil);
        }
    }

    pub(super) fn cell(&self, row: &Row, column: usize) -> &str {
        self.sheet.rows[row.in_sheet].get(column).unwrap_or("").trim()
    }

    fn rows_by_pupil(&self) -> Vec<Vec<usize>> {
        let mut pupils: Vec<Vec<usize>> = Vec::new();
        let mut known: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            let ids = self.layout.ids.iter().map(|&column| self.cell(row, column));
            let ids: Vec<_> = ids.filter(|id| !is_unanswered(id)).collect();
            let name = words_of(&row.name);
            let key = match ids.iter().find(|id| id.contains('@')) {
                Some(email) => email.to_lowercase(),
                None => [&name.join(" "), &ids.join("\t")].map(String::as_str).join("\t"),
            };
            // At one address, "Ana" and "Ana Ruiz" are one pupil, and "Bo Ruiz" is another.
            let is_same = |pupil: &usize| {
                let other = words_of(&self.rows[pupils[*pupil][0]].name);
                let holds = |all: &[String], some: &[String]| some.iter().all(|w| all.contains(w));
                key != "\t" && (holds(&name, &other) || holds(&other, &name))
            };
            let at_key = known.entry(key.clone()).or_default();
            match at_key.iter().rev().take(MOST_AT_ONE_ADDRESS).copied().find(is_same) {
                Some(pupil) => pupils[pupil].push(index),
                None => {
                    at_key.push(pupils.len());
                    pupils.push(vec![index]);
                }
            }
        }
        pupils
    }

    /// Rows stay in the table's order unless their times can be read in only one way.
    fn sort_by_time(&self, rows: &mut [usize]) {
        let Some(column) = self.layout.time.filter(|_| rows.len() > 1) else { return };
        let time = |&row: &usize| moment(self.cell(&self.rows[row], column));
        let times: Vec<_> = rows.iter().map(time).collect();
        let is_year_first = |time: &Vec<usize>| time.first().is_some_and(|&year| year > 1000);
        // Whether the day or the month comes first does not matter if only one of them changes.
        let changes = |part: usize| times.iter().any(|time| time.get(part) != times[0].get(part));
        let is_clear = times.iter().all(|time| time.len() > 4)
            && (times.iter().all(is_year_first) || !(changes(2) || changes(0) && changes(1)));
        if is_clear {
            rows.sort_by_cached_key(time);
        }
    }

    /// A hand-in replaces all that came before it, and a single answer the one to its puzzle.
    fn count(&mut self, rows: &[usize]) -> Pupil {
        let mut pupil =
            Pupil { row: rows[0], answers: Vec::new(), others: Vec::new(), remarks: Vec::new() };
        // How often each place has been handed in.
        let (mut times, mut has_later_unread) = (Vec::<usize>::new(), false);
        for &index in rows {
            let new = self.rows[index].answers.clone();
            let has =
                |is_wanted: fn(&Marked) -> bool| self.answers[new.clone()].iter().any(is_wanted);
            let is_given = has(|answer| answer.verdict != Verdict::Missing);
            let is_whole = new.len() > 1 || self.rows[index].is_hand_in;
            let has_any = pupil.answers.iter().any(|&old| self.answers[old].puzzle.is_ok());
            if has_any && !has(|answer| answer.puzzle.is_ok()) {
                has_later_unread |= is_given;
                pupil.others.extend(new.filter(|_| is_given));
                continue;
            }
            let is_same = |&old: &usize| self.answers[old].puzzle == self.answers[new.start].puzzle;
            let places = match pupil.answers.iter().position(is_same) {
                _ if is_whole || !has_any => 0..times.len(),
                Some(place) => place..place + 1,
                None => times.len()..times.len(),
            };
            let before = times[places.clone()].iter().copied().max().unwrap_or(0);
            if before > 0 && !is_given {
                continue;
            }
            times.splice(places.clone(), new.clone().map(|_| before + usize::from(is_given)));
            for old in pupil.answers.splice(places, new).filter(|_| before > 0) {
                self.answers[old].remarks.push(Remark::Replaced);
                pupil.others.push(old);
            }
            (pupil.row, has_later_unread) = (index, false);
        }
        for (&answer, &times) in pupil.answers.iter().zip(&times).filter(|(_, times)| **times > 1) {
            self.answers[answer].remarks.push(Remark::Repeated(times));
        }
        pupil
            .remarks
            .extend(times.into_iter().max().filter(|&most| most > 1).map(Remark::Repeated));
        pupil.remarks.extend(has_later_unread.then_some(Remark::LaterUnread));
        pupil
    }

    pub fn answers_of<'a>(&'a self, pupil: &'a Pupil) -> impl Iterator<Item = &'a Marked> {
        pupil.answers.iter().map(|&index| &self.answers[index])
    }

    pub fn pupil_name(&self, pupil: &Pupil) -> &str {
        &self.rows[pupil.row].name
    }

    /// What to call a pupil in a note or on the page: the name, or else an email or an id.
    pub fn label(&self, pupil: &Pupil) -> String {
        let row = &self.rows[pupil.row];
        let ids = self.layout.ids.iter().map(|&column| self.cell(row, column));
        let label = [row.name.as_str()].into_iter().chain(ids).find(|label| !label.is_empty());
        crate::class::cell::read_name(label.unwrap_or(""))
    }

    pub fn solved(&self, pupil: &Pupil) -> usize {
        self.answers_of(pupil).filter(|answer| answer.verdict == Verdict::Solved).count()
    }

    pub fn total_stars(&self, pupil: &Pupil) -> usize {
        self.answers_of(pupil).map(|answer| self.stars(answer)).sum()
    }

    pub fn has_handed_in(&self, pupil: &Pupil) -> bool {
        self.answers_of(pupil).any(|answer| answer.verdict != Verdict::Missing)
    }

    /// A single answer's own remarks, or a summary of several.
    pub fn pupil_remarks(&self, pupil: &Pupil) -> Vec<Remark> {
        let mut remarks = pupil.remarks.clone();
        if let [only] = pupil.answers[..] {
            let own = self.remarks(&self.answers[only]);
            remarks.extend(own.into_iter().filter(|remark| !pupil.remarks.contains(remark)));
            return remarks;
        }
        let numbers = |is_wanted: &dyn Fn(&Marked) -> bool| {
            let found = self.answers_of(pupil).zip(1..).filter(|(answer, _)| is_wanted(answer));
            let numbers: Vec<_> = found.map(|(_, number): (_, usize)| number.to_string()).collect();
            Some(numbers).filter(|numbers| !numbers.is_empty())
        };
        let is_other = |remark: &Remark| matches!(remark, Remark::OtherPuzzle(_));
        remarks.extend(numbers(&|one| one.remarks.iter().any(is_other)).map(Remark::NotTheirs));
        remarks.extend(numbers(&|one| one.verdict == Verdict::Unreadable).map(Remark::CheckByHand));
        remarks.extend(numbers(&|one| one.helped).map(Remark::HelpedOn));
        remarks
    }
}

/// A name's words, in any order and case.
fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<_> = items(name).map(str::to_lowercase).collect();
    words.sort_unstable();
    words
}

/// The numbers of a date and time, with the hour counted to 24.
fn moment(cell: &str) -> Vec<usize> {
    // A month's name is in an unknown language, so nothing can be said of such a date.
    let date = cell.split(':').next().unwrap_or(cell);
    if date.chars().filter(|c| c.is_alphabetic()).count() > 1 {
        return Vec::new();
    }
    let (mut numbers, lower) = (numbers_in(cell), cell.to_lowercase().replace('.', ""));
    let says = |half: &str| lower.split(|c: char| !c.is_alphabetic()).any(|word| word == half);
    if let Some(hour) = numbers.get_mut(3).filter(|_| says("am") || says("pm")) {
        *hour = *hour % 12 + if says("pm") { 12 } else { 0 };
    }
    numbers
}
