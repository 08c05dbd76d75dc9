//! The proof for long words.

use crate::tests::native::{assert_solves, proved_par, puzzle, rows};
use crate::words::{Kind, Transformation};
use crate::{Move, Puzzle, Solver, solve};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

fn moved(word: &Puzzle, moves: usize, random: &mut Pcg32) -> Puzzle {
    let mut word = word.clone();
    for _ in 0..moves {
        let [kind, i, j] =
            [3, word.size(), word.size()].map(|end| random.next_u32() as usize % end);
        word.play(Move::Word(Transformation { kind: Kind::ALL[kind], i, j })).unwrap();
    }
    word
}

/// The pars come from another program, which prunes by breakpoints and common subsequences alone.
#[test]
fn words_of_13_to_16_letters_are_proved_with_little_work_and_memory() {
    for row in rows(include_str!("../../data/long-words-par.tsv")) {
        let scramble = puzzle(row[0]);
        let mut solver = Solver::with_memory(&scramble, 4_000_000);
        solver.step(20 * Solver::SLICE);
        assert_solves(&scramble, &solver.best());
        assert_eq!(solver.best().par(), row[1].parse().ok(), "{scramble}");
    }
}

#[test]
fn a_few_moves_on_24_letters_are_undone_in_no_more() {
    let mut random = Pcg32::seed_from_u64(1);
    for word in ["abcdefghijklmnopqrstuvwx", "electroencephalographies", "abbabaabbaababbabaababba"]
    {
        for moves in (1..=7).flat_map(|moves| [moves; 10]) {
            let scramble = moved(&puzzle(&format!("{word}:{word}")), moves, &mut random);
            assert!(proved_par(&scramble) <= moves, "{scramble}");
        }
    }
}

/// The search reads a row from the left and starts from the scramble, so it treats these unalike.
#[test]
fn par_is_the_same_from_the_goal_and_in_a_mirror_and_one_move_changes_it_by_one_at_most() {
    let mut random = Pcg32::seed_from_u64(2);
    for word in ["uncopyrightable", "misunderstanding", "telecommunications"].repeat(10) {
        let scramble = moved(&puzzle(&format!("{word}:{word}")), 60, &mut random);
        let (par, row) = (proved_par(&scramble), scramble.tiles().concat());
        let mirrored = |text: &str| text.chars().rev().collect::<String>();
        for twin in [format!("{word}:{row}"), format!("{}:{}", mirrored(&row), mirrored(word))] {
            assert_eq!(proved_par(&puzzle(&twin)), par, "{twin}");
        }
        assert!(proved_par(&moved(&scramble, 1, &mut random)).abs_diff(par) <= 1, "{scramble}");
    }
}

#[test]
fn the_size_of_the_steps_changes_neither_the_moves_nor_the_work() {
    let scramble = puzzle("atrinoileviofmsipc:oversimplification");
    let (mut solver, mut work, mut steps) = (Solver::new(&scramble), 0, 0);
    while !solver.is_finished() {
        work += solver.step(1);
        steps += 1;
    }
    assert!(steps > 100);
    assert_eq!(solver.best(), solve(&scramble, u64::MAX));
    assert_eq!(work, Solver::new(&scramble).step(u64::MAX));
}
