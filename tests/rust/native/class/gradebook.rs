//! A class's hand-ins, marked through the terminal.

use super::homework::{puzzles, read};
use super::run;
use crate::class::homework::{HandIn, Try};
use crate::{Move, Puzzle, solve};

pub const SET: &str = "https://example.org/#homework=1:w6p2-n7p7-n8p12:::Week%206:20270106";

/// `plan` has a letter for each puzzle: on par, two over, with help, given up, or not opened.
pub fn hand_in(link: &str, seed: u32, plan: &str) -> String {
    let homework = read(link).unwrap();
    let play = |(puzzle, plan): (Puzzle, char)| {
        let best = solve(&puzzle, u64::MAX).moves;
        let moves = match plan {
            'p' | 'h' => best,
            '2' => [&[best[0], best[0].inverse()], &best[..]].concat(),
            'x' => best[..1].into(),
            _ => Vec::new(),
        };
        Some(Try::new(puzzle, moves, plan == 'h'))
    };
    let tries = puzzles(&homework, seed).into_iter().zip(plan.chars()).map(play).collect();
    format!("https://example.org/#{}", HandIn::new(homework.id(), tries).unwrap())
}

pub fn by_pupil(flags: &[&str], table: &str) -> Vec<String> {
    let (status, csv) = run(&[&["mark", "--by-pupil"], flags].concat(), table);
    assert_eq!(status, 0, "{csv}");
    csv.lines().map(String::from).collect()
}

