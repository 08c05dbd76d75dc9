//! What the menu shows of the history: the list of games, the dailies and the statistics.

use super::History;
use crate::history::dailies::WonDaily;
use crate::history::games;
use crate::history::stats::{Group, OVER_PAR_BANDS, Totals};
use crate::history::win::{Subject, Win};
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use crate::play::climb::Climb;
use crate::play::link::Link;
use crate::play::tries::TRIES;
use crate::play::{daily, levels, stars};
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
#[serde(rename_all = "camelCase")]
pub struct DailyResult {
    par: usize,
    /// The result, or else the latest unfinished game.
    game: Option<PastGame>,
    /// The won tries that count.
    tries: Vec<DailyTry>,
    par_on_try: Option<usize>,
    has_try_left: bool,
    is_late: bool,
}

/// A result from the first release may have no replay.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DailyTry {
    number: usize,
    moves: usize,
    had_help: bool,
    replay: Option<String>,
    is_result: bool,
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
    #[tsify(type = "'all' | 'daily' | 'size' | 'levels' | 'climbs'")]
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
    daily_stars: usize,
    /// How many dailies made par on each try, and then how many did not.
    dailies_by_try: Vec<usize>,
    best_climb: usize,
    unfinished_climb: Option<String>,
    bands: Vec<usize>,
    groups: Vec<GroupTotals>,
}

#[wasm_bindgen]
impl History {
    /// The streak, the stars and the statistics, as they stand on a day.
    pub fn summary(&self, today: Day) -> Ts<Summary> {
        let wins = self.0.wins();
        let streaks = wins.streaks(today);
        let (mut dailies_by_try, mut daily_stars) = (vec![0; TRIES + 1], 0);
        for WonDaily { result, par_on_try, .. } in wins.dailies().into_values() {
            dailies_by_try[par_on_try.map_or(TRIES, |number| number - 1)] += 1;
            daily_stars += stars(result.moves, result.par, result.helped);
        }
        typed(Summary {
            daily_stars,
            dailies_by_try,
            best_climb: self.0.best_climb(),
            unfinished_climb: self.0.unfinished_climb().map(Climb::address),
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
        let dailies = self.0.wins().dailies();
        let game_of = |win: &Win| games.iter().find(|game| game.win == Some(win));
        let result = |kind, day| {
            let won = dailies.get(&(kind, day));
            let latest = || games.iter().find(|game| game.subject == Subject::Daily(kind, day));
            let describe_try = |(index, &win): (usize, &&Win)| DailyTry {
                number: index + 1,
                moves: win.moves,
                had_help: win.helped,
                replay: game_of(win)
                    .and_then(|game| game.save)
                    .map(|save| save.replay().to_string()),
                is_result: won.is_some_and(|won| won.result == win),
            };
            DailyResult {
                par: daily::par(kind, day),
                game: won
                    .map_or_else(latest, |won| game_of(won.result))
                    .map(|game| self.describe(game)),
                tries: won
                    .iter()
                    .flat_map(|won| &won.tries)
                    .enumerate()
                    .map(describe_try)
                    .collect(),
                par_on_try: won.and_then(|won| won.par_on_try),
                has_try_left: won.is_none_or(|won| won.has_try_left),
                is_late: won.is_some_and(|won| won.is_late),
            }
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
            (Some(save), _) => {
                Some(Link { help: save.allows_help(), ..save.link.without_options() })
            }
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
        Group::Climbs => ("climbs", None, None),
    };
    let Totals { wins, over_par, helped, unproved } = totals;
    GroupTotals { group, kind, size, wins, over_par: over_par.into(), helped, unproved }
}
