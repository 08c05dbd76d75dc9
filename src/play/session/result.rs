//! What a win says, on screen and in the links that share it.

use super::Session;
use crate::message::{Message, message};
use crate::play::attempt::Attempt;
use crate::play::link::{Link, Source};
use crate::play::stars;

/// A shared result has this many squares, however long the game was.
const SQUARES: usize = 5;

/// A win, as the player and their friends are told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub moves: usize,
    pub par: Option<usize>,
    pub had_help: bool,
    pub is_first_try: bool,
}

impl Outcome {
    /// The stars won, or `None` until par is proved.
    pub fn stars(&self) -> Option<usize> {
        self.par.map(|_| stars(self.moves, self.par, self.had_help))
    }

    /// For each square, whether it is filled. Only par fills them all.
    pub fn squares(&self) -> Vec<bool> {
        let filled = self.par.map(|par| (SQUARES * par / self.moves.max(1)).max(1));
        filled.map_or(Vec::new(), |filled| (0..SQUARES).map(|square| square < filled).collect())
    }
}

impl Session {
    /// The win on screen.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_won().then(|| self.outcome_of(&self.attempt))
    }

    /// The result to share, and the link that challenges a friend to beat it. A daily shares its
    /// first win, because that is the one that counts.
    pub fn challenge(&self) -> Option<(Outcome, Link)> {
        let own = &self.attempt;
        let is_daily = matches!(own.source(), Source::Daily(_));
        let others = self
            .saves
            .iter()
            .filter(|save| is_daily && save.id != own.id && save.source() == own.source());
        let wins = others.chain([own]).filter(|save| save.is_won() && !self.is_replay());
        let outcome = self.outcome_of(wins.min_by_key(|save| save.updated)?);
        let link = Link { beat: Some(outcome.moves), ..self.link_to_share(own.allows_help()) };
        Some((outcome, link))
    }

    /// A link to the puzzle. It names a daily only if that has been verified.
    pub fn link_to_share(&self, help: bool) -> Link {
        Link { help, source: self.attempt.source(), ..self.attempt.link.plain() }
    }

    /// A link to the moves, which says whether they had help. It is refused if too long to open.
    pub fn replay_link(&self, help: bool) -> Result<Link, Message> {
        let (moves, helped) = match self.is_replay() {
            true => (self.game().history(), self.link.helped),
            false => (self.game().played(), Some(self.attempt.had_help())),
        };
        let link = Link { moves: moves.to_vec(), helped, ..self.link_to_share(help) };
        Link::parse(&format!("#{link}")).or(Err(message!("share-too-long")))
    }

    fn outcome_of(&self, won: &Attempt) -> Outcome {
        Outcome {
            moves: won.game().played().len(),
            par: self.par(),
            had_help: won.had_help(),
            is_first_try: won.is_first_try(),
        }
    }
}
