//! Hand-ins that are not the homework: the one that the teacher chose, or else the commonest.

use super::pupil::note_all;
use super::{Gradebook, GradedAnswer, Pupil, commonest};
use crate::class::homework::{Homework, Material};
use crate::class::import::Origin;
use crate::message::message;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::words::Lexicon;

/// What the puzzle in one place should be.
struct Expected {
    kind: PuzzleKind,
    /// The teacher's own words may have any size.
    size: Option<usize>,
    par: Option<usize>,
    /// The teacher's own words, if they are known.
    goals: Vec<String>,
}

impl Gradebook {
    pub(super) fn note_differences(&mut self) {
        let expected = self.homework().map_or_else(|| self.usual_puzzles(), set_by);
        for index in 0..self.pupils.len() {
            let pupil = &self.pupils[index];
            let is_compared = self.homework().is_some() || pupil.origin != Origin::Separate;
            if !is_compared || self.answers_of(pupil).all(|graded| graded.puzzle.is_none()) {
                continue;
            }
            let (found, set) = (pupil.answers.len(), expected.len());
            let is_other_count = found != set && set > 0;
            let differs = |&place: &usize| {
                let expected = expected[place].as_ref();
                expected.is_some_and(|expected| {
                    self.differs(&self.answers[pupil.answers[place]], expected)
                })
            };
            let differing: Vec<_> = (0..found.min(set)).filter(differs).collect();
            let is_other = match pupil.origin {
                Origin::HandIn(id) => Some(id) != self.homework_id,
                // With its id gone, only its puzzles can show that it is for another homework.
                Origin::CutHandIn => found < set || !differing.is_empty(),
                Origin::Separate => false,
            };

            let (answers, pupil) = (&mut self.answers, &mut self.pupils[index]);
            pupil.is_for_other_homework = is_other;
            if is_other {
                note_all(answers, pupil, message!("note-other-homework"));
            }
            if is_other_count {
                note_all(answers, pupil, message!("note-other-count", found = found, set = set));
            }
            let note = |places: &[usize]| {
                let puzzles: Vec<_> = places.iter().map(|place| (place + 1).to_string()).collect();
                message!("note-differs", count = places.len(), puzzles = puzzles)
            };
            for &place in &differing {
                answers[pupil.answers[place]].class_notes.push(note(&[place]));
            }
            pupil.notes.extend((!differing.is_empty()).then(|| note(&differing)));
        }
    }

    fn differs(&self, graded: &GradedAnswer, expected: &Expected) -> bool {
        let Some(puzzle) = &graded.answer.puzzle else { return false };
        let is_other_par = (self.bounds(graded).zip(expected.par))
            .is_some_and(|(bounds, par)| !(bounds.least..=bounds.found).contains(&par));
        puzzle.kind() != expected.kind
            || expected.size.is_some_and(|size| size != puzzle.size())
            || is_other_par
            || !(expected.goals.is_empty() || expected.goals.contains(&goal_of(puzzle)))
    }

    /// The pupils whose hand-in has this homework's id.
    pub(super) fn pupils_of_homework(&self) -> impl Iterator<Item = &Pupil> {
        let origin = self.homework_id.map(Origin::HandIn);
        self.pupils.iter().filter(move |pupil| Some(pupil.origin) == origin)
    }

    fn usual_puzzles(&self) -> Vec<Option<Expected>> {
        let in_place = |place: usize| {
            let indices = || self.pupils_of_homework().filter_map(|pupil| pupil.answers.get(place));
            let answers = || indices().map(|&index| &self.answers[index]);
            let puzzles = || answers().filter_map(|graded| graded.answer.puzzle.as_ref());
            let kind =
                PuzzleKind::named(commonest(puzzles().map(|puzzle| puzzle.kind().name()))?.0)?;
            let of_kind = || puzzles().filter(|puzzle| puzzle.kind() == kind);
            let (size, sharing) = commonest(of_kind().map(Puzzle::size))?;
            let is_one_size = kind == PuzzleKind::Numbers || {
                // The teacher's own words differ in length, and are seldom all on the game's lists.
                let goals = super::tally(of_kind().map(goal_of));
                let is_listed =
                    |goal: &String| Lexicon::all().any(|lexicon| lexicon.contains(goal));
                3 * sharing >= 2 * of_kind().count() && goals.keys().take(20).all(is_listed)
            };
            let par =
                commonest(answers().filter_map(|graded| self.par(graded))).map(|(par, _)| par);
            Some(Expected { kind, size: is_one_size.then_some(size), par, goals: Vec::new() })
        };
        (0..self.hand_in_length().unwrap_or(0)).map(in_place).collect()
    }

    /// How many puzzles the hand-ins for this homework have.
    pub(super) fn hand_in_length(&self) -> Option<usize> {
        let rows = self
            .rows
            .iter()
            .filter(|row| row.homework().is_some_and(|id| Some(id) == self.homework_id));
        commonest(rows.map(|row| row.answers.len())).map(|(length, _)| length)
    }
}

/// It is empty for numbers.
pub(super) fn goal_of(puzzle: &Puzzle) -> String {
    if let Puzzle::Word(word) = puzzle { word.goal().concat() } else { String::new() }
}

fn set_by(homework: &Homework) -> Vec<Option<Expected>> {
    let goals: Vec<_> = homework.words().iter().map(|word| word.goal().concat()).collect();
    let tasks = homework.tasks().iter();
    tasks
        .map(|task| {
            let goals = if task.material == Material::OwnWord { goals.clone() } else { Vec::new() };
            Some(Expected { kind: task.kind(), size: task.size(), par: Some(task.par), goals })
        })
        .collect()
}
