//! Tables and lists as quizzes, gradebooks and people write them.

use super::gradebook::{SET, by_pupil, hand_in};
use super::{names_and_verdicts, read_names, run};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

const RIGHT: &str = "https://example.org/#numbers=3,1,2,4&moves=SA";
const OWN: &str = "https://example.org/#numbers=3,1,2,4&help=off";
const OTHER: &str = "https://example.org/#numbers=4,1,2,5,3&help=off";

pub fn export(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/exports/{name}")).unwrap()
}

#[track_caller]
fn assert_marks(cases: &[(&str, &str)]) {
    for (table, expected) in cases {
        let table = table.replace("RIGHT", RIGHT).replace("OWN", OWN).replace("OTHER", OTHER);
        assert_eq!(names_and_verdicts(&table), *expected, "{table}");
    }
}

#[test]
fn a_quiz_export_gives_whole_names() {
    assert_marks(&[
        (&export("moodle.csv"), "Ruiz Ana=solved Lind Ana=not_solved Berg Cy=missing"),
        (&export("google-quiz.csv"), "Ana Ruiz=solved"),
        (&export("microsoft-quiz.csv"), "Ana Ruiz=solved"),
        (&export("german.csv"), "Ruiz Ana=solved"),
        (&export("resubmitted.csv"), "Ana Ruiz=not_solved Bo Lind=solved Ana Ruiz=solved"),
        ("Name,Surname,Answer\nAna,Ruiz,RIGHT", "Ana Ruiz=solved"),
        ("Name;Vorname;Lösung\nRuiz;Ana;RIGHT", "Ruiz Ana=solved"),
        (
            "Last name,First name,State,Question 1,Response 1,Right answer 1,Question 2,Response 2\n\
             Ruiz,Ana,Finished,Your board?,3 1 2 4,-,Your moves?,SA",
            "Ruiz Ana=solved",
        ),
    ]);
}

#[test]
fn columns_are_known_by_their_cells_in_any_language() {
    assert_marks(&[
        (
            "Aikaleima,Sukunimi,Etunimi,Sähköposti,Tila,Vastaus\n\
             5.10.2026 9:00,Berg,Cy,c@example.org,Kesken,-\n\
             5.10.2026 9:01,Ruiz,Ana,a@example.org,Valmis,RIGHT",
            "Berg Cy=missing Ruiz Ana=solved",
        ),
        (
            "タイムスタンプ\t生徒\t問題\t解答\n2026/10/05 9:01\t山田 花子\t3 1 2 4\tSA",
            "山田 花子=solved",
        ),
        (
            "Devoir 6;;\nÉlève;Grille;Coups\nAda;3 1 2 4;SD\nAsa;3 1 2 4;sa",
            "Ada=not_solved Asa=solved",
        ),
        ("Kuka,Linkki\nAna,RIGHT", "Ana=solved"),
        ("puzzle,answer,comment\n3 1 2 4,SA,Good", "=solved"),
        ("name,puzzle,answer,grade\nAda,3 1 2 4,12,A", "Ada=unreadable"),
        ("Name,Parent last name,Puzzle,Answer (left or right)\nAda,Lee,3 1 2 4,SA", "Ada=solved"),
        ("Nombre,Enlace\nAna,RIGHT", "Ana=solved"),
        ("Name,Paste it here,Any comments?\nAna,RIGHT,Fun", "Ana=solved"),
    ]);
}

#[test]
fn a_name_is_found_wherever_it_stands_by_its_link() {
    assert_marks(&[
        (
            "RIGHT Ada\nRIGHT - Bo Lind\nRIGHT\t(Cy)\nRIGHT,Di",
            "Ada=solved Bo Lind=solved Cy=solved Di=solved",
        ),
        (
            "Ana\n#handin=1:2:3-1-2-4::SA:tenalp\r\n:planet::20270106\nBo RIGHT",
            "Ana=solved Ana=missing Bo=solved",
        ),
        ("RIGHT ana\nRIGHT bo", "ana=solved bo=solved"),
        ("#numbers=3,1,2,4&moves=S Ada", "Ada=not_solved"),
        ("Ada\nRIGHT\n\nCy\nBo Lind:\nRIGHT", "Ada=solved Cy=missing Bo Lind=solved"),
        ("RIGHT\nAda\nRIGHT\nBo", "Ada=solved Bo=solved"),
        ("Ruiz, Ana, RIGHT\nBo, I forgot", "Ruiz, Ana=solved =unreadable"),
    ]);
}

