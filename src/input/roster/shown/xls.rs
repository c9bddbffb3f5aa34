//! An xls file. calamine gives its values and its merged cells. What a sheet hides, and the format
//! of each number, are read here from the file's records.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsError, XlsOptions};

use super::error::{FileError, broken};
use super::numbers::Format;
use super::sheets::{Layout, SheetsSoFar, visible};

/// calamine holds a sheet as a full rectangle, at up to 112 bytes a cell.
const MAX_RECTANGLE: usize = 1_200_000;

// The records that matter here, by their names in the format's specification, [MS-XLS].
const BOUND_SHEET: usize = 0x85;
const FORMAT: usize = 0x41E;
const XF: usize = 0xE0;
const ROW: usize = 0x208;
const COL_INFO: usize = 0x7D;
const NUMBER: usize = 0x203;
const RK: usize = 0x27E;
const MUL_RK: usize = 0xBD;
const FORMULA: usize = 0x06;

/// What the records say besides the values.
#[derive(Default)]
struct Records {
    /// The format of each style.
    formats: Vec<Format>,
    /// By the number of the sheet.
    layouts: HashMap<usize, Layout>,
    /// The style of each number, by its sheet, row and column.
    styles: HashMap<(usize, usize, usize), usize>,
}

pub fn read(bytes: &[u8], sheets: &mut SheetsSoFar) -> Result<(), FileError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(broken)?;
    // An encrypted xlsx is a compound file too.
    if file.exists("EncryptedPackage") {
        return Err(FileError::Encrypted);
    }
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let stream = stream.map_err(|_| FileError::OtherFormat)?;
    let mut all_records = Vec::new();
    stream.take(bytes.len() as u64).read_to_end(&mut all_records).map_err(broken)?;

    let mut options = XlsOptions::default();
    options.max_cells = MAX_RECTANGLE;
    let mut workbook = match Xls::new_with_options(Cursor::new(bytes), options) {
        Err(XlsError::Password) => return Err(FileError::Encrypted),
        Err(XlsError::CellLimitExceeded { .. }) => return Err(FileError::Sprawling),
        opened => opened.map_err(broken)?,
    };
    let mut records = Records::read(&all_records);
    for (sheet, name) in visible(&workbook) {
        let place = |(row, column): (u32, u32)| (row as usize, column as usize);
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(broken)?;
        sheets.layout = records.layouts.remove(&sheet).unwrap_or_default();
        for range in merged {
            sheets.layout.merged.insert(place(range.start), place(range.end));
        }
        let range = workbook.worksheet_range(&name).map_err(broken)?;
        let (top, left) = place(range.start().unwrap_or_default());
        for (row, column, value) in range.used_cells() {
            let style = records.styles.get(&(sheet, top + row, left + column));
            let format = style.and_then(|&style| records.formats.get(style));
            let text = format.unwrap_or(&Format::GENERAL).show(value.clone());
            sheets.add((top + row, left + column), text)?;
        }
        sheets.end_sheet(&name)?;
    }
    Ok(())
}

/// The little-endian number in two bytes, or 0 past the end.
fn word(bytes: &[u8], at: usize) -> usize {
    bytes.get(at..at + 2).map_or(0, |pair| usize::from(pair[0]) | usize::from(pair[1]) << 8)
}

/// The text of a FORMAT record, whose flag says whether a character has two bytes or one.
fn format_code(record: &[u8]) -> String {
    let count = word(record, 2);
    let units = (0..count).map(|nth| match record.get(4) {
        Some(1) => word(record, 5 + 2 * nth) as u16,
        _ => record.get(5 + nth).copied().unwrap_or(0).into(),
    });
    String::from_utf16_lossy(&Vec::from_iter(units.take(record.len())))
}

impl Records {
    /// Each record is its kind, its length, and so many bytes.
    fn read(stream: &[u8]) -> Self {
        let mut records = Self::default();
        let mut codes = HashMap::new();
        // The number of each sheet, by where its records start.
        let mut starts = HashMap::new();
        let mut sheet = 0;
        let mut at = 0;
        while let Some(record) = stream.get(at + 4..at + 4 + word(stream, at + 2)) {
            sheet = starts.get(&at).copied().unwrap_or(sheet);
            let field = |offset: usize| word(record, offset);
            let layout = records.layouts.entry(sheet).or_default();
            match word(stream, at) {
                BOUND_SHEET => _ = starts.insert(field(0) | field(2) << 16, starts.len()),
                FORMAT => _ = codes.insert(field(0), format_code(record)),
                XF => {
                    let code = codes.get(&field(2)).map_or("", String::as_str);
                    records.formats.push(Format::new(Some(field(2) as u32), code));
                }
                ROW if field(12) & 0x20 != 0 || (field(6) == 0 && field(12) & 0x40 != 0) => {
                    layout.hidden_rows.insert(field(0));
                }
                COL_INFO if field(8) & 1 != 0 || field(4) == 0 => {
                    layout.hide_columns(field(0)..=field(2).min(255));
                }
                NUMBER | RK | FORMULA => {
                    _ = records.styles.insert((sheet, field(0), field(2)), field(4))
                }
                MUL_RK => {
                    let style =
                        |nth: usize| ((sheet, field(0), field(2) + nth), field(4 + 6 * nth));
                    records.styles.extend((0..record.len().saturating_sub(6) / 6).map(style));
                }
                _ => {}
            }
            at += 4 + record.len();
        }
        records
    }
}
