//! One run of the game, as the rows that it printed.

use super::{Purpose, RUNS, SHUFFLED_SIZE, runs};
use crate::class::import::{PrintedRow, rows_in};
use crate::class::program::{Ending, Finding, Output};
use crate::message::message;
use crate::numbers::Reversal;
use crate::text::unwrap;
use std::collections::HashSet;

pub type Tiles = Vec<String>;

/// The first rows of a run are enough to show each label that it uses.
const MOST_LABELS: usize = 20;

#[derive(Clone)]
pub struct Transcript {
    pub purpose: Purpose,
    pub size: usize,
    pub input: Vec<String>,
    /// The good moves of the input.
    pub keys: Vec<Reversal>,
    pub lines: Vec<String>,
    /// Each whole row, with the index of its line.
    pub rows: Vec<(usize, PrintedRow)>,
    /// The first broken row after the last whole one.
    pub broken_row: Option<Tiles>,
    pub ending: Ending,
    /// Whether the program lost piped input, as one with several `Scanner`s does.
    pub has_lost_input: bool,
    /// Whether the game ended before printing a row, as some do when the deal is in order.
    pub has_unprinted_deal: bool,
}

impl Transcript {
    /// The runs that were made.
    pub fn of_all(outputs: &[Option<Output>]) -> Vec<Self> {
        let made = || {
            (0..RUNS.len()).zip(outputs).filter_map(|(run, output)| Some((run, output.as_ref()?)))
        };
        let read = |(run, output): (usize, &Output)| {
            // A line that is printed whatever the size, such as an example, holds no row of this game.
            let others = made().filter(|&(other, _)| RUNS[other].1 != RUNS[run].1);
            Self::new(run, output, &others.flat_map(|(_, output)| &output.lines).collect())
        };
        let mut all: Vec<_> = made().map(read).collect();
        let ran_dry = |one: &Self| one.ending == Ending::ScannerRanDry;
        let moves = || all.iter().filter(|one| one.purpose == Purpose::Moves);
        let loses_input = moves().any(|one| ran_dry(one) && one.changes().0.len() < 3);
        let (deals, other_label) = (
            moves().any(|one| !one.rows.is_empty()),
            label_of_other_rows(&Vec::from_iter(moves())),
        );
        for one in &mut all {
            one.has_lost_input = loses_input && ran_dry(one);
            one.has_unprinted_deal = deals && one.may_have_won_unseen();
            one.erase(other_label.as_deref());
        }
        all
    }

    fn new(run: usize, output: &Output, fixed: &HashSet<&String>) -> Self {
        let (purpose, size, keys) = RUNS[run];
        let lines = output.lines.iter().enumerate().filter(|(_, line)| !fixed.contains(line));
        let mut rows: Vec<_> = lines
            .flat_map(|(at, line)| rows_in(line, size).into_iter().map(move |row| (at, row)))
            .collect();
        let end = rows.iter().rposition(|(_, row)| row.is_whole).map_or(0, |last| last + 1);
        let broken_row = rows.get(end).map(|(_, row)| row.tiles.clone());
        rows.retain(|(_, row)| row.is_whole);
        let key =
            |key: char| Reversal::ALL.into_iter().find(|own| own.key().eq_ignore_ascii_case(&key));
        Self {
            purpose,
            size,
            input: runs().swap_remove(run).input,
            keys: keys.chars().filter_map(key).collect(),
            lines: output.lines.clone(),
            rows,
            broken_row,
            ending: output.ending.clone(),
            has_lost_input: false,
            has_unprinted_deal: false,
        }
    }

    fn may_have_won_unseen(&self) -> bool {
        let counts_no_moves =
            self.lines.iter().any(|line| line.split_whitespace().any(|word| unwrap(word) == "0"));
        let has_ended =
            self.ending.note().is_none() && (!self.ending.is_fault() || counts_no_moves);
        self.rows.is_empty()
            && self.broken_row.is_none()
            && self.size != SHUFFLED_SIZE
            && has_ended
            && !self.has_lost_input
    }

    /// The word before a row on its line.
    fn label(&self, (line, row): &(usize, PrintedRow)) -> Option<&str> {
        self.lines[*line][..row.span.start]
            .rsplit(|c: char| !c.is_alphabetic())
            .find(|word| !word.is_empty())
    }

