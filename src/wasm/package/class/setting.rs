//! Setting work on the teacher's page.

use super::columns::{Preview, overrule, preview};
use crate::class::assignment::{self, AssignmentError, AssignmentRequest};
use crate::class::homework::{
    Destination, Homework, HomeworkError, Level, MOST_PUZZLES, Material, Task, preset,
};
use crate::class::import::class_list;
use crate::class::import::layout::Layout;
use crate::class::import::sheet::Sheet;
use crate::class::import::table::is_blank;
use crate::class::lost_key::find_key;
use crate::class::{TableError, read_words, usual_search};
use crate::message::{Message, message};
use crate::play::levels;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::random::Random;
use crate::wasm::solving::MEMORY;
use crate::wasm::write::typed;
use crate::wasm::{ApiResult, PageResult};
use crate::words::Counting;
use js_sys::Function;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// `own` is one of the teacher's own words, and has no size.
#[derive(Deserialize, Serialize, Tsify)]
pub struct HomeworkTask {
    #[tsify(type = "'numbers' | 'word' | 'own'")]
    kind: String,
    #[tsify(optional)]
    size: Option<usize>,
    par: usize,
}

impl From<Task> for HomeworkTask {
    fn from(task: Task) -> Self {
        let kind = if task.material == Material::OwnWord { "own" } else { task.kind().name() };
        Self { kind: kind.into(), size: task.size(), par: task.par }
    }
}

