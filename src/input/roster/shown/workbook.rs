//! Which kind of workbook a file is. Nothing is unpacked before it is measured.

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::panic;

use zip::ZipArchive;

use super::error::{FileError, broken};
use super::sheets::SheetsSoFar;
use super::table::{MAX_FILE_BYTES, RosterTable};
use super::xml::Archive;
use super::{ods, xls, xlsx, xml};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
/// Sheets are read as a stream, and most of their bytes are tags.
const MAX_STREAMED_BYTES: u64 = 64 << 20;

thread_local! {
    static IS_READING: Cell<bool> = const { Cell::new(false) };
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Whether a panic on this thread is only a library's way of refusing a damaged workbook. It then
/// becomes an error, and a panic hook must let it pass in silence.
pub fn is_reading_workbook() -> bool {
    IS_READING.get()
}

/// The sheets that are not hidden.
pub fn sheets(bytes: &[u8], with_hidden: bool) -> Result<Vec<RosterTable>, FileError> {
    IS_READING.set(true);
    let read = panic::catch_unwind(|| {
        let mut sheets = SheetsSoFar::default();
        sheets.with_hidden = with_hidden;
        read(bytes, &mut sheets).map(|()| sheets.finished)
    });
    IS_READING.set(false);
    read.map_err(broken)?
}

fn read(bytes: &[u8], sheets: &mut SheetsSoFar) -> Result<(), FileError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return xls::read(bytes, sheets);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    measure_unpacked(&mut archive)?;
    // LibreOffice encrypts the whole document as one entry of this name.
    if xml::find(&archive, "encrypted-package").is_some() {
        Err(FileError::Encrypted)
    } else if xml::find(&archive, xlsx::WORKBOOK).is_some() {
        xlsx::read(bytes, &mut archive, sheets)
    } else {
        ods::read(&mut archive, sheets)
    }
}

/// The sizes that a zip states may be false, so it is unpacked into nothing.
fn measure_unpacked(archive: &mut Archive) -> Result<(), FileError> {
    let mut held = MAX_FILE_BYTES as u64;
    let mut streamed = MAX_STREAMED_BYTES;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        let name = entry.name_raw();
        let is_sheet = name.starts_with(b"xl/worksheets/") || name == ods::CONTENT.as_bytes();
        let room = if is_sheet { &mut streamed } else { &mut held };
        let size = io::copy(&mut entry.take(*room + 1), &mut io::sink()).map_err(broken)?;
        *room = room.checked_sub(size).ok_or(FileError::TooBig)?;
    }
    Ok(())
}
