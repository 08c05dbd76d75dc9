//! Workbooks, and filling the file that a school's gradebook exports.

use super::exports::export;
use super::gradebook::{SET, hand_in};
use super::{gradebook_of, run_on_bytes};
use crate::class::TableError;
use crate::class::grading::Scale;
use crate::class::grading::fill::{FillRequest, Filled};
use crate::class::import::{GradebookFile, workbook};
use crate::words::Counting;
use std::io::{Cursor, Read, Write};

const WORKBOOK: &[u8] = include_bytes!("../../../data/exports/microsoft-forms.xlsx");
const CANVAS: &str = "tests/data/exports/canvas-gradebook.csv";

fn request(heading: &str) -> FillRequest<'_> {
    FillRequest {
        heading,
        scale: Scale::new("10", false).unwrap(),
        pairs: Vec::new(),
        changes: Default::default(),
    }
}

/// In `answers`, `{3}` is a hand-in with all three puzzles solved, and so on.
fn fill_as(answers: &str, file: &str, request: &FillRequest) -> Result<Filled, TableError> {
    let mut answers = answers.to_string();
    for (seed, plan) in [(1, "pxx"), (2, "ppx"), (3, "ppp")] {
        answers = answers.replace(&format!("{{{seed}}}"), &hand_in(SET, seed, plan));
    }
    let gradebook = gradebook_of(&answers, Counting::FromOne);
    crate::class::grading::fill::fill(
        &GradebookFile::parse(file)?,
        &gradebook.works(request.scale)?,
        request,
    )
}

fn fill(answers: &str, file: &str, heading: &str) -> String {
    fill_as(answers, file, &request(heading)).unwrap().text
}

#[test]
fn a_forms_workbook_fills_canvas_and_says_who_is_left() {
    let flags = ["mark", "--gradebook", CANVAS, "--column", "Week 6 (802)", "--out-of", "10"];
    let (status, filled, errors) = run_on_bytes(&flags, WORKBOOK);
    let expected =
        export("canvas-gradebook.csv").replace("7.00,,", "7.00,10,").replace("9.00,,", "9.00,10,");
    assert_eq!((status, filled), (0, expected));
    assert_eq!(errors, "No work: Shaw, Dee\nMatched nobody: Cy Dunn\n");
}

#[test]
fn each_systems_file_keeps_its_form() {
    let answers = "Name,Email,Username,Link\nAna Ruiz,ana@example.org,aruiz,{2}";
    for (file, heading, expected) in [
        (
            "Student,ID,Section,Current Score\n    Points Possible,,,(read only)\n\"Ruiz, Ana\",1,7B,90\n\"Lind, Bo\",2,7B,80\n",
            "Week 6",
            "Student,ID,Section,Current Score,Week 6\n    Points Possible,,,(read only),10\n\"Ruiz, Ana\",1,7B,90,6.67\n\"Lind, Bo\",2,7B,80,\n",
        ),
        (
            "Vorname;Nachname;E-Mail-Adresse;\"Woche 5\";Woche 6\r\nAna;Ruiz;ana@example.org;7,50;-\r\n\r\nBo;Lind;bo@example.org;=1+1;-",
            "woche 6",
            "Vorname;Nachname;E-Mail-Adresse;\"Woche 5\";Woche 6\r\nAna;Ruiz;ana@example.org;7,50;6,67\r\n\r\nBo;Lind;bo@example.org;=1+1;-",
        ),
        (
            "\u{feff}\"Last Name\",\"First Name\",\"Username\",\"W6 [Total Pts: 10 Score] |77\"\n\"R\",\"Anita\",\"aruiz\",\"\"\n",
            "W6 [Total Pts: 10 Score] |77",
            "\u{feff}\"Last Name\",\"First Name\",\"Username\",\"W6 [Total Pts: 10 Score] |77\"\n\"R\",\"Anita\",\"aruiz\",\"6.67\"\n",
        ),
        (
            "OrgDefinedId,Username,End-of-Line Indicator\n#1001,#aruiz,#\n#1002,#blind,#\n",
            "W6 Points Grade",
            "OrgDefinedId,Username,W6 Points Grade,End-of-Line Indicator\n#1001,#aruiz,6.67,#\n#1002,#blind,,#\n",
        ),
        (
            "Name\tNote\tW6\nAna Ruiz\nBo\t\"a\nb\"\t3\n",
            "W6",
            "Name\tNote\tW6\nAna Ruiz\t\t6.67\nBo\t\"a\nb\"\t3\n",
        ),
        ("Name,W\nAna Ruiz,100\nBo,085\n", "W", "Name,W\nAna Ruiz,6.67\nBo,085\n"),
        ("Name\nAna Ruiz\nBo\n", "W", "Name,W\nAna Ruiz,6.67\nBo,\n"),
    ] {
        assert_eq!(fill(answers, file, heading), expected);
    }
}

