//! What a link says of itself: that it is a day's puzzle, or a word that may be hidden.

use super::Sitting;
use crate::play::calendar::Day;
use crate::play::daily;
use crate::play::link::{Link, Source};
use crate::puzzle::Puzzle;

impl Sitting {
    /// Only a word's claims need the solver's download.
    pub(super) fn check_what_needs_no_solver(&mut self) {
        let link = &mut self.address.link;
        if let Source::Daily(day) = link.source {
            self.is_early = day > self.today;
            let is_false = match &link.puzzle {
                Puzzle::Numbers(_) => daily::board(day).as_ref() != Some(&link.puzzle),
                Puzzle::Word(_) => !link.hidden,
            };
            self.is_early &= !is_false;
            if is_false || self.is_early {
                link.source = Source::Free;
            }
        }
        self.is_checked = !link.hidden;
    }

    /// The link for the solver to check, and the day to check it on, while that is still to do.
    pub fn claim(&self) -> Option<(Link, Day)> {
        let save = &self.session.save;
        save.notes.unchecked.then(|| (save.link.plain(), save.started))
    }

    /// Takes what [`Link::checked`] left of the [`claim`](Self::claim).
    pub fn settle(&mut self, checked: &Link) {
        if self.claim().is_none_or(|(claimed, _)| claimed.puzzle != checked.puzzle) {
            return;
        }
        let is_true = self.session.save.is_of(checked);
        for link in [&mut self.address.link, &mut self.session.save.link] {
            (link.source, link.hidden) = (checked.source, checked.hidden);
        }
        self.is_checked = true;
        self.vouch_if_checked();
        if !is_true && !self.has_acted && self.session.save.id == self.id {
            self.choose_attempt();
        }
    }

    pub(super) fn vouch_if_checked(&mut self) {
        self.session.save.notes.unchecked &= !self.is_checked;
    }

    /// Whether the link is free play only because its day is still to come.
    pub fn is_early(&self) -> bool {
        self.is_early
    }
}
