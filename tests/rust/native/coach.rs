//! The coach's reasons and the course's method, against a replay.

use crate::coach::parity::Parity;
use crate::coach::reason::{Gain, Reason};
use crate::coach::{self, Step};
use crate::numbers::{Board, Census, Reversal, Ring};
use crate::tests::native::puzzle;
use crate::words::{Scramble, Transformation};
use crate::{Error, Game, Move, Puzzle, PuzzleKind, Random, Solver, deal, play::levels, solve};
use std::collections::BTreeSet;

const CENTER: Move = Move::Numbers(Reversal::Center);

fn board(puzzle: &Puzzle) -> &Board {
    let Puzzle::Numbers(board) = puzzle else { panic!("{puzzle} is a word") };
    board
}

fn word(puzzle: &Puzzle) -> &Scramble {
    let Puzzle::Word(word) = puzzle else { panic!("{puzzle} is a board") };
    word
}

fn after(position: &Puzzle, moves: &[Move]) -> Puzzle {
    Game::with_moves(position.clone(), moves).unwrap().position().clone()
}

fn ends(position: &Puzzle) -> [u16; 2] {
    let tiles = board(position).tiles();
    [tiles[0], tiles[tiles.len() - 1]]
}

fn pairs_out_of_order(tiles: &[u16]) -> usize {
    let smaller_after = |at: usize| tiles[at..].iter().filter(|&&tile| tile < tiles[at]).count();
    (0..tiles.len()).map(smaller_after).sum()
}

/// Seeded puzzles with their solutions, `each` of every size.
fn solved(
    kind: PuzzleKind,
    sizes: impl Iterator<Item = usize>,
    each: usize,
) -> impl Iterator<Item = (Puzzle, Vec<Move>)> {
    let mut random = Random::new(11);
    sizes.flat_map(move |size| vec![size; each]).map(move |size| {
        let start = deal::random(kind, size, &mut random).unwrap();
        let moves = solve(&start, 100 * Solver::SLICE).moves;
        (start, moves)
    })
}

/// Every list of six moves on a few boards, most of which wander and solve nothing.
fn wanderings() -> impl Iterator<Item = (Puzzle, Vec<Move>)> {
    let moves = |code: usize| {
        (0..6).map(|digit| Move::Numbers(Reversal::ALL[code / 3_usize.pow(digit) % 3])).collect()
    };
    (["2 1 3", "3 1 2 4", "3 1 5 4 2"].into_iter())
        .flat_map(move |start| (0..729).map(move |code| (puzzle(start), moves(code))))
}

/// What moves do on the ring: the pairs swapped, the gap's net places, and the last ring.
fn on_the_ring(position: &Puzzle, moves: &[Move]) -> (Vec<[u16; 2]>, isize, Ring) {
    let (mut ring, mut swaps, mut places) = (Ring::new(board(position)), Vec::new(), 0);
    for step in moves {
        let Move::Numbers(reversal) = *step else { panic!("{step} is a word's move") };
        let (size, gap) = (ring.slots.len(), ring.gap);
        ring.play(reversal);
        match (ring.gap + size - gap) % size {
            0 => swaps.push([ring.slots[gap], ring.slots[(gap + size - 1) % size]]),
            1 => places += 1,
            _ => places -= 1,
        }
    }
    (swaps, places, ring)
}

/// The tiles that `tile` passes. Every swap must move it.
fn passed(tile: u16, swaps: &[[u16; 2]]) -> Vec<u16> {
    let other = |pair: &[u16; 2]| pair[1 - pair.iter().position(|&one| one == tile).unwrap()];
    swaps.iter().map(other).collect()
}

fn counts_up(ring: &[u16]) -> bool {
    ring.windows(2).all(|pair| pair[1] == pair[0] % ring.len() as u16 + 1)
}

