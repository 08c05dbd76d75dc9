//! What a win may claim.

use super::Sitting;
use crate::error::Result;
use crate::play::link::{Link, Source};
use crate::play::{Address, Mode, Save, Time};
use crate::words::Splitter;

/// A shared result has this many squares, however long the game was.
const SQUARES: usize = 5;

/// A win, as the player and their friends are told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub moves: usize,
    pub par: Option<usize>,
    /// Whether this browser gave help on the puzzle before the win, in any attempt.
    pub had_help: bool,
    pub is_first_try: bool,
    pub time: Option<Time>,
}

impl Outcome {
    fn of(save: &Save, par: Option<usize>) -> Self {
        Self {
            moves: save.game().played().len(),
            par,
            had_help: save.had_help(),
            is_first_try: save.is_first_try(),
            time: save.time(),
        }
    }

    /// For each square, whether it is filled. Only par fills them all.
    pub fn squares(&self) -> Vec<bool> {
        let filled = self.par.map(|par| (SQUARES * par / self.moves.max(1)).max(1));
        filled.map_or(Vec::new(), |filled| (0..SQUARES).map(|square| square < filled).collect())
    }
}

impl Sitting {
    /// The win on screen.
    pub fn outcome(&self) -> Option<Outcome> {
        self.session.is_won().then(|| Outcome::of(&self.session.save, self.session.par()))
    }

    /// The stars of this attempt, once par is proved.
    pub fn stars(&self) -> Option<usize> {
        let (par, save) = (self.session.par()?, &self.session.save);
        let win = save.win().filter(|_| self.session.is_won())?;
        Some(crate::record::Win { par: Some(par), helped: save.marks.helped, ..win }.stars())
    }

    /// The result to share: the win on screen or, for a daily, the first, which is the one that counts.
    pub fn outcome_to_share(&self) -> Option<Outcome> {
        let own = &self.session.save;
        let is_daily = matches!(own.source(), Source::Daily(_));
        let earlier = self.saves.iter().filter(|save| {
            is_daily && save.id != own.id && save.is_won() && save.source() == own.source()
        });
        let wins = earlier.chain(own.is_won().then_some(own));
        let first =
            wins.min_by_key(|save| save.updated).filter(|_| self.session.mode() == Mode::Play);
        first.map(|save| Outcome::of(save, self.session.par()))
    }

    /// The link that sets a friend this puzzle and the shared result's count.
    pub fn challenge(&self) -> Option<String> {
        let link = self.link_to_share(self.session.save.link.help || self.is_race());
        Some(format!("{link}&beat={}", self.outcome_to_share()?.moves))
    }

    /// A link to the puzzle. It passes on no claim that is still unchecked.
    pub fn link_to_share(&self, help: bool) -> Link {
        let save = &self.session.save;
        Link { help, source: save.source(), ..save.link.plain() }
    }

    /// A link to the moves, which says whether they had help. It is refused if too long to open.
    pub fn replay_link(&self, help: bool, split: Splitter) -> Result<String> {
        let Address { link, helped, .. } = self.session.replay_address(help);
        let link = Link { moves: link.moves, ..self.link_to_share(help) };
        let text = Address { link, helped, practice: None }.to_string();
        Link::parse(&format!("#{text}"), split).map(|_| text)
    }
}
