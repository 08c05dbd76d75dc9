//! What a pupil hands in: `handin=1:COUNT:ROW:GOAL:MOVES:...:ID`, with three fields a puzzle.

use super::fields::{self, Id, VERSION, encode};
use super::{HomeworkError, MOST_PUZZLES};
use crate::limits::MAX_LINK_BYTES;
use crate::play::game::Game;
use crate::play::link::{Link, Parameters};
use crate::puzzle::{Move, Puzzle};
use crate::text::{items, whole_number};
use crate::words::Scramble;
use std::fmt;

const HELPED: &str = "-helped";
/// A try that wandered is cut to this many moves, so that the link still fits in a form.
const LONGEST_UNFINISHED: usize = 300;

/// One try at a puzzle, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    /// The puzzle as it was dealt.
    pub puzzle: Puzzle,
    /// The moves that were played. There may be none.
    pub moves: Vec<Move>,
    /// Whether the pupil had help with this puzzle before the try ended.
    pub helped: bool,
}

impl Try {
    /// A try with these moves.
    pub fn new(puzzle: Puzzle, moves: Vec<Move>, helped: bool) -> Self {
        Self { puzzle, moves, helped }
    }

    /// Whether the moves end at the goal.
    pub fn is_solved(&self) -> bool {
        Game::with_moves(self.puzzle.clone(), &self.moves).is_ok_and(|game| game.is_solved())
    }

    /// The one to hand in, of the tries at a puzzle from first to last: the shortest that solves
    /// it, without help if there is a tie, or else the last that has moves.
    pub(crate) fn best(tries: &[Self]) -> Option<Self> {
        let solved = tries.iter().filter(|one| one.is_solved());
        if let Some(shortest) = solved.min_by_key(|one| (one.moves.len(), one.helped)) {
            return Some(shortest.clone());
        }
        let mut last = tries.iter().rfind(|one| !one.moves.is_empty()).or(tries.last())?.clone();
        last.moves.truncate(LONGEST_UNFINISHED);
        Some(Self { helped: tries.iter().any(|one| one.helped), ..last })
    }
}

impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.puzzle {
            Puzzle::Numbers(_) => write!(f, "{}::", self.puzzle.tiles().join("-"))?,
            Puzzle::Word(word) => {
                let [row, goal] = word.texts();
                write!(f, "{}:{}:", encode(&row), encode(&goal))?
            }
        }
        let moves = Move::write_all(&self.moves);
        f.write_str(&items(&moves).collect::<Vec<_>>().join("-"))?;
        f.write_str(if self.helped { HELPED } else { "" })
    }
}

/// A pupil's best try at each puzzle of a homework.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    id: Id,
    tries: Vec<Option<Try>>,
}

impl HandIn {
    /// A place is left empty only in feedback, for a puzzle that the teacher could not read.
    pub fn new(id: Id, tries: Vec<Option<Try>>) -> Result<Self, HomeworkError> {
        let hand_in = Self { id, tries };
        if !(1..=MOST_PUZZLES).contains(&hand_in.tries.len()) {
            Err(HomeworkError::Count)
        } else if hand_in.to_string().len() > MAX_LINK_BYTES / 2 {
            Err(HomeworkError::TooLong)
        } else {
            Ok(hand_in)
        }
    }

    /// Cuts the unsolved tries short until the link has at most `room` bytes. Each keeps a move, and
    /// a solved try is never cut, since that would take its mark away.
    pub(crate) fn within(id: Id, tries: Vec<Try>, room: usize) -> Result<Self, HomeworkError> {
        let mut hand_in = Self { id, tries: tries.into_iter().map(Some).collect() };
        while hand_in.to_string().len() > room {
            let unsolved = hand_in.tries.iter_mut().flatten().filter(|one| !one.is_solved());
            match unsolved.max_by_key(|one| one.moves.len()) {
                Some(longest) if longest.moves.len() > 1 => {
                    longest.moves.truncate(longest.moves.len() / 2)
                }
                _ => break,
            }
        }
        Self::new(id, hand_in.tries)
    }

