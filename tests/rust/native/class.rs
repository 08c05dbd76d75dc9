mod exports;
mod files;
mod gradebook;
mod homework;
mod program;
mod pupils;
mod rows;

use crate::PuzzleKind::{Numbers, Word};
use crate::class::Verdict::{Missing, NotSolved, Solved, Unreadable};
use crate::class::assignment::AssignmentRequest;
use crate::class::grading::Gradebook;
use crate::class::homework::{Material, Task};
use crate::class::import::layout::{Layout, Named};
use crate::class::import::sheet::Sheet;
use crate::class::import::{Answer, Submissions, class_list};
use crate::class::{DealError, DealRequest, Mark, TableError, Verdict, check, read_words};
use crate::deal::PuzzleSource;
use crate::message::in_english;
use crate::tests::native::{proved_par, puzzle};
use crate::words::Counting;
use crate::{Move, Puzzle, solve};
use std::collections::HashSet;

const SAMPLE: &str = include_str!("../../data/answers.csv");

fn check_counted(start: &str, answer: &str, counting: Counting) -> Mark {
    check(&puzzle(start), answer, counting, |puzzle| solve(puzzle, u64::MAX))
}

fn checked(start: &str, answer: &str) -> Mark {
    check_counted(start, answer, Counting::FromOne)
}

fn table_of(text: &str) -> Result<(Sheet, Layout), TableError> {
    let sheet = Sheet::of_answers(text, &[])?;
    let layout = Layout::of_answers(&sheet, &Named::default())?;
    layout.check(&sheet).map(|()| (sheet, layout))
}

fn read_answers(text: &str) -> Result<Vec<Answer>, TableError> {
    let (sheet, layout) = table_of(text)?;
    Ok(Submissions::read(&sheet, &layout, Counting::FromOne)
        .all
        .into_iter()
        .flat_map(|submission| submission.answers)
        .collect())
}

fn read_names(text: &str) -> Result<Vec<String>, TableError> {
    let sheet = class_list::sheet(text)?;
    let pupils = class_list::pupils(&sheet, &Layout::of_class_list(&sheet))?;
    Ok(pupils.into_iter().map(|(_, name)| name).collect())
}

#[derive(Debug, PartialEq)]
struct Row {
    name: String,
    verdict: Verdict,
    moves: Option<usize>,
    par: Option<usize>,
    note: String,
}

fn gradebook_of(table: &str, counting: Counting) -> Gradebook {
    let (sheet, layout) = table_of(table).unwrap();
    let mut gradebook = Gradebook::new(Submissions::read(&sheet, &layout, counting), None);
    while gradebook.search_next(|puzzle| solve(puzzle, u64::MAX)) {}
    gradebook
}

fn marks(table: &str) -> Vec<Row> {
    let gradebook = gradebook_of(table, Counting::FromOne);
    let row = |graded| Row {
        name: gradebook.answer_cells(graded, false).remove(0).english(),
        par: gradebook.par(graded),
        note: in_english(&gradebook.notes(graded)),
        verdict: graded.answer.verdict,
        moves: graded.answer.move_count(),
    };
    gradebook.answers.iter().map(row).collect()
}

fn names_and_verdicts(table: &str) -> String {
    let brief = |mark: &Row| format!("{}={}", mark.name, mark.verdict.name());
    marks(table).iter().map(brief).collect::<Vec<_>>().join(" ")
}

/// The exit status, and what the terminal printed or complained of.
pub fn run(arguments: &[&str], input: &str) -> (u8, String) {
    let (status, output, errors) = run_on_bytes(arguments, input.as_bytes());
    (status, output + &errors)
}

fn run_on_bytes(arguments: &[&str], input: &[u8]) -> (u8, String, String) {
    let arguments = ["reverse-puzzle"].iter().chain(arguments).map(Into::into);
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let status = crate::terminal::run(arguments, 1, input, &mut output, &mut errors, false);
    (status, String::from_utf8(output).unwrap(), String::from_utf8(errors).unwrap())
}

fn dealt(
    source: &PuzzleSource,
    par: Option<usize>,
    count: usize,
) -> Result<Vec<Puzzle>, DealError> {
    let mut set = Vec::new();
    DealRequest { source: source.clone(), par, count, seed: 7 }.deal(|puzzle| set.push(puzzle))?;
    Ok(set)
}

fn own(words: &str) -> PuzzleSource {
    PuzzleSource::Words(read_words(words).unwrap())
}

