//! A count that shows a person that long work is going on.

use std::io::Write;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(200);

/// One line that rewrites itself, and is wiped when dropped.
pub struct Progress<'a> {
    errors: &'a mut dyn Write,
    is_watched: bool,
    shown_at: Option<Instant>,
    width: usize,
}

impl<'a> Progress<'a> {
    pub fn new(errors: &'a mut dyn Write, is_watched: bool) -> Self {
        Self { errors, is_watched, shown_at: None, width: 0 }
    }

    pub fn show(&mut self, verb: &str, done: usize, total: usize) {
        if self.is_watched && self.shown_at.is_none_or(|time| time.elapsed() >= PAUSE) {
            let line = format!("{verb} {done} of {total}");
            (self.shown_at, self.width) = (Some(Instant::now()), line.len());
            self.write(&format!("\r{line}"));
        }
    }

    /// Writes a line that stays, whether or not a person is watching.
    pub fn tell(&mut self, line: &str) {
        self.wipe();
        self.write(&format!("{line}\n"));
    }

    /// Clears the line, so that other output can take its place.
    pub fn wipe(&mut self) {
        let width = std::mem::take(&mut self.width);
        if width > 0 {
            self.write(&format!("\r{}\r", " ".repeat(width)));
        }
    }

    fn write(&mut self, text: &str) {
        // The work matters more than the report on it.
        let _ = self.errors.write_all(text.as_bytes()).and_then(|()| self.errors.flush());
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.wipe();
    }
}
