//! Dealing each pupil's puzzles.

use super::{Homework, HomeworkError, Material, Task};
use crate::deal::{board_at_par, own_word_at_par, scramble_at_par};
use crate::limits::{LISTED_LENGTHS, MAX_PAGE_TILES, MIN_TILES};
use crate::numbers::{Board, Census};
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::words::{Lexicon, Scramble};
use std::collections::BTreeMap;

/// For words of 4 to 10 letters, the highest par that a phone deals in a moment.
const QUICK_WORD_PARS: [usize; 7] = [2, 2, 3, 3, 4, 4, 5];
const QUICK_OWN_WORD_PAR: usize = 4;
const MOST_RETRIES: usize = 20;

/// Deals a homework. What it deals rests on the homework's id and the pupil alone.
#[derive(Debug)]
pub struct Dealer {
    homework: Homework,
    lexicon: Lexicon,
    /// Every board of each small size and par that is asked for.
    boards: BTreeMap<(usize, usize), Vec<Board>>,
}

/// Whose puzzles are dealt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pupil {
    Listed(usize),
    Seeded(u32),
}

impl Dealer {
    /// Refuses a size or a par that cannot be dealt to every pupil in a moment.
    pub fn new(homework: &Homework) -> Result<Self, HomeworkError> {
        let tasks = homework.tasks();
        tasks.iter().zip(1..).try_for_each(|(&task, number)| check(task, number))?;
        for (index, task) in tasks.iter().enumerate() {
            // There are three boards at par 1 and six at par 2, and a search for more would be long.
            let alike = tasks[..=index].iter().filter(|other| *other == task).count();
            if task.kind() == PuzzleKind::Numbers && task.par <= 2 && alike > 3 * task.par {
                return Err(HomeworkError::CannotDeal(index + 1));
            }
        }
        let mut boards = BTreeMap::new();
        for size in MIN_TILES..=Census::MAX_SIZE {
            let of_size = || tasks.iter().filter(|task| task.material == Material::Tiles(size));
            let Some(highest) = of_size().map(|task| task.par).max() else { continue };
            let mut census = Census::new(size).expect("the size is within a census");
            while census.par() < highest && census.advance() {
                if of_size().any(|task| task.par == census.par()) {
                    boards.insert((size, census.par()), census.boards());
                }
            }
        }
        let lexicon = Lexicon::of(homework.list()).or(Err(HomeworkError::WordListMissing))?;
        Ok(Self { homework: homework.clone(), lexicon, boards })
    }

    /// A pupil's puzzles. `seed` is any number that the pupil's device
    /// keeps. A pupil's own link from a class list deals the same whatever the seed.
    pub fn deal(&self, seed: u32) -> Result<Vec<Puzzle>, HomeworkError> {
        self.deal_to(self.homework.pupil().map_or(Pupil::Seeded(seed), Pupil::Listed))
    }

    /// The puzzles of the pupil at this place in a class list, counted from 1.
    pub fn deal_to_listed(&self, number: usize) -> Result<Vec<Puzzle>, HomeworkError> {
        self.deal_to(Pupil::Listed(number))
    }

    fn deal_to(&self, pupil: Pupil) -> Result<Vec<Puzzle>, HomeworkError> {
        let mut dealt = Vec::new();
        for index in 0..self.homework.tasks().len() {
            let random = &mut self.random(index, pupil);
            let mut search = || self.search(index, pupil, &dealt, random);
            let puzzle = match search() {
                Some(puzzle) => puzzle,
                None if pupil == Pupil::Listed(1) => {
                    return Err(HomeworkError::CannotDeal(index + 1));
                }
                // A rare par may escape one search. The teacher's page has dealt the first pupil's
                // puzzles, so that puzzle shows that there is one to find, and is the last resort.
                None => {
                    let first_pupils = self.deal_to(Pupil::Listed(1))?.swap_remove(index);
                    (0..MOST_RETRIES).find_map(|_| search()).unwrap_or(first_pupils)
                }
            };
            dealt.push(puzzle);
        }
        Ok(dealt)
    }

