//! The game on the page.

use super::snapshot::{move_info, snapshot};
use crate::error::Error;
use crate::numbers::Reversal;
use crate::play::game::{Game, Undone};
use crate::play::guide::Guide;
use crate::play::link::Link;
use crate::puzzle::Move;
use crate::record::Attempt;
use crate::search::Solution;
use crate::web::write::{object, win_entry};
use crate::web::{Answer, host, read};
use crate::words::{Kind, Transformation};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Hint { move: MoveInfo; toGo: number; proved: boolean }";

/// An attempt, and the solution that its hints follow.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Session {
    attempt: Attempt,
    guide: Guide,
}

#[wasm_bindgen]
impl Session {
    /// A fresh attempt at a link's puzzle. The link's moves wait to be redone, as a replay.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] link: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] today: &JsValue,
    ) -> Answer<Session> {
        let link = read::link(link)?;
        let mut game = Game::new(link.puzzle.clone());
        game.play_until_solved(&link.moves)?;
        game.go_to(0)?;
        let attempt =
            Attempt { game, ..Attempt::new(link, host::random_bits()?, read::day(today)?) };
        Ok(Self { attempt, guide: Guide::default() })
    }

    /// Continues a saved game. A link to the same puzzle decides whether help is on offer.
    pub fn resume(
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | undefined")] link: &JsValue,
    ) -> Answer<Session> {
        let mut attempt = read::save(save)?;
        if !link.is_undefined() {
            let link = read::link(link)?;
            if link.plain() != attempt.link.plain() {
                return Err(Error::Damaged.into());
            }
            attempt.link.help = link.help;
        }
        Ok(Self { attempt, guide: Guide::default() })
    }

    /// The saved game, stamped with the time, unless there is nothing to keep.
    pub fn save(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] now: &JsValue,
    ) -> Answer<Option<String>> {
        self.attempt.updated = read::large(now, "time")?;
        Ok(self.attempt.is_worth_saving().then(|| self.attempt.to_string()))
    }

    /// The result to store, if the game stands won.
    #[wasm_bindgen(unchecked_return_type = "Entry | undefined")]
    pub fn win(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | undefined")] par: &JsValue,
    ) -> Answer {
        let par = (!par.is_undefined()).then(|| read::count(par, "par")).transpose()?;
        Ok(self.attempt.win(par).as_ref().map_or(JsValue::UNDEFINED, win_entry))
    }

    /// The stars that the game has earned against a par.
    pub fn stars(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] par: &JsValue,
    ) -> Answer<usize> {
        Ok(self.attempt.win(Some(read::count(par, "par")?)).map_or(0, |win| win.stars()))
    }

    /// The game as it stands.
    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        snapshot(&self.attempt)
    }

    /// The moves played, in their clean form.
    pub fn played(&self) -> String {
        Move::write_all(self.attempt.game.played())
    }

    /// A link to the puzzle, with or without help and a replay. Throws if it is too long to open.
    pub fn link(&self, help: bool, replay: bool) -> Answer<String> {
        let moves = if replay { self.attempt.game.played().to_vec() } else { Vec::new() };
        let text = Link { help, moves, ..self.attempt.link.clone() }.to_string();
        read::link(&format!("#{text}").into()).map(|_| text)
    }

    /// The move that a click on a number tile plays.
    #[wasm_bindgen(js_name = tileMove, unchecked_return_type = "MoveInfo")]
    pub fn tile_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Answer {
        self.describe(Move::Numbers(Reversal::for_tile(
            read::index(index, self.size())?,
            self.size(),
        )))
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
        let game = &mut self.attempt.game;
        if game.is_solved() {
            return Err(Error::AlreadySolved.into());
        }
        let before = game.played().len();
        game.play_until_solved(&game.position().parse_some_moves(&read::text(moves, "moves")?)?)?;
        match game.played()[before..] {
            [only] => self.describe(only),
            _ => Ok(JsValue::UNDEFINED),
        }
    }

    /// Returns the move that undid the last one, unless it was a restart that was undone.
    #[wasm_bindgen(unchecked_return_type = "MoveInfo | undefined")]
    pub fn undo(&mut self) -> Answer {
        match self.attempt.game.undo() {
            Some(Undone::Move(step)) => self.describe(step.inverse()),
            _ => Ok(JsValue::UNDEFINED),
        }
    }

    /// Returns the move that was played again.
    #[wasm_bindgen(unchecked_return_type = "MoveInfo | undefined")]
    pub fn redo(&mut self) -> Answer {
        self.attempt.game.redo().map_or(Ok(JsValue::UNDEFINED), |step| self.describe(step))
    }

    /// Goes back to the start of the same attempt.
    pub fn restart(&mut self) {
        self.attempt.game.restart();
    }

    /// Goes back from the review to when `moves` moves were played, which counts as help.
    #[wasm_bindgen(js_name = goBackTo)]
    pub fn go_back_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> Answer<()> {
        self.attempt.game.go_to(read::count(moves, "move count")?)?;
        self.attempt.helped = true;
        Ok(())
    }

    /// Shows a hidden word, which counts as help.
    pub fn reveal(&mut self) {
        if self.attempt.hides_goal() {
            (self.attempt.revealed, self.attempt.helped) = (true, true);
        }
    }

    /// Takes a solution from the present position for hints to follow.
    pub fn follow(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
        #[wasm_bindgen(js_name = lowerBound, unchecked_param_type = "number")]
        lower_bound: &JsValue,
    ) -> Answer<()> {
        let position = self.attempt.game.position();
        let moves = position.parse_moves(&read::text(moves, "moves")?)?;
        let solution = Solution { moves, lower_bound: read::count(lower_bound, "lower bound")? };
        self.guide = Guide::new(position.clone(), &solution)?;
        Ok(())
    }

    /// The next move of the followed solution, if the game is on it. That counts as help.
    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn hint(&mut self) -> Answer {
        let Some(hint) = self.guide.hint(self.attempt.game.position()) else {
            return Ok(JsValue::UNDEFINED);
        };
        self.attempt.helped = true;
        Ok(object(&[
            ("move", self.describe(hint.step)?),
            ("toGo", hint.to_go.into()),
            ("proved", hint.proved.into()),
        ]))
    }

    fn size(&self) -> usize {
        self.attempt.link.puzzle.size()
    }

    fn describe(&self, step: Move) -> Answer {
        move_info(step, self.size())
    }
}
