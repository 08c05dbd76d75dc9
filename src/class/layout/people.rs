//! Guessing which columns say whose a row is.

use super::profile::Profile;
use super::work::{Guess, headings};
use crate::class::columns::{IDS, NAME, NAME_PARTS, NOT_PUPILS, OTHER_NAMES, PART_WORDS, mentions};
use crate::class::content::{Content, is_unanswered, numbers_in};
use crate::class::sheet::Sheet;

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
    let parts = headed(&|heading| {
        let is_qualified = mentions(heading, &["name", "nom"]) || PART_WORDS.contains(&heading);
        mentions(heading, NAME_PARTS) || (mentions(heading, PART_WORDS) && is_qualified)
    });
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

/// The emails and ids, which a gradebook knows its pupils by.
pub fn ids(sheet: &Sheet, profiles: &[Profile], free: &[usize]) -> Vec<usize> {
    let is_id = |&column: &usize| {
        let profile = &profiles[column];
        let is_headed = mentions(&profile.heading, IDS)
            || (mentions(&profile.heading, NAME.words)
                && mentions(&profile.heading, &["number", "no"]));
        let is_long = sheet.column(column).all(|cell| {
            is_unanswered(cell)
                || (cell.chars().count() > 2 && cell.chars().all(char::is_alphanumeric))
        });
        let looks_like_one = profile
            .is_mostly(|cell| matches!(cell, Content::Number | Content::Code))
            && is_long
            && profile.varies();
        let is_about_work =
            mentions(&profile.heading, &["response", "attempt", "submission", "par"]);
        let is_counter = profile.heading == "id" && counts_rows(sheet, profiles, column);
        profile.has(|cell| cell == Content::Email)
            || (profile.filled() > 0
                && (is_headed || looks_like_one)
                && !is_about_work
                && !is_counter)
    };
    free.iter().copied().filter(is_id).collect()
}

/// A form numbers its responses, and a pupil who hands in twice gets two numbers.
fn counts_rows(sheet: &Sheet, profiles: &[Profile], column: usize) -> bool {
    let is_time = |profile: &Profile| profile.is_mostly(|cell| cell == Content::Time);
    let first_number = |cell| numbers_in(cell).first().copied();
    let numbers: Vec<_> = sheet.column(column).filter_map(first_number).collect();
    let starts_low = numbers.first().is_some_and(|&first| first < 100);
    numbers.is_sorted_by(|a, b| a < b)
        && (profiles.get(column + 1).is_some_and(is_time)
            || (starts_low && profiles.iter().any(is_time)))
}
