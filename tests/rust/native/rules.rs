use crate::tests::native::{game, puzzle};
use crate::words::{self, Transformation};
use crate::{Error, Move, Puzzle, Random};

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn the_reversals_turn_over_their_ranges() {
    for (key, row) in [("A", "4 3 2 1 5"), ("S", "1 4 3 2 5"), ("D", "1 5 4 3 2")] {
        assert_eq!(game("1 2 3 4 5", key).position().to_string(), row);
    }
}

#[test]
fn center_on_three_tiles_changes_nothing_but_counts() {
    let game = game("2 1 3", "S");
    assert_eq!((game.position().to_string().as_str(), game.played().len()), ("2 1 3", 1));
}

#[test]
fn the_transformations_work_in_both_directions() {
    for (step, expected) in [
        (Transformation::swap(1, 4), "aecdbf"),
        (Transformation::swap(4, 1), "aecdbf"),
        (Transformation::insert(1, 4), "acdebf"),
        (Transformation::insert(4, 1), "aebcdf"),
        (Transformation::multiple_swap(1, 4), "aedcbf"),
        (Transformation::multiple_swap(4, 0), "edcbaf"),
        (Transformation::insert(2, 2), "abcdef"),
    ] {
        let mut row = *b"abcdef";
        step.apply(&mut row).unwrap();
        assert_eq!(row, expected.as_bytes(), "{step}");
    }
}

#[test]
fn a_move_to_the_same_place_is_free_and_keeps_redo() {
    let mut game = game("tac:cat", "swap 1 2");
    game.undo();
    game.play(Move::Word(Transformation::swap(1, 1))).unwrap();
    assert!(game.played().is_empty() && game.can_redo());
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut word = game("tac:cat", "");
    let before = word.clone();
    assert_eq!(word.play(Move::Word(Transformation::swap(0, 3))), Err(Error::PastTheEnd(3)));
    assert_eq!(word.play(game("2 1 3", "A").played()[0]), Err(Error::WrongPuzzle));
    assert_eq!(word, before);
}

#[test]
fn equal_letters_are_interchangeable() {
    assert!(game("lveel:level", "insert 2 3, swap 1 5").is_solved());
}

#[test]
fn a_new_move_drops_redo_and_one_undo_takes_back_a_restart() {
    let mut game = game("4 1 2 5 3", "SAS");
    game.undo();
    assert!(game.can_redo());
    game.play(game.played()[1]).unwrap();
    assert!(!game.can_redo());

    let before = game.clone();
    game.restart();
    game.restart();
    assert_eq!(game.position(), game.start());
    assert!(game.undo());
    assert_eq!(game, before);
}

