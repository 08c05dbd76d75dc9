//! Lines of input, of bounded length.

use crate::error::{Error, Result};
use crate::limits::MAX_LINE_BYTES;
use crate::text::trim;
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// Each line, trimmed, or the reason that it was refused. A bad line does not end the input.
pub struct Lines<R> {
    reader: R,
    /// The rest of an overlong line is skipped late, so that its refusal comes at once.
    inside_long_line: bool,
    /// What was last read, and where its next line starts. A bare CR ends a line too.
    text: String,
    next: Option<usize>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, inside_long_line: false, text: String::new(), next: None }
    }

    /// All the lines together, which must be within the limit of one.
    pub fn joined(self) -> io::Result<Result<String>> {
        let mut all = String::new();
        for line in self {
            match line? {
                Ok(line) if all.len() + line.len() <= MAX_LINE_BYTES => all.extend([&line, "\n"]),
                Ok(_) => return Ok(Err(Error::LineTooLong)),
                refused => return Ok(refused),
            }
        }
        all.pop();
        Ok(Ok(all))
    }

    /// All that has not been given as a line yet.
    pub fn into_rest(self) -> impl Read {
        let unread = self.next.map(|start| format!("{}\n", &self.text[start..]));
        Cursor::new(unread.unwrap_or_default()).chain(self.reader)
    }

    fn read(&mut self) -> io::Result<Option<Result<String>>> {
        if std::mem::take(&mut self.inside_long_line) {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let with_line_end = MAX_LINE_BYTES as u64 + 2;
        if self.reader.by_ref().take(with_line_end).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
            self.inside_long_line = !bytes.ends_with(b"\n");
            return Ok(Some(Err(Error::LineTooLong)));
        }
        let Ok(text) = str::from_utf8(line) else { return Ok(Some(Err(Error::NotUtf8))) };
        self.text = trim(text).into();
        Ok(Some(Ok(self.line_from(0))))
    }

    fn line_from(&mut self, start: usize) -> String {
        let length = self.text[start..].find('\r');
        self.next = length.map(|length| start + length + 1);
        trim(&self.text[start..length.map_or(self.text.len(), |length| start + length)]).into()
    }
}

impl<R> Lines<BufReader<R>> {
    /// Whether more input has already arrived.
    pub fn has_more_ready(&self) -> bool {
        self.next.is_some() || !(self.inside_long_line || self.reader.buffer().is_empty())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.next {
            Some(start) => Some(Ok(Ok(self.line_from(start)))),
            None => self.read().transpose(),
        }
    }
}
