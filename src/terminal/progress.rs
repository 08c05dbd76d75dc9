//! A count that shows a person that long work is going on.

use std::io::Write;
use std::time::{Duration, Instant};

const PAUSE: Duration = Duration::from_millis(200);

/// One line that rewrites itself, and is wiped when dropped.
pub struct Progress<'a> {
    /// There is none when nobody is watching.
    screen: Option<&'a mut dyn Write>,
    shown_at: Option<Instant>,
    width: usize,
}

impl<'a> Progress<'a> {
    pub fn new(screen: Option<&'a mut dyn Write>) -> Self {
        Self { screen, shown_at: None, width: 0 }
    }

    pub fn show(&mut self, verb: &str, done: usize, total: usize) {
        if self.screen.is_some() && self.shown_at.is_none_or(|time| time.elapsed() >= PAUSE) {
            let line = format!("{verb} {done} of {total}");
            (self.shown_at, self.width) = (Some(Instant::now()), line.len());
            self.write(&format!("\r{line}"));
        }
    }

    /// Clears the line, so that other output can take its place.
    pub fn wipe(&mut self) {
        let width = std::mem::take(&mut self.width);
        if width > 0 {
            self.write(&format!("\r{}\r", " ".repeat(width)));
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(screen) = &mut self.screen {
            // The work matters more than the report on it.
            let _ = screen.write_all(text.as_bytes()).and_then(|()| screen.flush());
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.wipe();
    }
}
