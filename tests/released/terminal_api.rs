use super::*;

fn terminal_console_run(
    input: impl BufRead,
    output: &mut impl Write,
    jumble: impl FnOnce(usize) -> Result<Board>,
) -> io::Result<()> {
    terminal::console::run(input, output, jumble)
}
fn terminal_console_play(
    puzzle: Puzzle,
    input: impl BufRead,
    output: &mut impl Write,
) -> io::Result<()> {
    terminal::console::play(puzzle, input, output)
}
const _: u8 = terminal::SUCCESS;
const _: u8 = terminal::FAILED;
const _: u8 = terminal::REFUSED;
fn terminal_run(
    arguments: impl IntoIterator<Item = OsString>,
    seed: u64,
    input: impl BufRead,
    output: &mut impl Write,
    errors: &mut impl Write,
) -> u8 {
    terminal::run(arguments, seed, input, output, errors)
}
fn terminal_run_watched(
    arguments: impl IntoIterator<Item = OsString>,
    seed: u64,
    input: impl BufRead,
    output: &mut impl Write,
    errors: &mut impl Write,
    is_watched: bool,
) -> u8 {
    terminal::run_watched(arguments, seed, input, output, errors, is_watched)
}
