//! Marking answers.

use super::answers::Answer;
use super::cell::{find_link, read_link, read_puzzle};
use super::mark::{Mark, Verdict};
use super::table::is_blank;
use crate::error::{Error, Result};
use crate::play::game::Game;
use crate::play::link::parameter;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::search::{DEFAULT_MEMORY, Solution};
use crate::solver::Solver;
use crate::text::{excerpt, printable, trim};
use crate::words::{Counting, Splitter};
use std::collections::HashMap;

/// About a second. Counted in work, so that a table gets the same marks on every machine.
const WORK: u64 = 1000 * Solver::SLICE;
/// Enough of an unreadable puzzle to find it by.
const LONGEST_ECHO: usize = 200;

type Search = Box<dyn Fn(&Puzzle) -> Solution<Move>>;

/// Marks answers, and solves each puzzle only once.
pub struct Marker {
    counting: Counting,
    split: Splitter,
    search: Search,
    solved: HashMap<String, Solution<Move>>,
}

/// What an answer comes to, before par is known.
struct Reading {
    verdict: Verdict,
    game: Option<Game>,
    remarks: Vec<String>,
}

impl Reading {
    fn unplayed(verdict: Verdict, remark: impl ToString) -> Self {
        Self { verdict, game: None, remarks: vec![remark.to_string()] }
    }

    fn played(game: Result<Game>) -> Self {
        let game = match game {
            Ok(game) => game,
            Err(reason) => return Self::unplayed(Verdict::Unreadable, reason),
        };
        let verdict = if game.is_solved() { Verdict::Solved } else { Verdict::NotSolved };
        Self { verdict, game: Some(game), remarks: Vec::new() }
    }
}

impl Marker {
    /// A marker for answers whose word positions count this way. A link's always count from 1.
    pub fn new(counting: Counting, split: Splitter) -> Self {
        Self::with_memory(counting, split, DEFAULT_MEMORY)
    }

    /// The same, with a budget of `memory` bytes for each search.
    pub fn with_memory(counting: Counting, split: Splitter, memory: usize) -> Self {
        Self::with_search(counting, split, move |puzzle| {
            let mut solver = Solver::with_memory(puzzle, memory);
            solver.step(WORK);
            solver.best()
        })
    }

    /// The same, with another way to search for par.
    pub fn with_search(
        counting: Counting,
        split: Splitter,
        search: impl Fn(&Puzzle) -> Solution<Move> + 'static,
    ) -> Self {
        Self { counting, split, search: Box::new(search), solved: HashMap::new() }
    }

    /// Marks one answer. Whatever is wrong with it ends up in its mark.
    pub fn mark(&mut self, answer: &Answer) -> Mark {
        let (puzzle, Reading { verdict, game, remarks }) = self.read(answer);
        let mut best = puzzle.as_ref().map(|puzzle| self.best(puzzle));
        if let (Some(best), Some(won)) = (&mut best, game.as_ref().filter(|game| game.is_solved()))
        {
            best.offer(won.played().to_vec());
        }
        let as_written = || printable(trim(&answer.puzzle), LONGEST_ECHO);
        Mark {
            name: answer.name.clone(),
            puzzle: puzzle.map_or_else(as_written, |puzzle| puzzle.to_string()),
            verdict,
            moves: game.as_ref().map(|game| game.played().len()),
            par: best.as_ref().and_then(Solution::par),
            game,
            best,
            remarks,
        }
    }

    /// The index of the first move that got no nearer the goal, if that can be proved.
    pub fn first_lost_move(&self, mark: &Mark) -> Option<usize> {
        let (mut game, par) = (mark.game.clone()?, mark.par?);
        let played = game.played().len();
        if mark.over_par() == Some(0) {
            return None;
        }
        // A move gains at most one, so ground once lost stays lost, and halving finds where.
        let (mut on_course, mut astray) = (0, played.min(par) + 1);
        while on_course + 1 < astray {
            let middle = on_course.midpoint(astray);
            game.go_to(middle).ok()?;
            match (self.search)(game.position()) {
                best if best.moves.len() <= par - middle => on_course = middle,
                best if best.lower_bound > par - middle => astray = middle,
                _ => return None,
            }
        }
        (on_course < played).then_some(on_course)
    }

    fn best(&mut self, puzzle: &Puzzle) -> Solution<Move> {
        self.solved.entry(puzzle.to_string()).or_insert_with(|| (self.search)(puzzle)).clone()
    }

    fn read(&self, row: &Answer) -> (Option<Puzzle>, Reading) {
        let unreadable = |remark: String| (None, Reading::unplayed(Verdict::Unreadable, remark));
        if row.overflows {
            return unreadable(Error::TooManyCells.to_string());
        }
        let puzzle = (!is_blank(&row.puzzle)).then(|| read_puzzle(&row.puzzle, self.split));
        let puzzle = match puzzle.transpose() {
            Ok(puzzle) => puzzle,
            Err(reason) => return unreadable(format!("The puzzle cannot be read. {reason}")),
        };
        match (puzzle, find_link(&row.answer)) {
            (puzzle, Some(start)) => self.read_replay(puzzle, &row.answer[start..]),
            (Some(puzzle), None) => (Some(puzzle.clone()), self.read_moves(&puzzle, &row.answer)),
            (None, None) if is_blank(&row.answer) => {
                (None, Reading { verdict: Verdict::Missing, game: None, remarks: Vec::new() })
            }
            (None, None) => unreadable(format!(
                "There is no puzzle, and \"{}\" is not a replay link.",
                excerpt(trim(&row.answer))
            )),
        }
    }

    fn read_replay(&self, set: Option<Puzzle>, text: &str) -> (Option<Puzzle>, Reading) {
        let (link, text) = match read_link(text, self.split) {
            Ok(read) => read,
            Err(reason) => return (set, Reading::unplayed(Verdict::Unreadable, reason)),
        };
        let reading = if set.as_ref().is_some_and(|set| !is_same(set, &link.puzzle)) {
            let remark = format!("The link is for another puzzle, {}.", link.puzzle);
            Reading::unplayed(Verdict::NotSolved, remark)
        } else if link.moves.is_empty() {
            Reading::unplayed(Verdict::Missing, "The link opens the puzzle, but holds no moves.")
        } else {
            let mut reading = Reading::played(Game::with_moves(link.puzzle.clone(), &link.moves));
            if parameter(text, "helped").is_ok_and(|helped| helped.as_deref() == Some("yes")) {
                reading.remarks.push("The link says that help was used.".into());
            }
            reading
        };
        (set.or(Some(link.puzzle)), reading)
    }

    fn read_moves(&self, puzzle: &Puzzle, text: &str) -> Reading {
        let play = |counting| {
            Game::with_moves(puzzle.clone(), &puzzle.parse_counted_moves(text, counting)?)
        };
        if !puzzle.is_solved() && puzzle.parse_moves(text).is_ok_and(|moves| moves.is_empty()) {
            return match is_blank(text) {
                true => Reading { verdict: Verdict::Missing, game: None, remarks: Vec::new() },
                false => Reading::unplayed(
                    Verdict::Unreadable,
                    format!("\"{}\" holds no moves.", excerpt(trim(text))),
                ),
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

/// One puzzle may be spelled in two ways.
fn is_same(one: &Puzzle, other: &Puzzle) -> bool {
    match (one, other) {
        (Puzzle::Word(one), Puzzle::Word(other)) => {
            one.letters() == other.letters() && one.goal() == other.goal()
        }
        _ => one == other,
    }
}
