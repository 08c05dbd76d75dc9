//! Judges whether a game ends when its row is in order, and says how many moves were made.

use super::moves::compare;
use super::transcript::{Tiles, Transcript, played};
use crate::class::import::numbers_in;
use crate::class::program::{Ending, Finding, Status};
use crate::message::{Message, message};
use crate::numbers::Reversal;
use std::cmp::Reverse;
use std::collections::HashSet;

struct Findings {
    win: Finding,
    count: Finding,
    /// Whether the program gave the right count in figures.
    has_counted: bool,
    /// The fault, if the game ended one move short. That cannot be told from a count that is one
    /// too low, unless another game was counted rightly.
    if_early: Option<Finding>,
}

/// How a game should go from one deal.
struct Route {
    keys: Vec<Reversal>,
    /// Each row up to the win that is not in order.
    rows: Vec<Tiles>,
    moves: usize,
    /// How many of those rows the program printed, from the first on.
    printed: usize,
}

/// The findings for the win and for the count.
pub fn judge_all(games: &[&Transcript], moves_work: bool) -> [Finding; 2] {
    let all: Vec<_> = games.iter().map(|game| judge(game, moves_work)).collect();
    let can_count = all.iter().any(|findings| findings.has_counted);
    let combined = |pick: &dyn Fn(&Findings) -> &Finding| {
        let finding_of = |(findings, game): (_, &&Transcript)| match pick(findings) {
            // With a faulty move, the rows may fit a route that was never played.
            one if one.status == Status::Wrong && !moves_work => {
                Finding::untried(message!("check-needs-moves"))
            }
            // One game may be too short to show a fault.
            one if one.status == Status::Right && games.len() < 2 => {
                Finding::untried(message!("check-not-run"))
            }
            one => Finding { input: game.input.clone(), ..one.clone() },
        };
        Finding::of_all(all.iter().zip(games).map(finding_of))
    };
    let win = combined(&|one| one.if_early.as_ref().filter(|_| can_count).unwrap_or(&one.win));
    let count = match win.status {
        Status::Wrong => Finding::untried(message!("check-needs-win")),
        _ => combined(&|one| &one.count),
    };
    [win, count]
}

fn judge(transcript: &Transcript, moves_work: bool) -> Findings {
    let rows = transcript.unsorted_rows();
    let both = |win: Finding, count| Findings { win, count, has_counted: false, if_early: None };
    let no_win = |win| both(win, Finding::untried(message!("check-needs-win")));
    let ended_at = |row: &Tiles| Finding::wrong(message!("check-ended-early", row = row.join(" ")));
    if transcript.has_unprinted_deal {
        return both(Finding::right(), Finding::right());
    } else if let Some(reason) = transcript.without_deal() {
        return both(reason.clone(), reason);
    }
    let Some(route) = likeliest_route(transcript, &rows, moves_work) else {
        return no_win(Finding::untried(message!("check-in-order")));
    };
    if route.printed < route.rows.len() {
        let is_slow = transcript.ending == Ending::TimedOut;
        let before = &route.rows[route.printed - 1];
        let key = route.keys[route.moves - route.rows.len() + route.printed - 1];
        return no_win(match rows.get(route.printed) {
            Some((_, actual)) => compare(before, key, actual),
            None if is_slow => Finding::untried(message!("check-timed-out")),
            None => ended_at(before).after(&transcript.ending),
        });
    }

    let going_on = follow(transcript.goal(), &route.keys[route.moves..]).take(2);
    if rows[route.printed..].iter().map(|(_, row)| (*row).clone()).take(2).eq(going_on)
        && route.moves < route.keys.len()
    {
        return no_win(Finding::wrong(message!("check-missed-win")));
    }
    let last_unsorted = route.printed.checked_sub(1).map(|last| rows[last].0);
    let next_deal = rows.get(route.printed).map(|(index, _)| *index);
    let end = EndOfGame::new(transcript, last_unsorted, next_deal);
    if transcript.ending.is_fault() && !end.says_something_new {
        return no_win(Finding::wrong(message!("check-silent-win")).after(&transcript.ending));
    }
    let count = count_fault(&end.numbers, route.moves).map_or(Finding::right(), Finding::wrong);
    let is_one_short = count.status == Status::Wrong
        && end.numbers.iter().any(|&said| Some(said) == route.moves.checked_sub(1));
    Findings {
        has_counted: route.moves > 0 && end.numbers.contains(&route.moves),
        if_early: route.rows.last().filter(|_| is_one_short).map(ended_at),
        ..both(Finding::right(), count)
    }
}