impl From<&HomeworkTask> for Task {
    fn from(task: &HomeworkTask) -> Self {
        let material = match (task.kind.as_str(), task.size.unwrap_or(0)) {
            ("numbers", size) => Material::Tiles(size),
            ("word", length) => Material::Letters(length),
            _ => Material::OwnWord,
        };
        Self { material, par: task.par }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct Presets {
    most_puzzles: usize,
    /// By level, and then by `numbers`, `word` or `both`.
    tasks: BTreeMap<&'static str, BTreeMap<&'static str, Vec<HomeworkTask>>>,
}

/// The form under Set work.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkRequest {
    title: String,
    tasks: Vec<HomeworkTask>,
    words: String,
    seed: String,
    /// Where pupils hand in. It may be empty.
    to: String,
    language: String,
    from_zero: bool,
    names: String,
    roles: Vec<String>,
    #[tsify(optional)]
    has_header: Option<bool>,
    site: String,
}

#[derive(Serialize, Tsify)]
pub struct DealtPuzzle {
    text: String,
    tiles: Vec<String>,
    goal: Option<String>,
    par: usize,
    key: String,
}

#[derive(Serialize, Tsify)]
pub struct PupilWork {
    name: String,
    link: String,
    puzzles: Vec<DealtPuzzle>,
}

#[derive(Serialize, Tsify)]
pub struct Assignment {
    /// The link for the whole class.
    link: Option<String>,
    tasks: Vec<HomeworkTask>,
    pupils: Vec<PupilWork>,
    unused: Vec<String>,
    csv: String,
}

/// A task that cannot be dealt, and one that could take its place.
#[derive(Serialize, Tsify)]
pub struct Replacement {
    from: HomeworkTask,
    to: HomeworkTask,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum DealResult {
    Dealt(Assignment),
    Refused { reasons: Vec<Message>, offer: Option<Replacement> },
}

#[derive(Serialize, Tsify)]
pub struct ClassListPreview {
    preview: Preview,
    names: Vec<String>,
}

/// The ready-made homework.
#[wasm_bindgen(js_name = homeworkPresets)]
pub fn homework_presets() -> Ts<Presets> {
    let kinds =
        [("numbers", Some(PuzzleKind::Numbers)), ("word", Some(PuzzleKind::Word)), ("both", None)];
    let tasks = |level, kind| preset(level, kind).into_iter().map(HomeworkTask::from).collect();
    let by_kind = |level| kinds.map(|(name, kind)| (name, tasks(level, kind))).into();
    let levels = [("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard)];
    let tasks = levels.map(|(name, level)| (name, by_kind(level))).into();
    typed(Presets { most_puzzles: MOST_PUZZLES, tasks })
}

/// The columns of a class list, and the names that they give.
#[wasm_bindgen(js_name = previewClassList)]
pub fn preview_class_list(
    text: &str,
    roles: Vec<String>,
    has_header: Option<bool>,
) -> PageResult<Ts<ClassListPreview>> {
    let (sheet, layout) = class(text, &roles, has_header)?;
    let pupils = class_list::pupils(&sheet, &layout).unwrap_or_default();
    let names = pupils.into_iter().map(|(_, name)| name).collect();
    Ok(typed(ClassListPreview { preview: preview(&sheet, &layout), names }))
}

fn class(
    text: &str,
    roles: &[String],
    has_header: Option<bool>,
) -> Result<(Sheet, Layout), TableError> {
    let mut sheet = class_list::sheet(text)?;
    if let Some(has_header) = has_header {
        sheet.set_header(has_header);
    }
    let mut layout = Layout::of_class_list(&sheet);
    overrule(&mut layout, &sheet, roles);
    Ok((sheet, layout))
}

/// Deals a homework. The page stops this by ending the worker that runs it.
#[wasm_bindgen(js_name = dealWork)]
pub fn deal_work(
    form: Ts<WorkRequest>,
    #[wasm_bindgen(unchecked_param_type = "(done: number, total: number) => unknown")] on_progress: &Function,
) -> ApiResult<Ts<DealResult>> {
    let form = form.to_rust()?;
    // A report that fails must not stop the deal.
    let mut report = |done: usize, total: usize| {
        _ = on_progress.call2(&JsValue::UNDEFINED, &done.into(), &total.into())
    };
    Ok(typed(match request(&form).and_then(|request| request.deal(&mut report)) {
        Ok(assignment) => DealResult::Dealt(describe(assignment, &form)),
        Err(AssignmentError { reasons, offer }) => {
            let offer = offer.map(|(from, to)| Replacement { from: from.into(), to: to.into() });
            DealResult::Refused { reasons, offer }
        }
    }))
}

fn request(form: &WorkRequest) -> Result<AssignmentRequest, AssignmentError> {
    let tasks: Vec<_> = form.tasks.iter().map(Task::from).collect();
    let needs_words = tasks.iter().any(|task| task.material == Material::OwnWord);
    let bad_seed = |_| AssignmentError { reasons: vec![message!("set-error-seed")], offer: None };
    let names = Some(&form.names).filter(|names| !is_blank(names));
    Ok(AssignmentRequest {
        title: form.title.clone(),
        tasks,
        words: if needs_words { read_words(&form.words)? } else { Vec::new() },
        seed: form.seed.trim().parse().map_err(bad_seed)?,
        language: form.language.clone(),
        destination: destination(&form.to)
            .map_err(|error| AssignmentError { reasons: vec![error.into()], offer: None })?,
        class: names.map(|names| class(names, &form.roles, form.has_header)).transpose()?,
        site: form.site.clone(),
    })
}

fn destination(text: &str) -> Result<Option<Destination>, HomeworkError> {
    (!is_blank(text))
        .then(|| Destination::parse(text).ok_or(HomeworkError::BadDestination))
        .transpose()
}

/// The address that a pupil's Send would open, with `sample` in place of a hand-in.
#[wasm_bindgen(js_name = tryDestination)]
pub fn try_destination(text: &str, sample: &str, title: &str) -> PageResult<Option<String>> {
    Ok(destination(text)?.map(|destination| destination.address(sample, title)))
}

#[derive(Serialize, Tsify)]
pub struct FoundKey {
    title: String,
    pupils: Vec<PupilWork>,
}

/// The key to a homework's link or to typed puzzles, with the class list and counting of the form.
#[wasm_bindgen(js_name = findKey)]
pub fn key_to(text: &str, form: Ts<WorkRequest>) -> PageResult<Ts<FoundKey>> {
    let form = form.to_rust().or(Err(message!("error-unexpected")))?;
    let (sheet, layout) = class(&form.names, &form.roles, form.has_header)?;
    let listed = class_list::pupils(&sheet, &layout).unwrap_or_default();
    let names: Vec<_> = listed.into_iter().map(|(_, name)| name).collect();
    let (title, pupils) = find_key(text, &names, |puzzle| usual_search(puzzle, MEMORY))?;
    Ok(typed(FoundKey {
        title,
        pupils: pupils.into_iter().map(|work| describe_pupil(work, &form)).collect(),
    }))
}

fn describe_pupil(work: assignment::PupilWork, form: &WorkRequest) -> PupilWork {
    let puzzle = |(puzzle, key): (Puzzle, Vec<Move>)| DealtPuzzle {
        text: puzzle.to_string(),
        tiles: puzzle.tiles(),
        goal: goal_of(&puzzle),
        par: key.len(),
        key: Move::write_counted(&key, Counting::from_zero_if(form.from_zero)),
    };
    PupilWork {
        name: work.name,
        link: work.link,
        puzzles: work.puzzles.into_iter().map(puzzle).collect(),
    }
}

fn describe(dealt: assignment::Assignment, form: &WorkRequest) -> Assignment {
    Assignment {
        link: dealt.homework.map(|homework| format!("{}#{homework}", form.site)),
        tasks: dealt.tasks.into_iter().map(HomeworkTask::from).collect(),
        pupils: dealt.pupils.into_iter().map(|work| describe_pupil(work, form)).collect(),
        unused: dealt.unused,
        csv: dealt.csv,
    }
}

pub fn goal_of(puzzle: &Puzzle) -> Option<String> {
    match puzzle {
        Puzzle::Word(word) => Some(word.written_goal()),
        Puzzle::Numbers(_) => None,
    }
}

/// What goes after the # of a link that shows a typed puzzle or a homework alone, for a frame.
#[wasm_bindgen(js_name = linkToEmbed)]
pub fn link_to_embed(text: &str, help: bool, seed: u32) -> PageResult<String> {
    if Homework::appears_in(text) {
        return Ok(format!("{}&embed", Homework::parse(text)?));
    }
    let link = Link::typed(text, &mut Random::new(seed.into()))?;
    Ok(format!("{}&embed", Link { help, beat: None, ..link }))
}

/// What goes after the # of a link to the numbers level that players see under this number.
#[wasm_bindgen(js_name = linkToLevel)]
pub fn link_to_level(number: usize) -> Option<String> {
    Some(
        Link::level(levels::of(PuzzleKind::Numbers).get(number.checked_sub(1)?)?).ok()?.to_string(),
    )
}
