//! What a pupil hands in: `handin=1:COUNT:ROW:GOAL:MOVES:...:ID`, with three fields a puzzle.

use super::fields::{self, Id, VERSION, encode};
use super::{HomeworkError, MOST_PUZZLES};
use crate::limits::MAX_LINK_BYTES;
use crate::play::game::Game;
use crate::play::link::{Link, LinkError, Parameters};
use crate::puzzle::{Move, Puzzle};
use crate::text::{items, whole_number};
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

    /// Reads the link of a replay, with its `helped` mark.
    pub(crate) fn from_replay(text: &str) -> Result<Self, LinkError> {
        let Link { puzzle, moves, helped, .. } = Link::parse(text)?;
        Ok(Self { puzzle, moves, helped: helped == Some(true) })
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

    /// Whether a text holds a hand-in's link, even a broken one.
    pub(crate) fn appears_in(text: &str) -> bool {
        Parameters::parse(text).has("handin")
    }

    /// Reads a whole address, or the part after its `#`.
    pub fn parse(text: &str) -> Result<Self, HomeworkError> {
        let Replays { id, links } = Replays::parse(text)?;
        let read = |link: Option<String>| match link.as_deref() {
            Some("") => Some(None),
            link => Try::from_replay(link?).ok().map(Some),
        };
        let tries = links.into_iter().map(read).collect::<Option<_>>();
        Self::new(id.ok_or(HomeworkError::Damaged)?, tries.ok_or(HomeworkError::Damaged)?)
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

/// A hand-in as ordinary replay links, so that what is left of a damaged one can still be marked.
pub(crate) struct Replays {
    /// There is none if the link was cut short.
    pub id: Option<Id>,
    /// There is none for a puzzle that was cut off, and an empty place has an empty link.
    pub links: Vec<Option<String>>,
}

impl Replays {
    pub fn parse(text: &str) -> Result<Self, HomeworkError> {
        let fields = fields::read(&fields::parameters(text)?, "handin")?;
        let fields: Vec<_> = fields.split(':').collect();
        let count = whole_number(fields[0]).filter(|count| (1..=MOST_PUZZLES).contains(count));
        let count = count.ok_or(HomeworkError::Damaged)?;
        // A puzzle is whole only if another field follows it.
        let link = |index: usize| match fields.get(1 + 3 * index..5 + 3 * index)? {
            ["", "", "", _] => Some(String::new()),
            [row, goal, moves, _] => Some(replay(row, goal, moves)),
            _ => None,
        };
        let id = fields.get(1 + 3 * count).and_then(|id| Id::parse(id));
        Ok(Self { id, links: (0..count).map(link).collect() })
    }
}

fn replay(row: &str, goal: &str, moves: &str) -> String {
    let puzzle = match goal {
        "" => format!("numbers={}", encode(row)),
        _ => format!("word={}:{}", encode(row), encode(goal)),
    };
    let (moves, helped) = moves.strip_suffix(HELPED).map_or((moves, "no"), |moves| (moves, "yes"));
    format!("#{puzzle}&moves={}&helped={helped}", encode(moves))
}
