//! The session on the page. Its rules are in `play::Session`; this only converts.

use super::snapshot::{about, move_info, ring_of, snapshot};
use crate::error::Error;
use crate::numbers::Reversal;
use crate::play::calendar::Day;
use crate::play::link::Link;
use crate::play::{self, Address, Resume, Save};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::web::write::{array, object};
use crate::web::{Answer, host, read, split_letters};
use crate::words::{Kind, Transformation};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Hint { move: MoveInfo; toGo: number; proved: boolean }
export interface Way { moves: string[]; lowerBound: number }";

/// One puzzle in front of one player. A refused call throws the reason and changes nothing.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session(pub(super) play::Session);

#[wasm_bindgen]
impl Session {
    /// A fresh attempt at a link's puzzle. The link's moves wait to be redone, as a replay.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] today: &JsValue,
    ) -> Answer<Session> {
        Self::open(&read::text(link, "link")?, "", "", read::day(today)?)
    }

    /// Opens a link with the saves of its puzzle, one a line. `resume` is an attempt's id,
    /// `unfinished`, or empty for whichever attempt fits best.
    pub fn open(link: &str, saves: &str, resume: &str, today: Day) -> Answer<Session> {
        let address = Address::parse(link, split_letters)?;
        // The history reports a save that cannot be read, and sets it aside.
        let saves: Vec<Save> =
            saves.split('\n').flat_map(|text| Save::parse(text, split_letters)).collect();
        let resume = match resume {
            "unfinished" => Resume::Unfinished,
            id => id.parse().map_or(Resume::Any, Resume::Attempt),
        };
        Ok(Self(play::Session::open(&address, &saves, resume, host::random_bits()?, today)))
    }

    /// Goes on with exactly this save. A link to the same puzzle can turn help off, never on.
    pub fn resume(
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] link: &JsValue,
    ) -> Answer<Session> {
        let mut save = Save::parse(&read::stored(save)?, split_letters)?;
        if !link.is_undefined() {
            let link = read::link(link)?;
            if !save.is_of(&link) {
                return Err(Error::Damaged.into());
            }
            save.link.help &= link.help || save.is_won();
        }
        Ok(Self(save.into()))
    }

    /// A new attempt against the clock.
    pub fn timed(link: &str, today: Day) -> Answer<Session> {
        let link = Link::parse(link, split_letters)?;
        Ok(Self(play::Session::timed(&link, host::random_bits()?, today)))
    }

    /// A new attempt at the same puzzle.
    pub fn again(&self, today: Day) -> Answer<Session> {
        Ok(Self(self.0.again(host::random_bits()?, today)))
    }

    /// Leaves a reviewed win for a new, helped attempt that keeps its first `moves` moves.
    #[wasm_bindgen(js_name = goBackTo)]
    pub fn go_back_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> Answer<()> {
        let (moves, day) = (read::count(moves, "move count")?, self.0.save().started);
        self.0 = self.0.branch(moves, host::random_bits()?, day)?;
        Ok(())
    }

    /// Takes over a save from another tab, if it is this game played on. Says whether it did.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, save: &str) -> bool {
        Save::parse(save, split_letters).is_ok_and(|save| self.0.catch_up(save))
    }

    /// The text to store after a change at this time, unless there is nothing to keep.
    pub fn save(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Answer<Option<String>> {
        Ok(self.0.record(read::large(now, "time")?).map(Save::to_string))
    }

    /// The name to store a save's text under.
    #[wasm_bindgen(js_name = keyOf)]
    pub fn key_of(save: &str) -> String {
        Save::key(save)
    }

    /// What no move changes.
    #[wasm_bindgen(unchecked_return_type = "About")]
    pub fn about(&self) -> Answer {
        about(&self.0)
    }

    /// The game as it stands.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        snapshot(&self.0)
    }

    /// The moves played, in their clean form.
    pub fn played(&self) -> String {
        Move::write_all(self.0.game().played())
    }

    /// A link to the puzzle, with or without help and a replay. Throws if it is too long to open.
    pub fn link(&self, help: bool, replay: bool) -> Answer<String> {
        let text = match replay {
            true => self.0.replay_address(help).to_string(),
            false => Link { help, ..self.0.save().link.clone() }.to_string(),
        };
        Link::parse(&format!("#{text}"), split_letters)?;
        Ok(text)
    }

    /// The move that a click on a number tile plays.
    #[wasm_bindgen(js_name = tileMove, unchecked_return_type = "MoveInfo")]
    pub fn tile_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Answer {
        let index = read::index(index, self.size())?;
        self.describe(Move::Numbers(Reversal::for_tile(index, self.size())))
    }

    /// The word move of a kind between two indices.
    #[wasm_bindgen(js_name = wordMove, unchecked_return_type = "MoveInfo")]
    pub fn word_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] kind: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] i: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] j: &JsValue,
    ) -> Answer {
        let kind = Kind::named(&read::text(kind, "kind")?)
            .ok_or_else(|| JsError::new("There is no such move."))?;
        let (i, j) = (read::index(i, self.size())?, read::index(j, self.size())?);
        self.describe(Move::Word(Transformation { kind, i, j }))
    }

    /// Plays typed or clicked moves, all or none. Returns the move if exactly one counted.
    #[wasm_bindgen(unchecked_return_type = "MoveInfo | undefined")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> Answer {
        let size = self.size();
        describe_single(self.0.play_text(&read::text(moves, "moves")?)?, size)
    }

    /// Walks the ring's gap so many places clockwise, or anticlockwise if negative. Returns the
    /// move if exactly one counted.
    #[wasm_bindgen(unchecked_return_type = "MoveInfo | undefined")]
    pub fn walk(&mut self, steps: i16) -> Answer {
        let (size, ring) = (self.size(), ring_of(self.0.game()).ok_or(Error::WrongPuzzle)?);
        let moves: Vec<Move> = ring.walk(steps.into()).into_iter().map(Move::Numbers).collect();
        describe_single(self.0.play(&moves)?, size)
    }

    /// Returns the move that undid the last one, unless it was a restart that was undone.
    #[wasm_bindgen(unchecked_return_type = "MoveInfo | undefined")]
    pub fn undo(&mut self) -> Answer {
        let last = self.0.game().played().last().copied();
        self.0.undo()?;
        last.map_or(Ok(JsValue::UNDEFINED), |step| self.describe(step.inverse()))
    }

    /// Returns the move that was played again.
    #[wasm_bindgen(unchecked_return_type = "MoveInfo | undefined")]
    pub fn redo(&mut self) -> Answer {
        match (self.0.redo()?, self.0.game().played().last()) {
            (true, Some(&step)) => self.describe(step),
            _ => Ok(JsValue::UNDEFINED),
        }
    }

    /// Goes back to the start of the same attempt. The snapshot's `canRestart` says if it can.
    pub fn restart(&mut self) {
        let _ = self.0.restart();
    }

    /// Shows a hidden word, which counts as help. It stays hidden where help is refused.
    pub fn reveal(&mut self) {
        let _ = self.0.reveal();
    }

    /// Throws the reason if no move can be played now.
    #[wasm_bindgen(js_name = checkMove)]
    pub fn check_move(&self) -> Answer<()> {
        Ok(self.0.check_move()?)
    }

    /// Throws the reason if no help can be had now.
    #[wasm_bindgen(js_name = checkHelp)]
    pub fn check_help(&self) -> Answer<()> {
        Ok(self.0.check_help()?)
    }

    /// Takes what a search has found of the puzzle as dealt.
    pub fn learn(&mut self, moves: &str, lower_bound: usize) -> Answer<()> {
        let moves = self.0.game().start().parse_moves(moves)?;
        Ok(self.0.learn(&Solution { moves, lower_bound })?)
    }

    /// The solution that the score states, while the game stands at its start.
    #[wasm_bindgen(js_name = statedSolution, unchecked_return_type = "Way | undefined")]
    pub fn stated_solution(&self) -> Answer {
        Ok(self.0.stated_solution()?.map_or(JsValue::UNDEFINED, |solution| {
            let moves = array(solution.moves.iter().map(Move::to_string));
            object(&[("moves", moves), ("lowerBound", solution.lower_bound.into())])
        }))
    }

    /// Takes a solution from the present position for hints to follow.
    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
        #[wasm_bindgen(js_name = lowerBound, unchecked_param_type = "number")]
        lower_bound: &JsValue,
    ) -> Answer<()> {
        let moves = self.position().parse_moves(&read::text(moves, "moves")?)?;
        let lower_bound = read::count(lower_bound, "lower bound")?;
        Ok(self.0.follow(&Solution { moves, lower_bound })?)
    }

    /// The next move of the followed solution, if the game is on it. That counts as help.
    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn hint(&mut self) -> Answer {
        let Some(hint) = self.0.hint()? else { return Ok(JsValue::UNDEFINED) };
        Ok(object(&[
            ("move", self.describe(hint.step)?),
            ("toGo", hint.to_go.into()),
            ("proved", hint.proved.into()),
        ]))
    }

    fn position(&self) -> &Puzzle {
        self.0.game().position()
    }

    fn size(&self) -> usize {
        self.position().size()
    }

    fn describe(&self, step: Move) -> Answer {
        move_info(step, self.size())
    }
}

fn describe_single(moves: &[Move], size: usize) -> Answer {
    match *moves {
        [only] => move_info(only, size),
        _ => Ok(JsValue::UNDEFINED),
    }
}
