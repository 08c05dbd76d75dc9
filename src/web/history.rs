//! Bindings for the worker that keeps the history.

use super::write::{array, object, subject_fields};
use super::{Reply, split_letters};
use crate::error::Error;
use crate::play::calendar::Day;
use crate::play::link::Link;
use crate::play::{Clock, Save, daily, levels};
use crate::puzzle::PuzzleKind;
use crate::record::archive::ArchiveReader;
use crate::record::stored::Stored;
use crate::record::{
    self, Entry, Group, OVER_PAR_BANDS, PastGame, Race, Standing, Subject, average_of,
};
use wasm_bindgen::prelude::*;

/// The chart of times shows this many.
const RECENT_TIMES: usize = 30;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Kind = 'numbers' | 'word';
export interface Row { key: string; text: string; puzzle?: string }
export interface Change { row: Row; replaces: string[]; isUnfinished?: boolean }
export interface PastGame {
  attempt?: string;
  kind: Kind; size?: number; daily?: number; level?: number; link?: string; save?: string;
  standing: 'won' | 'unfinished' | 'left'; started: number; moves: number; par?: number;
  helped: boolean; helpAllowed: boolean; firstTry: boolean; undone?: number; time?: number;
  timed: boolean; tiles?: string[];
}
export interface DailyResult { par: number; win?: PastGame; isUnfinished: boolean }
export interface DayResults { day: number; numbers: DailyResult; word: DailyResult }
export interface TrendPoint { day: number; wins: number; percentOver: number }
export interface Progress {
  group: 'all' | 'daily' | 'size' | 'levels'; kind?: Kind; size?: number;
  wins: number; overPar: number[]; helped: number; unproved: number; trend: TrendPoint[];
}
export interface Summary {
  streak: number; bestStreak: number; stars: Record<string, number>; bands: number[]; groups: Progress[];
}
/** A race that was left has no time, and nor has an average that two of those spoil. */
export interface Timing { time?: number }
export interface Times {
  size: number; count: number; best?: number; ofFive?: Timing; ofTwelve?: Timing;
  recent: (Timing & { save: string })[];
}";

/// A player's attempts and results.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct History(pub(super) record::History);

#[wasm_bindgen]
impl History {
    /// An empty history.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in an entry that is stored already, or throws the reason that it cannot be read.
    pub fn load(&mut self, text: &str) -> Reply<()> {
        match Stored::parse(text, split_letters)? {
            Stored::Entry(entry) => _ = self.0.add(entry),
            Stored::Workbook(workbook) => _ = self.0.add_workbook(workbook),
        }
        Ok(())
    }

    /// Merges an entry in, and returns what that changes in storage.
    #[wasm_bindgen(unchecked_return_type = "Change | undefined")]
    pub fn add(&mut self, text: &str) -> Reply {
        let change = match Stored::parse(text, split_letters)? {
            Stored::Entry(entry) => self.0.add(entry).map(describe_change),
            Stored::Workbook(workbook) => self.0.add_workbook(workbook).map(|merged| {
                let row = [("key", merged.key().into()), ("text", merged.to_string().into())];
                let replaces = ("replaces", array::<String>([]));
                object(&[("row", object(&row)), replaces])
            }),
        };
        Ok(change.into())
    }

    /// How many copies of a homework there are.
    #[wasm_bindgen(js_name = countWorkbooks)]
    pub fn count_workbooks(&self) -> usize {
        self.0.workbooks().count()
    }

    /// How many results there are.
    #[wasm_bindgen(js_name = countWins)]
    pub fn count_wins(&self) -> usize {
        self.0.wins().wins().count()
    }