#[test]
fn a_classmates_replay_is_another_puzzle() {
    assert_marks(&[
        (
            "name,link,answer\nAda,\"OTHER\",\"RIGHT\"\nBo,\"OWN\",\"RIGHT\"",
            "Ada=not_solved Bo=solved",
        ),
        ("Ada\tOTHER\tRIGHT\nBo\tOWN\tRIGHT", "Ada=not_solved Bo=solved"),
        ("Ada OTHER RIGHT\nBo OWN RIGHT", "Ada=not_solved Bo=solved"),
    ]);
}

#[test]
fn the_handout_is_marked_however_it_comes_back() {
    assert_marks(&[
        ("Ada\t3 1 2 4\t2\tOWN\tSA\nBo\t3 1 2 4\t2\tOWN\t", "Ada=solved Bo=missing"),
        ("Ada,3 1 2 4,2,\"OWN\",\nBo,3 1 2 4,2,\"OWN\",", "Ada=missing Bo=missing"),
        (
            "name,puzzle,par,link,answer;\n\"Ada,3 1 2 4,2,\"\"OWN\"\",\";S, A\n\
             \"Lee, Cy,3 1 2 4,2,\"\"OWN\"\",\";",
            "Ada=solved Lee, Cy=missing",
        ),
        ("name,puzzle,par,link,answer\t\nAda,3 1 2 4,2,\"OWN\",\tSA", "Ada=solved"),
        (
            "name,puzzle,answer\n'-Cy,3 1 2 4,SA\n'@Bo,3 1 2 4,SA\n't Hart,3 1 2 4,SA",
            "-Cy=solved @Bo=solved 't Hart=solved",
        ),
    ]);
}

#[test]
fn an_unsure_guess_names_the_headings_and_the_flags() {
    let table = "Kuka,Lauta,Eka,Toka,Luokka\nAna,3 1 2 4,SD,SA,7B";
    let (status, complaint) = run(&["mark"], table);
    assert_eq!(status, 2);
    assert!(
        ["\"Eka\", \"Toka\"", "--answer", "--name"].iter().all(|part| complaint.contains(part))
    );
    let marks = "name,puzzle,verdict,moves,par,note,Luokka\nAna,3 1 2 4,solved,2,2,,7B\n";
    assert_eq!(run(&["mark", "--answer", "toka", "--keep", "Luokka"], table), (0, marks.into()));
    assert!(run(&["mark", "--answer", "Kolmas"], table).1.starts_with("No column has the heading"));
    assert!(run(&["mark", "--answer", "3"], "Ada,3 1 2 4,SA").1.contains("Ada,3 1 2 4,solved"));
}

#[test]
fn a_class_list_gives_its_pupils_and_nothing_else() {
    for (list, expected) in [
        (&*export("roster.txt"), "Ruiz, Ana|Lind, Bo"),
        ("Smith, John", "Smith, John"),
        ("Smith, John\nLee, Cy", "Smith, John|Lee, Cy"),
        ("Smith, John; Lee, Cy", "Smith, John|Lee, Cy"),
        ("Ada King, Bo Lind", "Ada King|Bo Lind"),
        ("First name,Last name,Email\nAna,Ruiz,a@example.org", "Ana Ruiz"),
        ("Klasse 7B\nNr;Nachname;Vorname\n1;Ruiz;Ana\n2;Lind;Bo", "Ruiz Ana|Lind Bo"),
        ("501\tAna Ruiz\ta@example.org\n502\tBo Lind\tb@example.org", "Ana Ruiz|Bo Lind"),
        ("Name,Email,Class\nAna,a@example.org,\"7A; 7B\"\nBo,b@example.org,7B", "Ana|Bo"),
        ("Name,Email,Class\nAna,a@example.org,7A; 7B\nBo,b@example.org,7A; 7B", "Ana|Bo"),
        ("Name;ID\nRuiz, Ana;501\nLind, Bo;502", "Ruiz, Ana|Lind, Bo"),
        ("Pupil 1\nPupil 2", "Pupil 1|Pupil 2"),
    ] {
        assert_eq!(read_names(list).unwrap().join("|"), expected, "{list}");
    }
}

