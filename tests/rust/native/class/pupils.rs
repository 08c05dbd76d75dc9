//! Which rows are one pupil's, which answer counts, and the points.

use super::gradebook::{SET, by_pupil, hand_in};
use super::{gradebook_of, run};
use crate::Random;
use crate::words::Counting;

/// Each pupil's name and stars.
fn stars(table: &str) -> Vec<(String, usize)> {
    let gradebook = gradebook_of(table, Counting::FromOne);
    let one = |pupil| (gradebook.identity(pupil).name.clone(), gradebook.total_stars(pupil));
    gradebook.pupils.iter().map(one).collect()
}

/// In a table, `{A}` is a hand-in on par, `{a}` a worse one of the same puzzles, `{a-}` the first
/// cut short, and `{B}` one of other puzzles with two of three solved.
fn with_links(table: &str) -> String {
    let whole = hand_in(SET, 1, "ppp");
    let table = table.replace("{A}", &whole).replace("{a-}", &whole[..whole.len() - 12]);
    table.replace("{a}", &hand_in(SET, 1, "p2x")).replace("{B}", &hand_in(SET, 2, "ppx"))
}

#[test]
fn the_best_answer_counts_wherever_it_stands() {
    for table in [
        "name,answer\nAda,{A}\nAda,{a-}",
        "name,answer\nAda,{A}\nAda,oops",
        "Time,name,answer\n5/10/2026 11:05 a. m.,Ada,{a}\n5/10/2026 2:05 p. m.,Ada,{A}",
        "Time,name,answer\n1/11/2026 9:00,Ada,{a}\n31/10/2026 9:00,Ada,{A}",
        "name,email,answer\nAda,a@example.org,{A}\nAda,a@example.org,{B}",
    ] {
        assert_eq!(stars(&with_links(table)), [("Ada".into(), 9)], "{table}");
    }
    assert_eq!(stars("name,puzzle,answer\nAda,3 1 2 4,SA\nAda,3 1 2 4,oops"), [("Ada".into(), 3)]);
    let each_once = format!("Ada {}\nAda {}", hand_in(SET, 1, "px-"), hand_in(SET, 1, "-2p"));
    assert_eq!(stars(&each_once), [("Ada".into(), 8)]);
}

#[test]
fn rows_are_one_pupil_only_by_the_rule() {
    for (rows, count, note) in [
        ("name,answer\nLee Kim,{A}\nKim Lee,{a}", 2, "a name like this one"),
        ("name,answer\nSam,{A}\nSam,{B}", 2, "a name like this one"),
        ("name,answer\n\"Ruiz, Ana\",{A}\nana  ruiz,{a}", 1, "twice"),
        (
            "name,email,answer\nSam,a@example.org,{A}\nSam,b@example.org,{a}",
            2,
            "a name like this one",
        ),
        ("name,email,answer\nJose,j@example.org,{A}\nJosé,J@example.org,{B}", 1, "other puzzles"),
        (
            "name,email,answer\nAna Ruiz,r@example.org,{A}\nAna Riuz,r@example.org,{B}",
            1,
            "other puzzles",
        ),
        (
            "name,email,answer\nAna Ruiz,r@example.org,{A}\nBo Ruiz,r@example.org,{B}",
            2,
            "this email",
        ),
        (
            "Surname,First name,email,answer\nRuiz,Ana,r@example.org,{A}\nRuiz,Bo,r@example.org,{B}",
            2,
            "this email",
        ),
        ("name,email,answer\nBob,r@example.org,{A}\nRobert,r@example.org,{a}", 1, "twice"),
        ("name,id,answer\nBob,9391,{A}\nRobert,9391,{B}", 1, "other puzzles"),
        ("name,email,answer\nAna,anonymous,{A}\nAna Lind,anonymous,{B}\nCy,c@example.org,-", 3, ""),
        (
            "name,section_id,Luokka,answer\nAna,2570,7B01,{A}\nBo,2570,7B01,{B}\nCy,2571,7B02,-",
            3,
            "",
        ),
        ("ID,Start time,name,answer\n2,5/10/26 9:00,Ana,{A}\n1,5/10/26 8:00,Ana,{a}", 1, "twice"),
    ] {
        let marks = by_pupil(&[], &with_links(rows));
        assert_eq!(marks.len() - 1, count, "{marks:#?}");
        assert!(marks[1].contains(note), "{marks:#?}");
    }
    let two_sams = with_links("name,email,answer\nSam,a@example.org,{A}\nSam,b@example.org,{a}");
    assert_eq!(by_pupil(&["--keep", "name"], &two_sams).len(), 3);
}

#[test]
fn a_classmates_link_that_is_cut_short_gets_both_notes() {
    let marks = by_pupil(&[], &with_links("Ana {A}\nBo {a-}"));
    assert!(marks[1].ends_with("The same puzzles as Bo."), "{}", marks[1]);
    assert!(marks[2].contains("The link was cut short. The same puzzles as Ana."), "{}", marks[2]);
}

/// Rows of a small class, with namesakes, twins, cut links, other puzzles and separate answers.
fn rows_to_draw_from() -> Vec<(usize, String)> {
    let pupils = [
        ["Ana Ruiz,r@example.org", "\"Ruiz, Ana\",R@example.org"],
        ["Bo Ruiz,r@example.org", "Bo,r@example.org"],
        ["Sam,s@example.org", "Sám,s@example.org"],
        ["Kim Lee,", "kim lee,"],
        ["Lee Kim,", "\"Kim, Lee\","],
    ];
    let mut rows = Vec::new();
    for (seed, spellings) in pupils.iter().enumerate() {
        let links = ["ppp", "p2x", "-hp", "xx-"].map(|plan| hand_in(SET, seed as u32, plan));
        let cut = [3, 12, 40].map(|less| links[0][..links[0].len() - less].to_string());
        let separate = ["oops", "-", "#numbers=3-1-2-4&moves=SA", "#numbers=3-1-2-4&moves=D"]
            .map(String::from);
        for answer in links.iter().chain(&cut).chain(&separate) {
            rows.extend(spellings.map(|who| (seed, format!("{who},{answer}"))));
        }
    }
    rows
}

