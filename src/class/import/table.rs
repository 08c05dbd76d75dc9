//! Tables as spreadsheets save and copy them.

use crate::class::error::TableError;
use crate::limits::{MAX_LINK_BYTES, MAX_PAGE_TILES, MAX_TABLE_ROWS};
use crate::text::{is_invisible, unwrap, whole_number};
use csv::{ReaderBuilder, StringRecord};

pub const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// How many rows of titles and notes may stand above the header.
pub const MOST_TITLE_ROWS: usize = 50;
/// As many as a spreadsheet has. A line of ten million commas would otherwise fill the memory.
const MOST_COLUMNS: usize = 16_384;
/// Each costs a second reading of what it swallowed. After so many, no quote is taken for CSV's.
const MOST_STRAY_QUOTES: usize = 100;

/// The rows under a header.
pub struct Table<'a> {
    /// The header's cells, in lower case.
    pub headings: Vec<String>,
    /// The same, as they are written.
    pub written: Vec<String>,
    records: Records<'a>,
}

impl<'a> Table<'a> {
    pub fn new(written: Vec<String>, records: Records<'a>) -> Self {
        Self { headings: headings(&written), written, records }
    }

    /// Finds the first row that `is_header` accepts, with whichever delimiter makes it one.
    pub fn find(text: &'a str, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        let with_delimiter = |delimiter| {
            let mut records = Records::new(text, delimiter);
            let mut top = records.by_ref().take(MOST_TITLE_ROWS);
            let written = top.find(|cells| is_header(&headings(cells)))?;
            Some(Self::new(written, records))
        };
        DELIMITERS.into_iter().filter_map(with_delimiter).rev().max_by_key(|t| t.headings.len())
    }

    pub fn delimiter(&self) -> u8 {
        self.records.delimiter
    }

    /// Every row that is not empty or the header again.
    pub fn records(self) -> impl Iterator<Item = Vec<String>> {
        self.records.filter(move |cells| headings(cells) != self.headings)
    }
}

/// One row under the header.
pub struct Row {
    cells: Vec<String>,
    /// Whether it has more cells than the header, so that its columns cannot be trusted.
    pub overflows: bool,
}

impl Row {
    /// If `open_ended` is the last of `width` columns, the cells beyond belong to it.
    pub fn fitted(mut cells: Vec<String>, width: usize, open_ended: usize, delimiter: u8) -> Self {
        let delimiter = char::from(delimiter);
        // Typed by hand, `S, A` or `3,1,2,4` in the last column comes with no quotes. Tabs come
        // from a spreadsheet, where they do part cells.
        if cells.len() > width && open_ended + 1 == width && (delimiter != '\t' || width == 1) {
            let whole = cells.split_off(open_ended).join(&delimiter.to_string());
            cells.push(whole.trim_end_matches(delimiter).into());
        }
        Self { overflows: cells.iter().skip(width).any(|cell| !is_blank(cell)), cells }
    }

    /// A row may end early, and the cells after its end are empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn cells_after(&self, column: usize) -> impl Iterator<Item = &str> {
        self.cells.iter().skip(column + 1).map(String::as_str)
    }
}

/// Collects rows, and stops at the first that is past the limit.
pub fn within_limit<T>(rows: impl Iterator<Item = T>) -> Result<Vec<T>, TableError> {
    let rows: Vec<T> = rows.take(MAX_TABLE_ROWS + 1).collect();
    if rows.len() > MAX_TABLE_ROWS { Err(TableError::TooManyRows) } else { Ok(rows) }
}

pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

/// A title that is one cell with padding, such as `Puzzle,,`, keeps its commas and is no heading.
pub fn heading(cell: &str) -> String {
    if cell.contains([',', ';', '\t']) { cell } else { unwrap(cell) }.to_lowercase()
}

fn headings(cells: &[String]) -> Vec<String> {
    cells.iter().map(|cell| heading(cell)).collect()
}

/// The records that hold anything.
pub struct Records<'a> {
    text: &'a str,
    delimiter: u8,
    reader: csv::Reader<&'a [u8]>,
    stray_quotes: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        Self::after_stray_quotes(text, delimiter, 0)
    }

    fn after_stray_quotes(text: &'a str, delimiter: u8, stray_quotes: usize) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let reader = reader(text, delimiter, stray_quotes < MOST_STRAY_QUOTES);
        Self { text, delimiter, reader, stray_quotes }
    }

    fn read(&mut self) -> Option<StringRecord> {
        let (start, mut record) = (self.reader.position().byte() as usize, StringRecord::new());
        self.reader.read_record(&mut record).ok().filter(|&found| found)?;
        if closes_its_quotes(&record, &self.text[start..self.reader.position().byte() as usize]) {
            return Some(record);
        }
        // A quote that never closes would swallow the rows below it, so it counts as plain text.
        let rest = self.text[start..].trim_start_matches(['\r', '\n']);
        let (line, rest) = rest.split_once(['\r', '\n']).unwrap_or((rest, ""));
        *self = Self::after_stray_quotes(rest, self.delimiter, self.stray_quotes + 1);
        reader(line, self.delimiter, false).records().next()?.ok()
    }
}

/// Whether each cell that spans lines stands whole between two quotes in the record as written.
fn closes_its_quotes(record: &StringRecord, written: &str) -> bool {
    let mut spanning = record.iter().filter(|cell| cell.contains(['\r', '\n']));
    let rest = spanning.try_fold(written, |rest, cell| {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        rest.split_once(&quoted).map(|(_, after)| after)
    });
    rest.is_some()
}

impl Iterator for Records<'_> {
    type Item = Vec<String>;

    fn next(&mut self) -> Option<Vec<String>> {
        // A table copied from a chat comes between two Markdown fences.
        let is_content =
            |row: &StringRecord| !row.iter().all(|cell| is_blank(cell) || cell.trim() == "```");
        let record = std::iter::from_fn(|| self.read()).find(is_content)?;
        let (mut cells, has_bare_commas) = (Vec::<String>::new(), self.delimiter == b',');
        let mut was_quoted = false;
        for cell in record.iter().take(MOST_COLUMNS) {
            match cells.last_mut() {
                Some(link) if has_bare_commas && !was_quoted && goes_on(link, cell) => {
                    link.extend([",", cell])
                }
                _ => {
                    was_quoted = cell.contains(',');
                    cells.push(cell.into());
                }
            }
        }
        Some(cells)
    }
}

/// Whether a cell is the next tile or move of a link that was pasted with no quotes round it.
fn goes_on(link: &str, cell: &str) -> bool {
    match link.rsplit_once('=').filter(|_| link.len() < MAX_LINK_BYTES) {
        Some((before, tiles)) if before.ends_with("numbers") => {
            let tiles = || tiles.split(',').map(whole_number);
            let tile = cell.split('&').next().and_then(whole_number);
            let is_plain = tiles().all(|tile| tile.is_some()) && tiles().count() <= MAX_PAGE_TILES;
            tile.is_some_and(|tile| {
                is_plain && tile <= MAX_PAGE_TILES && tiles().all(|seen| seen != Some(tile))
            })
        }
        Some((before, _)) => before.ends_with("moves") && cell.starts_with('+'),
        None => false,
    }
}

fn reader(text: &str, delimiter: u8, quoting: bool) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).quoting(quoting).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes())
}

/// Whether a file is a zip file, as a workbook is, or one of Excel's older or locked files, which
/// are refused with advice.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}
