//! The built command, through its arguments and pipes.
#![cfg(not(target_arch = "wasm32"))]

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Child, Command, Stdio};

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
    for block in include_str!("data/class-sets.txt").split("$ ").skip(1) {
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
    for command in ["play", "word", "solve", "check", "mark", "deal"] {
        let (status, help) = run(&[command, "--help"], "");
        assert!(status == 0 && help.contains("Usage"));
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn solve_reads_links_tables_and_what_powershell_writes() {
    let solved = (0, "3 1 2 4\tpar 2\tSA\n".to_string());
    assert_eq!(run(&["solve", "https://example.org/#numbers=3,1,2,4&help=off"], ""), solved);
    for input in [
        "3 1 2 4\r\n",
        "Puzzle\n3,1,2,4\n",
        "id,puzzle\n5,3 1 2 4\n",
        "id\tPuzzle (4 tiles)\n5\t3 1 2 4\n",
        "Your name,Board\nAda,3 1 2 4\n",
        "Week 6;;\r\rName;PUZZLE;Note\rAda;3-1-2-4;\"two\nlines\"\r;;\r",
    ] {
        assert_eq!(run(&["solve"], input), solved, "{input}");
        assert_eq!(run(&["solve"], utf16(input)), solved, "{input}");
    }
    assert!(run(&["solve"], "\".ba:ab.\",,").1.starts_with(".ba:ab.\t"));
    let (status, output) = run(&["solve"], "Week 6\n3 1 2 4\n");
    assert!(status == 1 && output.starts_with("Week 6\tinvalid") && output.ends_with(&solved.1));
}

#[test]
fn solve_explains_in_steps_that_join_into_its_moves() {
    let line: Value =
        serde_json::from_str(&run(&["solve", "--json", "--explain", "4 1 2 5 3"], "").1).unwrap();
    let steps = line["steps"].as_array().unwrap();
    let joined: Vec<_> = steps.iter().flat_map(|step| step["moves"].as_array().unwrap()).collect();
    assert_eq!(json!(joined), line["moves"]);
    assert!(
        steps.iter().all(|step| step["text"].is_string())
            && steps.iter().any(|step| step["tile"].is_u64())
    );
    assert_eq!(run(&["solve", "--explain", "4 1 2 5 3"], "").1.lines().count(), 1 + steps.len());
}

#[test]
fn positions_count_from_zero_on_request() {
    assert_eq!(
        run(&["solve", "--from-zero", "tlanep:planet"], "").1,
        "tlanep:planet\tpar 1\tswap 0 5\n"
    );
    assert_eq!(run(&["check", "--from-zero", "palnet:planet", "swap(1,2)"], "").0, 0);
    for (puzzle, moves) in [("palnet:planet", "swap(1,2)"), ("tlanep:planet", "swap(0,5)")] {
        let (status, output) = run(&["check", puzzle, moves], "");
        assert!(status == 1 && output.ends_with("It would solve it counted from 0.\n"), "{output}");
    }
}

#[test]
fn check_takes_a_replay_link_and_prints_json() {
    let row = r#"{"name":"","puzzle":"3 1 2 4","verdict":"solved","moves":2,"par":2,"note":""}"#;
    let link = "https://example.org/#numbers=3,1,2,4&moves=SA";
    assert_eq!(run(&["check", "--json", "3 1 2 4", link], ""), (0, format!("{row}\n")));
    assert_eq!(run(&["check", "--json", "4 1 2 3", link], "").0, 1);
    assert_eq!(run(&["check", "3 1 2 4", "-"], utf16("1. S\r\n2. A\r\n")).0, 0);
    assert!(run(&["check", "3 1 2 4", ""], "").1.starts_with("Not solved after 0 moves"));
}

#[test]
fn mark_reads_a_file_or_a_pipe_and_refuses_what_is_no_table() {
    let (status, csv) = run(&["mark", "tests/data/answers.csv"], "");
    assert!(
        status == 0
            && csv.starts_with("name,puzzle,verdict,moves,par,note\nPupil 1,3 1 2 4,solved,2,2,\n")
    );
    let sample = include_str!("data/answers.csv").trim_start_matches('\u{feff}');
    assert_eq!(run(&["mark"], utf16(sample)), (0, csv));
    let lines = run(&["mark", "--json"], sample).1;
    let missing: Value = serde_json::from_str(lines.lines().nth(7).unwrap()).unwrap();
    assert_eq!((&missing["verdict"], &missing["moves"]), (&json!("missing"), &Value::Null));

    let huge = vec![b'\n'; 11 << 20];
    for (input, reason) in [
        (&b"a,b\n1,2"[..], "header"),
        (b"name,puzzle,answer\nRen\xe9,,", "CSV UTF-8"),
        (&huge, "10 MB"),
    ] {
        let (status, output) = run(&["mark"], input);
        assert!(status == 2 && output.contains(reason), "{output}");
    }
    assert!(run(&["mark", "no-such-file.csv"], "").1.contains("no-such-file.csv"));
}

/// A teacher's seed must deal the same set from the same words in every release.
#[test]
fn deal_scrambles_a_list_of_words() {
    let args = ["deal", "--words", "-", "--par", "2", "--count", "3", "--seed", "2027"];
    assert_eq!(
        run(&args, utf16("array\r\nцикл\r\n")),
        (0, "лцки:цикл\nryraa:array\nклиц:цикл\n".into())
    );
}

#[test]
fn a_long_deal_shows_progress_only_to_a_watcher() {
    for is_watched in [true, false] {
        let args = ["", "deal", "--size", "8", "--count", "3"].map(Into::into);
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        reverse_puzzle::terminal::run(args, 1, &b""[..], &mut output, &mut errors, is_watched);
        assert_eq!(errors.starts_with(b"\rDealt 0 of 3"), is_watched);
        assert_eq!(str::from_utf8(&output).unwrap().lines().count(), 3);
    }
}
