//! A session's result as a version 1 entry, for programs that were written against it.

use super::session::Session;
use crate::play;
use crate::record::Win;
use crate::web::write::win_entry;
use crate::web::{Answer, read};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Session {
    /// The result alone, if the player has won.
    #[wasm_bindgen(unchecked_return_type = "Entry | undefined")]
    pub fn win(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number | undefined")] par: &JsValue,
    ) -> Answer {
        Ok(self.win_against(par)?.as_ref().map_or(JsValue::UNDEFINED, win_entry))
    }

    /// The stars that the game has earned against a par.
    pub fn stars(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] par: &JsValue,
    ) -> Answer<usize> {
        Ok(self.win_against(par)?.map_or(0, |win| win.stars()))
    }

    fn win_against(&self, par: &JsValue) -> Answer<Option<Win>> {
        let par = (!par.is_undefined()).then(|| read::count(par, "par")).transpose()?;
        let win = self.0.save().win().filter(|_| self.0.mode() == play::Mode::Play);
        Ok(win.map(|win| Win { par, ..win }))
    }
}
