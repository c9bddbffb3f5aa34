//! Why a file cannot be read at all.

use std::io;

use crate::input::error::InputError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileError {
    Unreadable(String),
    TooBig,
    TooManyRows,
    LongLine(usize),
    Binary,
    /// A web page or XML, which many systems export under the name of a workbook.
    Markup,
    /// The line on which the bytes stop being text in this encoding.
    Encoding(usize, &'static str),
    BrokenWorkbook,
    /// A whole file of another kind, such as xlsb, hwpx or docx.
    OtherFormat,
    Encrypted,
    /// A sheet whose cells lie so far apart that opening it would fill the memory.
    Sprawling,
    Empty,
    Syntax(usize, InputError),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

pub fn broken<E>(_: E) -> FileError {
    FileError::BrokenWorkbook
}
