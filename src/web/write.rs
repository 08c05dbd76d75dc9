//! Plain JavaScript objects and arrays. By hand, because serde would add a fifth to the page.

use crate::message::{Argument, Message};
use crate::play::levels;
use crate::puzzle::PuzzleKind;
use crate::record::Subject;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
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

/// What a game counts as: its `kind`, and its `level` number, `daily` day or `size`.
pub fn subject_fields(subject: &Subject) -> [(&'static str, JsValue); 2] {
    let (kind, detail) = match *subject {
        Subject::Free(kind, size) => (kind, ("size", size.into())),
        Subject::Daily(kind, day) => (kind, ("daily", day.into())),
        Subject::Level(ref id) => {
            let id = levels::find(id).map_or("", |level| levels::twin(level).id);
            let place = |kind| Some((kind, levels::of(kind).iter().position(|at| at.id == id)?));
            let found = PuzzleKind::ALL.into_iter().find_map(place);
            let number = found.map(|(_, index)| index + 1);
            (found.map_or(PuzzleKind::Numbers, |(kind, _)| kind), ("level", number.into()))
        }
    };
    [("kind", kind.name().into()), detail]
}