    /// The streak, the stars and the statistics, as they stand on a day.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, today: Day) -> JsValue {
        let (wins, stats) = (self.0.wins(), self.0.wins().stats(today));
        let all_levels = levels::all();
        let stars: Vec<_> =
            all_levels.map(|level| (level.id, wins.stars(level.id).into())).collect();
        object(&[
            ("streak", stats.streak.into()),
            ("bestStreak", stats.best_streak.into()),
            ("stars", object(&stars)),
            ("bands", array(OVER_PAR_BANDS)),
            ("groups", array(self.0.progress().into_iter().map(describe_progress))),
        ])
    }

    /// The dailies of each day from `first` to `last`. A daily's result is its earliest win.
    #[wasm_bindgen(unchecked_return_type = "DayResults[]")]
    pub fn days(&self, first: Day, last: Day) -> JsValue {
        let mut games = self.0.games();
        games.retain(
            |game| matches!(game.subject, Subject::Daily(_, day) if (first..=last).contains(&day)),
        );
        let result = |kind, day| {
            let tries = games.iter().filter(|game| game.subject == Subject::Daily(kind, day));
            let win = tries.clone().rfind(|game| game.standing == Standing::Won);
            object(&[
                ("par", daily::par(kind, day).into()),
                ("win", win.map(describe_game).into()),
                ("isUnfinished", (win.is_none() && tries.count() > 0).into()),
            ])
        };
        array((first..=last).map(|day| {
            let [numbers, word] = PuzzleKind::ALL.map(|kind| (kind.name(), result(kind, day)));
            object(&[("day", day.into()), numbers, word])
        }))
    }

    /// Up to `count` games, latest first, of one standing or of all, after skipping some.
    #[wasm_bindgen(unchecked_return_type = "PastGame[]")]
    pub fn games(&self, standing: Option<String>, skip: usize, count: usize) -> JsValue {
        let is_wanted =
            |game: &&PastGame| standing.as_ref().is_none_or(|name| game.standing.name() == name);
        array(self.0.games().iter().filter(is_wanted).skip(skip).take(count).map(describe_game))
    }

    /// The races at each size that has any, apart from the attempt that is `running`.
    #[wasm_bindgen(unchecked_return_type = "Times[]")]
    pub fn times(&self, running: &str) -> JsValue {
        let number = |time: Option<u64>| ("time", time.map(|time| time as f64).into());
        array(self.0.races().into_iter().map(|(size, mut races)| {
            races.retain(|race| race.time.is_some() || running.parse() != Ok(race.save.id));
            let average = |count| average_of(&races, count).map(|time| object(&[number(time)]));
            let recent = races[races.len().saturating_sub(RECENT_TIMES)..].iter();
            let describe =
                |race: &Race| object(&[number(race.time), ("save", race.save.to_string().into())]);
            object(&[
                ("size", size.into()),
                ("count", races.len().into()),
                ("best", number(races.iter().filter_map(|race| race.time).min()).1),
                ("ofFive", average(5).into()),
                ("ofTwelve", average(12).into()),
                ("recent", array(recent.map(describe))),
            ])
        }))
    }

    /// The text of a backup.
    pub fn backup(&self) -> String {
        self.0.archive()
    }

    /// The games as CSV.
    pub fn csv(&self) -> String {
        self.0.csv()
    }
}

/// A backup of any version, to be read a part at a time.
#[wasm_bindgen]
pub struct BackupReader(ArchiveReader);

#[wasm_bindgen]
impl BackupReader {
    /// Throws the reason if the text is no backup, or is cut short.
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Reply<BackupReader> {
        Ok(Self(ArchiveReader::new(text)?))
    }

    /// How many entries it has.
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// Throws the reason if one of `count` entries from `first` on cannot be read.
    pub fn check(&self, first: usize, count: usize) -> Reply<()> {
        Ok(self.0.check(first, count, split_letters)?)
    }

    /// Up to `count` entries from `first` on.
    pub fn part(&self, first: usize, count: usize) -> Vec<String> {
        self.0.part(first, count).map(|(line, _)| line.into()).collect()
    }
}

