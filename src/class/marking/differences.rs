//! Hand-ins that are not the homework: the one that the teacher names, or else the commonest.

use super::{Marked, Marking, Pupil};
use crate::class::homework::{Homework, Material};
use crate::class::remark::Remark;
use crate::puzzle::PuzzleKind;
use crate::words::Lexicon;
use std::collections::HashMap;
use std::hash::Hash;

/// What the puzzle in one place should be.
#[derive(Clone)]
struct Expected {
    kind: PuzzleKind,
    /// The teacher's own words may have any size.
    size: Option<usize>,
    par: Option<usize>,
    /// The teacher's own words, if they are known.
    goals: Vec<String>,
}

impl Marking {
    pub(super) fn note_differences(&mut self) {
        let is_compared = |pupil: &Pupil| {
            (self.homework.is_some() || self.rows[pupil.row].is_hand_in)
                && self.answers_of(pupil).any(|answer| answer.puzzle.is_ok())
        };
        let compared: Vec<_> =
            (0..self.pupils.len()).filter(|&index| is_compared(&self.pupils[index])).collect();
        let pupils = || compared.iter().map(|&index| &self.pupils[index]);
        let ids = pupils().filter_map(|pupil| self.rows[pupil.row].homework);
        let id = self.homework.as_ref().map(Homework::id).or(commonest(ids).map(|(id, _)| id));
        let expected = self.homework.as_ref().map_or_else(|| self.usual(pupils().collect()), set);
        for index in compared {
            let pupil = &self.pupils[index];
            let is_other = self.rows[pupil.row].homework.is_some_and(|own| Some(own) != id);
            let (found, set) = (pupil.answers.len(), expected.len());
            let differing: Vec<_> = (pupil.answers.iter().zip(&expected).zip(1_usize..))
                .filter(|((answer, wanted), _)| self.differs(&self.answers[**answer], wanted))
                .map(|((&answer, _), number)| (answer, number.to_string()))
                .collect();
            if is_other {
                self.note(index, Remark::OtherHomework);
            }
            if found != set {
                self.note(index, Remark::OtherCount { found, set });
            }
            for (answer, number) in &differing {
                self.answers[*answer].remarks.push(Remark::Differs(vec![number.clone()]));
            }
            if !differing.is_empty() {
                let numbers = differing.into_iter().map(|(_, number)| number).collect();
                self.pupils[index].remarks.push(Remark::Differs(numbers));
            }
        }
    }

    fn differs(&self, answer: &Marked, expected: &Option<Expected>) -> bool {
        let (Some(known), Some(expected)) = (self.known(answer), expected) else { return false };
        let is_other_par = (self.bounds(answer).zip(expected.par))
            .is_some_and(|(bounds, par)| !(bounds.least..=bounds.found).contains(&par));
        known.kind != expected.kind
            || expected.size.is_some_and(|size| size != known.size)
            || is_other_par
            || !(expected.goals.is_empty() || expected.goals.contains(&known.goal))
    }

    fn usual(&self, mut pupils: Vec<&Pupil>) -> Vec<Option<Expected>> {
        let (count, _) =
            commonest(pupils.iter().map(|pupil| pupil.answers.len())).unwrap_or_default();
        pupils.retain(|pupil| pupil.answers.len() == count);
        let in_place = |place: usize| {
            let answers = || pupils.iter().map(|pupil| &self.answers[pupil.answers[place]]);
            let known = || answers().filter_map(|answer| self.known(answer));
            let (kind, _) = commonest(known().map(|known| known.kind.name()))?;
            let of_kind = || known().filter(|known| known.kind.name() == kind);
            let (size, sharing) = commonest(of_kind().map(|known| known.size))?;
            let kind = PuzzleKind::named(kind)?;
            // Words of the teacher's own come back again and again, and differ in length.
            let goals =
                of_kind().map(|known| &known.goal).collect::<std::collections::HashSet<_>>();
            let is_listed = |goal: &&String| Lexicon::all().any(|lexicon| lexicon.contains(goal));
            let is_one_size = kind == PuzzleKind::Numbers
                || (3 * sharing >= 2 * of_kind().count() && goals.iter().take(20).all(is_listed));
            let par =
                commonest(answers().filter_map(|answer| self.par(answer))).map(|(par, _)| par);
            Some(Expected { kind, size: is_one_size.then_some(size), par, goals: Vec::new() })
        };
        (0..count).map(in_place).collect()
    }
}

fn set(homework: &Homework) -> Vec<Option<Expected>> {
    let goals: Vec<_> = homework.words().iter().map(|word| word.goal().concat()).collect();
    let tasks = homework.tasks().iter();
    tasks
        .map(|task| {
            let goals = if task.material == Material::OwnWord { goals.clone() } else { Vec::new() };
            Some(Expected { kind: task.kind(), size: task.size(), par: Some(task.par), goals })
        })
        .collect()
}

/// The value that comes most often, or the first such, and how often.
pub(super) fn commonest<T: Hash + Eq>(values: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut tally = HashMap::new();
    for (index, value) in values.enumerate() {
        tally.entry(value).or_insert((0, std::cmp::Reverse(index))).0 += 1;
    }
    tally.into_iter().max_by_key(|(_, rank)| *rank).map(|(value, (count, _))| (value, count))
}
