//! The rubric of the numbers game: its runs, and the checks that need only a deal or one move.

mod moves;
mod transcript;
mod win;

use super::{Check, Ending, Finding, Output, Run, Status};
use crate::message::{Message, message};
use crate::numbers::Reversal;
use crate::text::printable;
use transcript::{Transcript, played};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Moves,
    BadSize,
    BadMove,
    Quit,
    Win,
}

/// Each run's purpose, its size, and the keys that follow the size.
///
/// Each move comes first in one run, so a crash in another cannot hide it, and the sizes give it both
/// an odd and an even number of tiles. The keys of a `Win` pass through every row of their size,
/// and two more show whether the game goes on. A bad move is followed by each good one in turn, in
/// case one of those is faulty. A deal may be in order by chance, unless it has 12 tiles.
/// A faulty test for a win shows only on some routes, so there are several.
const RUNS: [(Purpose, usize, &str); 13] = [
    (Purpose::Moves, 7, "asdq"),
    (Purpose::Moves, 12, "dasq"),
    (Purpose::BadSize, 12, "q"),
    (Purpose::BadMove, 7, "xaq"),
    (Purpose::Quit, 7, "qan"),
    (Purpose::Win, 3, "adadadadq"),
    (Purpose::Win, 4, "asasadasasadasdsasasdsadaq"),
    (Purpose::Moves, 8, "sdaq"),
    (Purpose::BadMove, 12, "xdq"),
    (Purpose::BadMove, 12, "xsq"),
    (Purpose::Quit, 12, "qdn"),
    (Purpose::Win, 4, "asdsasasdsadasasadasasadaq"),
    (Purpose::Win, 4, "dsdsdadsdsdadsasdsdsasdadq"),
];
const BAD_SIZES: [&str; 3] = ["two", "2", "-1"];
const SHUFFLED_SIZE: usize = 12;

pub fn runs() -> Vec<Run> {
    let run = |(purpose, size, keys): (Purpose, usize, &str)| {
        let bad_sizes = BAD_SIZES.into_iter().filter(|_| purpose == Purpose::BadSize);
        let sizes = bad_sizes.map(String::from).chain([size.to_string()]);
        let checks = match purpose {
            Purpose::Moves if size == SHUFFLED_SIZE => vec!["shuffle", "left", "center", "right"],
            Purpose::Moves => vec!["size", "left", "center", "right"],
            Purpose::BadSize => vec!["bad-size"],
            Purpose::BadMove => vec!["bad-move"],
            Purpose::Quit => vec!["quit"],
            Purpose::Win => vec!["win", "count"],
        };
        Run { input: sizes.chain(keys.chars().map(String::from)).collect(), checks }
    };
    RUNS.map(run).into()
}

/// A short game: each row, with what was typed before it.
pub fn sample() -> Vec<(String, Vec<String>)> {
    let mut steps = vec![("4".to_string(), ["3", "1", "2", "4"].map(String::from).to_vec())];
    for key in [Reversal::Center, Reversal::Left] {
        steps.push((key.to_string().to_lowercase(), played(&steps[steps.len() - 1].1, key)));
    }
    steps
}

pub fn never_deals(outputs: &[Option<Output>]) -> bool {
    has_no_rows(&Transcript::of_all(outputs))
}

/// One run is not enough to tell, since a game may print no row when its deal is in order.
fn has_no_rows(transcripts: &[Transcript]) -> bool {
    transcripts.len() >= 2 && transcripts.iter().all(|one| one.rows.is_empty())
}

/// Judges some of the runs, and combines their findings.
fn judge_runs<'a>(
    runs: impl Iterator<Item = &'a Transcript>,
    judge: impl Fn(&Transcript) -> Finding,
) -> Finding {
    Finding::of_all(runs.map(|run| Finding { input: run.input.clone(), ..judge(run) }))
}

/// The same for a check that cannot be tried on a run that printed no deal.
fn judge_dealt_runs<'a>(
    runs: impl Iterator<Item = &'a Transcript>,
    judge: impl Fn(&Transcript) -> Finding,
) -> Finding {
    judge_runs(runs, |run| run.without_deal().unwrap_or_else(|| judge(run)))
}

