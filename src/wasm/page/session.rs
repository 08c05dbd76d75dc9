//! The game on the page. Its rules are in `play::session`.

use super::about::about;
use super::snapshot::{preview, snapshot};
use crate::error::Error;
use crate::message::message;
use crate::numbers::Reversal;
use crate::numbers::gesture::Gesture;
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use crate::play::link::Link;
use crate::play::session::{self, OpenMode, OpenOptions, SaveSource};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::wasm::drawing::{gesture_info, move_info};
use crate::wasm::write::{array, object};
use crate::wasm::{PageResult, host};
use crate::words::{Kind, Transformation};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type OpenMode = 'continue' | 'unfinished' | 'new' | 'bookmark' | 'save';
export type SaveSource = 'history' | 'import' | 'journal' | 'other-tab';
export interface Played { moves: MoveInfo[]; gesture?: GestureInfo }
export interface HintPath { start: string; played: string; moves: string; proved: boolean; isHidden: boolean }
export interface StoredEntry { key: string; text: string; puzzle: string }
export interface Try { number: number; moves: number; hadHelp: boolean; replay: string; counts: boolean; isResult: boolean; isOnScreen: boolean }
export interface Offer { ring: boolean; hint: boolean; easier?: number }";

/// One puzzle on screen. A refused call throws a message and changes nothing.
#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    /// Opens a link. `target` is the bookmark or the save that the mode needs, and `homework` is
    /// the prefix of a pupil's ids.
    #[wasm_bindgen(constructor)]
    pub fn new(
        link: &str,
        today: Day,
        #[wasm_bindgen(unchecked_param_type = "OpenMode")] mode: &str,
        target: &str,
        homework: Option<u32>,
    ) -> PageResult<Session> {
        let mode = match mode {
            "unfinished" => OpenMode::Unfinished,
            "new" => OpenMode::New,
            "bookmark" => OpenMode::Bookmark(target.into()),
            "save" => OpenMode::Save(Box::new(Attempt::parse(target)?)),
            _ => OpenMode::Continue,
        };
        let options = OpenOptions { mode, homework, random: random()?, today };
        Ok(Self(session::Session::open(Link::parse(link)?, options)))
    }

    /// A new attempt at the same puzzle.
    pub fn again(&self, today: Day) -> PageResult<Session> {
        Ok(Self(self.0.again(random()?, today)))
    }

    /// A new, helped attempt that keeps the first `moves` of a reviewed game.
    #[wasm_bindgen(js_name = playOnFrom)]
    pub fn play_on_from(&self, moves: usize, today: Day) -> PageResult<Session> {
        Ok(Self(self.0.play_on_from(moves, random()?, today)?))
    }

    /// The link prefixes by which the page looks up the stored saves that this game needs.
    #[wasm_bindgen(js_name = savePrefixes, unchecked_return_type = "string[]")]
    pub fn save_prefixes(&self) -> JsValue {
        array(self.0.save_prefixes())
    }

    /// Takes in saves, one a line. The history's worker reports any that cannot be read.
    #[wasm_bindgen(js_name = mergeSaves)]
    pub fn merge_saves(
        &mut self,
        saves: &str,
        #[wasm_bindgen(unchecked_param_type = "SaveSource")] source: &str,
    ) {
        let source = match source {
            "history" => SaveSource::History,
            "import" => SaveSource::Import,
            "journal" => SaveSource::Journal,
            _ => SaveSource::OtherTab,
        };
        self.0.merge_saves(saves.split('\n').flat_map(Attempt::parse).collect(), source);
    }

    /// The link that the dealer has still to verify, if there is one.
    #[wasm_bindgen(js_name = linkToVerify, unchecked_return_type = "{ link: string, day: number } | undefined")]
    pub fn link_to_verify(&self) -> JsValue {
        let describe = |(link, day): (Link, Day)| {
            object(&[("link", link.to_string().into()), ("day", day.into())])
        };
        self.0.link_to_verify().map(describe).into()
    }

    /// Takes the link that is left when the dealer has verified it.
    #[wasm_bindgen(js_name = markVerified)]
    pub fn mark_verified(&mut self, verified: &str) -> PageResult<()> {
        self.0.mark_verified(&Link::parse(verified)?);
        Ok(())
    }

    /// Takes the file of clues for words of this length.
    #[wasm_bindgen(js_name = addClues)]
    pub fn add_clues(&mut self, file: &str) {
        self.0.add_clues(file);
    }

    /// The saves to store. Call it when the board appears and after every change.
    #[wasm_bindgen(js_name = savesToStore, unchecked_return_type = "StoredEntry[]")]
    pub fn saves_to_store(&mut self, now: f64) -> JsValue {
        array(self.0.saves_to_store(now as u64).into_iter().map(|save| {
            let text = save.to_string();
            object(&[
                ("puzzle", save.link.without_options().to_string().into()),
                ("key", Attempt::key(&text).into()),
                ("text", text.into()),
            ])
        }))
    }

    /// The facts about the game that no move changes.
    #[wasm_bindgen(unchecked_return_type = "About")]
    pub fn about(&self) -> JsValue {
        about(&self.0)
    }

    /// The game as it stands.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        snapshot(&self.0)
    }

    /// The move that a tap on a number tile plays.
    #[wasm_bindgen(js_name = tileMove, unchecked_return_type = "MoveInfo")]
    pub fn tile_move(&self, index: usize) -> JsValue {
        move_info(Move::Numbers(Reversal::for_tile(index, self.size())), self.size())
    }

    /// The word move of a kind between two indices.
    #[wasm_bindgen(js_name = wordMove, unchecked_return_type = "MoveInfo")]
    pub fn word_move(&self, kind: &str, i: usize, j: usize) -> PageResult {
        let kind = Kind::named(kind).ok_or(Error::WrongPuzzle)?;
        Ok(move_info(Move::Word(Transformation { kind, i, j }), self.size()))
    }

    /// What dragging a tile, or else the gap, so many places clockwise would do.
    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&self, tile: Option<u16>, places: isize) -> PageResult {
        Ok(preview(&self.0, drag(tile, places)).ok_or(Error::WrongPuzzle)?)
    }

    /// The places that take a tile to where another is, or else the gap to just after it.
    #[wasm_bindgen(js_name = placesTo)]
    pub fn places_to(&self, tile: Option<u16>, target: u16) -> isize {
        let gesture = self.0.ring().and_then(|ring| match tile {
            Some(tile) => ring.carry_onto(tile, target),
            None => Some(Gesture::Walk(ring.shorter_way(ring.gap, ring.slot_of(target)? + 1))),
        });
        match gesture {
            Some(Gesture::Carry { places, .. } | Gesture::Walk(places)) => places,
            _ => 0,
        }
    }

    /// Drags a tile, or else the gap.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn drag(&mut self, tile: Option<u16>, places: isize) -> PageResult {
        self.gesture(drag(tile, places))
    }

    /// Walks the gap home.
    #[wasm_bindgen(js_name = walkHome, unchecked_return_type = "Played")]
    pub fn walk_home(&mut self) -> PageResult {
        self.gesture(Gesture::Home)
    }

    /// Plays a typed gesture, or typed or tapped moves, all or none.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn play(&mut self, text: &str) -> PageResult {
        match self.0.ring().and_then(|ring| ring.read_gesture(text)) {
            Some(gesture) => self.gesture(gesture?),
            None => self.0.play_text(text).map(|moves| self.played(&moves, None)),
        }
    }

    /// Takes back a move, a gesture or a restart.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn undo(&mut self) -> PageResult {
        self.0.undo().map(|moves| self.played(&moves, None))
    }

    /// Plays again what was last taken back.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn redo(&mut self) -> PageResult {
        self.0.redo().map(|moves| self.played(&moves, None))
    }

    /// Goes back to the start of the same attempt.
    #[wasm_bindgen(unchecked_return_type = "Played")]
    pub fn restart(&mut self) -> PageResult {
        self.0.restart().map(|moves| self.played(&moves, None))
    }

    /// Throws the reason if no move can be played now.
    #[wasm_bindgen(js_name = checkMove)]
    pub fn check_move(&self) -> PageResult<()> {
        self.0.check_move()
    }

    /// A hidden word's first letter, if that is its next hint.
    #[wasm_bindgen(js_name = giveFirstLetter)]
    pub fn give_first_letter(&mut self) -> PageResult<Option<String>> {
        self.0.give_first_letter()
    }

    /// What the solver needs to make a hint. With none, it must first find a solution to follow.
    #[wasm_bindgen(js_name = hintPath, unchecked_return_type = "HintPath | undefined")]
    pub fn hint_path(&mut self) -> PageResult {
        let (path, game) = (self.0.hint_path()?, self.0.game());
        let describe = |session::HintPath { moves, proved }| {
            object(&[
                ("start", game.start().to_string().into()),
                ("played", Move::write_all(game.played()).into()),
                ("moves", Move::write_all(&moves).into()),
                ("proved", proved.into()),
                ("isHidden", self.0.attempt().hides_goal().into()),
            ])
        };
        Ok(path.map(describe).into())
    }

    /// Call it as a hint is shown, which counts as help.
    #[wasm_bindgen(js_name = giveHint)]
    pub fn give_hint(&mut self) -> PageResult<()> {
        self.0.give_hint()
    }

    /// Takes a solution from the present position for hints to follow.
    pub fn follow(&mut self, moves: &str, lower_bound: usize) -> PageResult<()> {
        let moves = self.position().parse_moves(moves)?;
        self.0.follow(Solution { moves, lower_bound })
    }

    /// Takes what a search has found of the puzzle as dealt.
    #[wasm_bindgen(js_name = addSolution)]
    pub fn add_solution(&mut self, moves: &str, lower_bound: usize) -> PageResult<()> {
        let moves = self.position().parse_moves(moves)?;
        self.0.add_solution(Solution { moves, lower_bound })
    }

    /// Shows a hidden word, which counts as help.
    pub fn reveal(&mut self) -> PageResult<()> {
        self.0.reveal()
    }

    /// The replay to review, which counts as help for any later attempt.
    pub fn review(&mut self) -> PageResult<String> {
        Ok(self.0.review()?.to_string())
    }

    /// The won tries to show now.
    #[wasm_bindgen(unchecked_return_type = "Try[]")]
    pub fn tries(&self) -> JsValue {
        array(self.0.tries().into_iter().map(|one| {
            object(&[
                ("number", one.number.into()),
                ("moves", one.attempt.game().played().len().into()),
                ("hadHelp", one.attempt.had_help().into()),
                ("replay", one.attempt.replay().to_string().into()),
                ("counts", one.counts.into()),
                ("isResult", one.is_result.into()),
                ("isOnScreen", (one.attempt.id == self.0.attempt().id).into()),
            ])
        }))
    }

    /// Whether this is a daily at which another try would still count.
    #[wasm_bindgen(js_name = hasDailyTryLeft)]
    pub fn has_daily_try_left(&self) -> bool {
        self.0.has_daily_try_left()
    }

    /// What to offer a player who has just become lost.
    #[wasm_bindgen(js_name = takeOffer, unchecked_return_type = "Offer | undefined")]
    pub fn take_offer(&mut self, shows_ring: bool) -> JsValue {
        let describe = |session::Offer { ring, hint, easier }| {
            object(&[("ring", ring.into()), ("hint", hint.into()), ("easier", easier.into())])
        };
        self.0.take_offer(shows_ring).map(describe).into()
    }

    /// The link that challenges a friend to beat the result.
    pub fn challenge(&self) -> Option<String> {
        self.0.challenge().map(|link| link.to_string())
    }

    /// A link to the puzzle, with or without help and a replay. Throws if it is too long to open.
    pub fn link(&self, help: bool, replay: bool) -> PageResult<String> {
        Ok(if replay { self.0.replay_link(help)? } else { self.0.link_to_share(help) }.to_string())
    }

    fn gesture(&mut self, gesture: Gesture) -> PageResult {
        let described =
            self.0.ring().and_then(|ring| Some(gesture_info(&ring, ring.make(gesture)?.0)));
        self.0.play_gesture(gesture).map(|moves| self.played(&moves, described))
    }

    fn played(&self, moves: &[Move], gesture: Option<JsValue>) -> JsValue {
        let moves = array(moves.iter().map(|&step| move_info(step, self.size())));
        object(&[("moves", moves), ("gesture", gesture.into())])
    }

    fn position(&self) -> &Puzzle {
        self.0.game().position()
    }

    fn size(&self) -> usize {
        self.position().size()
    }
}

fn drag(tile: Option<u16>, places: isize) -> Gesture {
    tile.map_or(Gesture::Walk(places), |tile| Gesture::Carry { tile, places })
}

fn random() -> PageResult<u64> {
    host::random_bits().or(Err(message!("error-unexpected")))
}
