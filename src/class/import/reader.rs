//! Reads the text of one answer: moves, rows, a replay link or a hand-in.

use super::answer::{Answer, Verdict, is_same};
use super::cell::{find_link, read_link, split_at_links};
use super::content::is_unanswered;
use super::hand_ins::{find_hand_ins, holds_hand_in};
use super::rows;
use super::table::is_blank;
use crate::class::homework::{Homework, HomeworkError, Place, Try};
use crate::message::message;
use crate::numbers::Reversal;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::text::move_list::MoveList;
use crate::text::{excerpt, trim};
use crate::words::Counting;

impl Answer {
    /// `own` is the puzzle that the pupil was given. A link or rows of numbers need none.
    pub fn read(own: Option<&Puzzle>, text: &str, counting: Counting) -> Self {
        let answer = match own {
            _ if is_unanswered(text) => {
                own.map_or_else(Self::default, |own| read_moves(own, "", counting))
            }
            Some(own) if holds_hand_in(text) => read_from_hand_ins(own, text),
            _ if find_link(text).is_some() => read_links(own, text, counting),
            Some(own) => read_moves(own, text, counting),
            None => rows::follow(None, text, counting).unwrap_or_else(|| Self {
                is_prose: true,
                ..Self::unreadable(message!("note-no-puzzle", text = quoted(text)))
            }),
        };
        // Half of a right answer must not count as a wrong one.
        if answer.stops_short() && ["…", "..."].iter().any(|dots| trim(text).ends_with(dots)) {
            return Self::unreadable(message!("note-cut-off")).at(answer.puzzle.as_ref()).at(own);
        }
        answer.at(own)
    }

    /// Whether it has moves, and they do not reach the goal.
    pub(super) fn stops_short(&self) -> bool {
        self.verdict == Verdict::NotSolved && self.moves.is_some()
    }
}

/// The best try at one puzzle, in the hand-ins that a text holds.
fn read_from_hand_ins(own: &Puzzle, text: &str) -> Answer {
    let answers = find_hand_ins(text).into_iter().map(|found| {
        let hand_in = match found {
            Ok(hand_in) => hand_in,
            Err(reason) => return Answer::unreadable(reason),
        };
        let at_own = hand_in.places.iter().find_map(|place| match place {
            Place::Try(one) if is_same(own, &one.puzzle) => Some(one),
            _ => None,
        });
        match at_own {
            Some(one) => Answer::of_try(one, Some(own)),
            None if hand_in.id.is_none() => Answer::unreadable(HomeworkError::Damaged),
            None => Answer::unplayed(Verdict::NotSolved, message!("note-not-in-hand-in")),
        }
    });
    answers.min_by_key(Answer::rank).unwrap_or_default()
}

/// Beside the replay may stand the link that was handed out, which has no moves.
fn read_links(own: Option<&Puzzle>, text: &str, counting: Counting) -> Answer {
    let pieces = split_at_links(text).filter(|piece| !Homework::appears_in(piece));
    let read: Vec<_> = pieces.map(read_link).collect();
    let (replays, handed_out): (Vec<_>, Vec<_>) =
        read.iter().flatten().partition(|link| !link.moves.is_empty());
    let error = read.iter().find_map(|link| link.as_ref().err());
    let link = match (replays.first(), error, handed_out.first()) {
        (Some(link), ..) | (None, None, Some(link)) => link,
        (None, Some(reason), _) => return Answer::unreadable(reason.clone()),
        (None, None, None) => {
            return Answer::unplayed(Verdict::Missing, message!("note-homework-link"));
        }
    };
    let matching = handed_out.iter().find(|other| is_same(&other.puzzle, &link.puzzle));
    let own = own.or(matching.or(handed_out.first()).map(|link| &link.puzzle));
    let one = Try::new(link.puzzle.clone(), link.moves.clone(), link.helped == Some(true));
    let answer = Answer::of_try(&one, own);
    if replays.iter().any(|other| (&other.puzzle, &other.moves) != (&link.puzzle, &link.moves)) {
        Answer::unreadable(message!("note-two-replays")).at(answer.puzzle.as_ref())
    } else if answer.verdict == Verdict::Missing {
        read_beside_link(&link.puzzle, text, counting).at(answer.puzzle.as_ref())
    } else {
        answer
    }
}

fn read_beside_link(puzzle: &Puzzle, text: &str, counting: Counting) -> Answer {
    let is_beside = |word: &&str| find_link(word).is_none();
    let beside: String = text.split_inclusive(char::is_whitespace).filter(is_beside).collect();
    match read_moves(puzzle, &beside, counting) {
        answer if answer.verdict == Verdict::Solved => answer,
        _ if is_blank(&beside) => {
            Answer::unplayed(Verdict::Missing, message!("note-link-without-moves"))
        }
        _ => Answer::unreadable(message!("note-beside-link", text = quoted(&beside))),
    }
}

fn read_moves(puzzle: &Puzzle, text: &str, counting: Counting) -> Answer {
    if !puzzle.is_solved() && puzzle.parse_moves(text).is_ok_and(|moves| moves.is_empty()) {
        return match is_blank(text) {
            true => Answer::default(),
            false => Answer::unreadable(message!("note-no-moves", text = quoted(text))),
        };
    }
    let read = |counting| match puzzle.parse_counted_moves(text, counting) {
        Ok(moves) => Answer::played(puzzle, &without_echoes(moves, text)),
        Err(reason) => {
            rows::follow(Some(puzzle), text, counting).unwrap_or_else(|| Answer::unreadable(reason))
        }
    };
    let mut answer = read(counting);
    let other = Counting::from_zero_if(counting == Counting::FromOne);
    let may_be_miscounted = puzzle.kind() == PuzzleKind::Word && answer.verdict != Verdict::Solved;
    if may_be_miscounted && read(other).verdict == Verdict::Solved {
        answer.notes.push(message!("note-other-counting", first = other.first()));
    }
    answer
}

fn quoted(text: &str) -> String {
    excerpt(&trim(text).split_whitespace().take(30).collect::<Vec<_>>().join(" "))
}

/// In `S (center), A (left)`, each move is given by its key and again by its name. Nobody means
/// every move twice, since that leaves the row as it was.
fn without_echoes(moves: Vec<Move>, text: &str) -> Vec<Move> {
    let is_name = |item: &String| Reversal::key_for_name(item).is_some();
    let is_echoed = moves.len() == 2 * MoveList::new(text).filter(is_name).count()
        && moves.chunks(2).all(|pair| pair[0] == pair[1]);
    if is_echoed { moves.into_iter().step_by(2).collect() } else { moves }
}
