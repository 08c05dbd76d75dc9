//! Results, statistics and backups in version 1, for programs that were written against them.

use crate::play::link::Link;
use crate::play::{daily, levels};
use crate::record::{self, Attempt, Backup, OVER_PAR_BANDS, Subject};
use crate::web::write::{array, entry, object, win_entry};
use crate::web::{Answer, read, split_letters};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Stats {
  wins: number; helped: number; streak: number; bestStreak: number; bands: number[]; overPar: number[];
}
export interface LevelInfo { link: string; par: number; stars: number }
export interface DailyInfo { par: number; moves?: number; helped: boolean }";

/// The player's wins.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Record(record::Record);

#[wasm_bindgen]
impl Record {
    /// An empty record.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a stored win.
    pub fn load(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] win: &JsValue,
    ) -> Answer<()> {
        self.0.add(read::stored(win)?.parse()?);
        Ok(())
    }

    /// The statistics as they stand on a day.
    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] today: &JsValue,
    ) -> Answer {
        let stats = self.0.stats(read::day(today)?);
        Ok(object(&[
            ("wins", stats.wins.into()),
            ("helped", stats.helped.into()),
            ("streak", stats.streak.into()),
            ("bestStreak", stats.best_streak.into()),
            ("bands", array(OVER_PAR_BANDS)),
            ("overPar", array(stats.over_par)),
        ]))
    }

    /// The levels of one puzzle, with their stars.
    #[wasm_bindgen(unchecked_return_type = "LevelInfo[]")]
    pub fn levels(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
    ) -> Answer {
        let info = |level| -> Answer {
            let link = Link::level(level, split_letters)?.to_string();
            Ok(object(&[
                ("link", link.into()),
                ("par", level.par.into()),
                ("stars", self.0.stars(level.id).into()),
            ]))
        };
        Ok(array(levels::of(read::kind(kind)?).iter().map(info).collect::<Answer<Vec<_>>>()?))
    }

    /// A daily's par, and its recorded result if it has one.
    #[wasm_bindgen(unchecked_return_type = "DailyInfo")]
    pub fn daily(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] day: &JsValue,
    ) -> Answer {
        let (kind, day) = (read::kind(kind)?, read::day(day)?);
        let win = self.0.earliest(&Subject::Daily(kind, day));
        Ok(object(&[
            ("par", daily::par(kind, day).into()),
            ("moves", win.map(|win| win.moves).into()),
            ("helped", win.is_some_and(|win| win.helped).into()),
        ]))
    }

    /// The text of a backup of the wins and these saved games.
    #[wasm_bindgen(js_name = exportBackup)]
    pub fn export_backup(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] saves: &JsValue,
    ) -> Answer<String> {
        let saves = saves
            .dyn_ref::<js_sys::Array>()
            .ok_or_else(|| JsError::new("The saves must be an array."))?;
        let games = saves.iter().map(|save| read::save(&save)).collect::<Answer<_>>()?;
        Ok(Backup { wins: self.0.wins().cloned().collect(), games }.to_string())
    }

    /// Merges a backup's wins, all or none. Returns those that changed the record, and the games
    /// that have not been won since.
    #[wasm_bindgen(js_name = importBackup, unchecked_return_type = "{ wins: Entry[], games: Entry[] }")]
    pub fn import_backup(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Answer {
        let backup = Backup::parse(&read::stored(text)?, split_letters)?;
        let wins = array(backup.wins.into_iter().filter_map(|win| self.0.add(win).map(win_entry)));
        let is_open = |game: &&Attempt| !self.0.has_won_since(game);
        let game_entry = |game: &Attempt| entry(game.link.plain().to_string(), game.to_string());
        Ok(object(&[
            ("wins", wins),
            ("games", array(backup.games.iter().filter(is_open).map(game_entry))),
        ]))
    }
}
