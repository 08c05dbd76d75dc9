//! Going on with a homework on another device. The link for that is the homework's own link with
//! the hand-in after it, which holds the pupil's puzzles and their best try at each.

use super::History;
use super::homework_progress::HomeworkProgress;
use super::line::checksum;
use super::pupil_homework::PupilHomework;
use crate::class::homework::{HandIn, Homework, HomeworkError, Try};
use crate::play::Time;
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use std::fmt;

pub struct Transfer {
    pub homework: Homework,
    pub hand_in: HandIn,
}

impl Transfer {
    /// Gives nothing for a link that is not meant as one.
    pub fn parse(link: &str) -> Result<Option<Self>, HomeworkError> {
        if !Homework::appears_in(link) || !HandIn::appears_in(link) {
            return Ok(None);
        }
        let transfer = Self { homework: Homework::parse(link)?, hand_in: HandIn::parse(link)? };
        let is_whole = transfer.hand_in.id() == transfer.homework.id()
            && transfer.tries().count() == transfer.homework.tasks().len();
        if is_whole { Ok(Some(transfer)) } else { Err(HomeworkError::Damaged) }
    }

    fn tries(&self) -> impl Iterator<Item = &Try> {
        self.hand_in.tries().iter().flatten()
    }

    /// The copy on this device that has these puzzles, or else a new one.
    pub fn copy_in(&self, history: &History, now: Time) -> super::Result<PupilHomework> {
        let puzzles: Vec<_> = self.tries().map(|one| one.puzzle.clone()).collect();
        let written =
            |puzzles: &[_]| puzzles.iter().map(|puzzle| format!("{puzzle}|")).collect::<String>();
        let wanted = written(&puzzles);
        match history
            .copies_of(&self.homework)
            .into_iter()
            .find(|own| written(&own.puzzles) == wanted)
        {
            Some(own) => Ok(own.clone()),
            None => history.new_homework(self.homework.clone(), checksum(&wanted), puzzles, now),
        }
    }

    /// An attempt for each try that adds something to what this device has.
    pub fn new_attempts(&self, progress: &HomeworkProgress, now: Time, today: Day) -> Vec<Attempt> {
        let is_new = |&(index, one): &(usize, &Try)| {
            let covers = |save: &&Attempt| {
                let played = save.game().played();
                match (save.is_won(), one.is_solved()) {
                    (true, true) => {
                        (played.len(), save.had_help()) <= (one.moves.len(), one.helped)
                    }
                    (true, false) => true,
                    (false, _) => played.starts_with(&one.moves) && save.had_help() >= one.helped,
                }
            };
            (one.helped || !one.moves.is_empty()) && !progress.tries(index).iter().any(covers)
        };
        let attempt = |(index, one): (usize, &Try)| {
            // The same try always gets the same id, so opening the link twice adds nothing.
            let id =
                u64::from(progress.own.id_prefix()) << 32 | u64::from(checksum(&one.to_string()));
            let mut attempt = Attempt::new(&progress.link(index), id, today);
            attempt.play_until_won(&one.moves);
            // The link does not say whether it was a first try, so it cannot count as one.
            (attempt.flags.met_before, attempt.flags.helped_before) = (true, one.helped);
            attempt.updated = now;
            attempt
        };
        self.tries().enumerate().filter(is_new).map(attempt).collect()
    }
}

impl fmt::Display for Transfer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}&{}", self.homework, self.hand_in)
    }
}
