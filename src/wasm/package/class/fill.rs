//! Filling a school's gradebook on the teacher's page.

use super::marking::ClassMarking;
use crate::class::grading::fill::{FillRequest, FilledEntry, Work, fill};
use crate::class::grading::{Points, Scale};
use crate::class::import::{GradebookFile, Identity};
use crate::message::{Message, message};
use crate::wasm::PageResult;
use crate::wasm::write::typed;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A column that points may go in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradebookColumn {
    heading: String,
    out_of: Option<String>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FillChoices {
    heading: String,
    out_of: String,
    by_stars: bool,
    /// Each is a work and the entry that the teacher has given it to.
    pairs: Vec<(usize, usize)>,
    /// Each is an entry and the points that the teacher has typed for it.
    changes: Vec<(usize, String)>,
}

/// A pupil in the gradebook.
#[derive(Serialize, Tsify)]
pub struct ShownEntry {
    name: String,
    /// An email or an id, which tells namesakes apart.
    detail: String,
    /// What the cell holds in the file that was opened.
    before: String,
    work: Option<ShownWork>,
    earned: Option<f64>,
    changed: Option<f64>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownWork {
    index: usize,
    name: String,
    detail: String,
    solved: usize,
    count: usize,
    notes: Vec<Message>,
    /// Whether it is unmatched because the match was not the only one.
    is_in_doubt: bool,
}

#[derive(Serialize, Tsify)]
pub struct FilledGradebook {
    entries: Vec<ShownEntry>,
    unmatched: Vec<ShownWork>,
    text: String,
}

/// The columns of a gradebook that points may go in. Throws if it cannot be read.
#[wasm_bindgen(js_name = gradebookColumns)]
pub fn gradebook_columns(text: &str) -> PageResult<Vec<Ts<GradebookColumn>>> {
    let file = GradebookFile::parse(text)?;
    let describe = |(column, heading): (usize, &str)| {
        let out_of = file.out_of(column).and_then(|text| Scale::new(text, false).ok());
        typed(GradebookColumn {
            heading: heading.into(),
            out_of: out_of.map(|scale| scale.out_of.to_string()),
        })
    };
    Ok(file
        .headings()
        .enumerate()
        .filter(|&(column, _)| file.can_fill(column))
        .map(describe)
        .collect())
}

#[wasm_bindgen]
impl ClassMarking {
    /// Fills one column of a gradebook's text.
    pub fn fill(
        &mut self,
        text: &str,
        choices: Ts<FillChoices>,
    ) -> PageResult<Ts<FilledGradebook>> {
        self.finish_search();
        fill_with(text, choices, |scale| Ok(self.gradebook.works(scale)?))
    }
}

pub fn fill_with<'a>(
    text: &str,
    choices: Ts<FillChoices>,
    works: impl FnOnce(Scale) -> PageResult<Vec<Work<'a>>>,
) -> PageResult<Ts<FilledGradebook>> {
    let choices = choices.to_rust().or(Err(message!("error-unexpected")))?;
    let file = GradebookFile::parse(text)?;
    let changes =
        choices.changes.iter().map(|(entry, text)| text.parse().map(|points| (*entry, points)));
    let request = FillRequest {
        heading: &choices.heading,
        scale: Scale::new(&choices.out_of, choices.by_stars)?,
        pairs: choices.pairs,
        changes: changes.collect::<Result<_, _>>()?,
    };
    let works = works(request.scale)?;
    let filled = fill(&file, &works, &request)?;
    let describe = |index: usize, is_in_doubt| {
        let Work { identities, solved, count, notes, .. } = &works[index];
        let (name, detail) = (identities[0].label().into(), detail_of(identities[0]));
        ShownWork {
            index,
            name,
            detail,
            solved: *solved,
            count: *count,
            notes: notes.clone(),
            is_in_doubt,
        }
    };
    let column = file.column(request.heading);
    let entry = |((line, pupil), entry): (&(usize, Identity), &FilledEntry)| ShownEntry {
        name: pupil.label().into(),
        detail: detail_of(pupil),
        before: column.map_or("", |column| file.cell(*line, column)).into(),
        work: entry.work.map(|work| describe(work, false)),
        earned: entry.earned.map(Points::as_number),
        changed: entry.changed.map(Points::as_number),
    };
    Ok(typed(FilledGradebook {
        entries: file.pupils.iter().zip(&filled.entries).map(entry).collect(),
        unmatched: filled
            .unmatched
            .iter()
            .map(|&(work, is_in_doubt)| describe(work, is_in_doubt))
            .collect(),
        text: filled.text,
    }))
}

fn detail_of(pupil: &Identity) -> String {
    let mut details = pupil.emails.iter().chain(pupil.ids.iter().map(|(_, id)| id));
    details.find(|detail| *detail != pupil.label()).cloned().unwrap_or_default()
}