#[test]
fn the_sample_gets_its_marks() {
    let marks = marks(SAMPLE);
    let expected = [
        ("Pupil 1", Solved, Some(2), 2, ""),
        ("Pupil 2", Solved, Some(4), 2, ""),
        ("Pupil 3; group é", NotSolved, Some(3), 5, "It reaches 1 4 5 2 3"),
        ("Pupil 4", Solved, Some(1), 1, ""),
        ("Pupil 5", NotSolved, Some(1), 1, "would solve it counted from 0"),
        ("Pupil 6", Solved, Some(2), 2, ""),
        ("Pupil 7", NotSolved, None, 5, "for another puzzle"),
        ("Pupil 8", Missing, None, 2, ""),
        ("Pupil 9", Unreadable, None, 2, "\"I\""),
        ("=1+1", Solved, Some(2), 2, ""),
    ];
    assert_eq!(marks.len(), expected.len());
    for (mark, (name, verdict, moves, par, note)) in marks.iter().zip(expected) {
        assert_eq!(
            (&*mark.name, mark.verdict, mark.moves, mark.par),
            (name, verdict, moves, Some(par))
        );
        assert!(
            mark.note.contains(note) && mark.note.is_empty() == note.is_empty(),
            "{}",
            mark.note
        );
    }
    assert!(run(&["mark"], SAMPLE).1.contains("\n'=1+1,3 1 2 4,solved,2,2,"));
}

#[test]
fn the_sample_reads_the_same_however_it_is_saved() {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(b';').has_headers(false).from_reader(SAMPLE.as_bytes());
    let rows: Vec<_> = reader.into_records().map(Result::unwrap).collect();
    for delimiter in [b',', b';', b'\t'] {
        for (line_end, quoting) in [
            (csv::Terminator::CRLF, csv::QuoteStyle::Always),
            (csv::Terminator::Any(b'\r'), csv::QuoteStyle::Necessary),
        ] {
            let mut writer = csv::WriterBuilder::new();
            writer.delimiter(delimiter).terminator(line_end).quote_style(quoting).flexible(true);
            let mut writer = writer.from_writer(Vec::new());
            writer.write_record(["Puzzle answers", "Name of class: 7B"]).unwrap();
            for row in &rows {
                writer.write_record([&row[3], "other", &row[2], &row[1]]).unwrap();
                writer.write_record(["", " ", ""]).unwrap();
            }
            let table = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            assert_eq!(marks(&table), marks(SAMPLE), "{table}");
        }
    }
}

#[test]
fn headings_may_be_a_forms_questions() {
    let table = "First name,Last name,Which puzzle?,Your answer:\nAda,King,3 1 2 4,SA";
    assert_eq!(names_and_verdicts(table), "Ada King=solved");
    assert_eq!(names_and_verdicts(&format!("```csv\n{table}\n```")), "Ada King=solved");
    let numbered = "name,puzzle,answer 1,answer 2\nAda,3 1 2 4,SA,S";
    assert_eq!(names_and_verdicts(numbered), "Ada=solved Ada=not_solved");
    let twice = "name,puzzle,first answer,final answer\nAda,3 1 2 4,SA,S";
    assert_eq!(read_answers(twice), Err(TableError::TwoColumns("answer")));
}

#[test]
fn the_pupils_own_columns_are_the_ones_marked() {
    for (table, expected) in [
        ("Name,Puzzle,Correct answer,Pupil moves\nAda,3 1 2 4,SA,DD", "Ada=not_solved"),
        ("Name,Puzzle,Answer key,Response\nAda,3 1 2 4,SA,DD", "Ada=not_solved"),
        ("Name,Puzzle,Your moves,Explain your answer\nAda,3 1 2 4,SA,By luck", "Ada=solved"),
        ("Student,Class name,Puzzle,Answer\nAda,7B,3 1 2 4,SA", "Ada=solved"),
        ("Name,Your name,Puzzle,Answer\n,Ada,3 1 2 4,SA", "Ada=solved"),
        ("Name,Answer,Replay link\nAda,,#numbers=3-1-2-4&moves=SA", "Ada=solved"),
        ("Name,Board,Answer\nAda,4 1 2 5 3,#numbers=3-1-2-4&moves=SA", "Ada=not_solved"),
        ("Puzzle homework, answers\nName,Your puzzle,Your answer\nAda,3 1 2 4,SA", "Ada=solved"),
        ("name\tpuzzle\tanswer\nAda\t3 1 2 4\tSA\tA", "Ada=unreadable"),
        (
            "name,puzzle,answer,,\nAda,3 1 2 4,S,A,\nBo,3 1 2 4,S,Weak,",
            "Ada=unreadable Bo=not_solved",
        ),
        ("name,puzzle,answer,\nAda,3 1 2 4,SA,A", "Ada=solved"),
        ("Ada\t4 1 2 5 3\t#numbers=3,1,2,4&moves=SA", "Ada=not_solved"),
        ("Ada:https://example.org/#word=ptth:http&moves=reverse+1+4", "Ada=solved"),
    ] {
        assert_eq!(names_and_verdicts(table), expected, "{table}");
    }
}

