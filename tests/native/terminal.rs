use reverse_puzzle::terminal::console;
use serde_json::{Value, json};
use std::io::Write;
use std::process::{Child, Command, Stdio};

const TRANSCRIPTS: [(&str, &str); 2] = [
    ("3 1 2 4", include_str!("../data/transcripts/size-4.txt")),
    ("4 1 2 5 3", include_str!("../data/transcripts/size-5.txt")),
];

/// What was typed, and what the program printed.
fn split_transcript(transcript: &str) -> (String, String) {
    let (mut typed, mut printed) = (String::new(), String::new());
    for line in transcript.split_inclusive('\n') {
        let prompt = ["What size array (integer >= 3)? ", "> "]
            .into_iter()
            .find(|prompt| line.starts_with(prompt));
        let (shown, answer) = line.split_at(prompt.map_or(line.len(), str::len));
        printed += shown;
        typed += answer;
    }
    (typed, printed)
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reverse-puzzle"));
    command
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, and all that was printed.
fn finish(mut child: Child, input: &[u8]) -> (i32, String) {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || _ = stdin.write_all(input));
        let output = child.wait_with_output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    })
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String) {
    finish(spawn(args), input.as_ref())
}

#[test]
fn the_console_game_matches_the_transcripts() {
    for (deal, transcript) in TRANSCRIPTS {
        let ((typed, printed), mut output) = (split_transcript(transcript), Vec::new());
        console::run(typed.as_bytes(), &mut output, |_| deal.parse()).unwrap();
        assert_eq!(String::from_utf8(output).unwrap(), printed);

        let (typed, printed) = split_transcript(transcript.split_once('\n').unwrap().1);
        assert_eq!(run(&["play", deal], typed), (0, printed));
    }
}

#[test]
fn a_bad_size_gets_one_line_and_the_prompt_again() {
    let long_line = [&vec![b'7'; 5 << 20][..], b"\n"].concat();
    let answers: [(&[u8], &str); 7] = [
        (b"four\n", "\"four\" is not a whole number"),
        (b"2\n", "3 to 1,000"),
        (b"99999999999999999999999\n", "3 to 1,000"),
        (b"\n", "3 to 1,000"),
        (b"\xff\xfe\n", "UTF-8"),
        (b"\x1b[2J\n", "\u{fffd}[2J"),
        (&long_line, "4 MB"),
    ];
    for (answer, reason) in answers {
        let (status, output) = run(&[], answer);
        let lines: Vec<_> = output.lines().collect();
        assert!(status == 0 && lines.len() == 2 && lines[0].contains(reason), "{output}");
        assert_eq!(lines[1], "What size array (integer >= 3)? ");
    }
}

#[test]
fn a_bad_move_costs_nothing_and_one_move_is_singular() {
    let (status, output) = run(&["play", "3,2,1,4"], b"\xef\xbb\xbfx\r\n\r\n\xff\n A ");
    assert_eq!((status, output.matches("> ").count()), (0, 4));
    assert!(output.ends_with("You solved it in 1 move.\n"));
}

#[test]
fn quitting_the_end_of_input_and_a_closed_pipe_all_exit_cleanly() {
    for input in ["", "5\n", "5\nQ\na\n"] {
        let (status, output) = run(&[], input);
        assert!(status == 0 && output.ends_with(' ') && output.matches("(Q)").count() <= 1);
    }
    for args in [&[][..], &["solve"], &["deal", "--size", "50", "--count", "5000"]] {
        let mut child = spawn(args);
        drop(child.stdout.take());
        assert_eq!(finish(child, "3 1 2 4\n".repeat(1000).as_bytes()), (0, String::new()));
    }
}

#[test]
fn a_word_is_played_with_undo() {
    let (_, output) = run(
        &["play", "TENALP : planet"],
        "swap 1 2\nu\ninsert 3 3\nswap 1 9\nmultipleSwap(1, 6)\n",
    );
    assert!(output.contains("from 1 to 6") && output.ends_with("You solved it in 1 move.\n"));
    let (status, output) = run(&["word", "--length", "9"], "q\n");
    assert_eq!((status, output.lines().next().unwrap().split_whitespace().count()), (0, 9));
}

