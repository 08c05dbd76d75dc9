//! The `test` command, on real programs. It needs Python and a JDK.
#![cfg(not(target_arch = "wasm32"))]

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const OWN: &str = env!("CARGO_BIN_EXE_reverse-puzzle");
const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/programs/game.py");

/// A new folder that holds these files of the project.
fn folder(name: &str, files: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    for file in files.iter().map(Path::new) {
        fs::copy(file, folder.join(file.file_name().unwrap())).unwrap();
    }
    folder
}

fn with_bug(name: &str, bug: &str) -> PathBuf {
    let folder = folder(name, &[]);
    fs::write(folder.join("bug.txt"), bug).unwrap();
    folder
}

/// The exit status, the output and the errors.
fn test(folder: &Path, args: &[&str]) -> (i32, String, String) {
    let done = Command::new(OWN).arg("test").args(args).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}

fn compile(folder: &Path, files: &[&str]) {
    assert!(Command::new("javac").args(files).current_dir(folder).status().unwrap().success());
}

#[test]
fn our_own_game_passes_and_the_json_is_gradescopes() {
    let (status, output, _) = test(Path::new("."), &["game", "--json", "--", OWN]);
    let results: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &results["score"]), (0, &10.into()), "{output}");
    let tests = results["tests"].as_array().unwrap();
    let ids: Vec<_> = tests.iter().map(|test| test["tags"][0].as_str().unwrap()).collect();
    assert_eq!(ids.join(" "), "size bad-size shuffle left center right bad-move quit win count");
    assert!(tests.iter().all(|test| test["status"] == "passed" && test["max_score"] == 1));
}

#[test]
fn a_java_game_with_a_scanner_for_each_question_passes() {
    let folder = folder("java-game", &["tests/data/programs/Game.java"]);
    compile(&folder, &["Game.java"]);
    let (status, output, _) = test(&folder, &["game", "--", "java", "Game"]);
    assert_eq!(status, 0, "{output}");
}

#[test]
fn both_drivers_call_the_pupils_functions() {
    let python = folder(
        "python-words",
        &["tests/data/programs/words.py", "www/teacher/check/drivers/driver.py"],
    );
    let (status, output, _) = test(&python, &["words", "--", "python3", "driver.py"]);
    assert_eq!(status, 0, "{output}");

    let java = folder(
        "java-words",
        &["tests/data/programs/Words.java", "www/teacher/check/drivers/Driver.java"],
    );
    compile(&java, &["Driver.java", "Words.java"]);
    let (status, output, _) = test(&java, &["words", "--", "java", "Driver"]);
    let lines = [
        "multipleSwap abcdefg 5 1",
        "Should be: afedcbg",
        "Yours:     abcdefg",
        "when i > j",
        "9 of 10",
    ];
    assert!(status == 1 && lines.iter().all(|line| output.contains(line)), "{output}");
}

#[test]
fn a_class_is_marked_whatever_its_programs_do() {
    let class = folder("class", &[]);
    let pupils = [
        ("Ana Ruiz_11_assignsubmission_file_", "", "Ana Ruiz,11,10,1,1,1,1,1,1,1,1,1,1,"),
        ("Bo", "crashes", "Bo,,9,1,1,1,1,1,1,0,1,1,1,\"After x"),
        ("Cy", "floods", "too much output"),
        ("leekim_12_900_game.py", "center", "leekim,12,9,1,1,1,1,0,1,1,1,1,1,This is off by one."),
    ];
    for (name, bug, _) in pupils {
        with_bug(&format!("class/{name}"), bug);
    }
    let (status, output, _) = test(&class, &["game", "--each", ".", "--", "python3", GAME]);
    assert_eq!((status, output.lines().count()), (1, 5), "{output}");
    assert!(
        output.lines().skip(1).zip(pupils).all(|(line, (.., row))| line.contains(row)),
        "{output}"
    );

    fs::write(
        class.join("book.csv"),
        "Student,ID\n\"Lee, Kim\",12\n\"Ruiz, Ana\",5\n\"Wu, Li\",11\n",
    )
    .unwrap();
    let flags =
        ["game", "--each", ".", "--gradebook", "book.csv", "--column", "Game", "--out-of", "5"];
    let (_, book, errors) = test(&class, &[&flags[..], &["--", "python3", GAME]].concat());
    assert_eq!(book, "Student,ID,Game\n\"Lee, Kim\",12,4.5\n\"Ruiz, Ana\",5,5\n\"Wu, Li\",11,\n");
    assert!(
        errors.contains("No work: Wu, Li") && errors.contains("Matched nobody: Bo"),
        "{errors}"
    );
}

#[test]
fn a_program_that_hangs_or_does_not_compile_fails_with_that_reason() {
    let hangs =
        test(&with_bug("hangs", "hangs"), &["game", "--time-limit", "0.3", "--", "python3", GAME]);
    assert!(
        hangs.0 == 1 && hangs.1.contains("time limit") && hangs.1.contains("0 of 10"),
        "{hangs:?}"
    );

    let class = folder("broken", &[]);
    fs::write(folder("broken/Ana", &[]).join("game.py"), "print(").unwrap();
    for (command, reason) in
        [(&["python3", "game.py"][..], "SyntaxError"), (&["./game"], "Could not start")]
    {
        let (status, output, _) = test(&class, &[&["game", "--each", ".", "--"], command].concat());
        assert!(status == 1 && output.contains("\nAna,,0,") && output.contains(reason), "{output}");
    }
}

#[test]
fn a_command_that_cannot_be_run_is_refused_and_no_shell_reads_it() {
    let folder = folder("refused", &[]);
    for args in [
        &["game", "--", "echo > made.txt"][..],
        &["game"],
        &["chess", "--", OWN],
        &["game", "--each", ".", "--", OWN],
    ] {
        let (status, output, errors) = test(&folder, args);
        assert!(status == 2 && output.is_empty() && !errors.is_empty(), "{args:?}");
    }
    assert!(!folder.join("made.txt").exists());
    assert!(test(&folder, &["--help"]).1.contains("no sandbox"));
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let folder = with_bug("others", "starts others");
    assert_eq!(test(&folder, &["game", "--", "python3", GAME]).0, 0);
    let pids = fs::read_to_string(folder.join("pids.txt")).unwrap();
    assert!(
        pids.lines().count() > 2 && pids.lines().all(|pid| !Path::new("/proc").join(pid).exists())
    );
}
