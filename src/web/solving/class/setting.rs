//! Setting work on the teacher's page.

use super::columns::{overrule, preview, refusal};
use super::homework::describe_task;
use crate::class::assignment::{Assignment, PupilWork, Request, Undealt};
use crate::class::homework::{Level, MOST_PUZZLES, Material, Task, preset};
use crate::class::layout::Layout;
use crate::class::sheet::Sheet;
use crate::class::table::is_blank;
use crate::class::{FileError, class_list, read_words};
use crate::message::message;
use crate::numbers::Reversal;
use crate::play::Address;
use crate::play::levels;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::random::Random;
use crate::web::write::{array, object};
use crate::web::{Reply, split_letters};
use crate::words::Counting;
use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Presets {
  mostPuzzles: number;
  tasks: Record<string, Record<string, HomeworkTask[]>>;
}
export interface WorkRequest {
  title: string;
  tasks: HomeworkTask[];
  words: string;
  seed: string;
  language: string;
  fromZero: boolean;
  names: string;
  roles: string[];
  hasHeader?: boolean;
  site: string;
}
export interface DealtPuzzle { text: string; tiles: string[]; goal?: string; par: number; key: string }
export interface PupilWork { name: string; link: string; puzzles: DealtPuzzle[] }
export interface Assignment {
  /** The link for the whole class. */
  link?: string;
  tasks: HomeworkTask[];
  pupils: PupilWork[];
  unused: string[];
  csv: string;
}
export interface Undealt { reasons: Message[]; offer?: { from: HomeworkTask; to: HomeworkTask } }
export type OnProgress = (done: number, total: number) => unknown;";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "WorkRequest")]
    pub type WorkRequest;
    #[wasm_bindgen(method, getter)]
    fn title(this: &WorkRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn tasks(this: &WorkRequest) -> Vec<HomeworkTask>;
    #[wasm_bindgen(method, getter)]
    fn words(this: &WorkRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &WorkRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn language(this: &WorkRequest) -> String;
    #[wasm_bindgen(method, getter, js_name = fromZero)]
    fn counts_from_zero(this: &WorkRequest) -> bool;
    #[wasm_bindgen(method, getter)]
    fn names(this: &WorkRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn roles(this: &WorkRequest) -> Vec<String>;
    #[wasm_bindgen(method, getter, js_name = hasHeader)]
    fn has_header(this: &WorkRequest) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn site(this: &WorkRequest) -> String;

    type HomeworkTask;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &HomeworkTask) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &HomeworkTask) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn par(this: &HomeworkTask) -> usize;
}

