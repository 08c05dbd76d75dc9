//! Pupils who handed in the same puzzles, where chance would not explain it.

use super::Gradebook;
use super::differences::goal_of;
use super::pupil::note_all;
use crate::class::homework::Material;
use crate::class::import::Origin;
use crate::message::message;
use crate::numbers::Census;
use crate::puzzle::PuzzleKind;
use crate::solver::{Solver, solve};
use crate::words::Lexicon;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

/// A match is noted only if an honest class of this size has one less often than this.
const DOUBT: f64 = 0.01;
const MOST_NAMED: usize = 3;

/// How many puzzles there are to deal, by what has been worked out before.
#[derive(Default)]
struct Pools {
    boards: HashMap<usize, Vec<usize>>,
    words: HashMap<(usize, usize), usize>,
}

impl Gradebook {
    pub(super) fn note_copies(&mut self) {
        let hand_ins =
            self.pupils.iter().enumerate().filter(|(_, pupil)| pupil.origin != Origin::Separate);
        let known: Vec<(usize, Vec<usize>)> = hand_ins
            .map(|(index, pupil)| {
                (index, self.answers_of(pupil).map_while(|graded| graded.puzzle).collect())
            })
            .collect();
        let (mut pools, mut noted) = (Pools::default(), HashSet::new());
        // A hand-in that was cut short is compared with the same first puzzles of the others.
        let lengths: BTreeSet<_> = known.iter().map(|(_, puzzles)| puzzles.len()).collect();
        for length in lengths.into_iter().rev().filter(|&length| length > 0) {
            let mut groups: HashMap<&[usize], Vec<usize>> = HashMap::new();
            for (place, (_, puzzles)) in
                known.iter().enumerate().filter(|(_, (_, puzzles))| puzzles.len() >= length)
            {
                groups.entry(&puzzles[..length]).or_default().push(place);
            }
            groups.retain(|_, group| {
                group.len() > 1 && group.iter().any(|&place| known[place].1.len() == length)
            });
            for (puzzles, group) in groups {
                let mut group: Vec<_> = group.into_iter().map(|place| known[place].0).collect();
                group.sort_by_key(|&pupil| self.identity(&self.pupils[pupil]));
                if self.chance_of_match(puzzles, group.len(), known.len(), &mut pools) < DOUBT {
                    let new = group.iter().filter(|&&pupil| noted.insert(pupil));
                    new.for_each(|&pupil| self.note_copy(pupil, &group));
                }
            }
        }
    }

    /// How many groups of this size with one set of puzzles an honest class would have.
    fn chance_of_match(
        &self,
        puzzles: &[usize],
        group: usize,
        class: usize,
        pools: &mut Pools,
    ) -> f64 {
        let pool = |(place, &puzzle): (usize, &usize)| self.pool(place, puzzle, pools);
        let sets: f64 = puzzles.iter().enumerate().map(pool).product();
        let one_more = |taken: usize| (class - taken) as f64 / (taken + 1) as f64 / sets;
        class as f64 * (1..group).map(one_more).product::<f64>()
    }

    fn note_copy(&mut self, pupil: usize, group: &[usize]) {
        let others = || group.iter().copied().filter(|&other| other != pupil).take(MOST_NAMED);
        let name = |other: usize| match self.identity(&self.pupils[other]).label() {
            "" => format!("#{}", other + 1),
            label => label.into(),
        };
        let moves =
            |pupil: usize| self.answers_of(&self.pupils[pupil]).map(|graded| &graded.answer.moves);
        let names: Vec<_> = others().map(name).collect();
        let has_same_moves = self.has_handed_in(&self.pupils[pupil])
            && others().all(|other| moves(other).eq(moves(pupil)));
        let note = match has_same_moves {
            true => message!("note-same-moves", names = names),
            false => message!("note-same-puzzles", names = names),
        };
        note_all(&mut self.answers, &mut self.pupils[pupil], note);
    }

    /// How many puzzles could have been dealt in this one's place. It errs on the low side.
    fn pool(&self, place: usize, puzzle: usize, pools: &mut Pools) -> f64 {
        let puzzle = self.puzzle(puzzle);
        let (size, par) = (puzzle.size(), solve(puzzle, Solver::SLICE).lower_bound);
        match puzzle.kind() {
            PuzzleKind::Numbers if size <= Census::MAX_SIZE => {
                let counts = pools.boards.entry(size).or_insert_with(|| boards_by_par(size));
                counts.get(par).map_or(1.0, |&count| count as f64)
            }
            // Each move multiplies the boards by a little under two.
            PuzzleKind::Numbers => 1.6_f64.powi(par.min(40) as i32 + 1),
            PuzzleKind::Word => {
                let key = (place, size);
                let words = *pools.words.entry(key).or_insert_with(|| self.words_at(place, size));
                (words * if par == 1 || size < 5 { size } else { size * size }) as f64
            }
        }
    }

    fn words_at(&self, place: usize, length: usize) -> usize {
        let answers = self.pupils.iter().filter_map(|pupil| pupil.answers.get(place));
        let goals: Vec<_> = answers
            .filter_map(|&at| self.answers[at].answer.puzzle.as_ref().map(goal_of))
            .collect();
        let seen: HashSet<_> = goals.iter().map(String::as_str).collect();
        let task = self.homework().and_then(|homework| homework.tasks().get(place));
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
