//! What each line is, in an answer that a pupil wrote as rows or a program printed.

use crate::limits::{MAX_LETTERS, MIN_TILES};
use crate::numbers::Reversal;
use crate::puzzle::Puzzle;
use crate::text::{digit, is_list_mark, items, trim, unwrap, whole_number};
use crate::words::{Counting, Scramble};

const PROMPT_ENDS: [char; 3] = ['>', '?', ':'];

/// A row as it was written. It may be no position at all, since a faulty program loses tiles.
pub struct Row {
    pub text: String,
    /// In the form in which a position's tiles are compared.
    pub tiles: Vec<String>,
}

pub enum Line<'a> {
    Row(Row),
    /// A move on paper, or what follows a prompt: the input or, in piped output, the reply.
    Prompt(&'a str),
    Text(&'a str),
}

/// Whether an answer is a program's output, so that what is not a row may be passed over.
pub fn is_transcript(text: &str) -> bool {
    let is_sign = |line: &str| {
        is_rule(line) || line.starts_with('>') || line.contains("(Q)") || line.contains("(q)")
    };
    text.split(['\r', '\n']).map(trim).any(is_sign)
}

fn is_rule(line: &str) -> bool {
    line.len() > 3 && line.chars().all(|c| matches!(c, '-' | '=' | '_' | '—' | '─'))
}

pub struct LineReader<'a> {
    /// With no puzzle, the rows are of numbers.
    pub puzzle: Option<&'a Puzzle>,
}

impl LineReader<'_> {
    /// Rows on paper. Arrows part them as line breaks do, for a form's box of one line.
    pub fn on_paper<'t>(&self, text: &'t str) -> Vec<Line<'t>> {
        let lines = text.split(['\r', '\n', '→']).flat_map(|line| line.split("->")).map(trim);
        let read = |line| match (self.row(without_label(line)), self.move_and_row(line)) {
            (Some(row), _) => vec![Line::Row(row)],
            (_, Some((typed, row))) => vec![Line::Prompt(typed), Line::Row(row)],
            _ => vec![Line::Text(line)],
        };
        let mut lines: Vec<_> =
            lines.filter(|line| !unwrap(line).is_empty()).flat_map(read).collect();
        // A move may also stand apart from its row, if every row after the start has one.
        let start = usize::from(matches!(lines.first(), Some(Line::Row(_))));
        let is_step = |pair: &[Line]| matches!(pair, [Line::Text(text), Line::Row(_)] if self.is_one_move(text));
        if lines[start..].chunks(2).all(is_step) {
            for line in &mut lines {
                if let Line::Text(text) = *line {
                    *line = Line::Prompt(text);
                }
            }
        }
        lines
    }

    /// A line as the worksheet asks for it: a move and the row that it leaves, as in `D 2 4 5 1 3`.
    fn move_and_row<'t>(&self, line: &'t str) -> Option<(&'t str, Row)> {
        /// No move, with the marks in it, has more breaks than this.
        const MOST_BREAKS: usize = 10;
        let line = line.trim_start_matches(|c| digit(c).is_some() || c == '.' || is_list_mark(c));
        let breaks =
            line.match_indices(|c: char| c.is_whitespace() || matches!(c, ':' | ',' | '='));
        breaks.take(MOST_BREAKS).find_map(|(at, mark)| {
            let typed = Some(&line[..at]).filter(|typed| self.is_one_move(typed))?;
            Some((typed, self.row(trim(&line[at + mark.len()..]))?))
        })
    }

    fn is_one_move(&self, text: &str) -> bool {
        let is_one = |puzzle: &Puzzle, counting| {
            puzzle.parse_counted_moves(text, counting).is_ok_and(|all| all.len() == 1)
        };
        match self.puzzle {
            Some(puzzle) => is_one(puzzle, Counting::FromOne) || is_one(puzzle, Counting::FromZero),
            None => Reversal::parse_all(text).is_ok_and(|all| all.len() == 1),
        }
    }

    pub fn printed<'t>(&self, text: &'t str) -> Vec<Line<'t>> {
        let mut lines = Vec::new();
        for line in text.split(['\r', '\n']).map(trim).filter(|l| !l.is_empty() && !is_rule(l)) {
            let (prompt, rest) = line.rsplit_once(PROMPT_ENDS).unwrap_or(("", line));
            let is_prompt = line.starts_with('>') || prompt.len() + rest.len() < line.len();
            let names_the_goal =
                ["goal", "target", "spell"].iter().any(|word| prompt.to_lowercase().contains(word));
            match self.typed_and_row(trim(rest)).filter(|_| !names_the_goal) {
                Some(("", row)) => lines.push(Line::Row(row)),
                Some((typed, row)) if is_prompt => {
                    lines.extend([Line::Prompt(typed), Line::Row(row)])
                }
                _ if line.starts_with('>') => lines.push(Line::Prompt(trim(&line[1..]))),
                _ if is_prompt => lines.push(Line::Prompt(trim(rest))),
                _ => lines.push(Line::Text(line)),
            }
        }
        lines
    }

    /// A row, and the key or the size that was typed before it on the same line.
    fn typed_and_row<'t>(&self, text: &'t str) -> Option<(&'t str, Row)> {
        if let Some(Puzzle::Word(_)) = self.puzzle {
            return Some(("", self.row(text)?));
        }
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let is_size = whole_number(first).is_some_and(|size| {
            size == items(rest).count() && items(rest).any(|item| item == first) && {
                self.puzzle.is_none_or(|puzzle| puzzle.size() == size)
            }
        });
        match numbers(text) {
            Some(row) if !is_size => Some(("", row)),
            _ => Some((first, numbers(trim(rest))?)),
        }
    }

    fn row(&self, text: &str) -> Option<Row> {
        match self.puzzle {
            Some(Puzzle::Word(word)) => self.letters(word, text),
            Some(puzzle) => numbers(text).or_else(|| run_together(text, puzzle.size())),
            None => numbers(text),
        }
    }

    /// A row with a letter or two miscopied is still a row, and a wrong one.
    fn letters(&self, word: &Scramble, text: &str) -> Option<Row> {
        let goal = &word.texts()[1];
        let spaced = text.split(char::is_whitespace).take(4 * MAX_LETTERS).collect::<String>();
        let bare: String = unwrap(&spaced).split(is_list_mark).collect();
        let undashed = bare.replace('-', "");
        for row in [&spaced, &bare, &undashed] {
            if let Ok(read) = Scramble::new(row, goal) {
                return Some(Row { text: row.clone(), tiles: read.letters().into() });
            }
        }
        let tiles = Scramble::new(&bare, &bare).ok()?.letters().to_vec();
        let shared = tiles.iter().filter(|tile| word.goal().contains(tile)).count();
        let length = word.goal().len();
        let is_near =
            tiles.len().abs_diff(length) <= 1 && 3 * shared >= 2 * tiles.len().max(length);
        is_near.then_some(Row { text: bare, tiles })
    }
}

