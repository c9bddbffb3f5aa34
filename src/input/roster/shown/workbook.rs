//! The sheets of an xlsx, xls or ods file. Nothing is unpacked or spread out before it is measured.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::io::{self, BufReader, Cursor, Read};

use calamine::{
    Data, ExcelDateTime, Ods, OdsError, Reader, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::layout::{self, Archive, Layout};
use super::table::{MAX_FILE_BYTES, RosterTable};
use crate::game::label;
use crate::input::roster::headings::{self, HeadingKind};
use crate::input::roster::plain::findings::FileError;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
/// calamine holds an xls or ods sheet as a full rectangle, at up to 112 bytes a cell.
const MAX_RECTANGLE: usize = 1_200_000;
/// The sheets of an xlsx file are read as a stream, and most of their bytes are tags.
const MAX_STREAMED_BYTES: u64 = 64 << 20;

type Bytes<'a> = Cursor<&'a [u8]>;
pub type Sheets = Vec<(String, RosterTable)>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Whether a cell holds a formula or an error in place of its value.
pub fn is_uncomputed(cell: &str) -> bool {
    cell.starts_with('=') || cell == "#N/A" || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

/// The sheets that are not hidden.
pub fn sheets(bytes: &[u8], with_hidden: bool) -> Result<Sheets, FileError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return xls(bytes);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    measure_unpacked(&mut archive)?;
    if archive.index_for_name("content.xml").is_none() {
        return xlsx(bytes, &mut archive, with_hidden);
    }
    measure_rectangles(archive.by_name("content.xml").map_err(broken)?)?;
    match Ods::new(Cursor::new(bytes)) {
        Err(OdsError::Password) => Err(FileError::Encrypted),
        opened => rectangles(opened.map_err(broken)?),
    }
}

fn broken<E>(_: E) -> FileError {
    FileError::BrokenWorkbook
}

/// The sizes that a zip states may be false, so it is unpacked into nothing.
fn measure_unpacked(archive: &mut ZipArchive<Bytes>) -> Result<(), FileError> {
    let mut held = MAX_FILE_BYTES as u64;
    let mut streamed = MAX_STREAMED_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        let is_sheet = entry.name_raw().starts_with(b"xl/worksheets/");
        let room = if is_sheet { &mut streamed } else { &mut held };
        let size = io::copy(&mut entry.take(*room + 1), &mut io::sink()).map_err(broken)?;
        *room = room.checked_sub(size).ok_or(FileError::TooBig)?;
    }
    // LibreOffice encrypts the whole document as one entry of this name.
    archive.index_for_name("encrypted-package").map_or(Ok(()), |_| Err(FileError::Encrypted))
}

/// An ods file can repeat a cell a million times in a few bytes. What is not XML is left to calamine.
fn measure_rectangles(content: impl Read) -> Result<(), FileError> {
    let number = |tag: &BytesStart, name: &str| -> Option<usize> {
        tag.try_get_attribute(name).ok()??.value.parse().ok()
    };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let mut rows = 0_usize;
    let mut columns = 0_usize;
    let mut row_repeats = 1;
    let mut cell_repeats = 1;
    let mut width = 0;
    let mut earlier = 0_usize;
    let mut cells = 0;
    let mut text = 0_usize;
    loop {
        buffer.clear();
        let mut bytes = 0;
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.name().into_inner() {
                "table:table" => (earlier, rows, width) = (cells, 0, 0),
                "table:table-row" => {
                    row_repeats = number(&tag, "table:number-rows-repeated").unwrap_or(1);
                    cell_repeats = 1;
                    rows = rows.saturating_add(row_repeats);
                    columns = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = number(&tag, "table:number-columns-repeated").unwrap_or(1);
                    columns = columns.saturating_add(cell_repeats);
                    if tag.contains("office:") || tag.contains("table:formula") {
                        width = columns.max(width);
                        cells = earlier.saturating_add(rows.saturating_mul(width));
                        bytes = if row_repeats == 1 && cell_repeats == 1 { 0 } else { tag.len() };
                    }
                }
                "text:s" => bytes = number(&tag, "text:c").unwrap_or(1),
                _ => {}
            },
            Ok(Event::Text(words)) => bytes = words.trim().len(),
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        text = text.saturating_add(bytes.saturating_mul(row_repeats).saturating_mul(cell_repeats));
        if cells > MAX_RECTANGLE || text > MAX_FILE_BYTES {
            return Err(FileError::Sprawling);
        }
    }
}

fn visible<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    };
    sheets.filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, so that a far one costs no more than a near one.
fn xlsx(bytes: &[u8], archive: &mut Archive, with_hidden: bool) -> Result<Sheets, FileError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let mut gathered = Gathered::default();
    let parts = layout::sheet_parts(archive);
    for name in visible(&workbook) {
        gathered.layout =
            parts.get(&name).map(|part| Layout::of(archive, part)).unwrap_or_default();
        if with_hidden {
            gathered.layout.hidden_rows.clear();
        }
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(broken)? {
            let (row, column) = cell.pos;
            let value = match (Data::from(cell.value), cell.formula) {
                (Data::Empty, Some(formula)) => Data::String(format!("={formula}")),
                (value, _) => value,
            };
            gathered.add(row as usize, column as usize, &value)?;
        }
        gathered.end_sheet(name)?;
    }
    Ok(gathered.sheets)
}

