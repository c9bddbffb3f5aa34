//! A file or a paste as tables.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::decode::{self, Opening};
use super::error::FileError;
use super::table::{MAX_FILE_BYTES, RosterTable};
use super::{split, workbook};
use crate::game::names::Names;
use crate::input::roster::headings;
use crate::input::value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    /// Text is one sheet without a name. At least one sheet has something in it.
    pub sheets: Vec<RosterTable>,
    pub guessed_encoding: Option<&'static Encoding>,
}

/// `-` is standard input. One byte more than is allowed is enough to refuse an endless file.
pub fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(FileError::TooBig) } else { Ok(bytes) }
}

impl Document {
    pub fn open(path: &Path, opening: Opening) -> Result<Self, FileError> {
        Self::opened(&read_up_to(path, MAX_FILE_BYTES)?, opening)
    }

    pub fn opened(bytes: &[u8], opening: Opening) -> Result<Self, FileError> {
        if workbook::is_workbook(bytes) {
            return Self::new(workbook::sheets(bytes, opening.with_hidden)?);
        }
        let (text, guessed_encoding) = decode::decode(bytes, opening)?;
        Ok(Self { guessed_encoding, ..Self::from_text(&text)? })
    }

    pub fn from_text(text: &str) -> Result<Self, FileError> {
        Self::new(vec![split::split(text)?])
    }

    pub fn from_names(names: &Names) -> Result<Self, FileError> {
        Self::new(vec![split::column(names.iter().zip(1..))?])
    }

    fn new(sheets: Vec<RosterTable>) -> Result<Self, FileError> {
        let document = Self { sheets, guessed_encoding: None };
        document.filled_sheets().next().ok_or(FileError::Empty)?;
        Ok(document)
    }

    /// Headings with no rows fill no sheet.
    pub fn filled_sheets(&self) -> impl Iterator<Item = usize> {
        let is_filled = |table: &RosterTable| match table.row_count() {
            1 => !table.row(0).cells().any(headings::surely_says_name),
            rows => rows > 0,
        };
        (0..self.sheets.len()).filter(move |&sheet| is_filled(&self.sheets[sheet]))
    }

    /// By its name, else by its number from 1.
    pub fn find_sheet(&self, wanted: &str) -> Option<usize> {
        let names = || self.sheets.iter().map(|sheet| sheet.name.trim());
        let numbered = value::place(wanted);
        (names().position(|name| name == wanted.trim()))
            .or_else(|| names().position(|name| name.eq_ignore_ascii_case(wanted.trim())))
            .or(numbered.filter(|&sheet| sheet < self.sheets.len()))
    }
}
