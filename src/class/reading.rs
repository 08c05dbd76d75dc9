//! What an answer comes to, before par is known.

use super::answers::{Answer, replays_in};
use super::cell::{find_link, read_link, read_puzzle, split_at_links};
use super::content::is_unanswered;
use super::homework::{Dealer, HandIn, Homework, HomeworkError};
use super::mark::{Verdict, row_of};
use super::remark::Remark;
use super::rows::{self, Followed};
use super::table::is_blank;
use crate::error::{Error, Result};
use crate::numbers::Reversal;
use crate::play::game::Game;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::text::move_list::MoveList;
use crate::text::{excerpt, trim};
use crate::words::Counting;

pub struct Reading {
    pub verdict: Verdict,
    pub game: Option<Game>,
    pub remarks: Vec<Remark>,
    /// Whether the game is only the start of the answer, as far as a row that is wrong.
    pub is_broken_off: bool,
}

impl Reading {
    const MISSING: Self =
        Self { verdict: Verdict::Missing, game: None, remarks: Vec::new(), is_broken_off: false };

    fn unplayed(verdict: Verdict, remark: impl Into<Remark>) -> Self {
        Self { verdict, remarks: vec![remark.into()], ..Self::MISSING }
    }

    fn unreadable(remark: impl Into<Remark>) -> Self {
        Self::unplayed(Verdict::Unreadable, remark)
    }

    fn played(game: Result<Game>) -> Self {
        let game = match game {
            Ok(game) => game,
            Err(reason) => return Self::unreadable(reason),
        };
        let verdict = if game.is_solved() { Verdict::Solved } else { Verdict::NotSolved };
        Self { verdict, game: Some(game), ..Self::MISSING }
    }

    fn of_rows(rows: Result<Followed, Vec<Remark>>) -> Self {
        match rows {
            Err(remarks) => Self { verdict: Verdict::Unreadable, remarks, ..Self::MISSING },
            Ok(Followed { game, fault }) if fault.is_empty() => Self::played(Ok(game)),
            Ok(Followed { game, fault }) => Self {
                verdict: Verdict::NotSolved,
                game: Some(game).filter(|game| !game.is_solved()),
                remarks: fault,
                is_broken_off: true,
            },
        }
    }

    /// Where an answer that was played to its end stops, and whether it went past the goal.
    pub fn course(&self) -> Vec<Remark> {
        let Some(game) = self.game.as_ref().filter(|_| !self.is_broken_off) else {
            return Vec::new();
        };
        let reached = (!game.is_solved()).then(|| Remark::Reaches(row_of(game.position())));
        reached.into_iter().chain(early_win(game).map(Remark::PassesGoal)).collect()
    }
}

/// After how many moves a game was solved, if more moves follow.
fn early_win(game: &Game) -> Option<usize> {
    let mut replay = Game::new(game.start().clone());
    replay.play_until_solved(game.played()).ok()?;
    Some(replay.played().len()).filter(|&moves| 0 < moves && moves < game.played().len())
}

pub struct Reader {
    counting: Counting,
    /// The homework that was last dealt, and the link and puzzles of its last pupil.
    dealer: Option<(Homework, Dealer)>,
    dealt: (String, Vec<Puzzle>),
}

impl Reader {
    pub fn new(counting: Counting) -> Self {
        Self { counting, dealer: None, dealt: Default::default() }
    }

    /// A row's puzzle, if it has one, and what its answer does to it.
    pub fn read(&mut self, row: &Answer) -> (Option<Puzzle>, Reading) {
        if row.overflows {
            return (None, Reading::unreadable(Error::TooManyCells));
        }
        let set = match self.puzzle_set(row) {
            Ok(set) => set,
            Err(reason) => {
                let mut reading = Reading::unreadable(Remark::BadPuzzle);
                reading.remarks.push(reason);
                return (None, reading);
            }
        };
        if let Some(fault) = &row.fault {
            return (set, Reading::unreadable(fault.clone()));
        }
        let (puzzle, mut reading) = self.read_cell(set.clone(), &row.answer);
        if row.is_from_hand_in {
            // A hand-in holds even the puzzles that were never opened.
            reading.remarks.retain(|remark| *remark != Remark::LinkWithoutMoves);
        }
        if reading.verdict != Verdict::NotSolved || reading.game.is_none() {
            return (puzzle, reading);
        }
        // Half of a right answer must not count as a wrong one.
        let whole = || self.read_cell(set, &format!("{},{}", row.answer, row.unheaded)).1;
        let reading = if !row.unheaded.is_empty() && whole().verdict == Verdict::Solved {
            Reading::unreadable(Remark::Spilled)
        } else if ["…", "..."].iter().any(|dots| trim(&row.answer).ends_with(dots)) {
            Reading::unreadable(Remark::CutOff)
        } else {
            reading
        };
        (puzzle, reading)
    }

    fn puzzle_set(&mut self, row: &Answer) -> Result<Option<Puzzle>, Remark> {
        if is_unanswered(&row.puzzle) {
            Ok(None)
        } else if Homework::appears_in(&row.puzzle) {
            Ok(self.dealt_by(&row.puzzle)?.get(row.place).cloned())
        } else {
            Ok(Some(read_puzzle(&row.puzzle)?))
        }
    }

