//! How a word looks in the console.

use crate::words::{Counting, Scramble};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Prints the letters over their positions, with a star on each position that is right.
pub fn print_letters(
    word: &Scramble,
    columns: usize,
    counting: Counting,
    output: &mut impl Write,
) -> io::Result<()> {
    let cell = |text: &str| " ".repeat(columns.saturating_sub(text.width())) + text;
    let letters: String = word.tiles().iter().map(|letter| cell(letter)).collect();
    let position =
        |(in_place, position)| cell(&format!("{}{position}", if in_place { "*" } else { "" }));
    let positions: String = word.in_place().zip(counting.first()..).map(position).collect();
    writeln!(output, "{letters}\n{positions}")
}

pub fn print_menu(word: &Scramble, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "\nSpell \"{}\". A * marks a letter in its place.", word.written_goal())?;
    writeln!(output, "(Q) quit\t(U) undo\tswap I J\tinsert FROM TO\treverse I J.")
}