fn check_step(position: &Puzzle, step: &Step) {
    let (swaps, _, _) = on_the_ring(position, &step.moves);
    let walking = step.moves.split(|&step| step == CENTER).next().unwrap();
    let walk = match &step.reason {
        Reason::Carry(carry) => {
            assert_eq!((step.tile(), &carry.past), (Some(carry.tile), &passed(carry.tile, &swaps)));
            carry.walk
        }
        Reason::Home(walk) | Reason::Walk(walk) => {
            assert!(swaps.is_empty() && step.tile().is_none());
            let is_home = matches!(step.reason, Reason::Home(_));
            assert_eq!(after(position, &step.moves).is_solved(), is_home);
            Some(*walk)
        }
        other => panic!("{other:?} is not for numbers"),
    };
    assert_eq!(walk.is_none(), walking.is_empty());
    let Some(walk) = walk else { return };
    assert_eq!(walk.places, on_the_ring(position, walking).1);
    assert_eq!(walk.between, ends(&after(position, walking)));
    if walk.long_way {
        let back = if walk.places > 0 { "AD" } else { "DA" };
        let places = position.size() - walk.places.unsigned_abs();
        let short_way = position.parse_moves(&back.repeat(places)[..places]).unwrap();
        let mut backwards = after(position, &short_way).tiles();
        backwards.reverse();
        assert!(places < walk.places.unsigned_abs());
        assert_eq!(backwards, after(position, walking).tiles());
    }
}

#[test]
fn every_step_of_a_board_is_true_of_its_replay() {
    for (start, moves) in solved(PuzzleKind::Numbers, 3..=30, 20).chain(wanderings()) {
        let steps = coach::steps(&start, &moves).unwrap();
        assert_eq!(steps.iter().flat_map(|step| step.moves.clone()).collect::<Vec<_>>(), moves);
        let mut position = start.clone();
        for step in &steps {
            assert!(!step.moves.is_empty());
            check_step(&position, step);
            position = after(&position, &step.moves);
        }

        assert!(steps[1..].iter().all(|step| step.direction.is_none()));
        assert_eq!(steps[0].direction.is_some(), position.is_solved());
        if let Some(direction) = steps[0].direction {
            assert_eq!(direction.as_read, counts_up(&on_the_ring(&start, &moves).2.slots));
            assert_eq!(direction.forced, start.size() % 4 == 0);
            let is_even = pairs_out_of_order(board(&start).tiles()).is_multiple_of(2);
            assert!(!direction.forced || direction.as_read == is_even, "{start}");
        }
    }
}

#[test]
fn a_solution_has_about_one_step_a_tile() {
    for size in [8, 12, 20] {
        let count =
            |(start, moves): (Puzzle, Vec<Move>)| coach::steps(&start, &moves).unwrap().len();
        let steps: usize = solved(PuzzleKind::Numbers, size..=size, 50).map(count).sum();
        assert!(steps <= 55 * size, "{steps} steps in 50 boards of {size}");
    }
}

#[test]
fn a_thousand_tiles_are_explained_in_short_sentences() {
    let start = deal::random(PuzzleKind::Numbers, 1000, &mut Random::new(1)).unwrap();
    let moves = solve(&start, 0).moves;
    let steps = coach::steps(&start, &moves).unwrap();
    assert_eq!(steps.iter().map(|step| step.moves.len()).sum::<usize>(), moves.len());
    assert!(steps.iter().all(|step| step.text().len() < 200));
}

/// The pairs of neighbours that a row shares with its goal, in either order.
fn shared_pairs(word: &Scramble) -> usize {
    let pairs = |row: &[String]| -> Vec<BTreeSet<String>> {
        row.windows(2).map(|pair| pair.iter().cloned().collect()).collect()
    };
    let (row, goal) = (pairs(word.letters()), pairs(word.goal()));
    let copies = |list: &[BTreeSet<String>], pair| list.iter().filter(|&one| one == pair).count();
    let kinds: BTreeSet<_> = goal.iter().collect();
    kinds.into_iter().map(|pair| copies(&row, pair).min(copies(&goal, pair))).sum()
}