    /// The puzzles of a pupil's own homework link. The link of a whole class has none.
    fn dealt_by(&mut self, link: &str) -> Result<&[Puzzle], HomeworkError> {
        if self.dealt.0 != link {
            let homework = Homework::parse(link)?;
            let Some(pupil) = homework.pupil() else { return Ok(&[]) };
            let shared = homework.for_pupil(1);
            let dealer = match self.dealer.take().filter(|(known, _)| *known == shared) {
                Some((_, dealer)) => dealer,
                None => Dealer::new(&shared)?,
            };
            self.dealt = (link.into(), dealer.deal_to_listed(pupil)?);
            self.dealer = Some((shared, dealer));
        }
        Ok(&self.dealt.1)
    }

    fn read_cell(&self, set: Option<Puzzle>, text: &str) -> (Option<Puzzle>, Reading) {
        let text = if is_unanswered(text) { "" } else { text };
        match set {
            set if find_link(text).is_some() => self.read_links(set, text),
            Some(puzzle) => (Some(puzzle.clone()), self.read_moves(&puzzle, text)),
            None if text.is_empty() => (None, Reading::MISSING),
            None => match rows::follow(None, text, self.counting) {
                Some(rows) => {
                    let start = rows.as_ref().ok().map(|rows| rows.game.start().clone());
                    (start, Reading::of_rows(rows))
                }
                None => (None, Reading::unreadable(Remark::NoPuzzle(quoted(text)))),
            },
        }
    }

    /// Beside the answer may stand the link that was handed out, which has no moves.
    fn read_links(&self, set: Option<Puzzle>, text: &str) -> (Option<Puzzle>, Reading) {
        let (mut links, mut first_error) = (Vec::new(), None);
        for piece in split_at_links(text) {
            match read_link(piece) {
                _ if HandIn::appears_in(piece) => return self.read_hand_in(set, piece),
                _ if Homework::appears_in(piece) => {}
                Ok(read) => links.push(read),
                Err(reason) => first_error = first_error.or(Some(reason)),
            }
        }
        let mut replays = links.iter().filter(|link| !link.moves.is_empty());
        let link = match (replays.next(), first_error, links.first()) {
            (Some(replay), ..) => replay,
            (None, Some(reason), _) => return (set, Reading::unreadable(reason)),
            (None, None, Some(first)) => first,
            (None, None, None) => {
                return (set, Reading::unplayed(Verdict::Missing, Remark::HomeworkLink));
            }
        };
        let handed_out = || links.iter().filter(|link| link.moves.is_empty());
        let own =
            handed_out().find(|own| is_same(&own.puzzle, &link.puzzle)).or(handed_out().next());
        let set = set.or(own.map(|own| own.puzzle.clone()));
        let reading =
            if replays.any(|other| (&other.puzzle, &other.moves) != (&link.puzzle, &link.moves)) {
                Reading::unreadable(Remark::TwoReplays)
            } else if set.as_ref().is_some_and(|set| !is_same(set, &link.puzzle)) {
                Reading::unplayed(Verdict::NotSolved, Remark::OtherPuzzle(link.puzzle.to_string()))
            } else if link.moves.is_empty() {
                self.read_beside_link(&link.puzzle, text)
            } else {
                read_replay(link)
            };
        (set.or(Some(link.puzzle.clone())), reading)
    }

    /// A table gives each puzzle of a hand-in a row. Here one puzzle is asked about.
    fn read_hand_in(&self, set: Option<Puzzle>, text: &str) -> (Option<Puzzle>, Reading) {
        let replays = match replays_in(text) {
            Ok(replays) => replays,
            Err(reason) => return (set, Reading::unreadable(reason)),
        };
        let is_asked = |link: &&String| {
            Link::parse(link)
                .is_ok_and(|link| set.as_ref().is_none_or(|set| is_same(set, &link.puzzle)))
        };
        match replays.links.iter().flatten().find(is_asked) {
            Some(link) => self.read_links(set, link),
            None if replays.id.is_none() => (set, Reading::unreadable(HomeworkError::Damaged)),
            None => (set, Reading::unplayed(Verdict::NotSolved, Remark::NotInHandIn)),
        }
    }

    fn read_beside_link(&self, puzzle: &Puzzle, text: &str) -> Reading {
        let is_beside = |word: &&str| find_link(word).is_none();
        let beside: String = text.split_inclusive(char::is_whitespace).filter(is_beside).collect();
        match self.read_moves(puzzle, &beside) {
            reading if reading.verdict == Verdict::Solved => reading,
            _ if is_blank(&beside) => Reading::unplayed(Verdict::Missing, Remark::LinkWithoutMoves),
            _ => Reading::unreadable(Remark::NoSolutionBesideLink(quoted(&beside))),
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
                false => Reading::unreadable(Remark::NoMoves(quoted(text))),
            };
        }
        let read = |counting| match play(counting) {
            Err(reason) => rows::follow(Some(puzzle), text, counting)
                .map_or_else(|| Reading::unreadable(reason), Reading::of_rows),
            game => Reading::played(game),
        };
        let mut reading = read(self.counting);
        let other = Counting::from_zero_if(self.counting == Counting::FromOne);
        let may_be_miscounted =
            puzzle.kind() == PuzzleKind::Word && reading.verdict != Verdict::Solved;
        if may_be_miscounted && read(other).verdict == Verdict::Solved {
            reading.remarks.push(Remark::OtherCounting(other.first()));
        }
        reading
    }
}

fn quoted(text: &str) -> String {
    excerpt(&trim(text).split_whitespace().take(30).collect::<Vec<_>>().join(" "))
}

fn read_replay(link: &Link) -> Reading {
    let mut reading = Reading::played(Game::with_moves(link.puzzle.clone(), &link.moves));
    if link.helped == Some(true) {
        reading.remarks.push(Remark::Helped);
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
