//! The `game` and `win` entries of the first release.

use super::Result;
use super::StorageError::Damaged;
use super::line::{GAME, WIN, field, flag};
use super::win::{HELP_WORDS, Subject, Win};
use crate::play::action::Action;
use crate::play::attempt::Attempt;
use crate::play::link::Link;
use crate::puzzle::PuzzleKind;

/// A `game` entry holds the moves and a cursor, so this gives the fewest actions that lead there.
pub fn parse_game(text: &str) -> Result<Attempt> {
    let [id, updated, started, help, goal, cursor_kind, cursor, link] = GAME.read(text)?;
    let link = Link::parse_any_length(link).or(Err(Damaged))?;
    let mut attempt = Attempt::new(&link, field(id)?, field(started)?);
    attempt.updated = field(updated)?;
    attempt.flags.upgraded = true;
    attempt.flags.helped = flag(help, HELP_WORDS)?;
    attempt.flags.revealed = flag(goal, ["as-dealt", "revealed"])?;

    let moves = link.moves.iter().filter(|step| !step.is_free());
    let mut actions: Vec<_> = moves.map(|&step| Action::Play(step)).collect();
    let undone = actions.len().checked_sub(field(cursor)?).ok_or(Damaged)?;
    actions.extend(vec![Action::Undo; undone]);
    actions.extend(flag(cursor_kind, ["at", "restarted-from"])?.then_some(Action::Restart));
    for action in actions {
        attempt.act(action).or(Err(Damaged))?;
    }
    Ok(attempt)
}

pub fn parse_win(text: &str) -> Result<Win> {
    let [attempt, finished, started, help, subject, moves, par] = WIN.read(text)?;
    let kind = |name| PuzzleKind::named(name).ok_or(Damaged);
    let subject = match subject.split_once(':').ok_or(Damaged)? {
        ("level", id) => Subject::Level(id.into()),
        (name, number) => match name.strip_prefix("daily-") {
            Some(name) => Subject::Daily(kind(name)?, field(number)?),
            None => Subject::Free(kind(name)?, field(number)?),
        },
    };
    Ok(Win {
        finished: field(finished)?,
        attempt: field(attempt)?,
        subject,
        started: field(started)?,
        moves: field(moves)?,
        helped: flag(help, HELP_WORDS)?,
        par: (par != "-").then(|| field(par)).transpose()?,
    })
}

/// A `win` entry has no later format, so the database and backups hold it as it was.
pub fn write_win(win: &Win) -> String {
    let Win { finished, attempt, started, moves, .. } = win;
    let subject = match &win.subject {
        Subject::Level(id) => format!("level:{id}"),
        Subject::Daily(kind, day) => format!("daily-{}:{day}", kind.name()),
        Subject::Climb(board) => format!("climb:{board}"),
        Subject::Free(kind, size) => format!("{}:{size}", kind.name()),
    };
    let help = HELP_WORDS[usize::from(win.helped)];
    let par = win.par.map_or("-".into(), |par| par.to_string());
    WIN.write(&format!("{attempt} {finished} {started} {help} {subject} {moves} {par}"))
}