#[test]
fn every_way_of_typing_gives_the_clean_form() {
    let boards =
        ["3,1,2,4", "[3, 1, 2, 4]", "(3;1;2;4)", " 3\t1  2 4 ", "\u{feff}3 1 2 4\r", "３ １ ２ ４"];
    for text in boards {
        assert_eq!(puzzle(text).to_string(), "3 1 2 4");
    }
    assert_eq!(puzzle(" TenAlp : PLANET ").to_string(), "tenalp:planet");

    let clean = |start, moves| Move::write_all(&puzzle(start).parse_moves(moves).unwrap());
    for text in ["asas", "A, s a,S", "Reverse left end, center, left centre"] {
        assert_eq!(clean("3 1 2 4", text), "ASAS");
    }
    for text in ["SWAP(1,6) multipleSwap(3, 5)", "swap 1 6\r\nReverse 3 to 5\n"] {
        assert_eq!(clean("tenalp:planet", text), "swap 1 6, reverse 3 5");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let too_many = (1..=1001).map(|tile| format!("{tile} ")).collect::<String>();
    for (text, cause) in [
        ("2 1", "3 to 1,000"),
        (&too_many, "3 to 1,000"),
        ("3124", "spaces between"),
        ("1 2 2", "2 appears twice"),
        ("0 1 2", "0 does not belong"),
        ("1 2 99999999999999999999", "99999999999999999999 does not belong"),
        ("1 -2 3", "\"-2\" is not a whole number"),
        ("2 1 3 4 5 6", "parity"),
        ("planet", "tenalp:planet"),
        ("a:a", "2 to 24 letters"),
        (&format!("{0}:{0}", "a".repeat(25)), "2 to 24 letters"),
        ("abc:abd", "same letters"),
        ("abc:ab", "same letters"),
        ("a\u{1b}b:ab\u{1b}", "control characters"),
        (&"1 ".repeat(3 << 20), "4 MB"),
    ] {
        assert!(refusal(text).contains(cause), "{cause}: {}", refusal(text));
    }
    let bad_move = |moves| puzzle("tac:cat").parse_moves(moves).unwrap_err().to_string();
    assert!(bad_move("swap 1 2, swap 0 1").starts_with("Move 2 needs two positions from 1 to 3"));
    assert!(bad_move("flip 1 2").contains("\"flip\""));
}

#[test]
fn a_word_with_one_order_cannot_be_scrambled() {
    let scrambled = words::scramble("aaa", &mut Random::new(1));
    assert_eq!(scrambled, Err(Error::CannotScramble("aaa".into())));
}

#[test]
fn letters_that_fuse_with_new_neighbours_still_read_back() {
    for (word, seed) in
        ["सवाक्", "🇫🇷🇩a", "ΟΔΟΣ"].into_iter().flat_map(|word| (0..50).map(move |seed| (word, seed)))
    {
        let dealt = Puzzle::Word(words::scramble(word, &mut Random::new(seed)).unwrap());
        assert_eq!(puzzle(&dealt.to_string()), dealt);
    }
}

#[test]
fn a_board_may_be_joined_by_one_mark_and_written_in_any_digits() {
    for text in [
        "3 - 1 - 2 - 4",
        "3. 1. 2. 4.",
        "|3|1|2|4|",
        "3:1:2:4",
        "३ १ २ ४",
        "๓,๑,๒,๔",
        "\u{200f}3 1 2 4",
    ] {
        assert_eq!(puzzle(text).to_string(), "3 1 2 4", "{text}");
    }
    assert!(refusal("1.4 2 3").contains("\"1.4\" is not a whole number"));
    assert!(refusal("-3 -1 -2").contains("\"-3\" is not a whole number"));
}

#[test]
fn moves_may_be_numbered_or_written_as_a_sentence() {
    let lists = ["S, A.", "1. S\n2. A", "1)s 2)a", "Step 1: S; step 2: A", "- S\n- A"];
    for text in lists.into_iter().chain(["S -> A", "S→A", "S and then A", "ＳＡ", "SAQ", "s a q"])
    {
        assert_eq!(Move::write_all(game("3 1 2 4", text).played()), "SA", "{text}");
    }
    for text in [
        "reverse 1 6.",
        "reverse 1-6",
        "1. multiple swap ١ ٦",
        "ｒｅｖｅｒｓｅ（１，６）",
        "reverse from 1 to 6",
    ] {
        assert_eq!(Move::write_all(game("tenalp:planet", text).played()), "reverse 1 6", "{text}");
    }
}

#[test]
fn a_number_that_may_mean_something_else_is_refused() {
    for text in ["2A", "A2", "S 1 A", "A*2", "1. S 3. A", "1", "SQA", "Q"] {
        assert!(puzzle("3 1 2 4").parse_moves(text).is_err(), "{text}");
    }
    for text in ["swap -1 2", "swap(1,-2)", "swap 1.5 2", "swap 1 2 3", "multiple 1 2"] {
        assert!(puzzle("tenalp:planet").parse_moves(text).is_err(), "{text}");
    }
}

#[test]
fn a_row_that_reads_right_wins_and_is_spelled_as_the_goal_is() {
    for (start, moves, won) in [
        ("rimzi:İzmir", "reverse 1 5", "i\u{307}zmir"),
        ("rimzİ:İzmir", "reverse 1 5, swap 1 4", "i\u{307}zmir"),
        ("kışı:IŞIK", "reverse 1 4", "işik"),
        ("מולש:שלום", "reverse 1 4", "שלום"),
        ("יממ:מים", "swap 1 2", "מים"),
        ("uae'l:l’eau", "reverse 1 5", "l’eau"),
        ("ςογόλ:λόγος", "reverse 1 5", "λόγος"),
        ("tenalp:pla\u{200b}net.", "reverse 1 6", "planet"),
    ] {
        let game = game(start, moves);
        assert!(game.is_solved(), "{start}");
        assert_eq!(game.position().tiles().concat(), won);
        assert_eq!(puzzle(&game.start().to_string()), *game.start());
    }
}

#[test]
fn letters_that_match_as_written_keep_their_forms() {
    assert!(!puzzle("םימ:מים").is_solved() && !puzzle("ıi:iı").is_solved());
    assert_eq!(puzzle("rimzİ:İzmir").tiles(), ["r", "i", "m", "z", "i\u{307}"]);
}
