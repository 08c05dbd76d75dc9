//! Rows as an answer: on paper, and as a pupil's program prints them.

use super::{checked, gradebook_of, marks, run};
use crate::class::Verdict::{self, NotSolved, Solved, Unreadable};
use crate::class::homework::Feedback;
use crate::spreadsheet::to_csv;
use crate::words::Counting;

const MENU: &str = "(Q) quit\t(A) reverse left end\t(D) reverse right end\t(S) reverse center.";

#[track_caller]
fn assert_mark(puzzle: &str, answer: &str, verdict: Verdict, moves: Option<usize>, note: &str) {
    let table = to_csv(
        [["name", "puzzle", "answer"], ["Ada", puzzle, answer]]
            .map(|row| row.map(String::from).to_vec()),
    );
    let mark = marks(&table).remove(0);
    let said = mark.note;
    assert_eq!((mark.verdict, mark.moves), (verdict, moves), "{answer}\n{said}");
    assert!(said.contains(note) && said.is_empty() == note.is_empty(), "{answer}\n{said}");
}

/// What a pupil's console game prints for `4 1 2 5 3`, with or without the typed keys.
fn transcript(keys: &str, shows_keys: bool, play: fn(char, &mut Vec<i32>)) -> String {
    let mut row = vec![4, 1, 2, 5, 3];
    let print =
        |row: &[i32]| row.iter().map(|tile| format!("{tile:5}")).collect::<String>() + "\n------\n";
    let typed = |text: String| if shows_keys { text + "\n" } else { String::new() };
    let mut text = format!("What size array (integer >= 3)? {}{}", typed("5".into()), print(&row));
    for key in keys.chars() {
        play(key, &mut row);
        text += &format!("\n{MENU}\n> {}{}", typed(key.into()), print(&row));
    }
    text + "You solved it in 7 moves.\n"
}

fn right(key: char, row: &mut [i32]) {
    match key {
        'a' => row[..4].reverse(),
        's' => row[1..4].reverse(),
        'd' => row[1..].reverse(),
        _ => {}
    }
}

#[test]
fn rows_on_paper_are_marked() {
    let board = "3 1 2 4";
    for answer in [
        "3 1 2 4\n3 2 1 4\n1 2 3 4",
        "3,2,1,4\r\n\r\n1,2,3,4.",
        "1. 3214\n2. 1234",
        "Start: 3 1 2 4\nMove 1: 3-2-1-4\nMove 2: [1, 2, 3, 4]",
        "3 1 2 4 -> 3 2 1 4 → 1 2 3 4",
    ] {
        assert_mark(board, answer, Solved, Some(2), "");
    }
    assert!(
        run(&["mark"], "name,moves\nAda,\"3 1 2 4\n3 2 1 4\n1 2 3 4\"").1.contains(",solved,2,")
    );
    assert_mark("2 1 3", "2 1 3\n2 1 3\n1 2 3", Solved, Some(2), "");
    assert_mark(board, "3 1 2 4\n3 2 1 4", NotSolved, Some(1), "It reaches 3 2 1 4.");
    let note = "Row 2, \"2 3 4 1\", does not follow from \"3 2 1 4\" by one move. \
                A gives \"1 2 3 4\". S gives \"3 1 2 4\". D gives \"3 4 1 2\".";
    assert_mark(board, "3 2 1 4\n2 3 4 1\n1 2 3 4", NotSolved, Some(1), note);
    assert_mark(board, "3 2 1 4\n3 2 1 4\n1 2 3 4", NotSolved, Some(1), "Row 2");
    assert_mark(board, "3 2 1 4\n1 2 3 4\n4 3 2 1", NotSolved, None, "Row 3");
    assert_mark(board, "1 2 3 4", Unreadable, None, "One row");
    assert_eq!(checked(board, "3 1 2 4\nS\n3 2 1 4\n1 2 3 4").verdict, Unreadable);
    assert_mark("", "2 1 3 4 5 6\n1 2 3 4 5 6", Unreadable, None, "parity");
}

#[test]
fn rows_of_letters_are_marked() {
    let word = "tenalp:planet";
    assert_mark(word, "P E N A L T\nplanet", Solved, Some(2), "");
    assert_mark(word, "tenalp\nenalpt\nplanet", Solved, Some(2), "");
    assert_mark("aannab:banana", "aannab\nbaanna\nbanana", Solved, Some(2), "");
    assert_mark(word, "tenalp\nplanit", NotSolved, Some(0), "reverse 1 6 gives \"planet\"");
    assert_mark(word, "tenalp\npnelat\nplanet", NotSolved, Some(0), "Row 2, \"pnelat\"");
    assert_mark(word, "planet", Unreadable, None, "One row");
    assert_mark(word, "no idea\nsorry", Unreadable, None, "is not swap");
}

