//! Runs a program once, and types to it as a person would.

use super::clean_up::is_interrupted;
use crate::class::program::{Ending, Output};
use crate::limits::MAX_PROGRAM_OUTPUT_BYTES;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, Read, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// A program that has read its line and printed nothing for this long is sent the next one.
/// Windows cannot tell whether a line has been read, so it waits longer.
const QUIET: Duration = Duration::from_millis(if cfg!(unix) { 10 } else { 400 });
/// A program that has read its last line has this long to end.
const TIME_TO_END: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(2);

#[derive(Clone, Copy)]
pub struct Options {
    pub time_limit: Duration,
    /// Whether the program is meant to read until its input ends, having no way to quit.
    pub ends_with_input: bool,
}

/// Some bytes of the output or, if the flag is set, of the errors.
type Chunk = (bool, Vec<u8>);

struct Program {
    child: Box<dyn ChildWrapper>,
    /// The program's own end of its input, which shows how much it has yet to read.
    unread: PipeReader,
    chunks: Receiver<Chunk>,
    /// The output and the errors.
    printed: [Vec<u8>; 2],
    deadline: Option<Instant>,
}

pub fn is_path(program: &OsStr) -> bool {
    Path::new(program).is_relative() && Path::new(program).components().count() > 1
}

pub fn run(
    command: &[OsString],
    folder: &Path,
    input: &[String],
    options: Options,
) -> io::Result<Output> {
    let (unread, mut writer) = io::pipe()?;
    let mut program = Program::start(command, folder, unread, options.time_limit)?;
    let mut ending = None;
    for line in input {
        ending = program.wait_until_quiet(QUIET)?;
        if ending.is_some() {
            break;
        }
        writer.write_all(format!("{line}\n").as_bytes())?;
    }
    // A program that reads until its input ends must see that end now.
    let writer = Some(writer).filter(|_| !options.ends_with_input);
    if ending.is_none() {
        ending = program.wait_until_quiet(TIME_TO_END)?;
    }
    if ending.is_none() && program.printed[0].is_empty() {
        // A program may print nothing until it ends, as C does when it writes to a pipe.
        drop(writer);
        program.wait_until_quiet(if options.ends_with_input {
            options.time_limit
        } else {
            TIME_TO_END
        })?;
    }
    let [text, errors] = program.printed.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
    Ok(Output::new(&text, &errors, ending.unwrap_or(Ending::Waiting)))
}

impl Program {
    fn start(
        command: &[OsString],
        folder: &Path,
        unread: PipeReader,
        time_limit: Duration,
    ) -> io::Result<Self> {
        let name = match is_path(&command[0]) {
            true => std::path::absolute(folder.join(&command[0]))?.into(),
            false => command[0].clone(),
        };
        let (stdin, (output, stdout), (errors, stderr)) =
            (unread.try_clone()?, io::pipe()?, io::pipe()?);
        let mut wrapped = CommandWrap::with_new(name, |own| {
            own.args(&command[1..]).current_dir(folder).stdin(stdin).stdout(stdout).stderr(stderr);
            // Otherwise Python would lose what it had printed when it is stopped.
            own.env("PYTHONUNBUFFERED", "1");
        });
        // Whatever the program starts can then be stopped with it.
        #[cfg(unix)]
        wrapped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        wrapped.wrap(process_wrap::std::JobObject);
        let child = wrapped.spawn()?;
        let (sender, chunks) = mpsc::sync_channel(1);
        forward(output, false, sender.clone());
        forward(errors, true, sender);
        let deadline = Instant::now().checked_add(time_limit);
        Ok(Self { child, unread, chunks, printed: Default::default(), deadline })
    }

    /// Waits until the program has read its input and gone quiet, or else says how it ended.
    fn wait_until_quiet(&mut self, quiet: Duration) -> io::Result<Option<Ending>> {
        let mut active = Instant::now();
        while active.elapsed() < quiet {
            if self.receive(POLL) || self.has_unread_input() {
                active = Instant::now();
            }
            if is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if self.is_flooding() {
                return Ok(Some(Ending::Flooded));
            } else if let Some(status) = self.child.inner_mut().try_wait()? {
                return Ok(Some(self.ending(status)));
            } else if self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Ok(Some(Ending::TimedOut));
            }
        }
        Ok(None)
    }

    fn receive(&mut self, patience: Duration) -> bool {
        let chunk = self.chunks.recv_timeout(patience);
        chunk.map(|(is_error, bytes)| self.printed[usize::from(is_error)].extend(bytes)).is_ok()
    }

    fn is_flooding(&self) -> bool {
        self.printed.iter().any(|bytes| bytes.len() > MAX_PROGRAM_OUTPUT_BYTES)
    }

    fn has_unread_input(&self) -> bool {
        #[cfg(unix)]
        return rustix::io::ioctl_fionread(&self.unread).is_ok_and(|bytes| bytes > 0);
        #[cfg(not(unix))]
        return false;
    }

    fn ending(&mut self, status: ExitStatus) -> Ending {
        // Its output ends only once all that it started has ended too.
        let _ = self.child.start_kill();
        while !self.is_flooding() && self.receive(TIME_TO_END) {}
        match status.code() {
            Some(0) => Ending::Exited(None),
            Some(_) => {
                Ending::failed(&String::from_utf8_lossy(&self.printed[1]), &status.to_string())
            }
            None => Ending::Crashed(status.to_string()),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // These fail only if it has all ended already.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

fn forward(mut pipe: PipeReader, is_error: bool, sender: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send((is_error, buffer[..count].into())).is_ok()
        {}
    });
}
