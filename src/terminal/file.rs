//! Files and pipes as text.

use super::CommandError;
use crate::class::TableError;
use crate::class::import::workbook;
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

/// The whole of a file, or of standard input if the path is `-`. A workbook comes as CSV.
pub fn read_table(path: &Path, standard_input: impl Read) -> Result<String, CommandError> {
    let unopened = |reason| CommandError::Unopened(printable(&path.to_string_lossy(), 200), reason);
    let bytes = match path == Path::new("-") {
        true => read_bytes(standard_input)?,
        false => read_bytes(File::open(path).map_err(unopened)?)?,
    };
    if crate::class::import::table::is_workbook(&bytes) {
        return Ok(workbook::to_csv(&bytes)?);
    }
    // A UTF-8 byte-order mark stays, so that a filled gradebook keeps it.
    read_all(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(&bytes[..]))
}

pub fn read_all(text: impl Read) -> Result<String, CommandError> {
    Ok(String::from_utf8(read_bytes(text)?).map_err(|_| TableError::NotText)?)
}

fn read_bytes(source: impl Read) -> Result<Vec<u8>, CommandError> {
    let mut bytes = Vec::new();
    if source.take(MAX_TABLE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_TABLE_BYTES {
        return Err(TableError::TooLarge.into());
    }
    Ok(bytes)
}
