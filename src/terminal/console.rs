//! The console game. docs/design.pdf shows how it breaks down into these functions.

use super::{input::Lines, word_screen};
use crate::error::{Error, Result};
use crate::numbers::Board;
use crate::play::game::Game;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::text::{count, excerpt, whole_number};
use crate::words::Counting;
use std::io::{self, BufRead, Write};

const SIZE_PROMPT: &str = "What size array (integer >= 3)? ";
const MENU: &str = "(Q) quit\t(A) reverse left end\t(D) reverse right end\t(S) reverse center.";
const COLUMNS: usize = 5;

enum Choice {
    Moves(Vec<Move>),
    Undo,
    Quit,
}

/// Asks for a size, has `jumble` deal a board of it, and plays.
pub fn run(
    input: impl BufRead,
    output: &mut impl Write,
    jumble: impl FnOnce(usize) -> Result<Board>,
) -> io::Result<()> {
    let mut lines = Lines::new(input);
    let Some(size) = read_size(&mut lines, output)? else { return Ok(()) };
    let board = jumble(size).map_err(io::Error::other)?;
    game_loop(Game::new(Puzzle::Numbers(board)), Counting::FromOne, &mut lines, output)
}

/// Plays a given puzzle of either kind.
pub fn play(
    puzzle: Puzzle,
    counting: Counting,
    input: impl BufRead,
    output: &mut impl Write,
) -> io::Result<()> {
    game_loop(Game::new(puzzle), counting, &mut Lines::new(input), output)
}

fn read_size(
    lines: &mut Lines<impl BufRead>,
    output: &mut impl Write,
) -> io::Result<Option<usize>> {
    ask(SIZE_PROMPT, lines, output, |answer| match whole_number(answer.trim_start_matches('+')) {
        Some(size) => Ok(Board::sorted(size)?.size()),
        None if answer.is_empty() => Err(Error::BOARD_SIZE),
        None => Err(Error::NotANumber(excerpt(answer))),
    })
}

fn game_loop(
    mut game: Game,
    counting: Counting,
    lines: &mut Lines<impl BufRead>,
    output: &mut impl Write,
) -> io::Result<()> {
    print_row(game.position(), counting, output)?;
    let mut quit = false;
    while !quit && !game.is_solved() {
        print_menu(game.position(), output)?;
        match read_move(game.position(), counting, lines, output)? {
            Choice::Moves(moves) => game.play_until_solved(&moves).map_err(io::Error::other)?,
            Choice::Undo => _ = game.undo(),
            Choice::Quit => quit = true,
        }
        if !quit {
            print_row(game.position(), counting, output)?;
        }
    }
    print_result(&game, output)
}

fn print_row(puzzle: &Puzzle, counting: Counting, output: &mut impl Write) -> io::Result<()> {
    match puzzle {
        Puzzle::Numbers(board) => {
            let row: String =
                board.tiles().iter().map(|tile| format!("{tile:>COLUMNS$}")).collect();
            writeln!(output, "{row}")?;
        }
        Puzzle::Word(word) => word_screen::print_letters(word, COLUMNS, counting, output)?,
    }
    writeln!(output, "{}", "-".repeat(COLUMNS * (puzzle.size() + 1)))
}

fn print_menu(puzzle: &Puzzle, output: &mut impl Write) -> io::Result<()> {
    match puzzle {
        Puzzle::Numbers(_) => writeln!(output, "\n{MENU}"),
        Puzzle::Word(word) => word_screen::print_menu(word, output),
    }
}

fn read_move(
    puzzle: &Puzzle,
    counting: Counting,
    lines: &mut Lines<impl BufRead>,
    output: &mut impl Write,
) -> io::Result<Choice> {
    let choice = ask("> ", lines, output, |answer| {
        let is_word = puzzle.kind() == PuzzleKind::Word;
        match answer.to_ascii_lowercase().as_str() {
            "u" | "undo" if is_word => Ok(Choice::Undo),
            _ => match puzzle.parse_counted_moves(answer, counting)? {
                moves if moves.is_empty() => puzzle.parse_some_moves(answer).map(Choice::Moves),
                moves => Ok(Choice::Moves(moves)),
            },
        }
    })?;
    Ok(choice.unwrap_or(Choice::Quit))
}

fn print_result(game: &Game, output: &mut impl Write) -> io::Result<()> {
    match game.is_solved() {
        true => writeln!(output, "You solved it in {}.", count(game.played().len(), "move")),
        false => Ok(()),
    }
}

/// Prompts until `read` accepts an answer. Q, or the end of input, gives `None`.
fn ask<T>(
    prompt: &str,
    lines: &mut Lines<impl BufRead>,
    output: &mut impl Write,
    read: impl Fn(&str) -> Result<T>,
) -> io::Result<Option<T>> {
    let is_quit = |answer: &str| ["q", "quit"].iter().any(|word| word.eq_ignore_ascii_case(answer));
    loop {
        write!(output, "{prompt}")?;
        output.flush()?;
        // Input that cannot be read, as from a terminal that hung up, has ended.
        match lines.next() {
            None | Some(Err(_)) => return Ok(None),
            Some(Ok(Ok(answer))) if is_quit(&answer) => return Ok(None),
            Some(Ok(answer)) => match answer.and_then(|answer| read(&answer)) {
                Ok(value) => return Ok(Some(value)),
                Err(reason) => writeln!(output, "{reason}")?,
            },
        }
    }
}
