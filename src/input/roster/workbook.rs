//! The sheets of an xlsx, xls or ods file. Nothing is unpacked or spread out before it is measured.

use std::borrow::Cow;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{
    Data, Ods, OdsError, Reader, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::findings::FileError;
use super::table::{MAX_FILE_BYTES, RosterTable};
use crate::game::label;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
/// calamine holds an xls or ods sheet as a full rectangle, at up to 112 bytes a cell.
const MAX_RECTANGLE: usize = 1_200_000;

type Bytes<'a> = Cursor<&'a [u8]>;
pub type Sheets = Vec<(String, RosterTable)>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The sheets that are not hidden.
pub fn sheets(bytes: &[u8]) -> Result<Sheets, FileError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return xls(bytes);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    measure_unpacked(&mut archive)?;
    let Ok(content) = archive.by_name("content.xml") else {
        return xlsx(bytes);
    };
    measure_rectangles(content)?;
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
    let mut room = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(broken)?;
        room = room.checked_sub(size).ok_or(FileError::TooBig)?;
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
fn xlsx(bytes: &[u8]) -> Result<Sheets, FileError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let mut gathered = Gathered::default();
    for name in visible(&workbook) {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (row, column) = cell.get_position();
            gathered.add(row as usize, column as usize, &cell.get_value().clone().into())?;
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

/// Cells that arrive in reading order, on their way into tables.
#[derive(Default)]
struct Gathered {
    sheets: Sheets,
    table: RosterTable,
    /// The filled cells of row `row`, each with its column.
    cells: Vec<(usize, String)>,
    row: usize,
    follows_blank: bool,
    /// What all sheets have taken so far, since shared text can stand in any number of cells.
    bytes: usize,
}

impl Gathered {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<(), FileError> {
        let text: Cow<str> = match value {
            Data::String(text) => text.into(),
            Data::DateTime(time) => {
                let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}").into()
            }
            Data::Empty | Data::Error(_) => return Ok(()),
            other => other.to_string().into(),
        };
        if row != self.row {
            self.end_row()?;
            self.follows_blank |= row != self.row + 1;
            self.row = row;
        }
        let next = self.cells.last().map_or(0, |(last, _)| last + 1);
        self.bytes += text.len() + column.checked_sub(next).ok_or(FileError::BrokenWorkbook)? + 1;
        self.cells.push((column, text.into_owned()));
        if self.bytes > MAX_FILE_BYTES { Err(FileError::TooBig) } else { Ok(()) }
    }

    fn end_row(&mut self) -> Result<(), FileError> {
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
        self.sheets.push((label::compose(&name).into_owned(), std::mem::take(&mut self.table)));
        Ok(())
    }
}