#[test]
fn every_step_of_a_word_names_its_letters_and_its_true_gain() {
    let mut seen = BTreeSet::new();
    for (mut position, moves) in solved(PuzzleKind::Word, 4..=10, 30) {
        let steps = coach::steps(&position, &moves).unwrap();
        assert_eq!(steps.len(), moves.len());
        for (step, only) in steps.iter().zip(moves) {
            let (Reason::Change(change), Move::Word(Transformation { kind, i, j })) =
                (&step.reason, only)
            else {
                panic!("{step:?} is not for a word")
            };
            assert_eq!((&step.moves[..], change.kind, step.tile()), (&[only][..], kind, None));
            let row = position.tiles();
            for (letter, index) in change.letters.iter().zip([i, j]) {
                assert_eq!((&letter.text, letter.index), (&row[index], index));
                let repeats = row.concat().matches(&letter.text).count() > 1;
                assert_eq!(
                    step.text().contains(&format!("position {}:", index + 1))
                        || step.text().contains(&format!("position {} ", index + 1)),
                    repeats
                );
            }

            let next = after(&position, &[only]);
            let placed = |position| word(position).in_place().filter(|&is| is).count();
            let pairs = |position| shared_pairs(word(position));
            let (name, is_true) = match change.gain {
                Gain::Solves => ("solves", next.is_solved()),
                Gain::Places(more) => ("places", placed(&next) == placed(&position) + more),
                Gain::Joins(more) => ("joins", pairs(&next) == pairs(&position) + more),
                Gain::Prepares => (
                    "prepares",
                    placed(&next) <= placed(&position) && pairs(&next) <= pairs(&position),
                ),
                _ => ("nothing", false),
            };
            assert!(is_true, "{position}: {}", step.text());
            seen.insert(name);
            position = next;
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn steps_read_as_sentences() {
    let texts = |start: &str, moves: &str| -> Vec<String> {
        let steps =
            coach::steps(&puzzle(start), &puzzle(start).parse_moves(moves).unwrap()).unwrap();
        steps.iter().map(Step::text).collect()
    };
    assert_eq!(
        texts("4 2 3 8 7 6 5 1", "SASASDSAD"),
        [
            "An odd number of pairs is out of order, so the ring must run against the way the row \
             now reads. Carry the 1 past the 4 and the 2.",
            "Walk the gap 1 place, then carry the 3 past the 1 and the 2.",
            "Walk the gap home. It goes 2 places, to between the 8 and the 1."
        ]
    );
    assert!(texts("5 4 3 2 1", "ADADA")[0].ends_with("A whole lap turns the backwards row round."));
    assert_eq!(
        texts("mrxteee:extreme", "swap 1 6, insert 2 4"),
        [
            "Swap the m and the e at position 6: that puts 2 more letters in place.",
            "Insert the r after the t: that spells the word."
        ]
    );
    assert_eq!(
        texts("tenalp:planet", "swap 1 1, insert 1 6"),
        [
            "Leave the t where it is: that puts no more letters in place.",
            "Insert the t after the p: that puts 2 more letters in place."
        ]
    );
    let start = puzzle("mrxteee:extreme");
    let swap = start.parse_moves("swap 1 6").unwrap();
    assert!(
        coach::steps(&start, &swap).unwrap()[0]
            .counted_text(crate::words::Counting::FromZero)
            .contains("e at position 5")
    );
}

#[test]
fn moves_that_do_not_fit_the_puzzle_are_refused() {
    let swap = [Move::Word(Transformation::swap(0, 6))];
    assert_eq!(coach::steps(&puzzle("3 1 2 4"), &swap), Err(Error::WrongPuzzle));
    assert_eq!(coach::steps(&puzzle("tenalp:planet"), &[CENTER]), Err(Error::WrongPuzzle));
    assert_eq!(coach::steps(&puzzle("tenalp:planet"), &swap), Err(Error::PastTheEnd(6)));
    assert_eq!(coach::steps(&puzzle("1 2 3 4"), &[]), Ok(Vec::new()));
}

/// Someone at the ring, who can only walk the gap and swap at it.
struct Player {
    ring: Ring,
    game: Game,
}

impl Player {
    fn new(start: &Puzzle) -> Self {
        Self { ring: Ring::new(board(start)), game: Game::new(start.clone()) }
    }

    fn size(&self) -> usize {
        self.ring.slots.len()
    }

    fn slot(&self, tile: u16) -> usize {
        self.ring.slots.iter().position(|&other| other == tile).unwrap()
    }

    fn neighbour(&self, tile: u16, up: bool) -> u16 {
        self.ring.slots[(self.slot(tile) + if up { 1 } else { self.size() - 1 }) % self.size()]
    }

    fn play(&mut self, reversal: Reversal) {
        self.ring.play(reversal);
        self.game.play(Move::Numbers(reversal)).unwrap();
    }

    fn walk(&mut self, places: usize, up: bool) {
        for _ in 0..places {
            self.play(if up == self.ring.forwards { Reversal::Right } else { Reversal::Left });
        }
    }

    /// Takes the shorter way to between two neighbours.
    fn walk_between(&mut self, one: u16, other: u16) {
        assert!([true, false].iter().any(|&up| self.neighbour(one, up) == other));
        let gap = self.slot(if self.neighbour(one, true) == other { other } else { one });
        let up = (gap + self.size() - self.ring.gap) % self.size();
        self.walk(up.min(self.size() - up), 2 * up <= self.size());
    }

    fn carry(&mut self, tile: u16, past: &[u16]) {
        for &other in past {
            self.walk_between(tile, other);
            self.play(Reversal::Center);
        }
    }

    fn walk_home(&mut self) {
        self.walk_between(1, self.size() as u16);
    }

    /// The 2 beside the 1, the 3 beyond the 2, and so on, then home. `carry_up` picks each way round.
    fn follow_method(&mut self, run_up: bool, mut carry_up: impl FnMut() -> bool) {
        for tile in 2..=self.size() as u16 {
            let up = carry_up();
            while self.neighbour(tile - 1, run_up) != tile {
                self.carry(tile, &[self.neighbour(tile, up)]);
            }
        }
        self.walk_home();
    }
}

#[test]
fn the_plain_method_solves_any_board() {
    let mut whims = [true, true, false, true, false, false, false].into_iter().cycle();
    for (start, _) in solved(PuzzleKind::Numbers, 3..=30, 20) {
        for run_up in [true, false] {
            let mut player = Player::new(&start);
            player.follow_method(run_up, || whims.next().unwrap());
            if start.size() % 2 == 1 && !player.game.is_solved() {
                player.walk(start.size(), true);
            }
            // The gap's arrow points up at the start.
            let is_even = pairs_out_of_order(board(&start).tiles()).is_multiple_of(2);
            let is_dead_way = start.size() % 4 == 0 && run_up != is_even;
            assert_eq!(player.game.is_solved(), !is_dead_way, "{start}");
            if is_dead_way {
                player.walk(start.size(), true);
                assert!(board(player.game.position()).tiles().iter().rev().is_sorted());
                player.follow_method(!run_up, || whims.next().unwrap());
                assert!(player.game.is_solved(), "{start}");
            }
        }
    }
}

#[test]
fn every_level_is_in_a_named_chapter_and_has_a_short_lesson() {
    let catalogue = include_str!("../../../www/locales/en/lessons.ftl");
    let text =
        |key: String| catalogue.lines().find_map(|line| line.strip_prefix(&format!("{key} = ")));
    for kind in PuzzleKind::ALL {
        let mut chapters: Vec<_> = levels::of(kind).iter().map(levels::chapter_of).collect();
        chapters.dedup();
        assert_eq!(chapters.iter().collect::<BTreeSet<_>>().len(), chapters.len());
        assert!(chapters.iter().all(|key| text(format!("chapter-{key}")).is_some()));
        for level in levels::of(kind) {
            assert!(text(format!("lesson-{}", level.id)).unwrap().len() <= 130);
        }
    }
}

#[test]
fn parity_tells_what_can_be_solved_and_which_way() {
    let odd_six = Parity::new(&[3, 2, 1, 4, 5, 6]).unwrap();
    assert_eq!(odd_six.smaller_after, [2, 1, 0, 0, 0, 0]);
    assert!(!odd_six.is_even() && odd_six.board.is_none());
    assert_eq!(Parity::new(&[1, 1, 2]), Err(Error::RepeatedTile(1)));
    for (start, moves) in solved(PuzzleKind::Numbers, 3..=16, 10) {
        let parity = Parity::new(board(&start).tiles()).unwrap();
        let direction = coach::steps(&start, &moves).unwrap()[0].direction;
        assert_eq!(parity.direction(), direction.filter(|direction| direction.forced));
        assert_eq!(parity.board.as_ref(), Some(board(&start)));
    }
}

#[test]
fn the_charts_of_the_why_page_are_the_census() {
    const HARDEST_LISTED: usize = 6;
    let chart = |size| {
        let (mut census, mut boards_by_par) = (Census::new(size).unwrap(), vec![1]);
        while census.advance() {
            boards_by_par.push(census.boards().len());
        }
        let boards = census.boards();
        let hardest: Vec<_> = boards.iter().take(HARDEST_LISTED).map(Board::tiles).collect();
        serde_json::json!({ "size": size, "boardsByPar": boards_by_par, "hardest": hardest })
    };
    let charts: serde_json::Value = (3..=Census::MAX_SIZE).map(chart).collect();
    let stored = include_str!("../../../www/pages/why/census.json");
    assert!(stored.parse::<serde_json::Value>().unwrap() == charts, "It should be {charts}");
}