    /// Looks for the puzzle of one task, which must differ from those that the pupil has been dealt.
    fn search(
        &self,
        index: usize,
        pupil: Pupil,
        dealt: &[Puzzle],
        random: &mut Random,
    ) -> Option<Puzzle> {
        let Task { material, par } = self.homework.tasks()[index];
        let is_new = |puzzle: &Puzzle| dealt.iter().all(|other| other != puzzle);
        let is_used = |goal: &str| {
            let spells = |word: &Scramble| word.goal().concat() == goal;
            dealt.iter().any(|other| matches!(other, Puzzle::Word(word) if spells(word)))
        };
        let puzzle = match material {
            Material::Tiles(size) if size <= Census::MAX_SIZE => {
                self.draw(&self.boards[&(size, par)], index, pupil).find(is_new)
            }
            Material::Tiles(size) => {
                let goal = Board::sorted(size).expect("the size was checked");
                board_at_par(&goal, par, is_new, random)
            }
            Material::Letters(length) => {
                let mut words = self.lexicon.of_length(length).unwrap_or_default();
                words.retain(|word| !is_used(word));
                scramble_at_par(self.lexicon, &words, par, is_new, random)
            }
            Material::OwnWord => {
                let long_enough = |word: &&Scramble| highest_conceivable_par(word) >= par;
                let mut words: Vec<_> = self.homework.words().iter().filter(long_enough).collect();
                random.shuffle(&mut words);
                words.sort_by_key(|word| is_used(&word.goal().concat()));
                own_word_at_par(words.into_iter().cycle(), par, is_new, random)
            }
        };
        puzzle.filter(|puzzle| !puzzle.is_solved())
    }

    /// The boards, from the pupil's own on. A class list goes through them all before any repeats.
    fn draw(&self, boards: &[Board], task: usize, pupil: Pupil) -> impl Iterator<Item = Puzzle> {
        let first = match pupil {
            Pupil::Seeded(_) => self.random(task, pupil).below(boards.len()),
            Pupil::Listed(number) => {
                let place = number.saturating_sub(1);
                let mut order: Vec<_> = (0..boards.len()).collect();
                self.random(task, Pupil::Listed(place / boards.len())).shuffle(&mut order);
                order[place % boards.len()]
            }
        };
        boards[first..].iter().chain(&boards[..first]).cloned().map(Puzzle::Numbers)
    }

    fn random(&self, task: usize, pupil: Pupil) -> Random {
        let (is_listed, number) = match pupil {
            Pupil::Listed(number) => (1, number as u64),
            Pupil::Seeded(seed) => (0, u64::from(seed)),
        };
        // 27 bits of id, 4 of task, 1 for the kind of pupil and 32 for the pupil.
        let id = u64::from(self.homework.id().0);
        Random::new(id << 37 | (task as u64) << 33 | is_listed << 32 | number)
    }
}

/// The commonest letter can stay where it is, and one insert places each of the others.
fn highest_conceivable_par(word: &Scramble) -> usize {
    let copies = |letter| word.goal().iter().filter(|other| *other == letter).count();
    word.goal().len() - word.goal().iter().map(copies).max().unwrap_or(0)
}

fn check(Task { material, par }: Task, number: usize) -> Result<(), HomeworkError> {
    /// The highest par of 3 to 10 tiles.
    const HIGHEST_PARS: [usize; 8] = [3, 6, 7, 11, 16, 28, 28, 36];
    let within = |size: usize, least: usize, most: usize| match (least..=most).contains(&size) {
        true => Ok(size - least),
        false => Err(HomeworkError::Size { number, least, most }),
    };
    let most = match material {
        Material::Tiles(size) => {
            let known = HIGHEST_PARS.get(within(size, MIN_TILES, MAX_PAGE_TILES)?);
            // A little under the par of an average shuffle.
            known.copied().unwrap_or(size * (size + 1) / 4)
        }
        Material::Letters(length) => {
            QUICK_WORD_PARS[within(length, *LISTED_LENGTHS.start(), *LISTED_LENGTHS.end())?]
        }
        Material::OwnWord => QUICK_OWN_WORD_PAR,
    };
    if (1..=most).contains(&par) { Ok(()) } else { Err(HomeworkError::Par { number, most }) }
}