#[test]
fn real_systems_exports_give_every_pupil_their_stars() {
    for (file, names) in [
        ("html-link.csv", &["Ana Ruiz", "Ben Cole", "Cy Dunn"][..]),
        ("link-twice.csv", &["Ana Ruiz", "Ben Cole"]),
        ("mail-filter.txt", &["Ana Ruiz", "Ben Cole"]),
        ("name-above.txt", &["Ana Ruiz", "Ben Cole", "Cy Dunn"]),
    ] {
        let marks = by_pupil(&[], &export(file));
        assert_eq!(marks.len(), names.len() + 1, "{marks:?}");
        for (row, name) in marks[1..].iter().zip(names) {
            let rest = row.strip_prefix(&format!("{name},par,par,par,par,par,5,15,"));
            assert!(rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(',')), "{row}");
        }
    }
}

#[test]
fn a_hand_in_is_found_however_it_is_wrapped() {
    let link = "https://example.org/#handin=1:2:3-1-2-4::SA:%C3%A9afc:caf%C3%A9:swap-1-4:20270106";
    let escaped = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let (start, end) = link.split_at(50);
    for wrapped in [
        format!("https://safe.example/?url={}&data=05", escaped(link)),
        format!(
            "https://safe.example/?url={}",
            escaped(&format!("https://b.example/?q={}", escaped(link)))
        ),
        format!("https://urldefense.example/v2/url?u={}&d=Dw", escaped(link).replace('%', "-")),
        format!("https://urldefense.example/v3/__{}__;IyU!!x$", link.replace(['#', '%'], "*")),
        format!("<a href='{link}'>{start}…</a>"),
        format!("[my work]({link})"),
        format!("**{link}**. Thanks: bye"),
        format!("{start}<wbr>{end}"),
        format!("{}=\n{end}", start.replace('=', "=3D")),
        format!("> {start}\n> {end} thanks"),
        link.replace("%C3%A9", "é"),
    ] {
        let marks = by_pupil(&[], &format!("name\tanswer\nAna\t\"{wrapped}\""));
        assert_eq!(marks[1..], ["Ana,par,par,2,6,"], "{wrapped}");
    }
}

#[test]
fn a_chats_times_are_no_part_of_a_name() {
    let link = hand_in(SET, 1, "ppp");
    for start in [
        "[05/10/2026, 09:0N:23] Ana Ruiz: ",
        "\u{200e}[10/5/26, 9:0N:23\u{202f}a. m.] Ana Ruiz: here it is, miss, ",
        "05/10/2026, 09:0N - Ana Ruiz: ",
        "09:0N:23 From Ana Ruiz to Everyone: ",
        "Ana Ruiz — Today at 9:0N AM\n",
    ] {
        let line = |minute: &str| format!("{}{link}\n", start.replace("0N", minute));
        let marks = by_pupil(&[], &(line("01") + &line("07")));
        assert_eq!(
            marks[1..],
            ["Ana Ruiz,par,par,par,3,9,Handed in twice. The best answer counts."]
        );
    }
}

#[test]
fn a_quizs_own_rows_and_words_are_not_taken_for_work() {
    let link = hand_in(SET, 1, "ppx");
    let moodle = format!(
        "Surname,First name,Email address,Grade/10.00,Response 1\nRuiz,Ana,a@example.org,0,{link}\nOverall average,,,0.00,"
    );
    assert_eq!(by_pupil(&[], &moodle).len(), 2);
    let blackboard = format!(
        "Username,Last Name,First Name,Question ID,Question,Answer\n\
         aruiz,Ruiz,Ana,Question ID 1,Your link?,{link}\n\
         aruiz,Ruiz,Ana,Question ID 2,How was it?,Quite fun\n\
         blind,Lind,Bo,Question ID 1,Your link?,<Unanswered>\n\
         blind,Lind,Bo,Question ID 2,How was it?,<Unanswered>"
    );
    assert_eq!(
        by_pupil(&[], &blackboard)[1..],
        [
            "Ruiz Ana,par,par,not_solved,2,6,,Ruiz,Ana,aruiz",
            "Lind Bo,missing,missing,missing,0,0,,Lind,Bo,blind"
        ]
    );
}
