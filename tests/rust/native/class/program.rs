//! The rubrics, on the output of imitated programs. tests/programs.rs runs real ones.

use crate::class::import::files::{Owner, as_table};
use crate::class::program::{Assignment, Check, Ending, Output, Status, check, read_saved};
use crate::message::in_english;
use crate::numbers::Reversal;
use crate::words::{Kind, Transformation};
use crate::{Random, terminal};

const HABITS: [&str; 15] = [
    "plain",
    "brackets",
    "colours",
    "echo",
    "headings",
    "goal first",
    "no last row",
    "play again",
    "numbered prompts",
    "row twice",
    "wins only after a move",
    "example",
    "start shown",
    "status line",
    "prints before asking",
];

/// A pupil's game, with one habit of printing and at most one bug.
struct Game<'a> {
    habit: &'a str,
    bug: &'a str,
    text: String,
}

impl Game<'_> {
    fn print_row(&mut self, row: &[usize]) {
        let tiles = |form: fn(&usize) -> String| row.iter().map(form).collect::<Vec<_>>().join(" ");
        if self.habit == "headings" {
            self.text += &(1..=row.len()).map(|n| format!("{n:4}")).collect::<String>();
            self.text += "\n";
        }
        self.text += &match self.habit {
            "brackets" => format!("Board: {row:?}\n"),
            "colours" => tiles(|tile| format!("\x1b[1;3{}m{tile}\x1b[0m\t", tile % 8)) + "\r\n",
            "headings" => tiles(|tile| format!("{tile:3}")) + "\n",
            _ => tiles(usize::to_string) + "\n",
        };
    }

    fn ask<'i>(
        &mut self,
        prompt: &str,
        input: &mut impl Iterator<Item = &'i str>,
    ) -> Result<&'i str, Ending> {
        self.text += prompt;
        let line = input.next().ok_or(Ending::Waiting)?;
        if self.habit == "echo" {
            self.text += &format!("{line} ");
        }
        Ok(line)
    }

    fn play(&self, key: &str, row: &mut [usize]) -> Result<bool, Ending> {
        let size = row.len();
        match (self.bug, key) {
            ("ends exchanged", "a") | ("bad move plays", "x") => Reversal::Right.apply(row),
            ("ends exchanged", "d") => Reversal::Left.apply(row),
            ("left off by one", "a") => row.reverse(),
            ("left swaps back", "a") => {}
            ("center outer pair", "s") => row.swap(1, size - 2),
            ("center even length", "s") if size.is_multiple_of(2) => {
                Reversal::Center.apply(row);
                row.swap(size / 2 - 1, size / 2);
            }
            ("right loses a tile", "d") => row[1] = row[size - 1],
            ("right crashes", "d") | ("bad move crashes", "x") => {
                return Err(Ending::Crashed("IndexError".into()));
            }
            ("center hangs", "s") => return Err(Ending::TimedOut),
            ("bad move ends", "x") => return Err(Ending::Exited(None)),
            (_, "a" | "s" | "d") => Reversal::parse_all(key).unwrap()[0].apply(row),
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn run(
        &mut self,
        input: &[String],
        deal: &mut dyn FnMut(usize) -> Vec<usize>,
    ) -> Result<(), Ending> {
        let input = &mut input.iter().map(String::as_str);
        if self.habit == "example" {
            self.text += "For example, A turns 3 1 2 4 into 2 1 3 4, and 3 1 2 into 1 3 2.\n";
        }
        let size = loop {
            match self.ask("What size (3 or more)? ", input)?.parse() {
                Err(_) if self.bug == "word for a size crashes" => {
                    return Err(Ending::Crashed("ValueError".into()));
                }
                Ok(3) if self.bug == "refuses size 3" => self.text += "Too small.\n",
                Ok(size) if size >= 3 || self.bug == "takes size 2" => break size,
                _ => self.text += "Please give 3 or more.\n",
            }
        };
        let mut row = if self.bug == "no shuffle" { Vec::from_iter(1..=size) } else { deal(size) };
        if self.bug == "deals from 0" {
            row.iter_mut().for_each(|tile| *tile -= 1);
        }
        if self.habit == "goal first" {
            self.print_row(&Vec::from_iter(1..=size));
        }
        if !(self.habit == "prints before asking" && row.is_sorted()) {
            self.print_row(&row);
        }
        let (start, mut moves) = (row.clone(), 0);
        loop {
            let is_won = match self.bug {
                "never wins" => false,
                "wins on the first tile" => row[0] == 1 && size < 12,
                _ => row.is_sorted() && (moves > 0 || self.habit != "wins only after a move"),
            };
            if is_won {
                break;
            }
            let numbered = format!("Move {}: ", moves + 1);
            let key = self.ask(
                if self.habit == "numbered prompts" { &numbered } else { "a, s, d or q> " },
                input,
            )?;
            if key == "q" && self.bug != "does not quit" {
                return Ok(());
            }
            if self.habit == "row twice" {
                self.print_row(&row);
            }
            if !self.play(key, &mut row)? {
                self.text += "That is no move.\n";
                continue;
            }
            moves += 1;
            if self.habit == "start shown" {
                self.text += &format!("Start: {start:?}\nNow: ");
            }
            let hides_last_row = ["no last row", "prints before asking"].contains(&self.habit);
            if !(hides_last_row && row.is_sorted()) || self.bug == "never wins" {
                self.print_row(&row);
            }
            if self.habit == "status line" {
                self.text += &format!("So far: {moves}\n");
            }
        }
        self.text += &match self.bug {
            "miscounts" => format!("Solved in {} moves!\n", moves + 1),
            "no count" => "Solved!\n".into(),
            _ => format!("Solved in {moves} moves!\n"),
        };
        while self.habit == "play again" && !matches!(self.ask("Play again? ", input)?, "y" | "n") {
        }
        Ok(())
    }
}

fn check_game(habit: &str, bug: &str, deal: &mut dyn FnMut(usize) -> Vec<usize>) -> Vec<Check> {
    let outputs = Assignment::Game.runs().into_iter().map(|run| {
        let mut game = Game { habit, bug, text: String::new() };
        let ending = game.run(&run.input, deal).err().unwrap_or(Ending::Exited(None));
        Some(Output::new(&game.text, "", ending))
    });
    check(Assignment::Game, &outputs.collect::<Vec<_>>())
}

fn shuffled(size: usize, random: &mut Random) -> Vec<usize> {
    let mut row = Vec::from_iter(1..=size);
    (1..size).for_each(|index| row.swap(index, random.below(index + 1)));
    row
}

fn ids(checks: &[Check], status: Status) -> String {
    let found = checks.iter().filter(|check| check.finding.status == status);
    found.map(|check| check.id).collect::<Vec<_>>().join(" ")
}

fn assert_all_right(checks: &[Check], case: &str) {
    let faults: Vec<_> =
        checks.iter().filter(|check| check.finding.status != Status::Right).collect();
    assert!(checks.len() == 10 && faults.is_empty(), "{case}: {faults:?}");
}

#[test]
fn a_right_game_passes_on_every_deal_whatever_its_habits() {
    let random = &mut Random::new(1);
    for habit in HABITS {
        // So many deals include every row of 3 and of 4 tiles.
        for _ in 0..200 {
            assert_all_right(&check_game(habit, "", &mut |size| shuffled(size, random)), habit);
        }
        for keys in ["", "A", "S", "D", "SA", "DSA"] {
            let mut deal = |size| {
                let mut row =
                    if size == 12 { shuffled(size, random) } else { Vec::from_iter(1..=size) };
                Reversal::parse_all(keys).unwrap().into_iter().for_each(|key| key.apply(&mut row));
                row
            };
            assert_all_right(
                &check_game(habit, "", &mut deal),
                &format!("{habit}, {keys} from the goal"),
            );
        }
    }
}

#[test]
fn one_bug_fails_only_its_own_checks_and_those_that_it_prevents() {
    let all_but_size = "bad-size shuffle left center right bad-move quit win count";
    let random = &mut Random::new(2);
    for (bug, wrong, may_prevent, cause) in [
        ("deals from 0", "size", all_but_size, "from 1 to 7"),
        ("refuses size 3", "size", "", "from 1 to 3"),
        ("takes size 2", "bad-size", "", "below 3"),
        ("word for a size crashes", "bad-size", "", "ValueError"),
        ("no shuffle", "shuffle", "left center right bad-move quit", "dealt in order"),
        ("left off by one", "left", "win count", "off by one"),
        ("left swaps back", "left", "win count", "swap each pair back"),
        ("ends exchanged", "left right", "", "A and D are exchanged"),
        ("center outer pair", "center", "", "outer pair"),
        ("center even length", "center", "", "innermost pair"),
        ("center hangs", "center", "", "time limit"),
        ("right loses a tile", "right", "win count", "lost or added"),
        ("right crashes", "right", "win count", "IndexError"),
        ("bad move plays", "bad-move", "", "changed after x"),
        ("bad move ends", "bad-move", "", "should go on"),
        ("bad move crashes", "bad-move", "", "IndexError"),
        ("does not quit", "quit", "", "should end"),
        ("never wins", "win", "count", "went on"),
        ("wins on the first tile", "win", "count", "every tile"),
        ("miscounts", "count", "", "but the program said"),
        ("no count", "count", "", "no number"),
    ] {
        for habit in HABITS {
            // These deals are far enough from the goal for a fault in the win to show.
            let mut deal = |size| match size {
                3 => vec![3, 1, 2],
                4 => vec![1, 4, 2, 3],
                _ => shuffled(size, random),
            };
            let checks = check_game(habit, bug, &mut deal);
            // With these habits, the bug leaves no row of the game that could show its cause.
            let is_hidden = [
                ("deals from 0", "headings"),
                ("deals from 0", "goal first"),
                ("no shuffle", "prints before asking"),
            ];
            // These habits do show the number of moves at the end.
            if bug == "no count" && ["numbered prompts", "status line"].contains(&habit) {
                continue;
            }
            if is_hidden.contains(&(bug, habit)) {
                assert_ne!(ids(&checks, Status::Wrong), "", "{bug}, {habit}");
                continue;
            }
            assert_eq!(ids(&checks, Status::Wrong), wrong, "{bug}, {habit}");
            let untried = ids(&checks, Status::Untried);
            assert!(
                untried.split_whitespace().all(|id| may_prevent.contains(id)),
                "{bug}, {habit}: {untried}"
            );
            let first = checks.iter().find(|check| check.finding.status == Status::Wrong).unwrap();
            let said = in_english(&first.finding.notes);
            assert!(said.contains(cause), "{bug}, {habit}: {said}");
        }
        // On some deals a bug does not show, but it is never blamed on another check.
        for _ in 0..40 {
            let checks = check_game("plain", bug, &mut |size| shuffled(size, random));
            let blamed = ids(&checks, Status::Wrong);
            let is_own = |id| wrong.contains(id) || may_prevent.contains(id);
            assert!(blamed.split_whitespace().all(is_own), "{bug}: {blamed}");
        }
    }
}

#[test]
fn our_own_console_game_passes_from_saved_output() {
    for seed in 0..100 {
        let mut saved = String::new();
        for run in Assignment::Game.runs() {
            let (input, mut output) = (run.input.join("\n") + "\n", Vec::new());
            terminal::run(
                ["reverse-puzzle".into()],
                seed,
                input.as_bytes(),
                &mut output,
                &mut Vec::new(),
                false,
            );
            saved += &format!(
                "### run {}\r\n{}\n",
                run.input.join(","),
                String::from_utf8(output).unwrap()
            );
        }
        assert_all_right(&check(Assignment::Game, &read_saved(Assignment::Game, &saved)), &saved);
    }
}

#[test]
fn a_scanner_that_loses_piped_input_is_named_and_not_held_against_the_program() {
    let crash = "> Exception in thread \"main\" java.util.NoSuchElementException\n\tat Game.main";
    let piped = format!("### run 7,a,s,d,q\nSize? 4 7 1 6 2 5 3\n{crash}\n");
    let checks = check(Assignment::Game, &read_saved(Assignment::Game, &piped));
    assert_eq!(ids(&checks, Status::Wrong), "");
    assert!(in_english(&checks[3].finding.notes).contains("new Scanner"));

    let typed = "### run 7,a,s,d,q typed\n4 7 1 6 2 5 3\n> a\n5 2 6 1 7 4 3\n> s\n5 4 6 1 7 2 3\n> d\n5 3 2 7 1 6 4\n";
    let checks = check(Assignment::Game, &read_saved(Assignment::Game, &format!("{typed}{piped}")));
    assert_eq!(
        [Status::Right, Status::Wrong].map(|status| ids(&checks, status)),
        ["size left right", "center"]
    );
}

/// What a driver prints for functions that make one mistake, by playing another move.
fn check_words(bug: impl Fn(Transformation) -> Transformation) -> Vec<Check> {
    let mut saved = String::new();
    for line in Assignment::Words.runs().into_iter().flat_map(|run| run.input) {
        let [name, word, i, j] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let step = Transformation {
            kind: Kind::named(name).unwrap(),
            i: i.parse().unwrap(),
            j: j.parse().unwrap(),
        };
        let mut letters: Vec<char> = word.chars().collect();
        let answer = bug(step)
            .apply(&mut letters)
            .map_or("! IndexError".into(), |()| format!("{letters:?}"));
        saved += &format!("> {line}\n{line} -> \x1b[32m{answer}\x1b[0m\n");
    }
    check(Assignment::Words, &read_saved(Assignment::Words, &saved))
}

#[test]
fn each_mistake_in_a_word_function_is_named() {
    type Bug = fn(usize, usize) -> (usize, usize);
    assert_all_right(&check_words(|step| step), "right");
    let reversals = "multiple-swap-even multiple-swap-odd multiple-swap-backwards";
    let bugs: [(Kind, Bug, &str, &str); 6] = [
        (Kind::Insert, |i, j| (i.min(j), j), "insert-backwards", "Nothing was done when i > j"),
        (Kind::Insert, |i, j| (j, i), "insert insert-backwards", "i and j are exchanged"),
        (Kind::Insert, |i, j| (i, if i < j { j - 1 } else { j }), "insert", "off by one"),
        (
            Kind::Swap,
            |i, j| (i.saturating_sub(1), j.saturating_sub(1)),
            "swap swap-backwards",
            "counting from 1",
        ),
        (Kind::Swap, |i, j| (i, if i == j { 9 } else { j }), "swap-same", "IndexError"),
        (Kind::MultipleSwap, |i, _| (i, i), reversals, "swap each pair back"),
    ];
    for (kind, bug, wrong, cause) in bugs {
        let checks = check_words(|step| {
            let (i, j) = if step.kind == kind { bug(step.i, step.j) } else { (step.i, step.j) };
            Transformation { i, j, ..step }
        });
        assert_eq!(
            [Status::Wrong, Status::Untried].map(|status| ids(&checks, status)),
            [wrong, ""]
        );
        let first = checks.iter().find(|check| check.finding.status == Status::Wrong).unwrap();
        assert!(in_english(&first.finding.notes).contains(cause), "{first:?}");
    }
}

#[test]
fn downloads_are_named_after_their_pupils_with_their_ids() {
    for (folder, name, id) in [
        ("Ana Ruiz_4021_assignsubmission_file_", "Ana Ruiz", "4021"),
        ("ruizana_77_9001_Game.java", "ruizana", "77"),
        ("o_neilkim_LATE_78_9002_game-1.py", "o neilkim", "78"),
        ("Kim_Lee_2", "Kim_Lee_2", ""),
    ] {
        let owner = Owner::of(folder);
        assert_eq!((&*owner.name, owner.number()), (name, id));
    }
    let paths = [
        "all/Ana Ruiz_4021_assignsubmission_file_/out.txt",
        "all/Kim Lee/out.txt",
        "leesam_78_9002_out.txt",
        "Bo.txt",
    ];
    let table = as_table(&paths.map(|path| (path.into(), "SA".into())), "3 1 2 4");
    let marked = super::run(&["mark", "--by-pupil"], &table).1;
    let rows = [
        "Ana Ruiz,par,1,3,,Participant 4021",
        "Kim Lee,par,1,3,,",
        "leesam,par,1,3,,78",
        "Bo,par,1,3,,",
    ];
    assert_eq!(marked.lines().skip(1).collect::<Vec<_>>(), rows);
}

#[test]
fn a_word_function_that_never_returns_is_named_as_such() {
    let checks = check(Assignment::Words, &[Some(Output::new("", "", Ending::Waiting))]);
    assert!(in_english(&checks[0].finding.notes).contains("no answer in time"));
}