fn count_fault(said: &[usize], moves: usize) -> Option<Message> {
    match said.iter().copied().min_by_key(|number| number.abs_diff(moves)) {
        Some(nearest) if nearest == moves => None,
        Some(nearest) => Some(message!("check-miscounted", moves = moves, said = nearest)),
        // "Already in order" and "in one move" are right too.
        None => (moves > 1).then(|| message!("check-no-count", moves = moves)),
    }
}

fn follow(mut row: Tiles, keys: &[Reversal]) -> impl Iterator<Item = Tiles> {
    keys.iter().map(move |&key| {
        row = played(&row, key);
        row.clone()
    })
}

/// The route that explains the most rows. A first row that is in order may be a heading or the
/// deal. A program that has A and D exchanged can still win, by another route.
fn likeliest_route(
    transcript: &Transcript,
    rows: &[(usize, &Tiles)],
    moves_work: bool,
) -> Option<Route> {
    let (goal, keys) = (transcript.goal(), transcript.keys.clone());
    let Some((_, first)) = rows.first() else {
        return Some(Route { keys, rows: Vec::new(), moves: 0, printed: 0 });
    };
    let exchange = |key: &Reversal| Reversal::ALL[2 - *key as usize];
    let exchanged = (!moves_work).then(|| keys.iter().map(exchange).collect::<Vec<_>>());
    let deals = [(*first).clone()]
        .into_iter()
        .chain((transcript.rows[0].1.tiles == goal).then(|| goal.clone()));
    let route = |deal: &Tiles, keys: Vec<Reversal>| {
        let moves = 1 + follow(deal.clone(), &keys).position(|row| row == goal)?;
        let all = [deal.clone()].into_iter().chain(follow(deal.clone(), &keys[..moves]));
        let expected: Vec<_> = all.filter(|row| *row != goal).collect();
        let printed = expected.iter().zip(rows).take_while(|(own, (_, its))| own == its).count();
        (printed > 0).then_some(Route { keys, rows: expected, moves, printed })
    };
    let mut routes = Vec::new();
    for deal in deals {
        let ways = [Some(keys.clone()), exchanged.clone()].into_iter().flatten();
        routes.extend(ways.filter_map(|keys| route(&deal, keys)));
    }
    routes
        .into_iter()
        .min_by_key(|route| (Reverse(route.printed), route.printed < route.rows.len()))
}

/// What a program printed at the end of a game, apart from rows.
struct EndOfGame {
    /// Whether it has a word that the game had not used.
    says_something_new: bool,
    /// The numbers that may be its count of moves.
    numbers: Vec<usize>,
}

impl EndOfGame {
    /// The end comes between two rows, which are given by their indices.
    fn new(
        transcript: &Transcript,
        last_unsorted: Option<usize>,
        next_deal: Option<usize>,
    ) -> Self {
        // These are the texts before each row, and after the last.
        let (mut texts, mut rows) = (vec![String::new()], transcript.rows.iter().peekable());
        for (index, line) in transcript.lines.iter().enumerate() {
            let mut start = 0;
            while let Some((_, row)) = rows.next_if(|(own, _)| *own == index) {
                texts.last_mut().expect("there is a text").push_str(&line[start..row.span.start]);
                texts.push(String::new());
                start = row.span.end;
            }
            texts.last_mut().expect("there is a text").extend([&line[start..], "\n"]);
        }
        let (game, end) = texts[..next_deal.map_or(texts.len(), |row| row + 1)]
            .split_at(last_unsorted.unwrap_or(0) + 1);
        let words = |texts: &[String]| -> HashSet<String> {
            let all = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
            all.filter(|word| word.chars().count() > 1).map(String::from).collect()
        };
        // The prompt for the last move may hold a number too, and it comes before the winning row.
        let after_winning_row =
            end[usize::from(last_unsorted.is_some()).min(end.len())..].join("\n");
        let usual = words(game);
        let is_news =
            |line: &&str| !line.contains('?') && !words(&[line.to_string()]).is_subset(&usual);
        let whole_end = end.join("\n");
        let likeliest_first = [
            after_winning_row.lines().filter(is_news).flat_map(numbers_in).collect(),
            numbers_in(&after_winning_row),
            whole_end.lines().map(numbers_in).rfind(|all| !all.is_empty()).unwrap_or_default(),
        ];
        Self {
            says_something_new: !words(end).is_subset(&usual),
            numbers: likeliest_first.into_iter().find(|all| !all.is_empty()).unwrap_or_default(),
        }
    }
}