/// Drops the `1.`, `Start:` or `Move 2:` before a row.
fn without_label(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c| digit(c).is_some());
    let numbered = [". ", ")", ".\t"].iter().find_map(|mark| after_number.strip_prefix(mark));
    let is_label = |label: &str| {
        // A key before the colon is a move, and no label.
        Reversal::parse_all(label).map_or(true, |moves| moves.is_empty())
            && crate::words::Transformation::parse_all(label, MAX_LETTERS + 1)
                .map_or(true, |moves| moves.is_empty())
    };
    let labelled = line.split_once(':').filter(|(label, _)| is_label(label)).map(|(_, row)| row);
    labelled.or(numbered.filter(|_| after_number.len() < line.len())).map_or(line, trim)
}

fn numbers(text: &str) -> Option<Row> {
    let text = unwrap(text);
    // A program that reads past its array prints any number at all, too wide for its column.
    let spaced = text.replace('-', " -");
    let written: Vec<_> = match items(text).nth(1) {
        None => text.split(['-', '.', '/']).collect(),
        Some(_) => items(&spaced).filter(|item| *item != "-").collect(),
    };
    let tile = |item: &&str| match item.strip_prefix('-') {
        Some(digits) => whole_number(digits).map(|_| item.to_string()),
        None => whole_number(item).map(|number| number.to_string()),
    };
    let tiles: Vec<_> = written.iter().map(tile).collect::<Option<_>>()?;
    (tiles.len() >= MIN_TILES).then(|| Row { text: tiles.join(" "), tiles })
}

/// `3124` can mean only one thing on a board with no tile of two digits.
fn run_together(text: &str, size: usize) -> Option<Row> {
    let digits = unwrap(text).chars().map(|c| digit(c).map(|tile| tile.to_string()));
    let tiles: Vec<_> = digits.take(size + 1).collect::<Option<_>>()?;
    (size < 10 && tiles.len() == size).then(|| Row { text: tiles.join(" "), tiles })
}
