//! One answer to one puzzle, as it was read. Par is not known yet.

use crate::class::homework::{Try, WrongRow};
use crate::message::{Message, message};
use crate::play::game::Game;
use crate::puzzle::{Move, Puzzle, PuzzleKind};

/// What became of an answer. The verdicts are ordered from the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Its moves end at the goal.
    Solved,
    /// It was read, and does not solve its puzzle.
    NotSolved,
    /// It, or its puzzle, could not be read. It may yet be right.
    Unreadable,
    /// Nothing was handed in.
    #[default]
    Missing,
}

impl Verdict {
    /// The name used in CSV and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::NotSolved => "not_solved",
            Self::Unreadable => "unreadable",
            Self::Missing => "missing",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub puzzle: Option<Puzzle>,
    /// What was written for the puzzle, if that could not be read.
    pub unread_puzzle: String,
    pub verdict: Verdict,
    /// The moves that were played, as far as any row that is wrong.
    pub moves: Option<Vec<Move>>,
    pub helped: bool,
    pub wrong_row: Option<WrongRow>,
    /// Whether its link is for another puzzle than the pupil's own.
    pub is_for_other_puzzle: bool,
    /// Whether it is only words with no puzzle, such as the reply to another question of a quiz.
    pub is_prose: bool,
    pub notes: Vec<Message>,
}

impl Answer {
    pub fn unplayed(verdict: Verdict, note: impl Into<Message>) -> Self {
        Self { verdict, notes: vec![note.into()], ..Self::default() }
    }

    pub fn unreadable(note: impl Into<Message>) -> Self {
        Self::unplayed(Verdict::Unreadable, note)
    }

    pub fn played(puzzle: &Puzzle, moves: &[Move]) -> Self {
        let answer = match Game::with_moves(puzzle.clone(), moves) {
            Ok(game) => Self {
                verdict: if game.is_solved() { Verdict::Solved } else { Verdict::NotSolved },
                moves: Some(game.played().into()),
                ..Self::default()
            },
            Err(reason) => Self::unreadable(reason),
        };
        answer.at(Some(puzzle))
    }

    /// A replay, or one puzzle of a hand-in. `own` is the puzzle that the pupil was given.
    pub fn of_try(one: &Try, own: Option<&Puzzle>) -> Self {
        if own.is_some_and(|own| !is_same(own, &one.puzzle)) {
            let note = message!("note-other-puzzle", puzzle = one.puzzle.to_string());
            let answer = Self::unplayed(Verdict::NotSolved, note);
            return Self { is_for_other_puzzle: true, ..answer }.at(own);
        }
        let puzzle = own.unwrap_or(&one.puzzle);
        if one.moves.is_empty() {
            return Self::default().at(Some(puzzle));
        }
        let mut answer = Self { helped: one.helped, ..Self::played(puzzle, &one.moves) };
        answer.notes.extend(one.helped.then(|| message!("note-helped")));
        answer
    }

    /// The same answer, to this puzzle if there is one.
    pub fn at(self, puzzle: Option<&Puzzle>) -> Self {
        Self { puzzle: puzzle.cloned().or(self.puzzle), ..self }
    }

    pub fn move_count(&self) -> Option<usize> {
        self.moves.as_ref().map(Vec::len)
    }

    pub fn solved_in(&self) -> Option<usize> {
        self.move_count().filter(|_| self.verdict == Verdict::Solved)
    }

    /// Orders the answers to one puzzle from the best. A shorter solution never has fewer stars,
    /// so par is not needed. The moves and the notes break ties, so that the table's order cannot.
    pub fn rank(&self) -> impl Ord + use<> {
        let moves = self.moves.as_deref().map(Move::write_all);
        let notes: Vec<_> = self.notes.iter().map(|note| note.code).collect();
        (self.verdict, self.solved_in(), self.helped, self.is_prose, moves.is_none(), moves, notes)
    }

    pub fn game(&self) -> Option<Game> {
        Game::with_moves(self.puzzle.clone()?, self.moves.as_ref()?).ok()
    }

    /// Says where the moves stop if that is not at the goal, and whether they went past it.
    pub fn notes_on_ending(&self) -> Vec<Message> {
        let Some(game) = self.game().filter(|_| self.wrong_row.is_none()) else {
            return Vec::new();
        };
        let reaches = || message!("note-reaches", row = row_of(game.position()));
        let passes = early_win(&game).map(|moves| message!("note-passes-goal", moves = moves));
        (!game.is_solved()).then(reaches).into_iter().chain(passes).collect()
    }
}

/// After how many moves a game was solved, if more moves follow.
fn early_win(game: &Game) -> Option<usize> {
    let mut replay = Game::new(game.start().clone());
    replay.play_until_solved(game.played()).ok()?;
    Some(replay.played().len()).filter(|&moves| 0 < moves && moves < game.played().len())
}

/// A position as a person writes it, without its goal.
pub fn row_of(position: &Puzzle) -> String {
    position.tiles().join(if position.kind() == PuzzleKind::Numbers { " " } else { "" })
}

/// One puzzle may be spelled in two ways.
pub fn is_same(one: &Puzzle, other: &Puzzle) -> bool {
    match (one, other) {
        (Puzzle::Word(one), Puzzle::Word(other)) => {
            one.letters() == other.letters() && one.goal() == other.goal()
        }
        _ => one == other,
    }
}
