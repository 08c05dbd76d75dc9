//! What an answer comes to, before par is known.

use super::answers::Answer;
use super::cell::{find_link, read_link, read_puzzle, split_at_links};
use super::mark::Verdict;
use super::table::is_blank;
use crate::error::{Error, Result};
use crate::numbers::Reversal;
use crate::play::game::Game;
use crate::play::link::{Link, parameter};
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::text::move_list::MoveList;
use crate::text::{excerpt, items, trim};
use crate::words::{Counting, Splitter};

pub struct Reading {
    pub verdict: Verdict,
    pub game: Option<Game>,
    pub remarks: Vec<String>,
}

impl Reading {
    const MISSING: Self = Self { verdict: Verdict::Missing, game: None, remarks: Vec::new() };

    fn unplayed(verdict: Verdict, remark: impl ToString) -> Self {
        Self { verdict, game: None, remarks: vec![remark.to_string()] }
    }

    fn unreadable(remark: impl ToString) -> Self {
        Self::unplayed(Verdict::Unreadable, remark)
    }

    fn played(game: Result<Game>) -> Self {
        let game = match game {
            Ok(game) => game,
            Err(reason) => return Self::unreadable(reason),
        };
        let verdict = if game.is_solved() { Verdict::Solved } else { Verdict::NotSolved };
        Self { verdict, game: Some(game), remarks: Vec::new() }
    }
}

pub struct Reader {
    pub counting: Counting,
    pub split: Splitter,
}

impl Reader {
    /// A row's puzzle, if it has one, and what its answer does to it.
    pub fn read(&self, row: &Answer) -> (Option<Puzzle>, Reading) {
        if row.overflows {
            return (None, Reading::unreadable(Error::TooManyCells));
        }
        let set = (!is_blank(&row.puzzle)).then(|| read_puzzle(&row.puzzle, self.split));
        let set = match set.transpose() {
            Ok(set) => set,
            Err(reason) => {
                return (None, Reading::unreadable(format!("The puzzle cannot be read. {reason}")));
            }
        };
        let (puzzle, reading) = self.read_cell(set.clone(), &row.answer);
        if reading.verdict != Verdict::NotSolved || reading.game.is_none() {
            return (puzzle, reading);
        }
        // Half of a right answer must not count as a wrong one.
        let whole = || self.read_cell(set, &format!("{},{}", row.answer, row.unheaded)).1;
        let reading = if !row.unheaded.is_empty() && whole().verdict == Verdict::Solved {
            Reading::unreadable("The answer seems to go on in the next cells. Put it all in one.")
        } else if ["…", "..."].iter().any(|dots| trim(&row.answer).ends_with(dots)) {
            Reading::unreadable("The answer ends in dots, and seems to be cut off.")
        } else {
            reading
        };
        (puzzle, reading)
    }

    fn read_cell(&self, set: Option<Puzzle>, text: &str) -> (Option<Puzzle>, Reading) {
        match set {
            set if find_link(text).is_some() => self.read_links(set, text),
            Some(puzzle) => (Some(puzzle.clone()), self.read_moves(&puzzle, text)),
            None if is_blank(text) => (None, Reading::MISSING),
            None => {
                let text = excerpt(trim(text));
                let remark = format!("There is no puzzle, and \"{text}\" is not a replay link.");
                (None, Reading::unreadable(remark))
            }
        }
    }

    /// Beside the answer may stand the link that was handed out, which has no moves.
    fn read_links(&self, set: Option<Puzzle>, text: &str) -> (Option<Puzzle>, Reading) {
        let (mut links, mut first_error) = (Vec::new(), None);
        for piece in split_at_links(text) {
            match read_link(piece, self.split) {
                Ok(read) => links.push(read),
                Err(reason) => first_error = first_error.or(Some(reason)),
            }
        }
        let mut replays = links.iter().filter(|(link, _)| !link.moves.is_empty());
        let (link, link_text) = match (replays.next(), first_error) {
            (Some(replay), _) => replay,
            (None, Some(reason)) => return (set, Reading::unreadable(reason)),
            (None, None) => &links[0],
        };
        let reading = if replays.any(|(other, _)| other != link) {
            Reading::unreadable("The answer holds more than one replay. Keep one.")
        } else if set.as_ref().is_some_and(|set| !is_same(set, &link.puzzle)) {
            let remark = format!("The link is for another puzzle, {}.", link.puzzle);
            Reading::unplayed(Verdict::NotSolved, remark)
        } else if link.moves.is_empty() {
            self.read_beside_link(&link.puzzle, text)
        } else {
            read_replay(link, link_text)
        };
        (set.or(Some(link.puzzle.clone())), reading)
    }

    fn read_beside_link(&self, puzzle: &Puzzle, text: &str) -> Reading {
        let words: Vec<_> = text.split_whitespace().filter(|w| find_link(w).is_none()).collect();
        match self.read_moves(puzzle, &words.join(" ")) {
            reading if reading.verdict == Verdict::Solved => reading,
            _ if words.is_empty() => Reading::unplayed(
                Verdict::Missing,
                "The link opens the puzzle, but holds no moves.",
            ),
            _ => Reading::unreadable(format!(
                "The link holds no moves, and \"{}\" beside it is no solution.",
                excerpt(&words.join(" "))
            )),
        }
    }

    fn read_moves(&self, puzzle: &Puzzle, text: &str) -> Reading {
        let play = |counting| {
            let moves = puzzle.parse_counted_moves(text, counting)?;
            Game::with_moves(puzzle.clone(), &without_echoes(moves, text))
        };
        if !puzzle.is_solved() && puzzle.parse_moves(text).is_ok_and(|moves| moves.is_empty()) {
            return match is_blank(text) {
                true => Reading::MISSING,
                false => {
                    Reading::unreadable(format!("\"{}\" holds no moves.", excerpt(trim(text))))
                }
            };
        }
        let mut reading = Reading::played(play(self.counting));
        let other = Counting::from_zero_if(self.counting == Counting::FromOne);
        let may_be_miscounted =
            puzzle.kind() == PuzzleKind::Word && reading.verdict != Verdict::Solved;
        if may_be_miscounted && play(other).is_ok_and(|game| game.is_solved()) {
            let first = other.first();
            reading.remarks.push(format!("It would solve it counted from {first}."));
        }
        reading
    }
}

fn read_replay(link: &Link, text: &str) -> Reading {
    let mut reading = Reading::played(Game::with_moves(link.puzzle.clone(), &link.moves));
    let helped = parameter(text, "helped").ok().flatten().unwrap_or_default();
    if items(&helped).next().is_some_and(|word| word.starts_with("yes")) {
        reading.remarks.push("The link says that help was used.".into());
    }
    reading
}

/// In `S (center), A (left)`, each move is given by its key and again by its name. Nobody means
/// every move twice, since that leaves the row as it was.
fn without_echoes(moves: Vec<Move>, text: &str) -> Vec<Move> {
    let is_name = |item: &String| Reversal::key_for_name(item).is_some();
    let is_echoed = moves.len() == 2 * MoveList::new(text).filter(is_name).count()
        && moves.chunks(2).all(|pair| pair[0] == pair[1]);
    if is_echoed { moves.into_iter().step_by(2).collect() } else { moves }
}

/// One puzzle may be spelled in two ways.
fn is_same(one: &Puzzle, other: &Puzzle) -> bool {
    match (one, other) {
        (Puzzle::Word(one), Puzzle::Word(other)) => {
            one.letters() == other.letters() && one.goal() == other.goal()
        }
        _ => one == other,
    }
}
