//! Says what went wrong with a choice that wasted moves, by comparing two ways to the goal: the
//! shortest from before the choice, and the shortest that begins with it.

use super::choice::Choice;
use super::hint::MoveOrGesture;
use super::letters::right_neighbours;
use super::{gestures, tiles};
use crate::message::{Message, message};
use crate::numbers::gesture::Gesture;
use crate::numbers::{Reversal, Ring};
use crate::puzzle::{Move, Puzzle};
use crate::words::Scramble;

/// `best` solves the position before the choice, and `rest` the position after it.
pub fn on_ring(choice: &Choice, best: &[Move], rest: &[Move]) -> Option<Message> {
    let ring = choice.ring.as_ref()?;
    let [made, best, rest] = [&choice.moves, best, rest].map(|moves| tiles::reversals(moves).ok());
    let (made, best, rest) = (made?, best?, rest?);
    let better = gestures::first_of(ring, &best)?;
    let (swapped, swapped_later) = (swaps(ring, &made), swaps(&ring.after(&made), &rest));

    if better == Gesture::Home {
        return Some(message!("why-in-order"));
    }
    if let Gesture::Carry { tile, places } = better {
        if let MoveOrGesture::Gesture(Gesture::Carry { tile: moved, places: went }) = choice.done
            && moved == tile
        {
            let last = *ring.passed(tile, places).last()?;
            if went.signum() != places.signum() {
                return Some(message!("why-wrong-way", tile = tile, last = last));
            } else if went.abs() > places.abs() {
                return Some(message!("why-too-far", tile = tile, last = last));
            }
        }
        let has_tile = |pairs: &[[u16; 2]]| pairs.as_flattened().contains(&tile);
        let gap_at_tile = ring.after(approach(&best)).gap;
        let reached =
            (0..made.len()).position(|count| ring.after(&made[..count]).gap == gap_at_tile);
        match reached.filter(|_| !has_tile(&swapped) && has_tile(&swapped_later)) {
            Some(0) => return Some(message!("why-left-behind", tile = tile)),
            Some(_) => return Some(message!("why-walked-past", tile = tile)),
            None => {}
        }
    }
    if let Some(&[one, other]) = swapped.iter().find(|&&[a, b]| swapped_later.contains(&[b, a])) {
        return Some(message!("why-swapped-back", one = one, other = other));
    }
    let (all_swaps, fewest_swaps) = (swapped.len() + swapped_later.len(), swaps(ring, &best).len());
    let (steps, fewest_steps) = (made.len() + rest.len() - all_swaps, best.len() - fewest_swaps);
    let [behind, ahead] = ring.after(&made).beside_gap(0);
    Some(match steps.saturating_sub(fewest_steps) >= all_swaps.saturating_sub(fewest_swaps) {
        true => message!(
            "why-long-walk",
            behind = behind,
            ahead = ahead,
            count = steps,
            fewest = fewest_steps
        ),
        false => message!("why-more-swaps", count = all_swaps, fewest = fewest_swaps),
    })
}

/// The moves before the first swap.
fn approach(moves: &[Reversal]) -> &[Reversal] {
    moves.split(|&step| step == Reversal::Center).next().unwrap_or_default()
}

/// Each pair that the moves swap, in clockwise order just before its swap.
fn swaps(ring: &Ring, moves: &[Reversal]) -> Vec<[u16; 2]> {
    let (mut ring, mut pairs) = (ring.clone(), Vec::new());
    for &reversal in moves {
        pairs.extend((reversal == Reversal::Center).then(|| ring.beside_gap(0)));
        ring.play(reversal);
    }
    pairs
}

/// `neighbours` are the moves that the player made just before and just after this one.
pub fn on_row(choice: &Choice, best: &[Move], rest: &[Move], neighbours: &[Move]) -> Message {
    let is_cancelled = choice.moves.iter().any(|step| neighbours.contains(&step.inverse()));
    let better = Choice { moves: best.iter().copied().take(1).collect(), ..choice.clone() };
    let of_letters = match (&choice.position, choice.result(), better.result()) {
        (Puzzle::Word(before), Puzzle::Word(made), Puzzle::Word(better)) => {
            spoilt_letters(before, &made, &better)
        }
        _ => None,
    };
    match choice.position {
        Puzzle::Numbers(_) if is_cancelled => message!("why-cancel-out"),
        Puzzle::Word(_) if is_cancelled => message!("why-undone"),
        _ => of_letters.unwrap_or_else(|| {
            let row = choice.result().tiles().join(" ");
            match rest.len() > best.len() {
                true => message!("why-further", row = row, count = rest.len(), before = best.len()),
                false => message!("why-no-nearer", row = row, count = rest.len()),
            }
        }),
    }
}

/// What was right before the move and is not after it, though the better move keeps it.
fn spoilt_letters(before: &Scramble, made: &Scramble, better: &Scramble) -> Option<Message> {
    let (kept, kept_by_better) = (right_neighbours(made), right_neighbours(better));
    let is_split = |pair: &&[String]| kept_by_better.contains(pair) && !kept.contains(pair);
    if let Some([letter, other]) = right_neighbours(before).into_iter().find(is_split) {
        return Some(message!("why-split-up", letter = letter.as_str(), other = other.as_str()));
    }
    let mut placed = before.in_place().zip(made.in_place()).zip(better.in_place());
    let index = placed.position(|((was, is), would_be)| was && !is && would_be)?;
    Some(message!("why-out-of-place", letter = before.tiles().swap_remove(index), from = index + 1))
}
