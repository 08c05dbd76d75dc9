//! The rubric of the word assignment. Each line of input calls one function, and each answer
//! repeats its line, as in `insert abcdef 1 4 -> acdebf`.

use super::{Check, Comparison, Ending, Finding, Output, Run, Status, cause};
use crate::limits::MAX_LETTERS;
use crate::message::{Message, message};
use crate::text::printable;
use crate::words::{Kind, Transformation};

/// A word and two indices. `banana` catches a program that looks for a letter and not for its place.
type Case = (&'static str, usize, usize);

const FORWARDS: &[Case] = &[("abcdef", 1, 4), ("abcdef", 0, 5), ("banana", 3, 4)];
const ODD: &[Case] = &[("abcdefg", 1, 5), ("abcdefg", 0, 6), ("banana", 0, 2)];
const BACKWARDS: &[Case] = &[("abcdefg", 5, 1), ("abcdefg", 6, 0)];
const SAME: &[Case] = &[("abcdef", 2, 2), ("abcdef", 0, 0), ("abcdef", 5, 5)];

fn rubric() -> [(&'static str, Message, Kind, &'static [Case]); 10] {
    use Kind::{Insert, MultipleSwap, Swap};
    let backwards = |kind| message!("check-backwards", name = function(kind));
    let same = |kind| message!("check-same", name = function(kind));
    [
        ("swap", message!("check-swap"), Swap, FORWARDS),
        ("insert", message!("check-insert"), Insert, FORWARDS),
        ("multiple-swap-even", message!("check-multiple-swap-even"), MultipleSwap, FORWARDS),
        ("multiple-swap-odd", message!("check-multiple-swap-odd"), MultipleSwap, ODD),
        ("swap-backwards", backwards(Swap), Swap, BACKWARDS),
        ("insert-backwards", backwards(Insert), Insert, BACKWARDS),
        ("multiple-swap-backwards", backwards(MultipleSwap), MultipleSwap, BACKWARDS),
        ("swap-same", same(Swap), Swap, SAME),
        ("insert-same", same(Insert), Insert, SAME),
        ("multiple-swap-same", same(MultipleSwap), MultipleSwap, SAME),
    ]
}

fn function(kind: Kind) -> &'static str {
    if kind == Kind::MultipleSwap { "multipleSwap" } else { kind.name() }
}

fn line(kind: Kind, (word, i, j): Case) -> String {
    format!("{} {word} {i} {j}", function(kind))
}

/// Each check has a run of its own, so that a crash in one function spoils no other check.
pub fn runs() -> Vec<Run> {
    let run = |(id, _, kind, cases): (_, _, _, &[Case])| Run {
        input: cases.iter().map(|&case| line(kind, case)).collect(),
        checks: vec![id],
    };
    rubric().map(run).into()
}

/// A line for each function, and its right answer.
pub fn sample() -> Vec<(String, String)> {
    let answered = |kind| {
        let (word, i, j) = FORWARDS[0];
        let answer = played(&letters(word), Transformation { kind, i, j }).unwrap_or_default();
        let question = line(kind, FORWARDS[0]);
        (question.clone(), format!("{question} -> {}", answer.concat()))
    };
    Kind::ALL.map(answered).into()
}

pub fn check(outputs: &[Option<Output>]) -> Vec<Check> {
    let check = |(index, (id, title, kind, cases)): (usize, (_, _, _, &[Case]))| {
        let output = outputs.get(index).and_then(Option::as_ref);
        let findings: Vec<_> = output
            .iter()
            .flat_map(|output| cases.iter().map(|&case| judge(kind, case, output)))
            .collect();
        // A check is right only once every one of its lines has been answered.
        let is_done = findings.iter().all(|finding| finding.status == Status::Right);
        let relevant = findings.into_iter().filter(|one| is_done || one.status != Status::Right);
        Check { id, title, finding: Finding::of_all(relevant) }
    };
    rubric().into_iter().enumerate().map(check).collect()
}

fn judge(kind: Kind, case: Case, output: &Output) -> Finding {
    let (question, (word, i, j)) = (line(kind, case), case);
    let answer = output.lines.iter().rev().find_map(|line| {
        let spaced = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let after = spaced.rsplit_once(&question)?.1.trim_start();
        Some(after.strip_prefix("->")?.trim().to_string())
    });
    let finding = match answer {
        None if output.ending == Ending::Unknown => Finding::untried(message!("check-no-answer")),
        None if output.ending == Ending::Waiting => Finding::wrong(message!("check-hung")),
        None => Finding::wrong(message!("check-no-answer")).after(&output.ending),
        // This is how our drivers report a crash.
        Some(answer) if answer.starts_with('!') => {
            Finding::wrong(message!("check-crashed", error = printable(answer[1..].trim(), 200)))
        }
        Some(answer) => {
            let (before, step) = (letters(word), Transformation { kind, i, j });
            let expected = played(&before, step).expect("each case is within its word");
            let comparison = Comparison { before, expected, actual: letters(&answer) };
            match comparison.actual == comparison.expected {
                true => Finding::right(),
                false => Finding::mismatch(comparison.clone(), cause_of(&comparison, step)),
            }
        }
    };
    Finding { input: vec![question], ..finding }
}

fn cause_of(comparison: &Comparison, step: Transformation) -> Option<Message> {
    let (Comparison { before, actual, .. }, Transformation { kind, i, j }) = (comparison, step);
    let is_from = |(i, j)| played(before, Transformation { kind, i, j }).as_ref() == Some(actual);
    if ["None", "null"].contains(&&*actual.concat()) {
        Some(message!("cause-no-return"))
    } else if !cause::has_same_tiles(before, actual) {
        Some(if i > j { message!("cause-order") } else { message!("cause-lost-tile") })
    } else if i == j {
        Some(message!("cause-same"))
    } else if actual == before && i > j {
        Some(message!("cause-backwards"))
    } else if i.checked_sub(1).zip(j.checked_sub(1)).is_some_and(is_from) {
        Some(message!("cause-from-one"))
    } else if kind == Kind::MultipleSwap {
        cause::of_reversal(comparison, i.min(j)..i.max(j) + 1)
    } else if actual == before {
        Some(message!("cause-unchanged"))
    } else if is_from((j, i)) {
        Some(message!("cause-indices-exchanged"))
    } else {
        cause::nearby(i, j).any(is_from).then(|| message!("cause-off-by-one"))
    }
}

fn played(letters: &[String], step: Transformation) -> Option<Vec<String>> {
    let mut letters = letters.to_vec();
    step.apply(&mut letters).ok().map(|()| letters)
}

/// Brackets, quotes and commas are passed over, so that a list of letters is as good as a word.
fn letters(text: &str) -> Vec<String> {
    text.chars().filter(|c| c.is_alphanumeric()).take(MAX_LETTERS).map(String::from).collect()
}