/// Throws if a file of so many bytes is too large to import, so that it need not be read.
#[wasm_bindgen(js_name = checkArchiveSize)]
pub fn check_archive_size(bytes: f64) -> Reply<()> {
    Ok(record::check_archive_size(bytes as u64)?)
}

/// The entry that throws an unfinished game away.
#[wasm_bindgen]
pub fn discarded(save: &str) -> Reply<String> {
    let mut save = Save::parse(save, split_letters)?;
    if save.is_won() {
        return Err(Error::AlreadySolved.into());
    }
    save.marks.discarded = true;
    Ok(save.to_string())
}

/// The entry that strikes a race's time out.
#[wasm_bindgen(js_name = struckOut)]
pub fn struck_out(save: &str) -> Reply<String> {
    let mut save = Save::parse(save, split_letters)?;
    save.notes.struck = true;
    Ok(save.to_string())
}

/// Whether stored text comes from a later release, and so must be left as it is.
#[wasm_bindgen(js_name = isNewer)]
pub fn is_newer(text: &str) -> bool {
    record::is_newer(text)
}

fn describe_change((entry, replaced): (Entry, Vec<Save>)) -> JsValue {
    let save = if let Entry::Save(save) = &entry { Some(save) } else { None };
    let text = entry.to_string();
    let row = object(&[
        ("key", if save.is_some() { Save::key(&text) } else { entry.key() }.into()),
        ("text", text.into()),
        ("puzzle", save.map(|save| save.link.plain().to_string()).into()),
    ]);
    let is_unfinished = save
        .is_some_and(|save| !save.is_won() && !save.marks.discarded && !save.actions().is_empty());
    object(&[
        ("row", row),
        ("replaces", array(replaced.into_iter().map(|save| Entry::from(save).key()))),
        ("isUnfinished", is_unfinished.into()),
    ])
}

fn describe_game(game: &PastGame) -> JsValue {
    let save = game.save;
    // A level can be played again from its result alone.
    let level_link = || match &game.subject {
        Subject::Level(id) => Link::level(levels::find(id)?, split_letters).ok(),
        _ => None,
    };
    let link = save.map(|save| save.link.clone()).or_else(level_link);
    let fields = [
        ("link", link.map(|link| link.to_string()).into()),
        ("attempt", save.map(|save| save.id.to_string()).into()),
        ("save", save.map(Save::to_string).into()),
        ("standing", game.standing.name().into()),
        ("started", game.started.into()),
        ("moves", game.moves.into()),
        ("par", game.par.into()),
        ("helped", game.helped.into()),
        ("helpAllowed", save.is_none_or(|save| save.link.help).into()),
        ("firstTry", game.is_first_try().into()),
        ("undone", save.and_then(Save::undone).into()),
        ("time", save.and_then(Save::time).map(|time| time as f64).into()),
        ("tiles", save.map(|save| array(save.link.puzzle.tiles())).into()),
        ("timed", save.is_some_and(|save| save.clock != Clock::Off).into()),
    ];
    object(&[&subject_fields(&game.subject)[..], &fields].concat())
}

fn describe_progress((group, progress): (Group, record::Progress)) -> JsValue {
    let (name, kind, size) = match group {
        Group::All => ("all", None, None),
        Group::Daily(kind) => ("daily", Some(kind), None),
        Group::Size(kind, size) => ("size", Some(kind), Some(size)),
        Group::Levels => ("levels", None, None),
    };
    let trend = progress.trend.iter().map(|point| {
        object(&[
            ("day", point.day.into()),
            ("wins", point.wins.into()),
            ("percentOver", (point.percent_over as f64).into()),
        ])
    });
    object(&[
        ("group", name.into()),
        ("kind", kind.map(PuzzleKind::name).into()),
        ("size", size.into()),
        ("wins", progress.wins.into()),
        ("overPar", array(progress.over_par)),
        ("helped", progress.helped.into()),
        ("unproved", progress.unproved.into()),
        ("trend", array(trend)),
    ])
}
