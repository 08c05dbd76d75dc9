//! Turns an Excel workbook (`.xlsx`) into CSV, which is then read as any other table is.

use crate::class::error::TableError;
use crate::limits::{MAX_TABLE_BYTES, MAX_TABLE_ROWS, MAX_UNPACKED_WORKBOOK_BYTES};
use calamine::{Data, Reader, Xlsx};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// The cells that hold anything, by row and then by column.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// The first sheet that holds anything.
pub fn to_csv(bytes: &[u8]) -> Result<String, TableError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(TableError::BadWorkbook))?;
    for name in workbook.sheet_names() {
        let cells = read_sheet(&mut workbook, &name)?;
        if !cells.is_empty() {
            return write_csv(&cells);
        }
    }
    Ok(String::new())
}

/// The sizes that a zip file states may be false, so each part is unpacked as far as the limit.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(TableError::BadWorkbook))?;
    let mut room = MAX_UNPACKED_WORKBOOK_BYTES;
    for index in 0..archive.len() {
        let (part, mut unpacked) =
            (archive.by_index(index).or(Err(TableError::BadWorkbook))?, Vec::new());
        part.take(room as u64 + 1).read_to_end(&mut unpacked).or(Err(TableError::BadWorkbook))?;
        room = room.checked_sub(unpacked.len()).ok_or(TableError::LargeWorkbook)?;
        if stated_string_count(&unpacked) > MAX_TABLE_BYTES {
            return Err(TableError::LargeWorkbook);
        }
    }
    Ok(())
}

/// calamine sets memory aside for as many strings as a workbook says that it has.
fn stated_string_count(part: &[u8]) -> usize {
    let text = String::from_utf8_lossy(part);
    let after = text.split_once("uniqueCount").map_or("", |(_, after)| after);
    after.split(['"', '\'']).nth(1).and_then(crate::text::whole_number).unwrap_or(0)
}

/// Reads cell by cell, since a whole range would take memory for each empty cell too.
fn read_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Cells, TableError> {
    /// Titles and the header may stand above the rows.
    const MOST_ROWS: usize = MAX_TABLE_ROWS + super::table::MOST_TITLE_ROWS;
    let mut reader = workbook.worksheet_cells_reader(name).or(Err(TableError::BadWorkbook))?;
    let (mut cells, mut size) = (Cells::new(), 0);
    while let Some(cell) = reader.next_cell().or(Err(TableError::BadWorkbook))? {
        let ((row, column), text) = (cell.get_position(), text_of(cell.get_value().clone().into()));
        size += text.len();
        if !text.is_empty() {
            cells.entry(row).or_default().insert(column, text);
        }
        if size > MAX_TABLE_BYTES {
            return Err(TableError::TooLarge);
        } else if cells.len() > MOST_ROWS {
            return Err(TableError::TooManyRows);
        }
    }
    Ok(cells)
}

fn text_of(cell: Data) -> String {
    match cell {
        // A date is stored as a count of days, which would look like an id.
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        other => other.to_string(),
    }
}

fn write_csv(cells: &Cells) -> Result<String, TableError> {
    let last = cells.values().filter_map(|row| row.keys().next_back()).max().copied().unwrap_or(0);
    if cells.len() as u64 * u64::from(last) > MAX_TABLE_BYTES as u64 {
        return Err(TableError::TooLarge);
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in cells.values() {
        let record = (0..=last).map(|column| row.get(&column).map_or("", String::as_str));
        writer.write_record(record).expect("the rows are of one length");
    }
    let bytes = writer.into_inner().expect("memory takes any bytes");
    Ok(String::from_utf8(bytes).expect("the cells were text"))
}
