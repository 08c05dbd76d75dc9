//! Which of a pupil's answers count, and what they add up to.

use super::{Gradebook, GradedAnswer};
use crate::class::homework::{Feedback, HandIn, MOST_PUZZLES, Try};
use crate::class::import::{Identity, Origin, Verdict};
use crate::message::{Message, message};
use crate::play::link::Link;
use crate::words::Counting;
use std::cmp::Reverse;

pub struct Pupil {
    /// The index of their rows in the gradebook's groups.
    pub(super) group: usize,
    /// Where the answers that count come from.
    pub(super) origin: Origin,
    pub is_for_other_homework: bool,
    /// The best answer to each puzzle, by its index.
    pub answers: Vec<usize>,
    /// The answers that were given, and do not count.
    pub others: Vec<usize>,
    pub(super) notes: Vec<Message>,
}

/// For each puzzle, every answer to it, from the best.
type Places = Vec<Vec<usize>>;

impl Gradebook {
    pub(super) fn grade_pupil(&mut self, group: usize) -> Pupil {
        let is_hand_in = |row: &usize| self.rows[*row].origin != Origin::Separate;
        let (hand_ins, mut separate): (Vec<_>, Vec<_>) =
            self.groups[group].iter().copied().partition(is_hand_in);
        separate.sort_unstable();
        let sets = self.sets_of(hand_ins);
        let with_separate = |set: &Vec<usize>| {
            (self.rows[set[0]].origin, self.places_of(&[&set[..], &separate].concat()))
        };
        let best = sets
            .iter()
            .map(with_separate)
            .min_by_key(|(origin, places)| Reverse(self.rank(*origin, places)));
        let (origin, places) =
            best.unwrap_or_else(|| (Origin::Separate, self.places_of(&separate)));

        let answers: Vec<_> = places.iter().map(|place| place[0]).collect();
        let is_given = |index: &usize| self.answers[*index].answer.verdict != Verdict::Missing;
        let all = self.groups[group].iter().flat_map(|&row| self.rows[row].answers.clone());
        let mut others: Vec<_> =
            all.filter(is_given).filter(|index| !answers.contains(index)).collect();
        others.sort_unstable();
        let times: Vec<_> =
            places.iter().map(|place| place.iter().copied().filter(is_given).count()).collect();

        let repeated = |times: usize| (times > 1).then(|| message!("note-repeated", times = times));
        let mut notes = Vec::from_iter(repeated(times.iter().copied().max().unwrap_or(0)));
        notes.extend((sets.len() > 1).then(|| message!("note-other-puzzles")));
        notes.extend(
            self.may_hide_a_solution(&answers, &others).then(|| message!("note-other-unread")),
        );
        for (&index, times) in answers.iter().zip(times) {
            self.answers[index].class_notes.extend(repeated(times));
        }
        for &index in &others {
            let graded = &mut self.answers[index];
            graded
                .class_notes
                .extend((!graded.answer.is_prose).then(|| message!("note-not-counted")));
        }
        let mut pupil =
            Pupil { group, origin, is_for_other_homework: false, answers, others, notes };
        if origin == Origin::CutHandIn {
            note_all(&mut self.answers, &mut pupil, message!("note-cut-short"));
        }
        pupil
    }

    /// A pupil's hand-ins, gathered by the puzzles that they hold. A whole one leads each set.
    fn sets_of(&self, mut hand_ins: Vec<usize>) -> Vec<Vec<usize>> {
        hand_ins.sort_by_key(|&row| self.rows[row].origin);
        let mut sets: Vec<Vec<usize>> = Vec::new();
        for index in hand_ins {
            let row = &self.rows[index];
            let takes_it = |set: &&mut Vec<usize>| {
                let first = &self.rows[set[0]];
                (row.origin == Origin::CutHandIn || row.origin == first.origin)
                    && !self.have_different_puzzles(row, first)
            };
            match sets.iter_mut().find(takes_it) {
                Some(set) => set.push(index),
                None => sets.push(vec![index]),
            }
        }
        sets
    }

    fn places_of(&self, rows: &[usize]) -> Places {
        let (mut places, mut placeless) = (Places::new(), Vec::new());
        let puzzle_at =
            |place: &Vec<usize>| place.iter().find_map(|&index| self.answers[index].puzzle);
        for row in rows.iter().map(|&row| &self.rows[row]) {
            // In a row of several answers, one that names no puzzle is known by its column.
            let is_in_columns = row.answers.len() > 1 || row.origin != Origin::Separate;
            for (column, index) in row.answers.clone().enumerate() {
                let puzzle = self.answers[index].puzzle;
                let is_free = |place: &Vec<usize>| puzzle.is_none() || puzzle_at(place).is_none();
                let by_puzzle =
                    places.iter().position(|place| puzzle.is_some() && puzzle_at(place) == puzzle);
                let by_column =
                    (is_in_columns && places.get(column).is_some_and(is_free)).then_some(column);
                match by_puzzle.or(by_column) {
                    Some(place) => places[place].push(index),
                    None if puzzle.is_some() || is_in_columns => places.push(vec![index]),
                    None => placeless.push(index),
                }
            }
        }
        if places.is_empty() {
            placeless.sort_by_cached_key(|&index| self.answers[index].answer.rank());
            return placeless.first().map(|&best| vec![best]).into_iter().collect();
        }
        for place in places.iter_mut().filter(|place| place.len() > 1) {
            place.sort_by_cached_key(|&index| {
                (self.answers[index].answer.rank(), self.answers[index].puzzle.is_none())
            });
        }
        places
    }

