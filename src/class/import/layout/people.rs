//! Guessing which columns say whose a row is.

use super::profile::Profile;
use super::work::{Guess, headings};
use crate::class::import::columns::{
    IDS, NAME, NOT_IDS, NOT_PUPILS, OTHER_NAMES, is_name_part, mentions,
};
use crate::class::import::content::{Content, is_unanswered, numbers_in};
use crate::class::import::sheet::Sheet;
use crate::text::{items, whole_number};
use std::collections::HashMap;

/// A name may come in parts: first, middle and last.
const MOST_NAME_PARTS: usize = 3;

/// The name's columns, and then those to fall back on where they are empty.
pub fn names(sheet: &Sheet, profiles: &[Profile], free: &[usize]) -> (Guess, Vec<usize>) {
    let headings = headings(profiles);
    let is_text = |column: &usize| {
        let is_other = |cell: Content| cell == Content::Number || cell.is_data();
        free.contains(column)
            && profiles[*column].is_mostly(|cell| cell == Content::Moves || !is_other(cell))
    };
    let headed = |is_match: &dyn Fn(&str) -> bool| {
        let is_headed =
            |&column: &usize| is_match(&headings[column]) && !is_ruled_out(&headings[column]);
        free.iter().copied().filter(is_headed).filter(is_text).collect::<Vec<_>>()
    };
    let parts = headed(&is_name_part);
    let mut wholes = NAME.candidates(&headings).concat();
    wholes.extend(headed(&|heading| mentions(heading, OTHER_NAMES)));
    let labels: Vec<_> = wholes.iter().copied().filter(|column| free.contains(column)).collect();
    wholes.retain(|column| is_text(column) && !parts.contains(column));

    let repeats = |whole: usize, part: usize| {
        sheet.column(whole).zip(sheet.column(part)).all(|(whole, part)| whole.contains(part.trim()))
    };
    let mut columns = match (wholes.first(), &parts[..]) {
        (Some(&whole), &[part]) if !repeats(whole, part) => vec![whole.min(part), whole.max(part)],
        (Some(&whole), _) if parts.len() < 2 || headings[whole] == "name" => vec![whole],
        (_, [_, ..]) => parts.clone(),
        _ => return (by_content(profiles, free, labels.first().copied()), Vec::new()),
    };
    columns.truncate(MOST_NAME_PARTS);
    let is_nameless = |row: &csv::StringRecord| {
        columns.iter().all(|&column| is_unanswered(row.get(column).unwrap_or("")))
    };
    let spare = wholes.into_iter().find(|column| !columns.contains(column));
    let spares = spare.map_or(parts, |whole| vec![whole]);
    let is_needed = sheet.rows.iter().any(is_nameless);
    let spares = spares.into_iter().filter(|spare| is_needed && !columns.contains(spare)).collect();
    (Guess::sure(columns), spares)
}

fn is_ruled_out(heading: &str) -> bool {
    NAME.is_ruled_out(heading) || mentions(heading, NOT_PUPILS)
}

/// The first columns in a row that look like names. `label` is a column such as "Student number".
fn by_content(profiles: &[Profile], free: &[usize], label: Option<usize>) -> Guess {
    let is_names = |column: &usize| {
        let profile = &profiles[*column];
        let is_name = |cell| cell == Content::Name || (cell == Content::Other && *column == 0);
        profile.is_mostly(is_name) && !is_ruled_out(&profile.heading)
    };
    let mut found: Vec<_> = free.iter().copied().filter(is_names).collect();
    for is_likelier in [Profile::varies, Profile::is_capitalised] {
        if found.iter().any(|&column| is_likelier(&profiles[column])) {
            found.retain(|&column| is_likelier(&profiles[column]));
        }
    }
    let mut runs = found.chunk_by(|left, right| left + 1 == *right);
    match (label, runs.next()) {
        (Some(label), _) if profiles[label].filled() > 0 => Guess::sure(vec![label]),
        (_, Some(run)) => {
            // Among a row or two, a state such as "Finished" cannot be told from a name.
            let has_rival = runs.any(|rival| profiles[rival[0]].filled() > 2);
            let is_sure = run.len() <= 2 && !has_rival;
            Guess { columns: run.iter().copied().take(2).collect(), is_sure }
        }
        (label, None) => Guess::sure(label.into_iter().collect()),
    }
}

pub fn emails(profiles: &[Profile], free: &[usize]) -> Vec<usize> {
    let is_emails = |&column: &usize| {
        let profile = &profiles[column];
        profile.has(|cell| cell == Content::Email)
            && !mentions(&profile.heading, &["teacher", "tutor"])
    };
    free.iter().copied().filter(is_emails).collect()
}

/// The columns of pupils' own ids, which those of a section or of a response are not.
pub fn ids(sheet: &Sheet, profiles: &[Profile], free: &[usize], names: &[usize]) -> Vec<usize> {
    let is_id = |&column: &usize| {
        let (profile, heading) = (&profiles[column], &profiles[column].heading);
        let is_headed = mentions(heading, IDS)
            || (mentions(heading, NAME.words) && mentions(heading, &["number", "no"]));
        let looks_like_one = || {
            let is_long =
                |cell: &str| cell.chars().count() > 2 && cell.chars().all(char::is_alphanumeric);
            profile.is_mostly(|cell| matches!(cell, Content::Number | Content::Code))
                && profile.varies()
                && sheet.column(column).all(|cell| is_unanswered(cell) || is_long(cell))
                && !sheet.column(column).any(could_be_score)
                && has_one_name_each(sheet, column, names)
        };
        let is_counter = heading == "id" && counts_rows(sheet, profiles, column);
        profile.filled() > 0
            && !mentions(heading, NOT_IDS)
            && !is_counter
            && (is_headed || looks_like_one())
    };
    free.iter().copied().filter(is_id).collect()
}

fn could_be_score(cell: &str) -> bool {
    whole_number(cell).is_some_and(|number| number <= 100)
}

/// Whether the rows that share a value in a column have some word of their names in common.
fn has_one_name_each(sheet: &Sheet, column: usize, names: &[usize]) -> bool {
    let mut seen = HashMap::new();
    sheet.rows.iter().all(|row| {
        let cell = |column| row.get(column).unwrap_or("");
        let words: Vec<_> =
            names.iter().flat_map(|&part| items(cell(part))).map(str::to_lowercase).collect();
        let first = seen.entry(cell(column)).or_insert_with(|| words.clone());
        is_unanswered(cell(column))
            || *first == words
            || words.iter().any(|word| first.contains(word))
    })
}

/// A form numbers its responses, and a pupil who hands in twice gets two numbers.
fn counts_rows(sheet: &Sheet, profiles: &[Profile], column: usize) -> bool {
    let is_time = |profile: &Profile| profile.is_mostly(|cell| cell == Content::Time);
    let first_number = |cell| numbers_in(cell).first().copied();
    let mut numbers: Vec<_> = sheet.column(column).filter_map(first_number).collect();
    numbers.sort_unstable();
    let starts_low = numbers.first().is_some_and(|&first| first < 100);
    numbers.is_sorted_by(|a, b| a < b)
        && (profiles.get(column + 1).is_some_and(is_time)
            || (starts_low && profiles.iter().any(is_time)))
}
