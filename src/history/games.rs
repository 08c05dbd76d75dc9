//! The history as a list of games, for the screen and for a spreadsheet.

use super::History;
use super::win::{Subject, Win};
use crate::play::Time;
use crate::play::attempt::Attempt;
use crate::play::calendar::{Day, date};
use crate::puzzle::Move;
use crate::spreadsheet::to_csv;
use std::cmp::Reverse;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Won,
    Unfinished,
    /// It cannot go on: it is an unfinished race, or the same attempt or daily was won elsewhere.
    Left,
}

impl Status {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::Left => "left",
        }
    }
}

/// One row of the history. It has a save, a win or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame<'a> {
    /// The game itself. A result from version 1 may have none.
    pub save: Option<&'a Attempt>,
    /// The result, if it was won.
    pub win: Option<&'a Win>,
    pub status: Status,
    /// What it counts as.
    pub subject: Subject,
    /// When it was last played.
    pub updated: Time,
    /// The day on which it was opened.
    pub started: Day,
    /// The moves that count.
    pub moves: usize,
    /// Par, if it is proved.
    pub par: Option<usize>,
    /// Whether it had help.
    pub helped: bool,
}

impl History {
    /// Every game that has a move and was not discarded, latest first.
    pub fn games(&self) -> Vec<PastGame<'_>> {
        let wins = self.wins();
        let won_attempts: BTreeSet<u64> = wins.iter().map(|win| win.attempt).collect();
        let won_subjects: BTreeSet<&Subject> = wins.iter().map(|win| &win.subject).collect();
        let (mut games, mut with_game) = (Vec::new(), BTreeSet::new());
        for save in self.saves().filter(|save| !save.flags.discarded && save.is_begun()) {
            let (win, subject) = (save.win().and_then(|win| wins.get(&win.key())), save.subject());
            let is_won_daily = matches!(subject, Subject::Daily(..))
                && won_subjects.contains(&subject)
                && !save.flags.repeated;
            with_game.extend(win.map(|win| (win.attempt, win.moves, win.helped)));
            games.push(PastGame {
                save: Some(save),
                win,
                status: match win {
                    Some(_) => Status::Won,
                    None if is_won_daily || save.is_race() || won_attempts.contains(&save.id) => {
                        Status::Left
                    }
                    None => Status::Unfinished,
                },
                subject,
                updated: save.updated,
                started: save.started,
                moves: save.game().played().len(),
                par: win.map_or(save.par(), |win| win.par),
                helped: save.had_help(),
            });
        }
        let is_alone = |win: &&Win| !with_game.contains(&(win.attempt, win.moves, win.helped));
        games.extend(wins.iter().filter(is_alone).map(|win| PastGame {
            save: None,
            win: Some(win),
            status: Status::Won,
            subject: win.subject.clone(),
            updated: win.finished,
            started: win.started,
            moves: win.moves,
            par: win.par,
            helped: win.helped,
        }));
        games.sort_by_cached_key(|game| Reverse(game.updated));
        games
    }

    /// The games as CSV, latest first. What is not known is left empty.
    pub fn csv(&self) -> String {
        let heading = [
            "attempt",
            "date",
            "game",
            "puzzle",
            "result",
            "moves",
            "par",
            "help_allowed",
            "help_used",
            "moves_undone",
            "first_try",
            "seconds",
            "played",
        ];
        let rows = self.games().into_iter().map(|game| game.cells());
        to_csv([heading.map(String::from).to_vec()].into_iter().chain(rows))
    }
}

impl PastGame<'_> {
    /// Whether it is known to be a first try: won with no help and nothing undone.
    pub fn is_first_try(&self) -> bool {
        self.save.is_some_and(Attempt::is_first_try)
    }

    fn cells(&self) -> Vec<String> {
        let yes_or_no = |is_so: bool| if is_so { "yes" } else { "no" }.to_string();
        let number = |number: Option<usize>| number.map(|number| number.to_string());
        let id = self.save.map(|save| save.id).or(self.win.map(|win| win.attempt));
        let puzzle = |save: &Attempt| match save.hides_goal() {
            true => save.link.puzzle.tiles().concat(),
            false => save.link.puzzle.to_string(),
        };
        let undone = self.save.and_then(Attempt::undone);
        let cells = [
            // The prefix stops a spreadsheet from rounding twenty digits to fifteen.
            id.map(|id| format!("#{id}")),
            date(self.started).map(|(year, month, day)| format!("{year}-{month:02}-{day:02}")),
            Some(match &self.subject {
                Subject::Level(id) => format!("level {id}"),
                Subject::Daily(kind, day) => format!("daily {} {day}", kind.name()),
                Subject::Climb(board) => format!("climb {board}"),
                Subject::Free(kind, size) => format!("{} {size}", kind.name()),
            }),
            self.save.map(puzzle),
            Some(self.status.name().into()),
            number(Some(self.moves)),
            number(self.par),
            self.save.map(|save| yes_or_no(save.link.help)),
            Some(yes_or_no(self.helped)),
            number(undone),
            undone.map(|_| yes_or_no(self.is_first_try())),
            self.save
                .and_then(Attempt::time)
                .map(|time| format!("{}.{:03}", time / 1000, time % 1000)),
            self.save.map(|save| Move::write_all(save.game().played())),
        ];
        cells.map(Option::unwrap_or_default).to_vec()
    }
}