fn xls(bytes: &[u8]) -> Result<Sheets, FileError> {
    // An encrypted xlsx is a compound file too.
    if matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)) {
        return Err(FileError::Encrypted);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_RECTANGLE;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Err(XlsError::Password) => Err(FileError::Encrypted),
        Err(XlsError::CellLimitExceeded { .. }) => Err(FileError::Sprawling),
        opened => rectangles(opened.map_err(broken)?),
    }
}

fn rectangles<'a>(mut workbook: impl Reader<Bytes<'a>>) -> Result<Sheets, FileError> {
    let mut gathered = Gathered::default();
    for name in visible(&workbook) {
        let range = workbook.worksheet_range(&name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            gathered.add(top as usize + row, left as usize + column, value)?;
        }
        gathered.end_sheet(name)?;
    }
    Ok(gathered.sheets)
}

fn shown_date(time: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
    let is_midnight = hour == 0 && minute == 0;
    if is_midnight && year <= 1900 {
        // No roster has such a date. Hancom Cell's styles make calamine take numbers for dates.
        time.as_f64().to_string()
    } else if is_midnight {
        format!("{year}-{month:02}-{day:02}")
    } else if time.as_f64() < 1.0 {
        format!("{hour:02}:{minute:02}")
    } else {
        format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
    }
}

/// A merged cell that reaches into the rows below.
struct Merged {
    last_row: usize,
    text: String,
}

/// Cells that arrive in reading order, on their way into tables.
#[derive(Default)]
struct Gathered {
    sheets: Sheets,
    table: RosterTable,
    /// The filled cells of row `row`, each with its column.
    cells: Vec<(usize, String)>,
    row: usize,
    follows_blank: bool,
    layout: Layout,
    /// By column.
    merged: BTreeMap<usize, Merged>,
    /// A name that is merged over several rows is still one person.
    name_columns: HashSet<usize>,
    /// What all sheets have taken so far, since shared text can stand in any number of cells.
    bytes: usize,
}

impl Gathered {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), FileError> {
        let text: Cow<str> = match value {
            Data::String(text) => text.into(),
            Data::DateTime(time) => shown_date(time).into(),
            Data::Empty => return Ok(()),
            other => other.to_string().into(),
        };
        if row != self.row {
            self.end_row()?;
            self.follows_blank |= row < self.row
                || (self.row + 1..row).any(|between| !self.layout.hidden_rows.contains(&between));
            self.row = row;
        }
        let next = self.cells.last().map_or(0, |(last, _)| last + 1);
        self.bytes += text.len() + column.checked_sub(next).ok_or(FileError::BrokenWorkbook)? + 1;
        self.cells.push((column, text.into_owned()));
        if self.bytes > MAX_FILE_BYTES { Err(FileError::TooBig) } else { Ok(()) }
    }

    /// Gives the row the values of the merged cells above it, and notes those that start in it.
    fn spread_merged(&mut self) -> Result<(), FileError> {
        if self.layout.merged.is_empty() || self.cells.is_empty() {
            return Ok(());
        }
        let mut is_heading = false;
        for (column, text) in &self.cells {
            self.merged.remove(column);
            if headings::says(text).is_some_and(|kind| kind != HeadingKind::SomeName) {
                self.name_columns.insert(*column);
                is_heading = true;
            }
        }
        self.merged.retain(|_, merged| merged.last_row >= self.row);
        for (&column, merged) in &self.merged {
            self.bytes += merged.text.len() + column + 1;
            if self.bytes > MAX_FILE_BYTES {
                return Err(FileError::TooBig);
            }
            self.cells.push((column, merged.text.clone()));
        }
        self.cells.sort_by_key(|(column, _)| *column);
        for (column, text) in &self.cells {
            if let Some(&last_row) = self.layout.merged.get(&(self.row, *column))
                && !is_heading
                && !self.name_columns.contains(column)
            {
                self.merged.insert(*column, Merged { last_row, text: text.clone() });
            }
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), FileError> {
        self.spread_merged()?;
        if self.layout.hidden_rows.contains(&self.row) {
            self.table.hidden_rows += usize::from(!self.cells.is_empty());
            self.cells.clear();
            return Ok(());
        }
        let mut next = 0;
        let cells = self.cells.iter().flat_map(|(column, text)| {
            let gap = column - std::mem::replace(&mut next, column + 1);
            std::iter::repeat_n("", gap).chain([text.as_str()])
        });
        self.follows_blank = !self.table.push(self.row + 1, self.follows_blank, cells)?;
        self.cells.clear();
        Ok(())
    }

    fn end_sheet(&mut self, name: String) -> Result<(), FileError> {
        self.end_row()?;
        self.table.hidden_columns = std::mem::take(&mut self.layout.hidden_columns);
        self.merged.clear();
        self.name_columns.clear();
        self.sheets.push((label::compose(&name).into_owned(), std::mem::take(&mut self.table)));
        Ok(())
    }
}
