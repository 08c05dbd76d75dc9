//! Works out the key to sheets that were handed out, from a link or from the puzzles on a sheet.

use super::assignment::PupilWork;
use super::homework::{Dealer, Homework};
use super::import::read_puzzle;
use super::import::table::is_blank;
use crate::message::{Message, message};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;

/// A sheet has no more than this many, and each may take a second.
const MOST_PUZZLES: usize = 40;

/// The title, and each pupil's puzzles with their solutions. With `names`, any of a homework's links gives
/// the whole class.
pub fn find_key(
    text: &str,
    names: &[String],
    search: impl Fn(&Puzzle) -> Solution<Move>,
) -> Result<(String, Vec<PupilWork>), Message> {
    let work = |name: String, puzzles: Vec<Puzzle>| -> Result<_, Message> {
        let with_key = |puzzle: Puzzle| match search(&puzzle) {
            best if best.is_optimal() => Ok((puzzle, best.moves)),
            _ => Err(message!("lost-key-unproved", puzzle = puzzle.to_string())),
        };
        let puzzles = puzzles.into_iter().map(with_key).collect::<Result<_, _>>()?;
        Ok(PupilWork { name, link: String::new(), puzzles })
    };
    if !Homework::appears_in(text) {
        let lines: Vec<_> = text.lines().filter(|line| !is_blank(line)).collect();
        if !(1..=MOST_PUZZLES).contains(&lines.len()) {
            return Err(message!("lost-key-count", most = MOST_PUZZLES));
        }
        let puzzles = lines.into_iter().map(read_puzzle).collect::<Result<_, _>>()?;
        return Ok((String::new(), vec![work(String::new(), puzzles)?]));
    }
    let homework = Homework::parse(text.trim())?;
    let dealer = Dealer::new(&homework)?;
    let own = homework.pupil().filter(|&number| number > names.len());
    let numbers = own.map_or(1..=names.len(), |number| number..=number);
    if numbers.is_empty() {
        return Err(message!("lost-key-needs-names"));
    }
    let deal = |number: usize| {
        let name = names.get(number - 1).cloned().unwrap_or_else(|| format!("#{number}"));
        work(name, dealer.deal_to_listed(number)?)
    };
    Ok((homework.title().into(), numbers.map(deal).collect::<Result<_, _>>()?))
}
