//! Which rows are one pupil's. docs/teaching.md states the rule.

use super::{Gradebook, Row, tally};
use crate::class::import::Origin;
use crate::message::message;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The pupils found so far, and where each may be found again.
#[derive(Default)]
struct Groups<'a> {
    rows: Vec<Vec<usize>>,
    by_sheet_row: HashMap<usize, usize>,
    by_id: HashMap<&'a (usize, String), usize>,
    by_email: HashMap<&'a str, Vec<usize>>,
    by_name: HashMap<&'a [String], Vec<usize>>,
}

impl Gradebook {
    /// Each pupil's rows, from the one that says the most about them. The rows are taken in an
    /// order that depends only on what they hold, so the table's order cannot change the result.
    pub(super) fn group_rows(&self) -> Vec<Vec<usize>> {
        let mut order: Vec<_> = (0..self.rows.len()).collect();
        order.sort_by_cached_key(|&index| {
            let row @ Row { identity, .. } = &self.rows[index];
            let puzzles: Vec<_> =
                self.puzzles_of(row).flatten().map(|puzzle| &self.puzzles[puzzle].text).collect();
            let known = (identity.emails.len() + identity.ids.len(), identity.words.len());
            let ranks: Vec<_> = self.answers[row.answers.clone()]
                .iter()
                .map(|graded| graded.answer.verdict)
                .collect();
            (
                Reverse(known),
                row.origin,
                Reverse(puzzles.len()),
                identity,
                puzzles,
                ranks,
                &row.cells,
            )
        });
        let mut groups = Groups::default();
        for index in order {
            let row = &self.rows[index];
            let group = self.find_group(&groups, row).unwrap_or(groups.rows.len());
            groups.add(group, index, row);
        }
        groups.rows.sort_by_key(|rows| rows.iter().min().copied());
        groups.rows
    }

    fn find_group(&self, groups: &Groups, row: &Row) -> Option<usize> {
        let identity = &row.identity;
        let members = |group: usize| groups.rows[group].iter().map(|&other| &self.rows[other]);
        let first = |group: usize| &self.rows[groups.rows[group][0]];
        let shares_puzzles =
            |group: &usize| members(*group).any(|other| self.have_same_puzzles(row, other));
        let by_id = identity.ids.iter().find_map(|id| groups.by_id.get(id));
        if let Some(&group) = groups.by_sheet_row.get(&row.in_sheet).or(by_id) {
            return Some(group);
        }
        if identity.has_email_or_id() {
            let at_email = || {
                identity
                    .emails
                    .iter()
                    .filter_map(|email| groups.by_email.get(&**email))
                    .flatten()
                    .copied()
            };
            let is_no_twin = |group: &usize| first(*group).identity.shares_first_name(identity);
            return at_email().find(shares_puzzles).or_else(|| at_email().find(is_no_twin));
        }
        let namesakes = groups.by_name.get(&identity.words[..])?.iter().copied();
        let may_be_theirs = |group: &usize| {
            shares_puzzles(group)
                || !members(*group).any(|other| self.have_different_puzzles(row, other))
        };
        let candidates: Vec<_> = namesakes.filter(may_be_theirs).collect();
        // A row that could be either of two namesakes' stays apart, with any others like it.
        let is_unplaced = |group: &usize| {
            !first(*group).identity.has_email_or_id() && first(*group).origin == row.origin
        };
        match candidates[..] {
            [only] => Some(only),
            _ => candidates
                .iter()
                .copied()
                .find(shares_puzzles)
                .or(candidates.iter().copied().find(is_unplaced)),
        }
    }

    fn puzzles_of(&self, row: &Row) -> impl Iterator<Item = Option<usize>> {
        self.answers[row.answers.clone()].iter().map(|graded| graded.puzzle)
    }

    /// Whether both are hand-ins and disagree. A puzzle that was cut off disagrees with none.
    pub(super) fn have_different_puzzles(&self, one: &Row, other: &Row) -> bool {
        let differs = |(one, other): (Option<usize>, Option<usize>)| {
            one.zip(other).is_some_and(|(a, b)| a != b)
        };
        one.origin != Origin::Separate
            && other.origin != Origin::Separate
            && (one.answers.len() != other.answers.len()
                || self.puzzles_of(one).zip(self.puzzles_of(other)).any(differs))
    }

    fn have_same_puzzles(&self, one: &Row, other: &Row) -> bool {
        let holds_a_puzzle = |row: &Row| {
            row.origin != Origin::Separate && self.puzzles_of(row).any(|puzzle| puzzle.is_some())
        };
        holds_a_puzzle(one) && holds_a_puzzle(other) && !self.have_different_puzzles(one, other)
    }

    /// Notes the pupils who stay apart although their names have the same words, or their emails match.
    pub(super) fn note_namesakes(&mut self) {
        let identity = |group: &Vec<usize>| &self.rows[group[0]].identity;
        let sorted_name = |group: &Vec<usize>| {
            let mut words: Vec<_> = identity(group).plain_words.iter().collect();
            words.sort_unstable();
            words
        };
        let names = tally(self.groups.iter().map(sorted_name));
        let emails = tally(self.groups.iter().flat_map(|group| &identity(group).emails));
        for (pupil, group) in self.pupils.iter_mut().zip(&self.groups) {
            let name = sorted_name(group);
            if !name.is_empty() && names[&name] > 1 {
                pupil.notes.push(message!("note-same-name"));
            } else if identity(group).emails.iter().any(|email| emails[email] > 1) {
                pupil.notes.push(message!("note-same-email"));
            }
        }
    }
}

impl<'a> Groups<'a> {
    fn add(&mut self, group: usize, index: usize, row: &'a Row) {
        if group == self.rows.len() {
            self.rows.push(Vec::new());
        }
        self.rows[group].push(index);
        self.by_sheet_row.insert(row.in_sheet, group);
        self.by_id.extend(row.identity.ids.iter().map(|id| (id, group)));
        let add_once =
            |groups: &mut Vec<usize>| groups.extend((!groups.contains(&group)).then_some(group));
        for email in &row.identity.emails {
            add_once(self.by_email.entry(email).or_default());
        }
        if !row.identity.words.is_empty() {
            add_once(self.by_name.entry(&row.identity.words).or_default());
        }
    }
}
