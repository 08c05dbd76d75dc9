use super::{history, read_backup, wins};
use crate::history::Entry;
use crate::history::line::GAME;
use crate::history::win::{Subject, Win, Wins};
use crate::numbers::{self, Reversal, Ring};
use crate::play::attempt::Attempt;
use crate::words::{self, Kind, Transformation};
use crate::{Game, Move, Puzzle, PuzzleKind, Random, play::link::Link};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_board() -> impl Strategy<Value = (numbers::Board, Vec<Reversal>)> {
    let moves = vec(prop::sample::select(&Reversal::ALL[..]), 0..40);
    (3..=30_usize, any::<u64>(), moves).prop_map(|(size, seed, moves)| {
        (numbers::deal(size, &mut Random::new(seed)).unwrap(), moves)
    })
}

fn any_game() -> impl Strategy<Value = Game> {
    let board = any_board().prop_map(|(board, moves)| {
        (Puzzle::Numbers(board), moves.into_iter().map(Move::Numbers).collect::<Vec<_>>())
    });
    let steps = vec((prop::sample::select(&Kind::ALL[..]), 0..24_usize, 0..24_usize), 0..40);
    let word = ("[a-cA<&#%+=,\"éжமு😀]{2,24}", any::<u64>(), steps).prop_filter_map(
        "one order",
        |(word, seed, steps)| {
            let scramble = words::scramble(&word, &mut Random::new(seed)).ok()?;
            let size = scramble.goal().len();
            let moves = steps
                .into_iter()
                .map(|(kind, i, j)| Move::Word(Transformation { kind, i: i % size, j: j % size }));
            Some((Puzzle::Word(scramble), moves.collect()))
        },
    );
    prop_oneof![board, word].prop_map(|(start, moves)| Game::with_moves(start, &moves).unwrap())
}

/// Few ids and days, so that wins often collide.
fn any_win() -> impl Strategy<Value = Win> {
    let subject = prop_oneof![
        "n0[12]".prop_map(Subject::Level),
        (1..5).prop_map(|day| Subject::Daily(PuzzleKind::Word, day)),
        (3..5_usize).prop_map(|size| Subject::Free(PuzzleKind::Numbers, size)),
    ];
    (0..9_u64, 0..6_u64, subject, 1..5, 2..5_usize, any::<bool>(), prop::option::of(Just(2)))
        .prop_map(|(finished, attempt, subject, started, moves, helped, par)| Win {
            finished,
            attempt,
            subject,
            started,
            moves,
            helped,
            par,
        })
}

fn merged(parts: &[&[Win]]) -> Wins {
    wins(parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn inverses_lead_back_to_the_start(game in any_game()) {
        let back: Vec<_> = game.played().iter().rev().map(|step| step.inverse()).collect();
        let returned = Game::with_moves(game.position().clone(), &back)?;
        prop_assert_eq!(returned.position(), game.start());
    }

    #[test]
    fn redo_follows_undo(game in any_game()) {
        let mut again = game.clone();
        while again.undo() {}
        prop_assert_eq!(again.position(), game.start());
        while again.redo() {}
        prop_assert_eq!(again, game);
    }

    #[test]
    fn the_ring_reads_as_the_row((mut board, moves) in any_board()) {
        let mut ring = Ring::new(&board);
        for reversal in moves {
            board.play(reversal);
            ring.play(reversal);
            prop_assert_eq!(ring.row(), board.tiles());
        }
    }

    #[test]
    fn puzzles_and_moves_round_trip(game in any_game()) {
        prop_assert_eq!(&game.start().to_string().parse::<Puzzle>()?, game.start());
        prop_assert_eq!(game.start().parse_moves(&Move::write_all(game.played()))?, game.played());
    }

    #[test]
    fn links_round_trip(game in any_game(), help: bool, hidden: bool) {
        let hidden = hidden && game.start().kind() == PuzzleKind::Word;
        let moves = game.played().to_vec();
        let link = Link { help, hidden, moves, ..Link::new(game.start().clone())? };
        prop_assert_eq!(Link::parse(&link.to_string())?, link);
    }

    #[test]
    fn a_game_entry_opens_as_the_game_that_it_held(
        mut game in any_game(),
        undos in 0..9,
        (restarts, id, day) in any::<(bool, u64, i32)>(),
    ) {
        (0..undos).for_each(|_| _ = game.undo());
        let link = Link { moves: game.history().to_vec(), ..Link::new(game.start().clone())? };
        let (kind, cursor) = (if restarts { "restarted-from" } else { "at" }, game.played().len());
        let text = GAME.write(&format!("{id} 5 {day} helped as-dealt {kind} {cursor} {link}"));
        if restarts {
            game.restart();
        }
        let attempt = Attempt::parse(&text).unwrap();
        prop_assert_eq!((attempt.id, attempt.started, attempt.game()), (id, day, &game));
        prop_assert_eq!(Attempt::parse(&attempt.to_string()), Ok(attempt));
    }

    #[test]
    fn wins_round_trip_through_a_backup(all in vec(any_win(), 0..5)) {
        let history = history(all.into_iter().map(Entry::Win));
        prop_assert_eq!(read_backup(&history.backup()), Ok(history.entries().collect()));
    }

    #[test]
    fn merging_ignores_order_and_repeats(a in vec(any_win(), 0..20), b in vec(any_win(), 0..20)) {
        let both = merged(&[&a, &b]);
        prop_assert_eq!(&merged(&[&b, &a, &b, &a]), &both);
        prop_assert!(a.iter().chain(&b).all(|win| both.iter().any(|kept| kept.key() == win.key())));
    }
}