#[test]
fn a_console_transcript_is_marked() {
    let (status, verdict) =
        run(&["check", "3 1 2 4", "-"], include_str!("../../../data/transcripts/size-4.txt"));
    assert!(status == 0 && verdict.starts_with("Solved in 4 moves."), "{verdict}");
    assert_mark("", include_str!("../../../data/transcripts/size-5.txt"), Solved, Some(7), "");
    for shows_keys in [true, false] {
        assert_mark(
            "",
            &transcript("sasdsds", shows_keys, |key, row| right(key, row)),
            Solved,
            Some(7),
            "",
        );
    }
    assert_mark("", &transcript("saxsdsds", true, |key, row| right(key, row)), Solved, Some(7), "");
    for (puzzle, keys, moves) in
        [("3 1 2 4", "s\nx\n\na\n", 2), ("tenalp:planet", "swap 1 6\nhm\nreverse 2 5\n", 2)]
    {
        assert_mark(puzzle, &run(&["play", puzzle], keys).1, Solved, Some(moves), "");
    }
}

#[test]
fn a_faulty_game_is_caught_at_its_first_wrong_row() {
    let center_off_by_one: fn(char, &mut Vec<i32>) =
        |key, row| if key == 's' { row[1..3].reverse() } else { right(key, row) };
    let reads_past_the_end: fn(char, &mut Vec<i32>) = |key, row| {
        right(key, row);
        row[1] = if key == 'd' { -858_993_460 } else { row[1] };
    };
    let loses_a_tile: fn(char, &mut Vec<i32>) = |_, row| row.truncate(4);
    let ignores_a: fn(char, &mut Vec<i32>) =
        |key, row| right(if key == 'a' { 'x' } else { key }, row);
    for shows_keys in [true, false] {
        for (game, moves, note) in [
            (center_off_by_one, 0, "Row 2, \"4 2 1 5 3\""),
            (reads_past_the_end, 3, "Row 5, \"1 -858993460 2 5 4\""),
            (loses_a_tile, 0, "Row 2, \"4 1 2 5\""),
        ] {
            assert_mark(
                "4 1 2 5 3",
                &transcript("sasd", shows_keys, game),
                NotSolved,
                Some(moves),
                note,
            );
        }
    }
    // With no key shown, a row that is printed again may be the reply to a bad key.
    assert_mark(
        "",
        &transcript("sasd", true, ignores_a),
        NotSolved,
        Some(1),
        "Row 3, \"4 5 2 1 3\"",
    );
    assert_mark(
        "",
        &transcript("sa", false, ignores_a),
        NotSolved,
        Some(1),
        "It reaches 4 5 2 1 3.",
    );
    // Every row here follows by some move, so only the typed key gives it away.
    let mixes_up_the_ends: fn(char, &mut Vec<i32>) =
        |key, row| right(if key == 'a' { 'd' } else { key }, row);
    let note = "by the move typed. A gives \"1 2 5 4 3\".";
    assert_mark("", &transcript("sa", true, mixes_up_the_ends), NotSolved, Some(1), note);
}

#[test]
fn a_word_can_be_played_from_zero() {
    let (_, screen) = run(&["play", "--from-zero", "tlanep:planet"], "swap 1 6\nswap 0 5\n");
    assert!(screen.contains("    0   *1") && screen.contains("from 0 to 5"), "{screen}");
    assert!(screen.ends_with("You solved it in 1 move.\n"), "{screen}");
}

#[test]
fn answers_as_the_worksheet_asks_for_them_are_marked() {
    for answer in [
        "S 3 2 1 4\nA 1 2 3 4",
        "3 1 2 4\nS: 3 2 1 4\nA: 1 2 3 4",
        "1. s 3,2,1,4\n2. a 1,2,3,4",
        "1\tS\t3\t2\t1\t4\n2\tA\t1\t2\t3\t4",
        "S -> 3 2 1 4\nA -> 1 2 3 4",
        "center 3214\nleft 1234",
    ] {
        assert_mark("3 1 2 4", answer, Solved, Some(2), "");
    }
    assert_mark("2 1 3", "A 1 2 3", Solved, Some(1), "");
    assert_mark("tenalp:planet", "swap 1 6 p e n a l t\nreverse 2 5 planet", Solved, Some(2), "");
    assert_mark("3 1 2 4", "S 3 2 1 4\nD 1 2 3 4", NotSolved, Some(1), "D gives \"3 4 1 2\"");
}

