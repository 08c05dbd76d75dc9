//! Pupils who handed in the same puzzles, where chance would not explain it.

use super::{Known, Marking, Pupil};
use crate::class::homework::Material;
use crate::class::remark::Remark;
use crate::numbers::Census;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::solver::{Solver, solve};
use crate::words::Lexicon;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// A match is noted only if an honest class of this size has one less often than this.
const DOUBT: f64 = 0.01;
const MOST_NAMED: usize = 3;

/// How many puzzles there are to deal, by what has been worked out before.
#[derive(Default)]
struct Pools {
    boards: HashMap<usize, Vec<usize>>,
    words: HashMap<(usize, usize), usize>,
}

impl Marking {
    pub(super) fn note_copies(&mut self) {
        let mut groups: HashMap<Vec<usize>, Vec<usize>> = HashMap::new();
        for (index, pupil) in self.pupils.iter().enumerate() {
            let puzzles = self.answers_of(pupil).map(|answer| answer.puzzle.clone().ok()).collect();
            if let (true, Some(puzzles)) = (self.rows[pupil.row].is_hand_in, puzzles) {
                groups.entry(puzzles).or_default().push(index);
            }
        }
        let class: usize = groups.values().map(Vec::len).sum();
        let mut pools = Pools::default();
        for (puzzles, group) in groups.into_iter().filter(|(_, group)| group.len() > 1) {
            let pool = |(place, &puzzle): (usize, &usize)| self.pool(place, puzzle, &mut pools);
            let sets: f64 = puzzles.iter().enumerate().map(pool).product();
            // How many groups of this size with one set the class would have by chance.
            let one_more = |taken: usize| (class - taken) as f64 / (taken + 1) as f64 / sets;
            if class as f64 * (1..group.len()).map(one_more).product::<f64>() < DOUBT {
                group.iter().for_each(|&pupil| self.note_copy(pupil, &group));
            }
        }
    }

    fn note_copy(&mut self, pupil: usize, group: &[usize]) {
        let others: Vec<_> =
            group.iter().filter(|&&other| other != pupil).take(MOST_NAMED).collect();
        let links = |pupil: &Pupil| -> Vec<_> {
            pupil.answers.iter().map(|&answer| &self.answers[answer].link).collect()
        };
        let name = |&&other: &&usize| match self.label(&self.pupils[other]) {
            label if label.is_empty() => format!("#{}", other + 1),
            label => label,
        };
        let names = others.iter().map(name).collect();
        let has_same_moves = self.has_handed_in(&self.pupils[pupil])
            && others
                .iter()
                .all(|&&other| links(&self.pupils[other]) == links(&self.pupils[pupil]));
        self.note(
            pupil,
            if has_same_moves { Remark::SameMoves } else { Remark::SamePuzzles }(names),
        );
    }

    /// Notes something of a pupil's whole hand-in, on each of its answers too.
    pub(super) fn note(&mut self, pupil: usize, remark: Remark) {
        for &answer in &self.pupils[pupil].answers {
            self.answers[answer].remarks.push(remark.clone());
        }
        self.pupils[pupil].remarks.push(remark);
    }

    /// How many puzzles could have been dealt in this one's place. It errs on the low side.
    fn pool(&self, place: usize, puzzle: usize, pools: &mut Pools) -> f64 {
        let Known { text, kind, size, .. } = &self.puzzles[puzzle];
        let first_look = |puzzle: Puzzle| solve(&puzzle, Solver::SLICE).lower_bound;
        let par = Puzzle::parse(text).map_or(1, first_look);
        match kind {
            PuzzleKind::Numbers if *size <= Census::MAX_SIZE => {
                let counts = pools.boards.entry(*size).or_insert_with(|| boards_by_par(*size));
                counts.get(par).map_or(1.0, |&count| count as f64)
            }
            // Each move multiplies the boards by a little under two.
            PuzzleKind::Numbers => 1.6_f64.powi(par.min(40) as i32 + 1),
            PuzzleKind::Word => {
                let key = (place, *size);
                let words = *pools.words.entry(key).or_insert_with(|| self.words_at(place, *size));
                (words * if par == 1 || *size < 5 { *size } else { size * size }) as f64
            }
        }
    }

    fn words_at(&self, place: usize, length: usize) -> usize {
        let answers = self.pupils.iter().filter_map(|pupil| pupil.answers.get(place));
        let goals: Vec<_> = answers.filter_map(|&at| self.known(&self.answers[at])).collect();
        let seen: HashSet<_> = goals.iter().map(|known| known.goal.as_str()).collect();
        let task = self.homework.as_ref().and_then(|homework| homework.tasks().get(place));
        // A hand-in does not say which list its words are from.
        let lists = Lexicon::all().flat_map(|lexicon| lexicon.of_length(length));
        let shared = |words: &Vec<&str>| seen.iter().filter(|goal| words.contains(goal)).count();
        let listed = lists.min_by_key(|words| Reverse(shared(words))).unwrap_or_default();
        // A teacher's own words may be on the list too, but they are few.
        let seems_listed = || {
            4 * seen.len() > 3 * goals.len().min(listed.len() / 2)
                && 2 * shared(&listed) > seen.len()
        };
        match task.map_or_else(seems_listed, |task| task.material != Material::OwnWord) {
            true => listed.len().max(1),
            false => seen.len(),
        }
    }
}

fn boards_by_par(size: usize) -> Vec<usize> {
    let Ok(mut census) = Census::new(size) else { return Vec::new() };
    let further = std::iter::from_fn(|| census.advance().then(|| census.boards().len()));
    [1].into_iter().chain(further).collect()
}
