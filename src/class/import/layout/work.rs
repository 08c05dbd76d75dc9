//! Guessing which columns hold the puzzles and the answers.

use super::profile::Profile;
use crate::class::import::columns::{ANSWER, NAME, PUZZLE};
use crate::class::import::content::Content;

/// Some columns, and whether others had as good a claim.
pub struct Guess {
    pub columns: Vec<usize>,
    pub is_sure: bool,
}

impl Guess {
    pub fn sure(columns: Vec<usize>) -> Self {
        Self { columns, is_sure: true }
    }

    fn first_of(mut columns: Vec<usize>) -> Self {
        let is_sure = columns.len() <= 1;
        columns.truncate(1);
        Self { columns, is_sure }
    }
}

pub fn headings(profiles: &[Profile]) -> Vec<String> {
    profiles.iter().map(|profile| profile.heading.clone()).collect()
}

/// Whether two headings differ in a number and nothing else, as "Answer 1" and "Answer 2" do.
fn are_numbered_alike(one: &str, other: &str) -> bool {
    let stem = |heading: &str| heading.replace(char::is_numeric, "");
    one != other && one.contains(char::is_numeric) && other.contains(char::is_numeric) && {
        stem(one) == stem(other)
    }
}

/// A column, and those that are numbered like it.
fn series(profiles: &[Profile], free: &[usize], column: usize) -> Vec<usize> {
    let is_alike =
        |other: usize| are_numbered_alike(&profiles[column].heading, &profiles[other].heading);
    free.iter().copied().filter(|&other| other == column || is_alike(other)).collect()
}

pub fn answers(profiles: &[Profile], free: &[usize]) -> Guess {
    let headings = headings(profiles);
    let has_answers = |&column: &usize| profiles[column].has(Content::is_answer);
    let has_replays = |&column: &usize| profiles[column].has(|cell| cell == Content::Replay);
    let by_content: Vec<_> = (free.iter().copied())
        .filter(|&column| {
            let is_name = NAME.best(&headings).contains(&column);
            let is_mostly_answers = profiles[column].is_mostly(|cell| cell != Content::Name);
            !ANSWER.is_ruled_out(&headings[column])
                && (has_replays(&column) || (has_answers(&column) && is_mostly_answers && !is_name))
        })
        .collect();
    // A heading is believed unless its cells are plainly something else, and the answers elsewhere.
    let is_believed = |column: &usize| {
        let is_other = profiles[*column].is_mostly(|cell| {
            let is_figure = matches!(cell, Content::Number | Content::Time | Content::Email);
            cell.is_puzzle() || (is_figure && headings[*column] != ANSWER.words[0])
        });
        let is_outdone = by_content.iter().any(has_replays) && profiles[*column].filled() > 0;
        free.contains(column)
            && (has_answers(column) || by_content.is_empty() || !(is_other || is_outdone))
    };
    let mut groups = ANSWER.candidates(&headings);
    groups.iter_mut().for_each(|group| group.retain(is_believed));
    let mut claims = groups.into_iter().find(|group| !group.is_empty()).unwrap_or(by_content);
    let Some(&first) = claims.iter().find(|column| has_answers(column)).or(claims.first()) else {
        return links_without_moves(profiles, free);
    };
    let numbered = series(profiles, free, first);
    if numbered.len() > 1 {
        return Guess::sure(answers_among(profiles, numbered));
    }
    if claims.iter().any(has_answers) {
        claims.retain(has_answers);
    }
    let puzzles = free.iter().filter(|&&column| profiles[column].is_mostly(Content::is_puzzle));
    let is_one_each = claims.len() == puzzles.count() || claims.iter().all(has_replays);
    if is_one_each { Guess::sure(claims) } else { Guess::first_of(claims) }
}

/// Moodle numbers every response alike, be it a name, a puzzle or an opinion.
fn answers_among(profiles: &[Profile], mut numbered: Vec<usize>) -> Vec<usize> {
    let is_puzzle = |column: usize| {
        profiles[column].is_mostly(|cell| cell == Content::Puzzle)
            && !profiles[column].has(Content::is_answer)
    };
    let is_mixed = numbered.iter().any(|&column| is_puzzle(column));
    let has_any = numbered.iter().any(|&column| profiles[column].has(Content::is_answer));
    numbered.retain(|&column| {
        let profile = &profiles[column];
        let is_prose = !profile.has(|cell| cell.is_answer() || cell == Content::Link)
            && profile.filled() > if is_mixed { 0 } else { 2 };
        !(has_any && (is_puzzle(column) || is_prose))
    });
    numbered
}

/// With no answer in sight, they belong in the empty last column, or else pupils sent bare links.
fn links_without_moves(profiles: &[Profile], free: &[usize]) -> Guess {
    let is_empty = |&column: &usize| profiles[column].filled() == 0 && !profiles[column].is_comment;
    let has_links = |column: &usize| profiles[*column].has(|cell| cell == Content::Link);
    let column = free.last().copied().filter(is_empty).or(free.iter().copied().rfind(has_links));
    let is_sure = free.iter().any(has_links);
    Guess { columns: column.into_iter().collect(), is_sure }
}

pub fn puzzles(profiles: &[Profile], free: &[usize], answers: usize) -> Guess {
    let holding = |content| {
        let holds = |&column: &usize| profiles[column].is_mostly(|cell| cell == content);
        free.iter().copied().filter(holds).collect::<Vec<_>>()
    };
    let by_content = Some(holding(Content::Puzzle)).filter(|columns| !columns.is_empty());
    let by_content = by_content.unwrap_or_else(|| holding(Content::Link));
    let has_puzzles = |column: &usize| profiles[*column].has(Content::is_puzzle);
    let mut groups = PUZZLE.candidates(&headings(profiles));
    for group in &mut groups {
        group.retain(|column| {
            free.contains(column) && (has_puzzles(column) || by_content.is_empty())
        });
    }
    let claims = groups.into_iter().find(|group| !group.is_empty()).unwrap_or(by_content);
    let Some(&first) = claims.first() else { return Guess::sure(claims) };
    let mut numbered = series(profiles, free, first);
    numbered.retain(|column| claims.contains(column) || profiles[*column].filled() == 0);
    match numbered.len() > 1 {
        true => Guess::sure(numbered),
        false if claims.len() == answers => Guess::sure(claims),
        false => Guess::first_of(claims),
    }
}

/// A form may ask for moves or a link, and leave the other empty.
pub fn spare_answers(profiles: &[Profile], free: &[usize]) -> Vec<usize> {
    let headed = ANSWER.candidates(&headings(profiles)).concat();
    let is_spare = |column: &usize| {
        headed.contains(column) && profiles[*column].has(|cell| cell == Content::Replay)
    };
    free.iter().copied().filter(is_spare).collect()
}
