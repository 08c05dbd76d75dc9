//! The `reverse-puzzle` command: arguments in, exit status out.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    let seed = getrandom::u64().expect("the operating system gives random numbers");
    let arguments = std::env::args_os();
    reverse_puzzle::terminal::run(
        arguments,
        seed,
        stdin().lock(),
        &mut stdout().lock(),
        &mut stderr(),
        stderr().is_terminal(),
    )
    .into()
}

/// `wasm-pack test` builds every target, this one included.
#[cfg(target_arch = "wasm32")]
fn main() {}
