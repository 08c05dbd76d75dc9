//! Finds rows of numbers in what a program printed. The wording round them is never read.

use crate::limits::MIN_TILES;
use crate::text::{digit, whole_number};
use std::ops::Range;

/// Numbers that stand together on one line, with no letters between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedRow {
    pub tiles: Vec<String>,
    /// Where it stands in its line, in bytes.
    pub span: Range<usize>,
    /// Whether it is 1..n in some order. A faulty program may lose tiles, or make some up.
    pub is_whole: bool,
}

/// The lines of a program's output, without their colours.
pub fn plain_lines(output: &str) -> Vec<String> {
    let plain = anstream::adapter::strip_str(output).to_string();
    plain.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).map(String::from).collect()
}

/// Each row of `size` tiles on a line, from the left. A broken row has about as many numbers.
pub fn rows_in(line: &str, size: usize) -> Vec<PrintedRow> {
    let mut rows = Vec::new();
    // A line may hold a row twice, as before and after a move, and a few other numbers too.
    for group in groups(line).iter().filter(|group| group.len() <= 3 * size) {
        let whole = whole_rows(line, group, size);
        rows.extend(whole.is_empty().then(|| broken_row(line, group, size)).flatten());
        rows.extend(whole);
    }
    rows
}

/// The longest row on a line, when the size is not known. An echoed size may come before it.
pub fn row_of_any_size(line: &str) -> Option<PrintedRow> {
    let longest = groups(line).into_iter().max_by_key(Vec::len)?;
    let mut sizes = (longest.len().saturating_sub(2).max(MIN_TILES)..=longest.len()).rev();
    sizes.find_map(|size| whole_rows(line, &longest, size).pop())
}

/// Where each number stands, grouped by the letters that part them.
fn groups(line: &str) -> Vec<Vec<Range<usize>>> {
    let mut groups: Vec<Vec<Range<usize>>> = vec![Vec::new()];
    for (at, c) in line.char_indices() {
        let (group, end) = (groups.last_mut().expect("there is a first group"), at + c.len_utf8());
        match group.last_mut() {
            Some(number) if digit(c).is_some() && number.end == at => number.end = end,
            _ if digit(c).is_some() => group.push(at..end),
            Some(_) if c.is_alphabetic() => groups.push(Vec::new()),
            _ => {}
        }
    }
    groups
}

fn whole_rows(line: &str, numbers: &[Range<usize>], size: usize) -> Vec<PrintedRow> {
    let row = |start: usize| {
        let window = &numbers[start..start + size];
        let tiles = permutation(window.iter().map(|number| &line[number.clone()]), size)?;
        let mut gaps: Vec<_> =
            window.windows(2).map(|two| &line[two[0].end..two[1].start]).collect();
        gaps.sort_unstable();
        gaps.dedup();
        // After an echoed size, the start of a row that runs from 0 may look like a whole one.
        let goes_on = numbers.get(start + size).is_some_and(|next| {
            &line[next.clone()] == "0" && gaps.contains(&&line[window[size - 1].end..next.start])
        });
        // A prompt's own number must not stand in for a tile that has been lost.
        let ends_prompt = |gap: &&str| gap.contains([':', '>', '?']);
        if goes_on || (gaps.iter().any(ends_prompt) && !gaps.iter().all(ends_prompt)) {
            return None;
        }
        let span = window[0].start..window[size - 1].end;
        Some((gaps.len(), start, PrintedRow { tiles, span, is_whole: true }))
    };
    // In `Move 3: 1 2 4 3` both the first four numbers and the last four could be the row. The one
    // that is spaced most evenly is taken, and of those the last, since a label comes first.
    let candidates = (0..(numbers.len() + 1).saturating_sub(size)).rev().filter_map(row);
    match candidates.min_by_key(|(kinds_of_gap, ..)| *kinds_of_gap) {
        Some((_, start, row)) => {
            let (before, after) = (&numbers[..start], &numbers[start + size..]);
            [whole_rows(line, before, size), vec![row], whole_rows(line, after, size)].concat()
        }
        None => numbers.iter().filter_map(|number| run_together(line, number, size)).collect(),
    }
}

/// `3124` can mean only one thing on a board with no tile of two digits.
fn run_together(line: &str, number: &Range<usize>, size: usize) -> Option<PrintedRow> {
    let tiles = permutation(line[number.clone()].split_inclusive(|_| true), size)?;
    Some(PrintedRow { tiles, span: number.clone(), is_whole: true })
}

fn permutation<'a>(numbers: impl Iterator<Item = &'a str>, size: usize) -> Option<Vec<String>> {
    let (mut tiles, mut is_seen) = (Vec::new(), vec![false; size]);
    for number in numbers {
        let tile = whole_number(number)?;
        if std::mem::replace(is_seen.get_mut(tile.checked_sub(1)?)?, true) {
            return None;
        }
        tiles.push(tile.to_string());
    }
    (tiles.len() == size).then_some(tiles)
}

fn broken_row(line: &str, numbers: &[Range<usize>], size: usize) -> Option<PrintedRow> {
    let values: Vec<_> = numbers.iter().filter_map(|at| whole_number(&line[at.clone()])).collect();
    let are_positions = values.windows(2).all(|two| two[1].checked_sub(two[0]) == Some(1));
    if values.len() < MIN_TILES || values.len().abs_diff(size) > 2 || are_positions {
        return None;
    }
    let has_dash = |number: &Range<usize>| line[..number.start].ends_with('-');
    let are_dashes_signs = !numbers[1..].iter().all(has_dash);
    let tile = |number: &Range<usize>| {
        line[number.start - usize::from(are_dashes_signs && has_dash(number))..number.end].into()
    };
    let span = numbers[0].start..numbers[numbers.len() - 1].end;
    Some(PrintedRow { tiles: numbers.iter().map(tile).collect(), span, is_whole: false })
}
