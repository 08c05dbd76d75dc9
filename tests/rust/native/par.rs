use crate::numbers::{Board, Reversal};
use crate::tests::native::{assert_solves, proved_par, puzzle, rows};
use crate::{Error, Move, Puzzle, PuzzleKind, Random, Solver, deal, play::levels, solve};

const HARD_WORD: &str = "qkxdmtagvirbnwejpuhscolf:abcdefghijklmnopqrstuvwx";

fn board(tiles: impl IntoIterator<Item = u16>) -> Puzzle {
    Puzzle::Numbers(Board::new(tiles.into_iter().collect()).unwrap())
}

#[test]
fn numbers_match_outside_solvers() {
    for row in rows(include_str!("../../data/numbers-par.tsv")) {
        match row[1] {
            "unsolvable" => assert!(matches!(row[0].parse::<Puzzle>(), Err(Error::Unsolvable(_)))),
            par => assert_eq!(proved_par(&puzzle(row[0])).to_string(), par, "{}", row[0]),
        }
    }
}

#[test]
fn words_match_outside_solvers() {
    for row in rows(include_str!("../../data/words-par.tsv")) {
        let scramble = puzzle(&format!("{}:{}", row[0], row[1]));
        assert_eq!(proved_par(&scramble).to_string(), row[2], "{scramble}");
    }
}

/// True distances differ by at most one across a move, and some move lowers them. A par that is
/// too high breaks the first rule somewhere; one that is too low would not replay.
fn assert_consistent_with_neighbours(position: &Puzzle) {
    let par = proved_par(position);
    let next = Reversal::ALL.map(|reversal| {
        let mut next = position.clone();
        next.play(Move::Numbers(reversal)).unwrap();
        proved_par(&next)
    });
    assert!(next.iter().all(|next| next.abs_diff(par) <= 1), "{position}");
    assert!(par == 0 || next.contains(&(par - 1)), "{position}");
}

#[test]
fn every_benchmark_board_is_proved() {
    for line in include_str!("../../data/benchmark-boards.txt").lines() {
        assert_consistent_with_neighbours(&puzzle(line));
    }
}

#[test]
fn nearly_sorted_boards_which_need_detours_are_proved() {
    for size in [12, 15, 21, 28] {
        for (a, b) in (0..size).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut tiles: Vec<u16> = (1..=size as u16).collect();
            tiles.swap(a, b);
            tiles.swap(a * b % size, (a * b + 2) % size);
            assert_consistent_with_neighbours(&board(tiles));
        }
    }
}

#[test]
fn reversed_rows_take_their_known_length() {
    for size in (4..=32).step_by(4) {
        assert_eq!(proved_par(&board((1..=size).rev())), usize::from(size * (size - 1) / 2));
    }
    let hundred = board((1..=100).rev());
    let best = solve(&hundred, Solver::SLICE);
    assert_solves(&hundred, &best);
    assert_eq!(best.moves.len(), 4950);
}

#[test]
fn a_thousand_random_tiles_are_proved() {
    let dealt = deal::random(PuzzleKind::Numbers, 1000, &mut Random::new(1)).unwrap();
    assert!(proved_par(&dealt) > 300_000);
}

#[test]
fn a_search_stopped_at_any_point_holds_a_solution_and_a_true_bound() {
    for (text, par) in [
        ("ngadcbukro:background", 5),
        ("xsaumdobreit:ambidextrous", 7),
        ("12 11 10 9 8 7 6 5 4 3 2 1", 66),
    ] {
        let (start, mut work) = (puzzle(text), 1);
        let mut solver = Solver::new(&start);
        let mut before = solver.best();
        assert!(!before.is_optimal(), "{text} needs no search");
        while !solver.is_finished() {
            solver.step(work);
            let best = solver.best();
            assert_solves(&start, &best);
            assert!((before.lower_bound..=par).contains(&best.lower_bound), "{text}");
            assert!((par..=before.moves.len()).contains(&best.moves.len()), "{text}");
            (before, work) = (best, 2 * work);
        }
        assert_eq!(before.par(), Some(par));
    }
}

#[test]
fn a_search_short_of_memory_ends_without_claiming_par() {
    for (start, memory) in [
        (puzzle("ngadcbukro:background"), 10_000),
        (puzzle(HARD_WORD), 60_000),
        (board((1..=40).rev()), 60_000),
    ] {
        for memory in [0, memory] {
            let best = Solver::with_memory(&start, memory).run_while(|| true);
            assert_solves(&start, &best);
            assert!(!best.is_optimal(), "{start} in {memory} bytes");
        }
    }
}

#[test]
fn searching_a_long_word_shortens_its_solution_and_raises_its_bound() {
    for (text, at_least, at_most) in
        [(HARD_WORD, 12, 13), ("eplapehelneaorriocshtgec:electroencephalographies", 10, 11)]
    {
        let first = solve(&puzzle(text), 0);
        let best = solve(&puzzle(text), 400 * Solver::SLICE);
        assert_solves(&puzzle(text), &best);
        assert!(first.lower_bound < at_least && first.moves.len() > at_most, "{first:?}");
        assert!(best.lower_bound >= at_least && best.moves.len() <= at_most, "{best:?}");
    }
}

#[test]
fn every_level_has_the_par_it_states_and_keeps_its_id() {
    for (kind, prefix, count) in [(PuzzleKind::Numbers, 'n', 35), (PuzzleKind::Word, 'w', 12)] {
        for level in levels::of(kind) {
            assert_eq!(proved_par(&puzzle(level.puzzle)), level.par, "{}", level.id);
            assert!(crate::words::Lexicon::ENGLISH.is_suitable(level.puzzle), "{}", level.id);
            assert_eq!(levels::find(level.id), Some(level), "{} is used twice", level.id);
        }
        assert!((1..=count).all(|number| levels::find(&format!("{prefix}{number:02}")).is_some()));
    }
}