    /// Whether a text holds a hand-in's link, even a broken one.
    pub(crate) fn appears_in(text: &str) -> bool {
        Parameters::parse(text).has("handin")
    }

    /// Reads a whole address, or the part after its `#`.
    pub fn parse(text: &str) -> Result<Self, HomeworkError> {
        let value = fields::parameters(text)?.optional("handin").unwrap_or_default();
        let PartialHandIn { id, places } = PartialHandIn::parse(&value)?;
        let whole = |place| match place {
            Place::Try(one) => Ok(Some(one)),
            Place::Empty => Ok(None),
            Place::Damaged(_) => Err(HomeworkError::Damaged),
        };
        Self::new(
            id.ok_or(HomeworkError::Damaged)?,
            places.into_iter().map(whole).collect::<Result<_, _>>()?,
        )
    }

    /// The id of its homework.
    pub fn id(&self) -> Id {
        self.id
    }

    /// The tries, in the homework's order.
    pub fn tries(&self) -> &[Option<Try>] {
        &self.tries
    }
}

impl fmt::Display for HandIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "handin={VERSION}:{}:", self.tries.len())?;
        for place in &self.tries {
            match place {
                Some(one) => write!(f, "{one}:")?,
                None => f.write_str(":::")?,
            }
        }
        self.id.fmt(f)
    }
}

/// As much of a hand-in as can be read, so that a damaged one can still be marked.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PartialHandIn {
    /// There is none if the link was cut short.
    pub id: Option<Id>,
    pub places: Vec<Place>,
}

/// What a hand-in holds for one puzzle.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Try(Try),
    Empty,
    /// Its moves are lost, and perhaps its puzzle too.
    Damaged(Option<Puzzle>),
}

impl PartialHandIn {
    /// Reads the decoded value of the link's parameter, and leaves any text that follows it.
    pub fn parse(value: &str) -> Result<Self, HomeworkError> {
        let fields: Vec<_> = fields::after_version(value)?.split(':').collect();
        let count = whole_number(fields[0]).filter(|count| (1..=MOST_PUZZLES).contains(count));
        let count = count.ok_or(HomeworkError::Damaged)?;
        let place = |index: usize| Place::parse(fields.get(1 + 3 * index..).unwrap_or_default());
        let id = fields.get(1 + 3 * count).and_then(|id| Id::parse(id));
        Ok(Self { id, places: (0..count).map(place).collect() })
    }

    /// Whether this is the same as another, or what is left of it after a cut.
    pub fn is_part_of(&self, other: &Self) -> bool {
        let is_part = |(own, its): (&Place, &Place)| own == its || matches!(own, Place::Damaged(_));
        (self.id.is_none() || self.id == other.id)
            && self.places.len() == other.places.len()
            && self.places.iter().zip(&other.places).all(is_part)
    }
}

impl Place {
    /// Reads the first three fields. A field is known to be whole only if another follows it.
    fn parse(fields: &[&str]) -> Self {
        let puzzle = match fields {
            ["", "", "", _, ..] => return Self::Empty,
            [row, "", _, ..] => row.parse().map(Puzzle::Numbers),
            [row, goal, _, ..] => Scramble::new(row, goal).map(Puzzle::Word),
            _ => return Self::Damaged(None),
        };
        let Ok(Link { puzzle, .. }) = puzzle.and_then(Link::new) else {
            return Self::Damaged(None);
        };
        let (text, helped) =
            fields[2].strip_suffix(HELPED).map_or((fields[2], false), |text| (text, true));
        match puzzle.parse_moves(text) {
            Ok(moves) if fields.len() > 3 => Self::Try(Try { puzzle, moves, helped }),
            _ => Self::Damaged(Some(puzzle)),
        }
    }
}
