//! Verifies what a link says of itself: that it is a day's puzzle, or a word that may be hidden.

use super::Session;
use crate::play::calendar::Day;
use crate::play::daily;
use crate::play::link::{Link, Source};
use crate::puzzle::Puzzle;
use crate::text::cut;

/// Drops a false claim to be a daily, and says whether the only fault was a day still to come.
/// A hidden word's claims need its clues or the dealer, so they are verified later.
pub fn verify_board(link: Link, today: Day) -> (Link, bool) {
    let Source::Daily(day) = link.source else { return (link, false) };
    let may_be_true = match &link.puzzle {
        Puzzle::Numbers(_) => daily::board(day).as_ref() == Some(&link.puzzle),
        Puzzle::Word(_) => link.hidden,
    };
    let source = if may_be_true && day <= today { link.source } else { Source::Free };
    (Link { source, ..link }, may_be_true && day > today)
}

impl Session {
    /// The link for the dealer to verify, and the day on which it was opened.
    pub fn link_to_verify(&self) -> Option<(Link, Day)> {
        self.attempt
            .flags
            .unverified
            .then(|| (self.attempt.link.without_options(), self.attempt.started))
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

    /// Takes the file of clues for words of this length, and finds the hidden word's. Each line has
    /// a word and its clue and, if it is a daily, its day and scramble, with tabs between. So the
    /// file can verify a true link without a search.
    pub fn add_clues(&mut self, file: &str) {
        let Puzzle::Word(word) = &self.link.puzzle else { return };
        let [scramble, goal] = word.texts();
        let mut lines = file.split('\n').filter_map(|line| cut(line, "\t"));
        let Some((_, rest)) = lines.find(|(listed, _)| *listed == goal) else { return };
        let (clue, daily) = cut(rest, "\t").unwrap_or((rest, ""));
        self.clue = Some(clue.into());
        let Some((link, opened)) = self.link_to_verify() else { return };
        let is_true = match link.source {
            Source::Daily(day) => day <= opened && daily == format!("{day}\t{scramble}"),
            _ => true,
        };
        if is_true {
            self.mark_verified(&link);
        }
    }

    /// A hidden word's clue. It is not help, and stays after the word is found.
    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref().filter(|_| self.link.hidden)
    }

    /// Whether the link is free play only because its day is still to come.
    pub fn is_early(&self) -> bool {
        self.is_early
    }
}
