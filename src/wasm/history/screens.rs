//! What the menu shows of the history: the list of games, the dailies and the statistics.

use super::History;
use crate::history::games::{self, Status};
use crate::history::stats::{Group, OVER_PAR_BANDS, Totals};
use crate::history::win::Subject;
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use crate::play::link::Link;
use crate::play::{daily, levels};
use crate::puzzle::PuzzleKind;
use crate::wasm::write::{GameTitle, typed};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A result from the first release has no `save`, and a `link` only if it is a level.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PastGame {
    title: GameTitle,
    link: Option<String>,
    save: Option<String>,
    attempt: Option<String>,
    /// The key of the homework that it is part of, and the index of its puzzle.
    homework: Option<(String, usize)>,
    tiles: Vec<String>,
    #[tsify(type = "'won' | 'unfinished' | 'left'")]
    status: &'static str,
    started: i32,
    moves: usize,
    par: Option<usize>,
    helped: bool,
    help_allowed: bool,
    first_try: bool,
    undone: Option<usize>,
    /// The milliseconds that a race took.
    time: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct DailyResult {
    par: usize,
    /// The earliest win, or else the latest unfinished game.
    game: Option<PastGame>,
}

#[derive(Serialize, Tsify)]
pub struct DayResults {
    day: i32,
    numbers: DailyResult,
    word: DailyResult,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GroupTotals {
    #[tsify(type = "'all' | 'daily' | 'size' | 'levels'")]
    group: &'static str,
    #[tsify(type = "PuzzleKind | undefined")]
    kind: Option<&'static str>,
    size: Option<usize>,
    wins: usize,
    over_par: Vec<usize>,
    helped: usize,
    unproved: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct Summary {
    streak: usize,
    best_streak: usize,
    /// By level.
    stars: BTreeMap<&'static str, usize>,
    bands: Vec<usize>,
    groups: Vec<GroupTotals>,
}

#[wasm_bindgen]
impl History {
    /// The streak, the stars and the statistics, as they stand on a day.
    pub fn summary(&self, today: Day) -> Ts<Summary> {
        let wins = self.0.wins();
        let streaks = wins.streaks(today);
        typed(Summary {
            streak: streaks.current,
            best_streak: streaks.best,
            stars: levels::all().map(|level| (level.id, wins.stars(level.id))).collect(),
            bands: OVER_PAR_BANDS.into(),
            groups: wins.totals().into_iter().map(describe_group).collect(),
        })
    }

    /// The dailies of each day from `first` to `last`.
    pub fn days(&self, first: Day, last: Day) -> Vec<Ts<DayResults>> {
        let mut games = self.0.games();
        games.retain(
            |game| matches!(game.subject, Subject::Daily(_, day) if (first..=last).contains(&day)),
        );
        let result = |kind, day| {
            let mut tries = games.iter().filter(|game| game.subject == Subject::Daily(kind, day));
            let game = tries.clone().rfind(|game| game.status == Status::Won).or(tries.next());
            DailyResult { par: daily::par(kind, day), game: game.map(|game| self.describe(game)) }
        };
        let results = |day| {
            let [numbers, word] = PuzzleKind::ALL.map(|kind| result(kind, day));
            typed(DayResults { day, numbers, word })
        };
        (first..=last).map(results).collect()
    }

    /// Up to `count` games, latest first, of one status or of all, after skipping some.
    pub fn games(&self, status: Option<String>, skip: usize, count: usize) -> Vec<Ts<PastGame>> {
        let mut games = self.0.games();
        games.retain(|game| status.as_ref().is_none_or(|name| game.status.name() == name));
        games.iter().skip(skip).take(count).map(|game| typed(self.describe(game))).collect()
    }

    fn describe(&self, game: &games::PastGame) -> PastGame {
        let save = game.save;
        let link = match (save, &game.subject) {
            (Some(save), _) => Some(Link { help: save.allows_help(), ..save.link.plain() }),
            (None, Subject::Level(id)) => {
                levels::find(id).and_then(|level| Link::level(level).ok())
            }
            (None, _) => None,
        };
        let homework = save.and_then(|save| self.0.homework_of(save));
        PastGame {
            title: (&game.subject).into(),
            link: link.map(|link| link.to_string()),
            save: save.map(Attempt::to_string),
            attempt: save.map(|save| save.id.to_string()),
            homework: homework.map(|(own, index)| (own.key(), index)),
            tiles: save.map_or(Vec::new(), |save| save.link.puzzle.tiles()),
            status: game.status.name(),
            started: game.started,
            moves: game.moves,
            par: game.par,
            helped: game.helped,
            help_allowed: save.is_none_or(Attempt::allows_help),
            first_try: game.is_first_try(),
            undone: save.and_then(Attempt::undone),
            time: save.and_then(Attempt::time).map(|time| time as f64),
        }
    }
}

fn describe_group((group, totals): (Group, Totals)) -> GroupTotals {
    let (group, kind, size) = match group {
        Group::All => ("all", None, None),
        Group::Daily(kind) => ("daily", Some(kind.name()), None),
        Group::Size(kind, size) => ("size", Some(kind.name()), Some(size)),
        Group::Levels => ("levels", None, None),
    };
    let Totals { wins, over_par, helped, unproved } = totals;
    GroupTotals { group, kind, size, wins, over_par: over_par.into(), helped, unproved }
}
