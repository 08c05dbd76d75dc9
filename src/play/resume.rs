//! Choosing the save that opening a link goes on with.

use super::link::{Link, Source};
use super::save::Save;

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
        let is_outdated = |save: &Save| {
            saves.iter().any(|other| other.supersedes(save) && !save.supersedes(other))
        };
        let is_won_elsewhere = |save: &Save| {
            !save.is_won() && saves.iter().any(|other| other.id == save.id && other.is_won())
        };
        let current = saves.iter().copied().filter(|save| {
            // A link that bans help sets new work, which a win that had help on offer is not.
            let is_other_work = save.is_won() && save.link.help && !link.help;
            !(save.marks.discarded || is_other_work || is_outdated(save) || is_won_elsewhere(save))
        });
        let is_daily = matches!(link.source, Source::Daily(_));
        current.filter(|save| self != Self::Unfinished || !save.is_won()).max_by_key(|save| {
            let is_named = self == Self::Attempt(save.id);
            // An attempt that was only opened does not hide a win.
            let is_under_way = !save.is_won() && !save.actions().is_empty();
            let (tier, time) = match (save.is_won(), is_daily) {
                (true, true) => (3, u64::MAX - save.updated),
                (true, false) => (1, save.updated),
                (false, _) => (if is_under_way { 2 } else { 0 }, save.updated),
            };
            let progress = if save.is_won() { 0 } else { save.game().played().len() };
            [is_named.into(), tier, progress as u64, time]
        })
    }
}
