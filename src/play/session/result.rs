//! What a win says: the tries that led to it, and the links that share it.

use super::Session;
use crate::message::{Message, message};
use crate::play::attempt::Attempt;
use crate::play::climb::LIVES;
use crate::play::link::{Link, Source};
use crate::play::tries::{CountedTries, Score, TRIES, has_try_left};
use crate::play::{Time, daily, stars};

/// The win on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub moves: usize,
    pub par: Option<usize>,
    pub had_help: bool,
}

impl Outcome {
    /// The stars won, or `None` until par is proved.
    pub fn stars(&self) -> Option<usize> {
        self.par.map(|_| stars(self.moves, self.par, self.had_help))
    }
}

/// A won try at the puzzle on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try<'a> {
    /// From 1.
    pub number: usize,
    pub attempt: &'a Attempt,
    pub counts: bool,
    pub is_result: bool,
}

/// How a daily stands once it has been won.
#[derive(Clone, Copy)]
pub(super) struct DailyStanding {
    /// The id of the attempt that is its result.
    pub result: u64,
    pub last_win: Time,
    pub has_try_left: bool,
}

impl Session {
    pub fn outcome(&self) -> Option<Outcome> {
        let Score { moves, helped } = score(&self.attempt);
        self.is_won().then(|| Outcome { moves, par: self.par(), had_help: helped })
    }

    /// The tries to show. After a win those are the ones that count, and this one. Before it, there
    /// is only the last one, if it missed par.
    pub fn tries(&self) -> Vec<Try<'_>> {
        let won = self.won_tries();
        let own = won.iter().position(|save| save.id == self.attempt.id);
        let shown =
            &won[..own.filter(|_| self.daily_par().is_none()).map_or(won.len(), |own| own + 1)];
        let first = if self.daily_par().is_some() { 0 } else { self.first_to_count(shown) };
        let Some(CountedTries { counted, result }) =
            CountedTries::new(&scores(shown), first, self.par())
        else {
            return Vec::new();
        };
        let is_listed = |&index: &usize| match own {
            Some(own) => index == own || counted.contains(&index),
            None => index + 1 == won.len() && Some(score(won[index]).moves) != self.par(),
        };
        let describe = |index| Try {
            number: index + 1,
            attempt: won[index],
            counts: counted.contains(&index),
            is_result: index == result,
        };
        (0..won.len()).filter(is_listed).map(describe).collect()
    }

    /// Outside a daily the latest tries count, but none from before the last that made par.
    fn first_to_count(&self, won: &[&Attempt]) -> usize {
        let earlier = &won[..won.len().saturating_sub(1)];
        let on_par = earlier.iter().rposition(|save| Some(score(save).moves) == self.par());
        won.len().saturating_sub(TRIES).max(on_par.map_or(0, |index| index + 1))
    }

    /// Which of a daily's three tries this is, from 1, unless it comes too late to count.
    pub fn daily_try(&self) -> Option<usize> {
        let won = self.won_tries();
        let earlier = won.iter().position(|save| save.id == self.attempt.id).unwrap_or(won.len());
        has_try_left(&scores(&won[..earlier]), self.daily_par()?).then_some(earlier + 1)
    }

    /// Whether this is a daily at which another try would still count.
    pub fn has_daily_try_left(&self) -> bool {
        self.daily_standing().is_some_and(|daily| daily.has_try_left)
    }

    pub(super) fn daily_standing(&self) -> Option<DailyStanding> {
        let (par, won) = (self.daily_par()?, self.won_tries());
        let scores = scores(&won);
        Some(DailyStanding {
            result: won[CountedTries::new(&scores, 0, Some(par))?.result].id,
            last_win: won.last()?.updated,
            has_try_left: has_try_left(&scores, par),
        })
    }

    fn daily_par(&self) -> Option<usize> {
        let Source::Daily(day) = self.link.source else { return None };
        Some(daily::par(self.link.puzzle.kind(), day))
    }

    /// Each attempt that has won this puzzle, once, in the order of their wins.
    fn won_tries(&self) -> Vec<&Attempt> {
        let is_try = |save: &Attempt| match (save.link.source, self.link.source) {
            // In a climb, each miss at a board takes a life.
            (Source::Climb(its), Source::Climb(own)) => {
                its.seed == own.seed
                    && its.lives > own.lives
                    && save.climb().is_some_and(|now| now.board == own.board)
            }
            _ => self.may_continue(save),
        };
        let others = self.saves.iter().filter(|save| save.id != self.attempt.id && is_try(save));
        let mut won: Vec<&Attempt> = Vec::new();
        for save in others.chain([&self.attempt]).filter(|save| save.is_won() && !self.is_replay())
        {
            // Inserting in order keeps the library's sort out of the first download.
            if won.iter().all(|known| known.id != save.id) {
                won.insert(won.partition_point(|known| known.updated <= save.updated), save);
            }
        }
        if let Source::Climb(own) = self.link.source {
            let earlier = won.len() - usize::from(self.is_won());
            won.drain(..earlier.saturating_sub(LIVES - own.lives));
        }
        won
    }

    /// The link that challenges a friend to beat the result.
    pub fn challenge(&self) -> Option<Link> {
        let result = self.tries().into_iter().find(|one| one.is_result && self.is_won())?;
        let link = self.link_to_share(self.attempt.allows_help());
        Some(Link { beat: Some(score(result.attempt).moves), ..link })
    }

    /// A link to the puzzle. It names a daily only if that has been verified, and never a climb.
    pub fn link_to_share(&self, help: bool) -> Link {
        let source =
            if self.attempt.climb().is_some() { Source::Free } else { self.attempt.source() };
        Link { help, source, ring: self.link.ring, ..self.attempt.link.without_options() }
    }

    /// The moves that are being watched, or else those that have been played.
    pub fn replay(&self) -> Link {
        if self.is_replay() { self.address() } else { self.attempt.replay() }
    }

    /// A link to the moves, which says whether they had help. It is refused if too long to open.
    pub fn replay_link(&self, help: bool) -> Result<Link, Message> {
        let Link { moves, log, .. } = self.replay();
        let helped =
            if self.is_replay() { self.link.helped } else { Some(self.attempt.had_help()) };
        let link = Link { moves, log, helped, ..self.link_to_share(help) };
        Link::parse(&format!("#{link}")).or(Err(message!("share-too-long")))
    }
}

fn score(won: &Attempt) -> Score {
    Score { moves: won.game().played().len(), helped: won.had_help() }
}

fn scores(won: &[&Attempt]) -> Vec<Score> {
    won.iter().map(|save| score(save)).collect()
}