#[test]
fn each_pupil_gets_one_row_that_goes_back_into_a_gradebook() {
    let cut = hand_in(SET, 5, "ppp");
    let table = format!(
        "ID,Time,Vorname,Nachname,E-Mail,Dein Link\n\
         1,05.10.2026 09:30,Ana,Ruiz,a@example.org,{}\n\
         2,05.10.2026 09:01,Ana,Ruiz,A@example.org,{}\n\
         3,05.10.2026 09:02,Ana,Ruiz,other@example.org,{} thanks\n\
         4,05.10.2026 09:03,Cy,Berg,c@example.org,{}\n\
         5,05.10.2026 09:04,Di,Moss,d@example.org,{SET}\n\
         6,05.10.2026 09:05,Cy,Berg,c@example.org,-",
        hand_in(SET, 1, "p2p"),
        hand_in(SET, 1, "pxx"),
        hand_in(SET, 2, "hx-"),
        &cut[..cut.len() - 12],
    );
    assert_eq!(
        by_pupil(&[], &table),
        [
            "name,puzzle 1,puzzle 2,puzzle 3,solved,stars,note,Vorname,Nachname,E-Mail",
            "Ana Ruiz,par,2 over par,par,3,8,\"Handed in twice. The best answer counts. Another row has a name like this one, and counts as another pupil.\",Ana,Ruiz,a@example.org",
            "Ana Ruiz,par,not_solved,missing,1,2,\"Another row has a name like this one, and counts as another pupil. Help was used on puzzle 1.\",Ana,Ruiz,other@example.org",
            "Cy Berg,par,par,unreadable,2,6,The link was cut short. Puzzle 3 could not be read: check it by hand.,Cy,Berg,c@example.org",
            "Di Moss,missing,missing,missing,0,0,\"This is the link that set the homework, not the one from Hand in.\",Di,Moss,d@example.org",
        ]
    );
    let (_, answers) = run(&["mark", "--json", "--keep", "E-Mail"], &table);
    assert_eq!(answers.lines().count(), 4 * 3 + 2);
    assert!(
        answers
            .lines()
            .nth(3)
            .unwrap()
            .ends_with(r#"in place of this one.","E-Mail":"A@example.org"}"#)
    );
}

#[test]
fn the_same_puzzles_are_noted_only_where_chance_would_not_explain_them() {
    let class = |link: &str, plans: [&str; 3]| {
        let row = |((name, seed), plan)| format!("{name} {}\n", hand_in(link, seed, plan));
        by_pupil(
            &[],
            &[("Ana", 1), ("Bo", 1), ("Cy", 2)].into_iter().zip(plans).map(row).collect::<String>(),
        )
    };
    let copied = class(SET, ["p2p", "p2p", "p2p"]);
    assert!(
        copied[1].ends_with(",The same puzzles and moves as Bo.") && copied[3].ends_with(",8,")
    );
    assert!(class(SET, ["p2p", "ppp", "ppp"])[2].ends_with(",The same puzzles as Ana."));
    // There are only 12 such boards.
    assert!(class("#homework=1:n5p3::::12345678", ["p"; 3])[1].ends_with(",3,"));
}

#[test]
fn a_hand_in_that_is_not_the_homework_is_noted() {
    let easier = SET.replace("n8p12", "n8p2").replace("w6p2", "w5p2");
    let shorter = SET.replace("-n8p12", "").replace("20270106", "20270107");
    let rows = [(&*easier, 1), (SET, 2), (SET, 3), (SET, 4), (&shorter, 5)];
    let table = rows.map(|(link, seed)| hand_in(link, seed, "ppp")).join("\n");
    let marks = by_pupil(&[], &table);
    assert!(marks[1].contains("Puzzles 1, 3 differ from the homework"), "{}", marks[1]);
    assert!(marks[2].ends_with(",9,"));
    assert!(marks[5].contains("another homework. It has 2 puzzles"), "{}", marks[5]);
    let marks = by_pupil(&["--homework", &easier], &table);
    assert!(marks[1].ends_with(",9,") && marks[2].contains("differ from"));
    assert_eq!(run(&["mark", "--homework", &SET[..SET.len() - 1]], &table).0, 2);
}

#[test]
fn a_pupils_own_link_shows_whose_hand_in_it_is() {
    let own = |number| format!("https://example.org/#{}", read(SET).unwrap().for_pupil(number));
    let (theirs, first) = (hand_in(&own(1), 0, "ppp"), own(1));
    let marks =
        by_pupil(&[], &format!("name,link,answer\nAna,{first},{theirs}\nBo,{},{theirs}", own(2)));
    assert!(marks[1].starts_with("Ana,par,par,par,3,9"), "{}", marks[1]);
    assert!(marks[2].starts_with("Bo,not_solved,not_solved,not_solved,0,0"), "{}", marks[2]);
}

#[test]
fn separate_answers_are_gathered_by_pupil() {
    let wide = "Name,Puzzle 1,Answer 1,Puzzle 2,Answer 2\nAna,3 1 2 4,SA,tenalp:planet,dunno\nBo,3 1 2 4,,2 1 3,A";
    assert!(by_pupil(&[], wide)[1].starts_with("Ana,par,unreadable,1,3,"));
    assert_eq!(by_pupil(&[], wide)[2], "Bo,missing,par,1,3,");
    let long = "name,puzzle,answer\nAna,3 1 2 4,SD\nBo,2 1 3,A\nana,2 1 3,A\nAna,3 1 2 4,SA";
    assert_eq!(by_pupil(&[], long)[1], "Ana,par,par,2,6,Handed in twice. The best answer counts.");
}

#[test]
fn check_marks_the_one_puzzle_of_a_hand_in() {
    let (link, dealt) = (hand_in(SET, 1, "p2x"), puzzles(&read(SET).unwrap(), 1));
    let check = |puzzle: &str| run(&["check", puzzle, &link], "");
    assert_eq!(
        check(&dealt[1].to_string()),
        (0, "Solved in 9 moves. Par is 7: 2 over par.\n".into())
    );
    assert!(check(&dealt[2].to_string()).1.starts_with("Not solved after 1 move"));
    assert_eq!(
        check("3 1 2 4"),
        (1, "Not solved. The hand-in does not hold this puzzle.\n".into())
    );
}

#[test]
fn a_time_limit_of_nothing_still_gives_the_verdict() {
    let word = "kqcxfamtvhdrbnwgjoeulpsi:abcdefghijklmnopqrstuvwx";
    let moves = Move::write_all(&solve(&super::puzzle(word), 0).moves);
    let (_, csv) =
        run(&["mark", "--time-limit", "0"], &format!("name\tpuzzle\tanswer\nAna\t{word}\t{moves}"));
    assert!(csv.contains(",solved,") && csv.contains("Par is not proved"), "{csv}");
}