#[test]
fn pupils_are_matched_by_email_then_id_then_name_and_never_by_a_guess() {
    let file = "Name,ID,Email,W\nAna Ruiz,501,r@example.org,\nBo Ruiz,502,r@example.org,\nLee Kim,503,l@example.org,\nSam,504,,\nSam,505,,\nJosé,506,,\n";
    let points = |answers: &str| {
        let text = fill(&format!("name,id,email,answer\n{answers}"), file, "W");
        text.lines()
            .skip(1)
            .map(|line| line.rsplit(',').next().unwrap())
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(points("Bo,,r@example.org,{3}\nAna,,r@example.org,{1}"), "3.33|10||||");
    assert_eq!(points("Ana Ruiz,504,l@example.org,{3}"), "||10|||");
    assert_eq!(points("Ana Ruiz,505,,{3}\nJose,,,{1}"), "||||10|3.33");
    assert_eq!(points("Kim Lee,,,{3}\nSam,,,{2}"), "|||||");
    assert_eq!(points("Lee Kim,,,{3}\nLee Kim,,,{2}\nJosé,,,oops"), "|||||");

    let answers = "name,answer\nKim Lee,{3}\nSam,{2}";
    assert_eq!(fill_as(answers, file, &request("W")).unwrap().unmatched, [(0, false), (1, true)]);
    let by_hand = FillRequest {
        pairs: vec![(1, 4)],
        changes: [(0, "2,5".parse().unwrap())].into(),
        ..request("W")
    };
    let text = fill_as(answers, file, &by_hand).unwrap().text;
    assert!(text.contains("501,r@example.org,2.5\n") && text.contains("Sam,505,,6.67\n"), "{text}");
}

#[test]
fn a_gradebook_that_cannot_be_filled_is_refused_with_the_cause() {
    let canvas = export("canvas-gradebook.csv");
    for (file, heading, refusal) in [
        (&*canvas, "Current Score", TableError::CannotFill("Current Score".into())),
        (&canvas, "sis login id", TableError::CannotFill("sis login id".into())),
        ("", "W", TableError::NotAGradebook),
        ("just some words\nand more", "W", TableError::NotAGradebook),
        ("Name,ID,W\n\"Ana,501,\nBo,502,\nCy,503,\n", "W", TableError::UnclosedQuote),
        (&format!("Name,ID\n{}", "Ana,501\n".repeat(10_001)), "W", TableError::TooManyRows),
    ] {
        assert_eq!(fill_as("Ana {3}", file, &request(heading)).err(), Some(refusal));
    }
}

/// The sample workbook, with one of its parts changed.
fn workbook_with(name: &str, change: impl Fn(String) -> String) -> Vec<u8> {
    let mut sample = zip::ZipArchive::new(Cursor::new(WORKBOOK)).unwrap();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..sample.len() {
        let (mut part, mut text) = (sample.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        let own = part.name().unwrap().to_string();
        let text = if own.ends_with(name) { change(text) } else { text };
        writer.start_file(own, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn a_workbook_that_is_damaged_or_too_large_once_unpacked_is_refused() {
    assert!(workbook::to_csv(WORKBOOK).unwrap().contains("\n2,2026-12-07 09:01:00,"));
    let with_rows = |rows: String| {
        workbook_with("sheet1.xml", |xml| {
            xml.replace("</sheetData>", &format!("{rows}</sheetData>"))
        })
    };
    let row = |column: &str, row: usize| {
        format!("<row r=\"{row}\"><c r=\"{column}{row}\"><v>1</v></c></row>")
    };
    for (bytes, refusal) in [
        (WORKBOOK[..WORKBOOK.len() / 2].to_vec(), TableError::BadWorkbook),
        (workbook_with("workbook.xml", |_| "<oops".into()), TableError::BadWorkbook),
        (with_rows(" ".repeat(51 << 20)), TableError::LargeWorkbook),
        (with_rows("<sst uniqueCount=\"99999999999\"/>".into()), TableError::LargeWorkbook),
        (with_rows((5..11_000).map(|number| row("A", number)).collect()), TableError::TooManyRows),
        (with_rows((5..5000).map(|number| row("XFD", number)).collect()), TableError::TooLarge),
    ] {
        assert_eq!(workbook::to_csv(&bytes), Err(refusal));
    }
    let (status, _, complaint) = run_on_bytes(&["mark"], b"\xd0\xcf\x11\xe0 an old workbook");
    assert!(status == 2 && complaint.contains("Save it again"), "{complaint}");
}