#[test]
fn feedback_keeps_a_wrong_row_and_the_pupils_counting() {
    let gradebook = gradebook_of("name,puzzle,answer\nAda,3 1 2 4,S 2 3 1 4", Counting::FromZero);
    let feedback = gradebook.feedback(&gradebook.pupils[0], Counting::FromZero).unwrap();
    assert_eq!(feedback.to_string(), "handin=1:1:3-1-2-4:::00000000&wrong1=1:2%203%201%204&from=0");
    assert_eq!(Feedback::parse(&feedback.to_string()), Ok(feedback));
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/answers/{name}.txt")).unwrap()
}

#[test]
fn a_game_is_found_whatever_a_program_prints_round_it() {
    for name in ["colour", "goal-row-first", "no-last-row", "play-again", "word-prompt"] {
        assert_mark("3 1 2 4", &sample(name), Solved, Some(2), "");
        let (_, marks) = run(&["mark", &format!("tests/data/answers/{name}.txt")], "");
        assert!(marks.contains(&format!("\n{name},3 1 2 4,solved,2,2,")), "{marks}");
    }
    assert_mark("gadren:garden", &sample("word-goal"), Solved, Some(1), "");
    for answer in [
        "1 2 3 4\n[3, 1, 2, 4]\nMove 1: 1 2 3 4\n[3, 2, 1, 4]\nMove 2: 1 2 3 4\n[1, 2, 3, 4]\nWon",
        "3 1 2 4\n> s\n3 1 2 4 -> 3 2 1 4\n> a\n3 2 1 4 -> 1 2 3 4\nWon",
        "[0] 3 1 2 4\nGoal: 1 2 3 4\nKey? [1] 3 2 1 4\nKey? [2] 1 2 3 4\nWon",
        "Board 3 1 2 4\nA: left\nS: center\nKey: x\nKey: s\nBoard 3 2 1 4\nA: left\nKey: a",
    ] {
        assert_mark("3 1 2 4", answer, Solved, Some(2), "");
    }
}

#[test]
fn a_start_that_is_printed_at_each_turn_is_no_move() {
    for turn in [
        "Start: 3 1 2 4\nNow: ROW\n",
        "Now: ROW\nStart: 3 1 2 4\n",
        "Start: 3 1 2 4\nGoal: 1 2 3 4\nNow: ROW\n",
        "Start: 3 1 2 4\nNow: ROW\nGoal: 1 2 3 4\n",
    ] {
        let [first, second, last] =
            ["3 1 2 4", "3 2 1 4", "1 2 3 4"].map(|row| turn.replace("ROW", row));
        for (s, a) in [("> s\n", "> a\n"), ("", "")] {
            assert_mark("3 1 2 4", &format!("{first}{s}{second}{a}{last}Won"), Solved, Some(2), "");
            assert_mark(
                "3 1 2 4",
                &format!("{first}{s}{second}Bye"),
                NotSolved,
                Some(1),
                "3 2 1 4",
            );
        }
    }
}

#[test]
fn a_row_that_changes_with_no_move_typed_is_no_solution() {
    let verdict =
        |answer: &str| run(&["check", "gadren:garden", "-", "--from-zero", "--json"], answer).1;
    let reveal = sample("word-reveal");
    assert!(verdict(&reveal).contains("unreadable"));
    assert!(verdict(&reveal.replace("\n2\n", "\n1\ni? 2\nj? 3\n")).contains("\"solved\""));
    assert!(verdict(&reveal.replace("\n2\n", "\n1\n0 5\n")).contains("not_solved"));
    assert_mark(
        "3 2 1 4",
        "3 2 1 4\n> h\nThe answer is 1 2 3 4",
        Unreadable,
        None,
        "any move that was typed",
    );
    assert_mark("3 2 1 4", "3 2 1 4\nGoal: 1 2 3 4\n> q", NotSolved, Some(0), "It reaches 3 2 1 4");
}

#[test]
fn one_word_transcript_alone_is_one_answer() {
    for transcript in [sample("word-goal"), run(&["play", "tenalp:planet"], "reverse 1 6\n").1] {
        let table = crate::class::import::files::as_table(&[("Ana.txt".into(), transcript)], "");
        assert!(table.starts_with("name,id,puzzle,answer\nAna,,,"), "{table}");
    }
}