    fn rows_without(&self, label: Option<&str>) -> Vec<(usize, PrintedRow)> {
        self.rows
            .iter()
            .filter(|row| label.is_none() || self.label(row) != label)
            .cloned()
            .collect()
    }

    /// Takes out the rows with this label, so that their numbers cannot pass for a count either.
    fn erase(&mut self, label: Option<&str>) {
        let kept = self.rows_without(label);
        for erased in std::mem::replace(&mut self.rows, kept.clone()) {
            if !kept.contains(&erased) {
                let (line, PrintedRow { span, .. }) = erased;
                self.lines[line].replace_range(span.clone(), &" ".repeat(span.len()));
            }
        }
    }

    /// For each change of row, whether one move explains it, if rows with this label are left out.
    fn steps_without(&self, label: Option<&str>) -> Vec<bool> {
        let (rows, _) = Self { rows: self.rows_without(label), ..self.clone() }.changes();
        let is_move =
            |two: &[Tiles]| Reversal::ALL.into_iter().any(|key| played(&two[0], key) == two[1]);
        rows.windows(2).map(is_move).collect()
    }

    pub fn goal(&self) -> Tiles {
        (1..=self.size).map(|tile| tile.to_string()).collect()
    }

    /// Why no check can be tried on this run, if that is so.
    pub fn without_deal(&self) -> Option<Finding> {
        match self.has_lost_input {
            true => Some(Finding::untried(message!("check-scanners"))),
            false => self
                .rows
                .is_empty()
                .then(|| Finding::untried(message!("check-needs-row")).after(&self.ending)),
        }
    }

    /// The rows that are not in order, with any repeats run together, each with its last index in
    /// `rows`. Those in order are left out because they may be headings.
    pub fn unsorted_rows(&self) -> Vec<(usize, &Tiles)> {
        let (goal, mut found) = (self.goal(), Vec::<(usize, &Tiles)>::new());
        for (index, (_, row)) in
            self.rows.iter().enumerate().filter(|(_, (_, row))| row.tiles != goal)
        {
            found.pop_if(|(_, last)| **last == row.tiles);
            found.push((index, &row.tiles));
        }
        found
    }

    /// The deal and each row that it changed to, and whether a win may have ended the game early.
    pub fn changes(&self) -> (Vec<Tiles>, bool) {
        let goal = self.goal();
        let mut rows: Vec<Tiles> =
            self.unsorted_rows().into_iter().map(|(_, row)| row.clone()).collect();
        // A game may look for a win only after a move, and so go on from a deal that is in order.
        let from_goal = self.keys.iter().scan(goal.clone(), |row, &key| {
            *row = played(row, key);
            Some(row.clone())
        });
        let from_goal: Vec<_> = from_goal.take(2).collect();
        let starts_in_order = self.rows.first().is_some_and(|(_, row)| row.tiles == goal);
        if rows.is_empty()
            || (starts_in_order && from_goal.len() == 2 && rows.starts_with(&from_goal))
        {
            rows.insert(0, goal.clone());
        }
        let last = &rows[rows.len() - 1];
        let wins_next = self.keys.get(rows.len() - 1).is_some_and(|&key| played(last, key) == goal);
        let is_cut_by_win = *last == goal || wins_next;
        (rows, is_cut_by_win)
    }
}

/// A program may print other rows at each turn, such as the start or a preview. This finds the word
/// that labels them, by whether fewer changes are left unexplained without those rows.
fn label_of_other_rows(runs: &[&Transcript]) -> Option<String> {
    let steps = |label| runs.iter().map(move |one| one.steps_without(label));
    let unexplained = |label| steps(label).flatten().filter(|is_move| !is_move).count();
    let repeated = runs.iter().flat_map(|one| {
        let labels = one.rows.iter().take(MOST_LABELS).filter_map(|row| one.label(row));
        labels.filter(|&label| one.rows_without(Some(label)).len() + 1 < one.rows.len())
    });
    let leaves_a_game = |&label: &_| steps(Some(label)).any(|run| run.len() > 1);
    let best = repeated.filter(leaves_a_game).min_by_key(|&label| unexplained(Some(label)))?;
    (unexplained(Some(best)) < unexplained(None)).then(|| best.into())
}

pub fn played(row: &[String], key: Reversal) -> Tiles {
    let mut row = row.to_vec();
    key.apply(&mut row);
    row
}