fn table_with(rows: &[(usize, String)]) -> String {
    let lines: Vec<_> = rows.iter().map(|(_, row)| row.as_str()).collect();
    format!("name,email,answer\n{}", lines.join("\n"))
}

#[test]
fn the_order_of_rows_changes_no_mark() {
    let mut all = rows_to_draw_from();
    all.extend(
        ["Sam,", "Ana Ruiz,", "Kim Lee,", ",r@example.org"]
            .map(|who| (9, format!("{who},{}", hand_in(SET, 9, "pp2")))),
    );
    all.extend(
        ["Sam,", "Ruiz,r@example.org"].map(|who| (9, format!("{who},#numbers=2-1-3&moves=A"))),
    );
    let random = &mut Random::new(25);
    for _ in 0..60 {
        random.shuffle(&mut all);
        let mut rows = all[..30].to_vec();
        let marks = |rows: &[_]| {
            let gradebook = gradebook_of(&table_with(rows), Counting::FromOne);
            let describe = |pupil| {
                let mut each: Vec<_> = gradebook
                    .answers_of(pupil)
                    .map(|one| {
                        (gradebook.puzzle_text(one), one.answer.verdict, gradebook.stars(one))
                    })
                    .collect();
                each.sort();
                format!("{:?} {each:?}", gradebook.identity(pupil))
            };
            let mut marks: Vec<_> = gradebook.pupils.iter().map(describe).collect();
            marks.sort();
            marks
        };
        let before = marks(&rows);
        random.shuffle(&mut rows);
        assert_eq!(marks(&rows), before, "{}", table_with(&rows));
    }
}

#[test]
fn a_further_answer_never_lowers_a_pupils_stars() {
    let (mut all, random) = (rows_to_draw_from(), &mut Random::new(26));
    let whose = |name: &str| match name {
        _ if name.contains("Ana") => 0,
        _ if name.contains("Bo") => 1,
        "Sam" | "Sám" => 2,
        "Kim Lee" | "kim lee" => 3,
        _ => 4,
    };
    for _ in 0..15 {
        random.shuffle(&mut all);
        let mut before = [0; 5];
        let first = all.iter().position(|(_, row)| row.contains("handin")).unwrap();
        all.swap(0, first);
        for count in 1..=25 {
            let (table, mut after) = (table_with(&all[..count]), [0; 5]);
            let pupils = stars(&table);
            pupils.iter().for_each(|(name, stars)| after[whose(name)] = *stars);
            let present: std::collections::HashSet<_> =
                all[..count].iter().map(|(pupil, _)| pupil).collect();
            assert_eq!(pupils.len(), present.len(), "{table}");
            assert!(after.iter().zip(before).all(|(after, before)| *after >= before), "{table}");
            before = after;
        }
    }
}

#[test]
fn points_are_the_share_of_puzzles_solved_or_of_stars() {
    let table = with_links("name,answer\nAna,{A}\nBo,{B}\nCy,-");
    let points = |flags: &[&str]| {
        let marks = by_pupil(flags, &table);
        assert!(marks[0].contains("stars,points,note"));
        marks[1..].iter().map(|row| row.split(',').nth(6).unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(points(&["--out-of", "10"]), "10 6.67 0");
    assert_eq!(points(&["--out-of", "7,5"]), "7.5 5 0");
    let starred = format!("Ana {}", hand_in(SET, 1, "p2x"));
    let json = run(&["mark", "--by-pupil", "--json", "--out-of", "20", "--by-stars"], &starred).1;
    assert!(json.contains(r#""stars":5,"points":11.11,"#), "{json}");
    for bad in ["0", "-1", "ten", "1,000", "NaN", "1e3"] {
        let (status, complaint) = run(&["mark", "--by-pupil", "--out-of", bad], &table);
        assert!(status == 2 && complaint.contains("cannot be used as points"), "{complaint}");
    }
    assert_eq!(run(&["mark", "--out-of", "10"], &table).0, 2);
}

#[test]
fn of_several_homeworks_the_teacher_chooses_the_one_that_earns_points() {
    let last_week = SET.replace("20270106", "20261230");
    let (old, new) = (|seed| hand_in(&last_week, seed, "ppp"), hand_in(SET, 1, "px-"));
    let table = format!(
        "name,email,answer\nAna,a@example.org,{}\nBo,b@example.org,{}\nAna,a@example.org,{new}",
        old(1),
        old(2)
    );
    let (status, complaint) = run(&["mark", "--by-pupil", "--out-of", "9"], &table);
    assert!(
        status == 2 && complaint.contains("20261230 (2 hand-ins), 20270106 (1 hand-in)"),
        "{complaint}"
    );
    for chosen in [SET, "20270106"] {
        let marks = by_pupil(&["--out-of", "9", "--homework", chosen], &table);
        assert!(marks[1].starts_with("Ana,par,not_solved,missing,1,3,3,"), "{}", marks[1]);
        assert!(
            marks[2].starts_with("Bo,par,par,par,3,9,0,The hand-in is for another"),
            "{}",
            marks[2]
        );
    }
}
