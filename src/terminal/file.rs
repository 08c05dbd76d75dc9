//! Files and pipes as text.

use super::CommandError;
use crate::class::TableError;
use crate::limits::MAX_TABLE_BYTES;
use crate::text::printable;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

/// Honours a byte-order mark. Any other input passes as it is, to be read as UTF-8.
pub fn decoded(bytes: impl Read) -> BufReader<impl Read> {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

/// The whole of a file, or of standard input if the path is `-`.
pub fn read(path: &Path, standard_input: impl Read) -> Result<String, CommandError> {
    if path == Path::new("-") {
        return read_all(decoded(standard_input));
    }
    let unopened = |reason| CommandError::Unopened(printable(&path.to_string_lossy(), 200), reason);
    read_all(decoded(File::open(path).map_err(unopened)?))
}

pub fn read_all(text: impl Read) -> Result<String, CommandError> {
    let mut bytes = Vec::new();
    if text.take(MAX_TABLE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_TABLE_BYTES {
        return Err(TableError::TooLarge.into());
    }
    Ok(String::from_utf8(bytes).map_err(|_| TableError::NotText)?)
}
