use crate::record;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reverse_puzzle::numbers::{self, Reversal, Ring};
use reverse_puzzle::record::{Backup, OldGame, Record, Subject, Win};
use reverse_puzzle::words::{self, Kind, Transformation, split_letters};
use reverse_puzzle::{Game, Link, Move, Puzzle, PuzzleKind, Random};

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
            let scramble = words::scramble(&word, split_letters, &mut Random::new(seed)).ok()?;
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

fn merged(parts: &[&[Win]]) -> Record {
    record(parts.concat())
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
        while again.undo().is_some() {}
        prop_assert_eq!(again.position(), game.start());
        while again.redo().is_some() {}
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
        prop_assert_eq!(Link::parse(&link.to_string(), split_letters)?, link);
    }

    #[test]
    fn saves_and_backups_round_trip(
        mut game in any_game(),
        undos in 0..9,
        (restarts, helped, id, day) in any::<(bool, bool, u64, i32)>(),
        wins in vec(any_win(), 0..5),
    ) {
        (0..undos).for_each(|_| _ = game.undo());
        if restarts {
            game.restart();
        }
        let fresh = OldGame::new(Link::new(game.start().clone())?, id, day);
        let backup = Backup { wins, games: vec![OldGame { game, helped, ..fresh }] };
        prop_assert_eq!(Backup::parse(&backup.to_string(), split_letters)?, backup);
    }

    #[test]
    fn merging_ignores_order_and_repeats(a in vec(any_win(), 0..20), b in vec(any_win(), 0..20)) {
        let both = merged(&[&a, &b]);
        prop_assert_eq!(&merged(&[&b, &a, &b, &a]), &both);
        prop_assert!(a.iter().chain(&b).all(|win| both.wins().any(|kept| kept.key() == win.key())));
    }
}
