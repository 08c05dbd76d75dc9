//! Turns Rust values into plain JavaScript objects and arrays.

use crate::history::win::Subject;
use crate::message::{Argument, Message};
use crate::play::levels;
use crate::puzzle::PuzzleKind;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type PuzzleKind = 'numbers' | 'word';
/** A key of the site's catalogue, and its data. */
export interface Message { code: string; args?: Record<string, string | number | string[]> }";

// Using js-sys for these would link its futures into the page's module.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Object)]
    fn empty_object() -> JsValue;
    #[wasm_bindgen(js_namespace = Reflect)]
    fn set(object: &JsValue, name: &str, value: &JsValue);

    #[wasm_bindgen(js_name = Array)]
    type List;
    #[wasm_bindgen(js_name = Array)]
    fn empty_list() -> List;
    #[wasm_bindgen(method, js_class = Array)]
    fn push(this: &List, item: JsValue);
}

/// A struct as the object that its generated TypeScript type describes.
pub fn typed<T: Tsify + Serialize>(value: T) -> Ts<T> {
    value.into_ts().expect("plain data can be serialized")
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = empty_object();
    fields.iter().for_each(|(name, value)| set(&object, name, value));
    object
}

pub fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    // One loop for every kind of item keeps the page's module small.
    #[inline(never)]
    fn collect(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
        let list = empty_list();
        items.for_each(|item| list.push(item));
        list.into()
    }
    collect(&mut items.into_iter().map(Into::into))
}

impl From<Message> for JsValue {
    fn from(Message { code, args }: Message) -> Self {
        let value = |argument| match argument {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.into(),
            Argument::List(items) => array(items),
        };
        let args: Vec<_> = args.into_iter().map(|(name, given)| (name, value(given))).collect();
        object(&[("code", code.into()), ("args", object(&args))])
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&JsValue::from(self.clone()), serializer)
    }
}

/// What the page needs to name a game. It has one of `size`, `daily`, `level` and `climb`.
#[derive(Default, Serialize, Tsify)]
pub struct GameTitle {
    #[tsify(type = "PuzzleKind")]
    pub kind: &'static str,
    #[tsify(optional)]
    pub size: Option<usize>,
    #[tsify(optional)]
    pub daily: Option<i32>,
    /// Its number in the course, from 1.
    #[tsify(optional)]
    pub level: Option<usize>,
    /// The number of a climb's board.
    #[tsify(optional)]
    pub climb: Option<usize>,
}

impl From<&Subject> for GameTitle {
    fn from(subject: &Subject) -> Self {
        match *subject {
            Subject::Free(kind, size) => {
                Self { kind: kind.name(), size: Some(size), ..Self::default() }
            }
            Subject::Daily(kind, day) => {
                Self { kind: kind.name(), daily: Some(day), ..Self::default() }
            }
            Subject::Climb(board) => {
                Self { kind: PuzzleKind::Numbers.name(), climb: Some(board), ..Self::default() }
            }
            Subject::Level(ref id) => {
                let found = levels::find(id).and_then(levels::number_of);
                let kind = found.map_or(PuzzleKind::Numbers, |(kind, _)| kind).name();
                Self { kind, level: found.map(|(_, number)| number), ..Self::default() }
            }
        }
    }
}