#[test]
fn a_right_answer_among_other_words_is_never_marked_wrong() {
    for (answer, verdict, moves, note) in [
        ("S (center), A (left)", Solved, Some(2), ""),
        ("1. Reverse center - S\n2. Reverse left end - A", Solved, Some(2), ""),
        ("SSAA", NotSolved, Some(4), "It reaches 3 1 2 4"),
        ("SAD", NotSolved, Some(3), "at the goal after move 2"),
        ("LINK SA", Solved, Some(2), ""),
        ("SA LINK", Solved, Some(2), ""),
        ("LINK\nLINK&moves=SA", Solved, Some(2), ""),
        ("LINK here it is", Unreadable, None, "holds no moves"),
        ("LINK&moves=S LINK&moves=SA", Unreadable, None, "more than one replay"),
        ("LINK&moves=SA Ada", Solved, Some(2), ""),
        ("LINK&moves=SA&helped=yes thanks", Solved, Some(2), "help was used"),
        ("LINK&moves=S…", Unreadable, None, "cut off"),
    ] {
        let answer = answer.replace("LINK", "https://example.org/#numbers=3,1,2,4&help=off");
        let mark = checked("3 1 2 4", &answer);
        assert_eq!((mark.verdict, mark.moves), (verdict, moves), "{answer}");
        let said = mark.note();
        assert!(said.contains(note) && said.is_empty() == note.is_empty(), "{answer}: {said}");
    }
    for answer in ["insert from 6 to 1", "insert to 1 from 6"] {
        assert_eq!(checked("lanetp:planet", answer).verdict, Solved);
    }
}

#[test]
fn one_bad_row_never_stops_the_rest() {
    let table = "name,puzzle,answer\nA,3 1 2 4,\"SX\nB,3 1 2 4,S, A\nC,3 1 1,SA\nD\nE,3 1 2 4,\"S\nA\"\n\
                 F,2 1 3 4 5 6,S\nname,puzzle,answer\nG,3 1 2 4,-\nH,,SA\nI,3 1 2 4,\"SA";
    assert_eq!(
        names_and_verdicts(table),
        "A=unreadable B=solved C=unreadable D=missing E=solved F=unreadable G=missing H=unreadable I=solved"
    );
    let shifted = "answer,puzzle,name\nS,A,3 1 2 4,Ada\nSA,3 1 2 4,Bo";
    assert!(marks(shifted)[0].note.contains("more cells") && marks(shifted)[1].verdict == Solved);
}

#[test]
fn replay_links_need_no_table() {
    let link = "https://example.org/#numbers=3,1,2,4&help=off";
    let pasted = format!(
        "{link}&moves=SA\n\nAda King: {link}&moves=SA&helped=yes.\nBo\t{link}&moves=S A\n\
         Cy,{link}\nDi <{link}&moves=S> is mine\nsorry, I forgot"
    );
    assert_eq!(
        names_and_verdicts(&pasted),
        "=solved Ada King=solved Bo=solved Cy=missing Di=not_solved =unreadable"
    );
    assert!(marks(&pasted)[1].note.contains("help was used"));
}

#[test]
fn a_table_that_cannot_be_read_says_why() {
    let rows = |count| format!("name,puzzle,answer\n{}", "Ada,3 1 2 4,SA\n".repeat(count));
    assert_eq!(read_answers(&rows(10_000)).unwrap().len(), 10_000);
    for (table, error) in [
        ("", TableError::NoHeader),
        ("Ada,3 1 2 4,SA", TableError::NoHeader),
        ("name,answer\nAda,SA", TableError::NoPuzzles),
        ("n\0a\0m\0e\0", TableError::NotText),
        (&rows(10_001), TableError::TooManyRows),
        (&" ".repeat(11 << 20), TableError::TooLarge),
    ] {
        assert_eq!(read_answers(table), Err(error));
    }
}

#[test]
fn an_answer_that_needs_the_other_counting_says_so() {
    let mark = |counting, puzzle, answer| {
        let mark = check_counted(puzzle, answer, counting);
        (mark.verdict, mark.note())
    };
    let (verdict, note) = mark(Counting::FromOne, "tlanep:planet", "swap(0,5)");
    assert!(verdict == Unreadable && note.ends_with("counted from 0."), "{note}");
    let (verdict, note) = mark(Counting::FromZero, "tlanep:planet", "swap(1,6)");
    assert!(
        verdict == Unreadable && note.contains("0 to 5") && note.ends_with("from 1."),
        "{note}"
    );
    assert_eq!(mark(Counting::FromZero, "tlanep:planet", "swap(0,5)").0, Solved);
    assert_eq!(
        mark(Counting::FromZero, "tlanep:planet", "#word=tlanep:planet&moves=swap+1+6").0,
        Solved
    );
}

