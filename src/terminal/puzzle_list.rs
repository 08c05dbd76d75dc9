//! The puzzles that are piped to `solve`: one a line, or a column of a table.

use super::input::Lines;
use super::{CommandError, file};
use crate::class::import::columns::{NAME, PUZZLE};
use crate::class::import::table::{MOST_TITLE_ROWS, Row, Table, within_limit};
use crate::class::read_puzzle;
use crate::error::{Error, Result};
use crate::play::link::LinkError;
use crate::text::trim_cell;
use std::io::{self, Read};

const PLAIN_HEADINGS: [&str; 2] = ["puzzle", "puzzles"];
const ID_HEADINGS: [&str; 4] = ["id", "no", "number", "#"];

/// Hands each puzzle's text to `take`, as soon as it is known to be one.
pub fn for_each(
    input: impl Read,
    mut take: impl FnMut(Result<String>) -> io::Result<()>,
) -> Result<(), CommandError> {
    let (mut lines, mut titles) = (Lines::new(file::decoded(input)), Vec::new());
    let mut may_be_table = true;
    while let Some(line) = lines.next().transpose()? {
        match &line {
            Ok(text) if trim_cell(text).is_empty() => {}
            Ok(text) if may_be_table && find_table(text).is_some() => {
                let table = format!("{text}\n{}", file::read_all(lines.into_rest())?);
                return Ok(column(&table)?.into_iter().try_for_each(take)?);
            }
            _ => {
                may_be_table = may_be_table && !line.as_deref().is_ok_and(is_puzzle);
                titles.push(line);
            }
        }
        // A bad line may prove to be a title, but whoever is waiting for its answer gets it now.
        if !may_be_table || !lines.has_more_ready() || titles.len() > MOST_TITLE_ROWS {
            titles.drain(..).try_for_each(&mut take)?;
        }
    }
    Ok(titles.into_iter().try_for_each(take)?)
}

fn is_puzzle(text: &str) -> bool {
    matches!(read_puzzle(text), Ok(_) | Err(LinkError::Puzzle(Error::Unsolvable(_))))
}

/// A title may mention puzzles too, so a longer heading counts only beside a name or an id.
fn puzzle_column(headings: &[String]) -> Option<usize> {
    let position = |words: &[&str]| headings.iter().position(|cell| words.contains(&cell.as_str()));
    let label = position(&ID_HEADINGS).or(NAME.best(headings).first().copied());
    position(&PLAIN_HEADINGS).or_else(|| {
        let label = label?;
        PUZZLE.best(headings).into_iter().find(|&column| column != label)
    })
}

fn find_table(text: &str) -> Option<Table<'_>> {
    Table::find(text, |headings| puzzle_column(headings).is_some())
}

fn column(text: &str) -> Result<Vec<Result<String>>, CommandError> {
    let table = find_table(text).expect("the text starts with a header");
    let column = puzzle_column(&table.headings).expect("the header names the column");
    let puzzle = |row: Row| match row.overflows {
        true => Err(Error::TooManyCells),
        false => Ok(row.cell(column).into()),
    };
    let (width, delimiter) = (table.headings.len(), table.delimiter());
    let rows = table.records().map(|cells| Row::fitted(cells, width, column, delimiter));
    Ok(within_limit(rows.map(puzzle))?)
}
