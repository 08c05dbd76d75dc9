//! A gesture as a typed command: `3 after 2`, `3 before 4`, `3 to 5`, `gap after 5` or `home`.

use super::Ring;
use super::gesture::Gesture;
use crate::message::{Message, message};
use crate::text::{digit, items, trim_ending, whole_number};

const FILLERS: [&str; 7] = ["move", "drag", "put", "walk", "the", "tile", "and"];

impl Ring {
    /// Reads a gesture. `None` means that the text is not meant as one, and may be moves.
    pub fn read_gesture(&self, text: &str) -> Option<Result<Gesture, Message>> {
        let text = trim_ending(text).to_ascii_lowercase();
        let words: Vec<&str> = items(&text).filter(|word| !FILLERS.contains(word)).collect();
        let (words, way) = match words.split_last()? {
            (&"clockwise", rest) => (rest, Some(true)),
            (&("anticlockwise" | "counterclockwise"), rest) => (rest, Some(false)),
            _ => (&words[..], None),
        };
        let is_number = |word: &str| word.chars().all(|c| digit(c).is_some());
        Some(match *words {
            ["home"] | ["gap", "home"] => Ok(Gesture::Home),
            ["gap", side @ ("after" | "before"), other] => self.walk_to(side, other, way),
            [tile, other] if is_number(tile) && is_number(other) => {
                self.carry_to(tile, "to", other, way)
            }
            [tile, side @ ("after" | "before" | "to" | "past"), other]
                if is_number(tile) && is_number(other) =>
            {
                self.carry_to(tile, side, other, way)
            }
            [tile, "after" | "before" | "to" | "past", ..] if is_number(tile) => {
                Err(message!("error-not-a-gesture"))
            }
            ["gap", ..] => Err(message!("error-not-a-gesture")),
            [first, ..] if is_number(first) && words.iter().skip(1).all(|word| is_number(word)) => {
                Err(message!("error-not-a-gesture"))
            }
            _ => return None,
        })
    }

    fn walk_to(&self, side: &str, other: &str, way: Option<bool>) -> Result<Gesture, Message> {
        let slot = self.named_slot(other)? + usize::from(side == "after");
        Ok(Gesture::Walk(round(self.shorter_way(self.gap, slot), way, self.slots.len())))
    }

    fn carry_to(
        &self,
        tile: &str,
        side: &str,
        other: &str,
        way: Option<bool>,
    ) -> Result<Gesture, Message> {
        let (from, to) = (self.named_slot(tile)?, self.named_slot(other)?);
        let (tile, other) = (self.slots[from], self.slots[to]);
        if from == to {
            return Err(message!("error-not-a-gesture"));
        }
        let before_other = Some(self.tile_at(to as isize - 1)).filter(|&before| before != tile);
        // Among the other tiles, a lap is one place shorter than the ring.
        let (found, lap) = match (side, before_other) {
            ("after", _) => (self.carry_after(tile, other), self.slots.len() - 1),
            ("before", Some(before)) => (self.carry_after(tile, before), self.slots.len() - 1),
            ("before", None) => (None, 0),
            _ => (self.carry_onto(tile, other), self.slots.len()),
        };
        let places = match found {
            Some(Gesture::Carry { places, .. }) => round(places, way, lap),
            _ => 0,
        };
        Ok(Gesture::Carry { tile, places })
    }

    fn named_slot(&self, word: &str) -> Result<usize, Message> {
        let tile = whole_number(word).and_then(|number| u16::try_from(number).ok());
        tile.and_then(|tile| self.slot_of(tile))
            .ok_or_else(|| message!("error-no-such-tile", size = self.slots.len()))
    }
}

/// The places to the same spot, going clockwise or not if that is asked.
fn round(places: isize, clockwise: Option<bool>, lap: usize) -> isize {
    match clockwise {
        Some(true) if places < 0 => places + lap as isize,
        Some(false) if places > 0 => places - lap as isize,
        _ => places,
    }
}
