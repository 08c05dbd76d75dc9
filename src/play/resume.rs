//! Choosing the save that opening a link goes on with.

use super::Time;
use super::link::{Link, Source};
use super::save::Save;
use std::cmp::Reverse;

/// Which attempt the player means by opening a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resume {
    /// The unfinished one that got farthest, or else the latest win. A won daily stays won.
    Any,
    /// An unfinished one, or else a new one.
    Unfinished,
    /// This one, as after Back or a reload. Where it is not stored, the same as `Any`.
    Attempt(u64),
}

impl Resume {
    /// Picks from the saves of the link's puzzle. `None` calls for a new attempt.
    pub(super) fn pick<'a>(self, link: &Link, saves: &[&'a Save]) -> Option<&'a Save> {
        // Only saves of one attempt bear on each other, and a puzzle may have thousands.
        let mut saves = saves.to_vec();
        saves.sort_unstable_by_key(|save| save.id);
        let current = saves.chunk_by(|one, other| one.id == other.id).flat_map(|attempt| {
            attempt.iter().copied().filter(move |save| is_current(save, attempt))
        });
        // A link that bans help sets new work, which a win that had help on offer is not.
        let is_other_work = |save: &Save| save.link.help && !link.help;
        current
            .filter(|save| !(save.is_won() && (self == Self::Unfinished || is_other_work(save))))
            .max_by_key(|save| (self == Self::Attempt(save.id), Claim::of(save)))
    }
}

fn is_current(save: &Save, attempt: &[&Save]) -> bool {
    let is_outdated = attempt.iter().any(|other| other.supersedes(save) && !save.supersedes(other));
    let is_won_elsewhere = !save.is_won() && attempt.iter().any(|other| other.is_won());
    !(save.marks.discarded || is_outdated || is_won_elsewhere)
}

/// A save's claim to be the one that is opened, from the weakest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    OnlyOpened { updated: Time },
    Won { updated: Time },
    UnderWay { moves: usize, updated: Time },
    WonDaily { earliest: Reverse<Time> },
}

impl Claim {
    fn of(save: &Save) -> Self {
        let (updated, moves) = (save.updated, save.game().played().len());
        match (save.is_won(), save.link.source) {
            (true, Source::Daily(_)) => Self::WonDaily { earliest: Reverse(updated) },
            (true, _) => Self::Won { updated },
            _ if save.actions().is_empty() => Self::OnlyOpened { updated },
            _ => Self::UnderWay { moves, updated },
        }
    }
}