/// The ready-made homework, by level and then by `numbers`, `word` or `both`.
#[wasm_bindgen(js_name = homeworkPresets, unchecked_return_type = "Presets")]
pub fn homework_presets() -> JsValue {
    let kinds =
        [("numbers", Some(PuzzleKind::Numbers)), ("word", Some(PuzzleKind::Word)), ("both", None)];
    let tasks = |level, kind| array(preset(level, kind).into_iter().map(describe_task));
    let by_kind = |level| object(&kinds.map(|(name, kind)| (name, tasks(level, kind))));
    let levels = [("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard)];
    let tasks = object(&levels.map(|(name, level)| (name, by_kind(level))));
    object(&[("mostPuzzles", MOST_PUZZLES.into()), ("tasks", tasks)])
}

/// The columns of a class list, and the names that they give.
#[wasm_bindgen(js_name = previewClassList, unchecked_return_type = "{ preview: Preview; names: string[] }")]
pub fn preview_class_list(text: &str, roles: Vec<String>, has_header: Option<bool>) -> Reply {
    let (sheet, layout) = class(text, &roles, has_header).map_err(refusal)?;
    let names =
        class_list::pupils(&sheet, &layout).unwrap_or_default().into_iter().map(|(_, name)| name);
    Ok(object(&[("preview", preview(&sheet, &layout)), ("names", array(names))]))
}

fn class(
    text: &str,
    roles: &[String],
    has_header: Option<bool>,
) -> Result<(Sheet, Layout), FileError> {
    let mut sheet = class_list::sheet(text)?;
    if let Some(has_header) = has_header {
        sheet.set_header(has_header);
    }
    let mut layout = Layout::of_class_list(&sheet);
    overrule(&mut layout, &sheet, roles);
    Ok((sheet, layout))
}

/// Deals a homework. The page stops this by ending the worker that runs it.
#[wasm_bindgen(js_name = dealWork, unchecked_return_type = "Assignment | Undealt")]
pub fn deal_work(
    form: &WorkRequest,
    #[wasm_bindgen(unchecked_param_type = "OnProgress")] on_progress: &Function,
) -> JsValue {
    // The work matters more than the report on it.
    let mut report = |done: usize, total: usize| {
        _ = on_progress.call2(&JsValue::UNDEFINED, &done.into(), &total.into())
    };
    match request(form).and_then(|request| request.deal(split_letters, &mut report)) {
        Ok(assignment) => describe(assignment, form),
        Err(Undealt { reasons, offer }) => {
            let offer = offer.map(|(from, to)| {
                object(&[("from", describe_task(from)), ("to", describe_task(to))])
            });
            object(&[("reasons", array(reasons)), ("offer", offer.into())])
        }
    }
}

fn request(form: &WorkRequest) -> Result<Request, Undealt> {
    let task = |task: HomeworkTask| {
        let material = match (task.kind().as_str(), task.size().unwrap_or(0)) {
            ("numbers", size) => Material::Tiles(size),
            ("word", length) => Material::Letters(length),
            _ => Material::OwnWord,
        };
        Task { material, par: task.par() }
    };
    let tasks: Vec<_> = form.tasks().into_iter().map(task).collect();
    let needs_words = tasks.iter().any(|task| task.material == Material::OwnWord);
    let bad_seed = |_| Undealt { reasons: vec![message!("set-error-seed")], offer: None };
    let names = Some(form.names()).filter(|names| !is_blank(names));
    Ok(Request {
        title: form.title(),
        tasks,
        words: if needs_words { read_words(&form.words(), split_letters)? } else { Vec::new() },
        seed: form.seed().trim().parse().map_err(bad_seed)?,
        language: form.language(),
        class: names.map(|names| class(&names, &form.roles(), form.has_header())).transpose()?,
        site: form.site(),
    })
}

fn describe(
    Assignment { homework, tasks, pupils, unused, csv }: Assignment,
    form: &WorkRequest,
) -> JsValue {
    let counting = Counting::from_zero_if(form.counts_from_zero());
    let puzzle = |(puzzle, key): (Puzzle, Vec<Move>)| {
        object(&[
            ("text", puzzle.to_string().into()),
            ("tiles", array(puzzle.tiles())),
            ("goal", goal_of(&puzzle).into()),
            ("par", key.len().into()),
            ("key", Move::write_counted(&key, counting).into()),
        ])
    };
    let pupil = |PupilWork { name, link, puzzles }| {
        let puzzles = array(puzzles.into_iter().map(puzzle));
        object(&[("name", name.into()), ("link", link.into()), ("puzzles", puzzles)])
    };
    object(&[
        ("link", homework.map(|homework| format!("{}#{homework}", form.site())).into()),
        ("tasks", array(tasks.into_iter().map(describe_task))),
        ("pupils", array(pupils.into_iter().map(pupil))),
        ("unused", array(unused)),
        ("csv", csv.into()),
    ])
}

pub fn goal_of(puzzle: &Puzzle) -> Option<String> {
    match puzzle {
        Puzzle::Word(word) => Some(word.written_goal()),
        Puzzle::Numbers(_) => None,
    }
}

/// What goes after the # of a link that shows a typed puzzle alone, for a frame.
#[wasm_bindgen(js_name = linkToEmbed)]
pub fn link_to_embed(text: &str, help: bool, seed: u32) -> Reply<String> {
    let link = Link::typed(text, split_letters, &mut Random::new(seed.into()))?;
    let helped = Address::parse(text, split_letters).ok().and_then(|address| address.helped);
    Ok(format!("{}&embed", Address { helped, ..Link { help, ..link }.into() }))
}

/// For each move of the numbers puzzle, where each tile comes from. The lesson plays with these on
/// a board that no game accepts.
#[wasm_bindgen(js_name = reversalSources, unchecked_return_type = "number[][]")]
pub fn reversal_sources(size: usize) -> JsValue {
    let sources = |reversal| array(Move::Numbers(reversal).sources(size).unwrap_or_default());
    array(Reversal::ALL.map(sources))
}

/// What goes after the # of a link to the level with this id.
#[wasm_bindgen(js_name = linkToLevel)]
pub fn link_to_level(id: &str) -> Option<String> {
    Some(Link::level(levels::find(id)?, split_letters).ok()?.to_string())
}
