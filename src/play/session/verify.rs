//! Verifies what a link says of itself: that it is a day's puzzle, or a word that may be hidden.

use super::Session;
use crate::play::calendar::Day;
use crate::play::daily;
use crate::play::link::{Link, Source};
use crate::puzzle::Puzzle;

/// Drops a false claim to be a daily, and says whether the only fault was a day still to come.
/// A hidden word's claims need the solver's download, so they are verified later.
pub fn verify_without_solver(link: Link, today: Day) -> (Link, bool) {
    let Source::Daily(day) = link.source else { return (link, false) };
    let may_be_true = match &link.puzzle {
        Puzzle::Numbers(_) => daily::board(day).as_ref() == Some(&link.puzzle),
        Puzzle::Word(_) => link.hidden,
    };
    let source = if may_be_true && day <= today { link.source } else { Source::Free };
    (Link { source, ..link }, may_be_true && day > today)
}

impl Session {
    /// The link for the solver to verify, and the day on which it was opened.
    pub fn link_to_verify(&self) -> Option<(Link, Day)> {
        self.attempt.flags.unverified.then(|| (self.attempt.link.plain(), self.attempt.started))
    }

    /// Takes what [`Link::verified`] left of [`link_to_verify`](Self::link_to_verify).
    pub fn mark_verified(&mut self, verified: &Link) {
        if !self.attempt.flags.unverified || self.link.puzzle != verified.puzzle {
            return;
        }
        let was_false = !self.attempt.is_of(verified);
        for link in [&mut self.link, &mut self.attempt.link] {
            (link.source, link.hidden) = (verified.source, verified.hidden);
        }
        (self.is_verified, self.attempt.flags.unverified) = (true, false);
        // The corrected link may have saves of its own, so choose the attempt again.
        if was_false && !self.has_acted && self.is_new_attempt() {
            self.choose_attempt();
        }
    }

    /// Whether the link is free play only because its day is still to come.
    pub fn is_early(&self) -> bool {
        self.is_early
    }
}