pub fn check(outputs: &[Option<Output>]) -> Vec<Check> {
    let transcripts = Transcript::of_all(outputs);
    let runs = |purpose| transcripts.iter().filter(move |run| run.purpose == purpose);
    let size = judge_runs(runs(Purpose::Moves).chain(runs(Purpose::Win)), size);
    let moves = Reversal::ALL
        .map(|key| judge_dealt_runs(runs(Purpose::Moves), |run| moves::judge(run, key)));
    let works = |key: Reversal| moves[key as usize].status != Status::Wrong;
    let shuffle =
        judge_dealt_runs(runs(Purpose::Moves).filter(|run| run.size == SHUFFLED_SIZE), shuffle);
    let bad_size = judge_runs(runs(Purpose::BadSize), |run| bad_size(run, size.status));
    let bad_move =
        judge_dealt_runs(runs(Purpose::BadMove), |run| bad_move(run, works(run.keys[0])));
    let quit = judge_dealt_runs(runs(Purpose::Quit), quit);
    let all_work = Reversal::ALL.into_iter().all(works);
    let [win, count] = win::judge_all(&Vec::from_iter(runs(Purpose::Win)), all_work);
    let [left, center, right] = moves;
    let mut checks: [(_, Message, _); 10] = [
        ("size", message!("check-size"), size),
        ("bad-size", message!("check-bad-size"), bad_size),
        ("shuffle", message!("check-shuffle"), shuffle),
        ("left", message!("check-left"), left),
        ("center", message!("check-center"), center),
        ("right", message!("check-right"), right),
        ("bad-move", message!("check-bad-move"), bad_move),
        ("quit", message!("check-quit"), quit),
        ("win", message!("check-win"), win),
        ("count", message!("check-count"), count),
    ];
    if has_no_rows(&transcripts)
        && let Some(reason) = transcripts[0].without_deal()
    {
        checks[1..].iter_mut().for_each(|(_, _, finding)| *finding = reason.clone());
    }
    checks.map(|(id, title, finding)| Check { id, title, finding }).into()
}

fn size(transcript: &Transcript) -> Finding {
    match transcript.without_deal() {
        None => Finding::right(),
        Some(finding) if transcript.has_lost_input || transcript.has_unprinted_deal => finding,
        Some(_) => {
            let mut finding = Finding::wrong(message!("check-no-row", size = transcript.size));
            let nearest = |row: &Vec<String>| {
                message!("check-nearest-row", row = printable(&row.join(" "), 80))
            };
            finding.notes.extend(transcript.broken_row.as_ref().map(nearest));
            // Pasted output does not say which of its lines are errors, so this shows how it starts.
            let first_line =
                transcript.lines.first().filter(|_| transcript.ending == Ending::Unknown);
            let starts =
                |line: &String| message!("check-starts", line = printable(line.trim(), 80));
            finding.notes.extend(first_line.map(starts));
            finding.after(&transcript.ending)
        }
    }
}

fn shuffle(transcript: &Transcript) -> Finding {
    match transcript.changes().0.first() == Some(&transcript.goal()) {
        true => Finding::wrong(message!("check-not-shuffled", size = transcript.size)),
        false => Finding::right(),
    }
}

fn bad_size(transcript: &Transcript, size: Status) -> Finding {
    match transcript.without_deal() {
        None => Finding::right(),
        Some(finding) if transcript.has_lost_input || size == Status::Wrong => finding,
        Some(_) => Finding::wrong(message!("check-took-bad-size")).after(&transcript.ending),
    }
}

/// The bad move must change nothing, and the good one after it must be played.
fn bad_move(transcript: &Transcript, good_move_works: bool) -> Finding {
    let (rows, is_cut_by_win) = transcript.changes();
    let changed = || Finding::wrong(message!("check-bad-move-played"));
    match &rows[..] {
        _ if is_cut_by_win => Finding::untried(message!("check-in-order")),
        [deal, next, ..] if *next == played(deal, transcript.keys[0]) && rows.len() == 2 => {
            Finding::right()
        }
        [_, _] if !good_move_works => Finding::right(),
        [_, _, ..] => changed(),
        _ if good_move_works => {
            Finding::stopped(message!("check-bad-move-ended"), &transcript.ending)
        }
        // The good move did nothing, but the row was printed again, so the game went on.
        _ if transcript.rows.len() > 1 && !transcript.ending.is_fault() => Finding::right(),
        _ => Finding::untried(message!("check-needs-moves")),
    }
}

/// The keys after Q show whether the game goes on, and answer "Play again?".
fn quit(transcript: &Transcript) -> Finding {
    let (rows, is_cut_by_win) = transcript.changes();
    let is_waiting = transcript.ending == Ending::ScannerRanDry;
    match rows.len() > 1 || transcript.ending.is_fault() || is_waiting {
        _ if is_cut_by_win => Finding::untried(message!("check-in-order")),
        true => Finding::wrong(message!("check-did-not-quit")).after(&transcript.ending),
        false => Finding::right(),
    }
}
