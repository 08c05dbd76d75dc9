//! How the class did as a whole.

use super::{Gradebook, commonest, tally};
use crate::class::homework::Id;
use crate::class::import::Verdict;

/// A pupil's further puzzles still count in the totals.
const MOST_PLACES: usize = 50;

/// How the class did on one puzzle of the homework.
pub struct PlaceSummary {
    /// The par that most pupils had there.
    pub par: Option<usize>,
    pub solved: usize,
    pub stars: usize,
}

impl Gradebook {
    /// Each homework that was handed in, with the table's rows that hold it.
    pub fn homeworks(&self) -> Vec<(Id, Vec<&str>)> {
        let names = |id| {
            let rows = self.rows.iter().filter(|row| row.homework() == Some(id));
            rows.map(|row| row.identity.label()).collect()
        };
        let ids = tally(self.rows.iter().filter_map(|row| row.homework())).into_keys();
        ids.take(MOST_PLACES).map(|id| (id, names(id))).collect()
    }

    /// The most puzzles that any pupil has, or that the homework sets.
    pub(super) fn most_puzzles(&self) -> usize {
        let set = self.homework().map_or(0, |homework| homework.tasks().len());
        self.pupils.iter().map(|pupil| pupil.answers.len()).fold(set, usize::max)
    }

    /// How many puzzles the table of pupils shows.
    pub(super) fn width(&self) -> usize {
        self.most_puzzles().min(MOST_PLACES)
    }

    pub fn places(&self) -> Vec<PlaceSummary> {
        let place = |place: usize| {
            let pupils = || self.pupils.iter().filter(|pupil| !pupil.is_for_other_homework);
            let answers = || {
                pupils()
                    .filter_map(|pupil| pupil.answers.get(place))
                    .map(|&index| &self.answers[index])
            };
            let set = self.homework().and_then(|homework| homework.tasks().get(place));
            let usual = commonest(answers().filter_map(|graded| self.par(graded)));
            // An empty row or a wrong link has no puzzle, and so says nothing of the par.
            let named = answers().filter(|graded| graded.puzzle.is_some()).count();
            let usual = usual.filter(|(_, count)| 2 * count > named).map(|(par, _)| par);
            PlaceSummary {
                par: set.map(|task| task.par).or(usual),
                solved: answers().filter(|graded| graded.answer.verdict == Verdict::Solved).count(),
                stars: answers().map(|graded| self.stars(graded)).sum(),
            }
        };
        (0..self.width()).map(place).collect()
    }

    /// The place that the fewest solved, or else that won the fewest stars. A puzzle that few were
    /// set does not count, and there is none if all went alike.
    pub fn hardest(&self, places: &[PlaceSummary]) -> Option<usize> {
        let handed_in = self
            .pupils
            .iter()
            .filter(|pupil| self.has_handed_in(pupil) && !pupil.is_for_other_homework);
        let (usual, _) = commonest(handed_in.map(|pupil| pupil.answers.len()))?;
        let score = |&place: &usize| (places[place].solved, places[place].stars);
        let all = || 0..usual.min(places.len());
        all()
            .rev()
            .min_by_key(score)
            .filter(|hardest| all().any(|other| score(&other) > score(hardest)))
    }
}
