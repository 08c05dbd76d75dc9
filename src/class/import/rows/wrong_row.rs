//! What is said of the first row of an answer that does not follow from the one before.

use super::{Row, after, tiles_of};
use crate::class::homework::WrongRow;
use crate::class::import::answer::{Answer, Verdict, row_of};
use crate::message::{Message, message};
use crate::numbers::Reversal;
use crate::play::game::Game;
use crate::puzzle::{Move, Puzzle};
use crate::text::{excerpt, printable};
use crate::words::{Counting, Kind, Transformation};

/// Enough for any row that the page can show.
const LONGEST_QUOTE: usize = 120;
/// A word has hundreds of moves, so only those that come nearest to the wrong row are named.
const MOST_SUGGESTIONS: usize = 3;

/// `number` counts the rows from 1, and `typed` is what the pupil said leads to this one.
pub fn answer(game: &Game, row: &Row, number: usize, typed: &[Move], counting: Counting) -> Answer {
    Answer {
        puzzle: Some(game.start().clone()),
        verdict: Verdict::NotSolved,
        moves: (!game.is_solved()).then(|| game.played().into()),
        wrong_row: Some(WrongRow { number, text: printable(&row.text, LONGEST_QUOTE) }),
        notes: explain(game.position(), row, number, typed, counting),
        ..Answer::default()
    }
}

fn explain(
    position: &Puzzle,
    wrong: &Row,
    number: usize,
    typed: &[Move],
    counting: Counting,
) -> Vec<Message> {
    let (row, last) = (printable(&wrong.text, LONGEST_QUOTE), written(position));
    let gives = |moves: &[Move]| {
        let step = excerpt(&Move::write_counted(moves, counting));
        message!("note-gives", step = step, row = written(&after(position, moves)))
    };
    if !typed.is_empty() {
        return vec![
            message!("note-wrong-row-for-move", number = number, row = row, last = last),
            gives(typed),
        ];
    }
    let suggestions = nearest_moves(position, wrong).into_iter().map(|step| gives(&[step]));
    [message!("note-wrong-row", number = number, row = row, last = last)]
        .into_iter()
        .chain(suggestions)
        .collect()
}

fn nearest_moves(position: &Puzzle, wrong: &Row) -> Vec<Move> {
    if let Puzzle::Numbers(_) = position {
        return Reversal::ALL.map(Move::Numbers).into();
    }
    let (now, mut reached) = (tiles_of(position), Vec::new());
    for kind in Kind::ALL {
        for (i, j) in (0..now.len()).flat_map(|i| (0..now.len()).map(move |j| (i, j))) {
            let (step, mut tiles) = (Transformation { kind, i, j }, now.iter().collect::<Vec<_>>());
            if step.apply(&mut tiles).is_ok() && !tiles.iter().copied().eq(&now) {
                reached.push((Move::Word(step), tiles));
            }
        }
    }
    let misses =
        |tiles: &[&String]| tiles.iter().zip(&wrong.tiles).filter(|(a, b)| **a != *b).count();
    reached.sort_by_cached_key(|(_, tiles)| (misses(tiles), tiles.clone()));
    reached.dedup_by(|one, other| one.1 == other.1);
    reached.into_iter().take(MOST_SUGGESTIONS).map(|(step, _)| step).collect()
}

fn written(position: &Puzzle) -> String {
    printable(&row_of(position), LONGEST_QUOTE)
}
