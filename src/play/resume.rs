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
        // A link that bans help sets new work, which a win that had help on offer is not.
        let is_other_work = |save: &Save| save.link.help && !link.help;
        let mut candidates = saves.to_vec();
        candidates.retain(|save| {
            let is_over = save.is_won() && (self == Self::Unfinished || is_other_work(save));
            !(is_over || save.marks.discarded)
        });
        // A puzzle may have thousands of saves, so only the strongest is compared with the rest.
        loop {
            let claim =
                |&at: &usize| (self == Self::Attempt(candidates[at].id), Claim::of(candidates[at]));
            let strongest = (0..candidates.len()).max_by_key(claim)?;
            let save = candidates.remove(strongest);
            if !saves.iter().any(|other| outdates(other, save)) {
                return Some(save);
            }
        }
    }
}

fn outdates(other: &Save, save: &Save) -> bool {
    let is_won_instead = other.id == save.id && other.is_won() && !save.is_won();
    is_won_instead || (other.supersedes(save) && !save.supersedes(other))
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
