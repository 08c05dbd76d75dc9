//! The ways into a game, and the attempt that each one means.

use crate::play::calendar::Day;
use crate::play::{Action, Address, Clock, Resume, Save, Session};

/// How a player comes to a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// By the link alone, which goes on with a game or shows its win.
    Link,
    /// To play it: a level, a deal or a typed puzzle. A win gives way to a new attempt.
    Play,
    /// For a new attempt, whatever has gone before.
    Afresh,
    /// Back to this attempt, by the home address or the way back from another game.
    Return(u64),
    /// Back to this attempt by a reload, which alone lets a race go on.
    Reload(u64),
    /// By a row of the history, which may be out of date.
    History(Box<Save>),
    /// Against the clock.
    Race,
}

impl Entrance {
    /// The session that this entrance leads to. A new attempt takes `id`.
    pub(super) fn open(&self, address: &Address, saves: &[Save], id: u64, today: Day) -> Session {
        let may_go_on = |save: &&Save| {
            let is_reloaded = *self == Self::Reload(save.id) && !save.notes.left;
            save.clock == Clock::Off || is_reloaded || (save.is_won() && *self != Self::Link)
        };
        let open = |resume| {
            let saves: Vec<Save> = saves.iter().filter(may_go_on).cloned().collect();
            Session::open(address, &saves, resume, id, today)
        };
        match self {
            Self::Link => open(Resume::Any),
            Self::Play => open(Resume::Unfinished),
            Self::Afresh => Session::open(address, &[], Resume::Any, id, today),
            Self::Return(attempt) | Self::Reload(attempt) => open(Resume::Attempt(*attempt)),
            Self::History(row) => from_history(row, saves, id, today),
            Self::Race => {
                let mut race = Session::timed(&address.link, id, today);
                race.save.notes.timed_from_sight = true;
                race
            }
        }
    }
}

/// What has become of a row's game. An attempt is won only once, and a race is never taken up again.
fn from_history(row: &Save, saves: &[Save], id: u64, today: Day) -> Session {
    let lines = || saves.iter().filter(|save| save.id == row.id);
    let latest = lines().fold(row, |known, save| if save.supersedes(known) { save } else { known });
    let save = match latest.is_won() {
        true => latest,
        false => lines().find(|save| save.is_won()).unwrap_or(latest),
    };
    if save.is_won() || !(save.marks.discarded || save.clock != Clock::Off) {
        return save.clone().into();
    }
    let mut fresh = Save::new(&save.link, id, today);
    if !save.marks.discarded {
        fresh.link.help = true;
        save.game().played().iter().for_each(|&step| _ = fresh.act(Action::Play(step)));
    }
    fresh.into()
}