#[test]
fn solve_prints_a_json_line_for_each_puzzle_and_goes_on_after_a_bad_one() {
    let exact =
        r#"{"puzzle":"3 1 2 4","status":"optimal","length":2,"lower_bound":2,"moves":["S","A"]}"#;
    assert_eq!(run(&["solve", "--json", "[3,1,2,4]"], ""), (0, format!("{exact}\n")));
    assert_eq!(run(&["solve", "2 1 3 4 5 6"], "").0, 0);
    assert_eq!(run(&["solve", "--json"], "3 1 2 4\r3;1;2;4\r"), (0, format!("{exact}\n{exact}\n")));

    let input = "\u{feff}2,1,3,4,5,6\r\n\r\n1 1 \u{9b}2\n\"Tenalp:planet\",\nqkxdmtagvirbnwej:abdegijkmnqrtvwx";
    let (status, output) = run(&["solve", "--json", "--time-limit", "0"], input);
    let lines: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let statuses: Vec<_> = lines.iter().map(|line| line["status"].as_str().unwrap()).collect();
    assert_eq!((status, statuses), (1, vec!["unsolvable", "invalid", "optimal", "best_found"]));
    assert_eq!(
        (&lines[0]["puzzle"], &lines[2]["moves"]),
        (&json!("2 1 3 4 5 6"), &json!(["reverse 1 6"]))
    );
    assert!(
        lines[1]["reason"].is_string()
            && lines[1].get("length").is_none()
            && !output.contains('\u{9b}')
    );
}

#[test]
fn check_exits_with_zero_only_if_solved() {
    for (moves, status, verdict) in [
        ("s, a", 0, "Solved in 2 moves. Par is 2: on par.\n"),
        ("ASAS", 0, "Solved in 4 moves. Par is 2: 2 over par.\n"),
        ("SAA", 1, "Not solved after 3 moves: the row is 3 2 1 4. Par is 2.\n"),
        ("SXA", 1, "Not solved. Move 2, \"X\", is not A, S or D.\n"),
    ] {
        assert_eq!(run(&["check", "3 1 2 4", moves], ""), (status, verdict.into()));
    }
    assert_eq!(run(&["check", "tenalp:planet", "-"], "\u{feff}swap 1 6\r\n\r\nREVERSE(2,5)").0, 0);
    assert!(run(&["check", "3 1 2 4", "-"], "A\n".repeat(3 << 20)).1.contains("4 MB"));
}

/// A teacher's seed must deal the same set in every release.
#[test]
fn deal_is_fixed_by_its_seed() {
    for block in include_str!("../data/class-sets.txt").split("$ ").skip(1) {
        let (command, puzzles) = block.split_once('\n').unwrap();
        assert_eq!(run(&command.split(' ').collect::<Vec<_>>(), ""), (0, puzzles.into()));
    }
}

#[test]
fn a_refused_command_says_why_and_prints_no_control_character() {
    for (args, reason) in [
        (&["deal", "--size", "4", "--par", "6", "--count", "2"][..], "only 1"),
        (&["deal", "--size", "12", "--par", "999"], "none found"),
        (&["deal", "--size", "1001"], "1,000"),
        (&["deal", "--size", "0", "--par", "3"], "3 to 1,000"),
        (&["deal", "--size", "\u{1b}[2J\u{7}"], "--size"),
        (&["deal"], "--length"),
        (&["word", "--length", "3"], "4 to 10"),
        (&["play", "2 1 3 4 5 6"], "parity"),
        (&["solve", "--time-limit", "-1"], "seconds"),
    ] {
        let (status, output) = run(args, "");
        assert!(status == 2 && output.contains(reason), "{args:?}: {output}");
        assert!(!output.contains(|c: char| c.is_control() && c != '\n'));
    }
    for command in ["play", "word", "solve", "check", "deal"] {
        let (status, help) = run(&[command, "--help"], "");
        assert!(status == 0 && help.contains("Usage"));
    }
}