    /// A hand-in for this homework outranks any other, and then more solved, and then more stars.
    fn rank(&self, origin: Origin, places: &Places) -> impl Ord + use<> {
        let best = || places.iter().map(|place| &self.answers[place[0]]);
        let is_this_homework = self.homework_id.is_some_and(|id| origin == Origin::HandIn(id));
        let solved = best().filter(|graded| graded.answer.verdict == Verdict::Solved).count();
        let stars: usize = best().map(|graded| self.stars(graded)).sum();
        (is_this_homework, origin == Origin::CutHandIn, solved, stars)
    }

    /// Whether an answer that could not be read might solve a puzzle that is unsolved.
    fn may_hide_a_solution(&self, counted: &[usize], others: &[usize]) -> bool {
        let is_open = |puzzle: Option<usize>| {
            let mut counted = counted.iter().map(|&index| &self.answers[index]);
            counted.any(|graded| {
                graded.answer.verdict != Verdict::Solved
                    && (puzzle.is_none() || graded.puzzle == puzzle)
            })
        };
        let mut others = others.iter().map(|&index| &self.answers[index]);
        others.any(|graded| {
            graded.answer.verdict == Verdict::Unreadable
                && !graded.answer.is_prose
                && is_open(graded.puzzle)
        })
    }

    pub fn answers_of<'a>(&'a self, pupil: &'a Pupil) -> impl Iterator<Item = &'a GradedAnswer> {
        pupil.answers.iter().map(|&index| &self.answers[index])
    }

    /// From the pupil's row that says the most about them.
    pub fn identity(&self, pupil: &Pupil) -> &Identity {
        &self.rows[self.groups[pupil.group][0]].identity
    }

    pub fn solved(&self, pupil: &Pupil) -> usize {
        self.answers_of(pupil).filter(|graded| graded.answer.verdict == Verdict::Solved).count()
    }

    pub fn total_stars(&self, pupil: &Pupil) -> usize {
        self.answers_of(pupil).map(|graded| self.stars(graded)).sum()
    }

    pub fn has_handed_in(&self, pupil: &Pupil) -> bool {
        self.answers_of(pupil).any(|graded| graded.answer.verdict != Verdict::Missing)
    }

    /// A single answer's own notes, or a summary of several.
    pub fn pupil_notes(&self, pupil: &Pupil) -> Vec<Message> {
        let mut notes = pupil.notes.clone();
        if let [only] = pupil.answers[..] {
            notes.extend(
                self.notes(&self.answers[only])
                    .into_iter()
                    .filter(|note| !pupil.notes.contains(note)),
            );
            return notes;
        }
        let mut note = |is_wanted: &dyn Fn(&GradedAnswer) -> bool,
                        word: fn(usize, Vec<String>) -> Message| {
            let found =
                self.answers_of(pupil).zip(1_usize..).filter(|(graded, _)| is_wanted(graded));
            let numbers: Vec<_> = found.map(|(_, number)| number.to_string()).collect();
            notes.extend((!numbers.is_empty()).then(|| word(numbers.len(), numbers)));
        };
        note(&|graded| graded.answer.is_for_other_puzzle, |count, puzzles| {
            message!("note-not-theirs", count = count, puzzles = puzzles)
        });
        note(&|graded| graded.answer.verdict == Verdict::Unreadable, |count, puzzles| {
            message!("note-check-by-hand", count = count, puzzles = puzzles)
        });
        note(&|graded| graded.answer.helped, |count, puzzles| {
            message!("note-helped-on", count = count, puzzles = puzzles)
        });
        note(
            &|graded| graded.answer.solved_in().and(self.note_on_par(graded)).is_some(),
            |count, puzzles| message!("note-unproved-on", count = count, puzzles = puzzles),
        );
        notes
    }

    /// Whether a pupil's points may be too low, since not all of their work could be read.
    pub(super) fn may_be_undermarked(&self, pupil: &Pupil) -> bool {
        self.answers_of(pupil).any(|graded| graded.answer.verdict == Verdict::Unreadable)
            || self.may_hide_a_solution(&pupil.answers, &pupil.others)
    }

    /// The answers that count for a pupil, as one link with no name in it.
    pub fn feedback(&self, pupil: &Pupil, counting: Counting) -> Option<Feedback> {
        let answers = || self.answers_of(pupil).take(MOST_PUZZLES).map(|graded| &graded.answer);
        let tries = answers().map(|answer| {
            let puzzle = answer.puzzle.clone().filter(|_| answer.verdict != Verdict::Unreadable)?;
            Some(Try::new(
                Link::new(puzzle).ok()?.puzzle,
                answer.moves.clone().unwrap_or_default(),
                answer.helped,
            ))
        });
        let id = if let Origin::HandIn(id) = pupil.origin { id } else { Default::default() };
        let hand_in = HandIn::new(id, tries.collect()).ok()?;
        let wrong_rows: Vec<_> = answers().map(|answer| answer.wrong_row.clone()).collect();
        let has_moves = hand_in.tries().iter().flatten().any(|one| !one.moves.is_empty());
        (has_moves || wrong_rows.iter().any(Option::is_some)).then_some(Feedback {
            hand_in,
            counting,
            wrong_rows,
        })
    }
}

/// Notes something of a pupil's whole hand-in, on each of its answers too.
pub(super) fn note_all(answers: &mut [GradedAnswer], pupil: &mut Pupil, note: Message) {
    pupil.answers.iter().for_each(|&index| answers[index].class_notes.push(note.clone()));
    pupil.notes.push(note);
}
