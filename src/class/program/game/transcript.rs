//! One run of the game, as the rows that it printed.

use super::{Purpose, RUNS, runs};
use crate::class::import::{PrintedRow, rows_in};
use crate::class::program::{Ending, Finding, Output};
use crate::message::message;
use crate::numbers::Reversal;
use std::collections::HashSet;

pub type Tiles = Vec<String>;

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
}

impl Transcript {
    /// The runs that were made.
    pub fn of_all(outputs: &[Option<Output>]) -> Vec<Self> {
        let made: Vec<_> = (RUNS.into_iter().zip(runs()).zip(outputs))
            .filter_map(|((plan, run), output)| Some((plan, run.input, output.as_ref()?)))
            .collect();
        let read = |((purpose, size, keys), input, output): &(
            (Purpose, usize, &str),
            Vec<String>,
            &Output,
        )| {
            // A line that is printed whatever the size, such as an example, holds no row of this game.
            let others = made.iter().filter(|((_, other, _), ..)| other != size);
            let fixed: HashSet<_> = others.flat_map(|(.., output)| &output.lines).collect();
            let lines = output.lines.iter().enumerate().filter(|(_, line)| !fixed.contains(line));
            let mut rows: Vec<_> = lines
                .flat_map(|(at, line)| rows_in(line, *size).into_iter().map(move |row| (at, row)))
                .collect();
            let end = rows.iter().rposition(|(_, row)| row.is_whole).map_or(0, |last| last + 1);
            let broken_row = rows.get(end).map(|(_, row)| row.tiles.clone());
            rows.retain(|(_, row)| row.is_whole);
            let key = |key: char| {
                Reversal::ALL.into_iter().find(|own| own.key().eq_ignore_ascii_case(&key))
            };
            Self {
                purpose: *purpose,
                size: *size,
                input: input.clone(),
                keys: keys.chars().filter_map(key).collect(),
                lines: output.lines.clone(),
                rows,
                broken_row,
                ending: output.ending.clone(),
                has_lost_input: false,
            }
        };
        let mut all: Vec<_> = made.iter().map(read).collect();
        let ran_dry = |one: &Self| one.ending == Ending::ScannerRanDry;
        if all
            .iter()
            .any(|one| ran_dry(one) && one.purpose == Purpose::Moves && one.changes().0.len() < 3)
        {
            all.iter_mut().for_each(|one| one.has_lost_input = ran_dry(one));
        }
        all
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

pub fn played(row: &[String], key: Reversal) -> Tiles {
    let mut row = row.to_vec();
    key.apply(&mut row);
    row
}
