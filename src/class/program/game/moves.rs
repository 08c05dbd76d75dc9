//! Judges one of the three moves, from the program's own row before it.

use super::transcript::{Tiles, Transcript, played};
use crate::class::program::{Comparison, Finding, cause};
use crate::message::message;
use crate::numbers::Reversal;

pub fn judge(transcript: &Transcript, key: Reversal) -> Finding {
    let (rows, is_cut_by_win) = transcript.changes();
    let place = transcript.keys.iter().position(|&own| own == key).expect("the run has each move");
    let changed = keys_that_changed_the_row(&transcript.keys, &rows);
    let index = changed.iter().filter(|&&other| other < place).count();
    let has_later_change = changed.last().is_some_and(|&last| last > place);
    let is_first_unanswered = place == changed.last().map_or(0, |last| last + 1);

    let before = &rows[index];
    let is_repeated = transcript.rows.iter().filter(|(_, row)| row.tiles == *before).count() > 1;
    let actual = match &transcript.broken_row {
        _ if changed.contains(&place) => &rows[index + 1],
        _ if has_later_change => before,
        _ if is_cut_by_win => return Finding::untried(message!("check-in-order")),
        _ if !is_first_unanswered => return Finding::untried(message!("check-needs-moves")),
        Some(broken) => broken,
        None if is_repeated && transcript.ending.note().is_none() => before,
        None => return Finding::stopped(message!("check-no-next-row"), &transcript.ending),
    };
    compare(before, key, actual)
}

pub fn compare(before: &Tiles, key: Reversal, actual: &Tiles) -> Finding {
    let comparison = Comparison {
        before: before.clone(),
        expected: played(before, key),
        actual: actual.clone(),
    };
    let is_other_move = |&other: &Reversal| played(before, other) == *actual;
    let cause = match (key, Reversal::ALL.into_iter().find(is_other_move)) {
        _ if comparison.expected == *actual => return Finding::right(),
        (Reversal::Left, Some(Reversal::Right)) | (Reversal::Right, Some(Reversal::Left)) => {
            Some(message!("cause-ends-exchanged"))
        }
        _ if actual == before => Some(message!("cause-no-move")),
        _ => cause::of_reversal(&comparison, key.range(before.len())),
    };
    Finding::mismatch(comparison, cause)
}

/// The places of the keys that led to each row after the deal. With fewer rows than keys, some
/// keys did nothing, and those are taken to be the ones that leave the most moves right.
fn keys_that_changed_the_row(keys: &[Reversal], rows: &[Tiles]) -> Vec<usize> {
    let count = keys.len().min(rows.len() - 1);
    let places =
        |subset: u32| Vec::from_iter((0..keys.len()).filter(|place| subset >> place & 1 == 1));
    let mistakes = |places: &Vec<usize>| {
        let steps = places.iter().zip(rows.windows(2));
        steps.filter(|&(&place, two)| played(&two[0], keys[place]) != two[1]).count()
    };
    let subsets = (0..1 << keys.len()).map(places).filter(|places| places.len() == count);
    subsets.min_by_key(mistakes).unwrap_or_default()
}