#[test]
fn own_words_take_turns_at_one_par() {
    let source = own("Word\n1. Variable\n2. \"функция\", αλγόριθμος.\nloop;variable\n");
    let class = dealt(&source, Some(3), 30).unwrap();
    assert_eq!(class.iter().collect::<HashSet<_>>().len(), 30);
    assert!(class.iter().all(|puzzle| proved_par(puzzle) == 3));
    assert_eq!(class.iter().filter(|puzzle| puzzle.to_string().ends_with(":variable")).count(), 10);
    assert_eq!(dealt(&source, Some(3), 10).unwrap(), class[..10]);
    assert_eq!(dealt(&own("cat"), None, 5).unwrap().len(), 5);
}

#[test]
fn a_bad_word_is_refused_with_its_line() {
    for (list, cause) in [
        ("loop\nice cream", "Line 2, \"ice cream\""),
        ("aaa", "no other order"),
        (" \n", "no words"),
    ] {
        assert!(read_words(list).unwrap_err().to_string().contains(cause), "{list}");
    }
}

#[test]
fn a_par_that_cannot_be_dealt_is_refused_with_one_that_can() {
    for (source, par) in [
        (PuzzleSource::Sized(Numbers, 6), 99),
        (PuzzleSource::Sized(Numbers, 8), 2),
        (PuzzleSource::Sized(Numbers, 12), 999),
        (PuzzleSource::Sized(Word, 5), 4),
        (own("loop"), 9),
    ] {
        let count = if source.size() == 4 { 3 } else { 30 };
        let other_par = dealt(&source, Some(par), count).unwrap_err().other_par;
        assert!(other_par.is_some(), "{source:?}");
        assert_eq!(dealt(&source, other_par, count).unwrap().len(), count);
    }
}

#[test]
fn the_par_or_size_that_is_offered_is_the_nearest_that_works() {
    // 12 tiles have 24 boards at par 4, and 48 at par 5.
    assert_eq!(
        dealt(&PuzzleSource::Sized(Numbers, 12), Some(3), 30).unwrap_err().other_par,
        Some(5)
    );
    let refusal = dealt(&PuzzleSource::Sized(Numbers, 4), Some(3), 30).unwrap_err();
    assert_eq!(refusal.other_par, None);
    assert!(refusal.to_string().ends_with("5 tiles at par 5 can be dealt."), "{refusal}");
    assert_eq!(dealt(&PuzzleSource::Sized(Numbers, 5), Some(5), 30).unwrap().len(), 30);
}

#[test]
fn a_greek_word_keeps_its_final_sigma() {
    let [dealt] = &dealt(&own("λόγος"), Some(1), 1).unwrap()[..] else { panic!() };
    assert!(dealt.to_string().ends_with(":λόγος"), "{dealt}");
    assert_eq!(puzzle(&dealt.to_string()), *dealt);
    assert!(run(&["check", "όλγος:λόγος", "swap 1 2", "--json"], "").1.contains("όλγοσ:λόγος"));
}

#[test]
fn a_handed_out_table_can_be_filled_in_and_marked() {
    let names = read_names("Name\r\nAda\tKing\r\n\r\nBo, Jr\r\n").unwrap();
    assert_eq!(names, ["Ada King", "Bo, Jr"]);
    assert_eq!(read_names("Ada, Bo, Cy").unwrap(), ["Ada", "Bo", "Cy"]);
    assert_eq!(read_names("First name\tLast name\n\"Lee, Cy\"").unwrap(), ["Lee, Cy"]);

    let sheet = class_list::sheet("Name\r\nAda\tKing\r\n\r\nBo, Jr\r\n").unwrap();
    let layout = Layout::of_class_list(&sheet);
    let request = AssignmentRequest {
        title: String::new(),
        tasks: vec![Task { material: Material::Tiles(8), par: 12 }],
        words: Vec::new(),
        seed: 1,
        language: String::new(),
        destination: None,
        class: Some((sheet, layout)),
        site: "https://example.org/".into(),
    };
    let dealt = request.deal(&mut |_, _| {}).ok().unwrap();
    assert!(
        dealt
            .pupils
            .iter()
            .all(|one| one.link.ends_with("&help=off") && one.puzzles[0].1.len() == 12)
    );
    let filled =
        format!("{}{}", dealt.csv.trim_end(), Move::write_all(&dealt.pupils[1].puzzles[0].1));
    assert_eq!(names_and_verdicts(&filled), "Ada King=missing Bo, Jr=solved");
}
