//! A file or a paste as tables.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::error::FileError;
use super::range::{FilledCell, filled_cells};
use super::sheets::Sheets;
use super::table::{MAX_FILE_BYTES, RosterTable};
use super::{decode, split, workbook};
use crate::game::names::Names;
use crate::input::roster::headings;
use crate::input::value;
use crate::text::Lang;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    /// Text is one sheet without a name. At least one sheet has something in it.
    sheets: Sheets,
    pub guessed_encoding: Option<&'static Encoding>,
}

/// How a file is to be opened.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Opening {
    pub encoding: Option<&'static Encoding>,
    /// Whether the user reads Korean, which tips the guess of an encoding.
    pub is_korean: bool,
    pub with_hidden: bool,
}

impl Opening {
    /// How a file is opened for a reader of `lang` who has chosen nothing else.
    pub fn usual(lang: Lang) -> Self {
        Self { is_korean: lang == Lang::Korean, ..Self::default() }
    }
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

    #[cfg(test)]
    pub fn from_bytes(
        bytes: &[u8],
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, FileError> {
        Self::opened(bytes, Opening { encoding, ..Opening::default() })
    }

    pub fn opened(bytes: &[u8], opening: Opening) -> Result<Self, FileError> {
        if workbook::is_workbook(bytes) {
            return Self::new(workbook::sheets(bytes, opening.with_hidden)?);
        }
        let (text, guessed_encoding) = decode::decode(bytes, opening.encoding, opening.is_korean)?;
        Ok(Self { guessed_encoding, ..Self::from_text(&text)? })
    }

    pub fn from_text(text: &str) -> Result<Self, FileError> {
        Self::new(vec![(String::new(), split::split(text)?)])
    }

    pub fn from_names(names: &Names) -> Result<Self, FileError> {
        let mut table = RosterTable::default();
        for (name, line) in names.iter().zip(1..) {
            table.push(line, false, std::iter::once(name))?;
        }
        Self::new(vec![(String::new(), table)])
    }

    fn new(sheets: Sheets) -> Result<Self, FileError> {
        let document = Self { sheets, guessed_encoding: None };
        document.filled_sheets().next().ok_or(FileError::Empty)?;
        Ok(document)
    }

    pub fn filled_sheets(&self) -> impl Iterator<Item = usize> {
        let has_rows = |table: &RosterTable| match table.len() {
            1 => {
                !headings::stand_alone(&Vec::from_iter(table.row(0).filled().map(|(_, cell)| cell)))
            }
            _ => !table.is_empty(),
        };
        (0..self.sheets.len()).filter(move |&sheet| has_rows(self.table(sheet)))
    }

    pub fn hidden_rows(&self, sheet: usize) -> usize {
        self.table(sheet).hidden_rows
    }

    pub fn sheet_name(&self, sheet: usize) -> &str {
        &self.sheets[sheet].0
    }

    /// By its name, else by its number from 1.
    pub fn find_sheet(&self, wanted: &str) -> Option<usize> {
        let named = |same: fn(&str, &str) -> bool| {
            self.sheets.iter().position(|(name, _)| same(name.trim(), wanted.trim()))
        };
        let numbered =
            || value::number(wanted)?.checked_sub(1).filter(|&sheet| sheet < self.sheets.len());
        named(|name, wanted| name == wanted)
            .or_else(|| named(str::eq_ignore_ascii_case))
            .or_else(numbered)
    }

    pub(in crate::input::roster) fn table(&self, sheet: usize) -> &RosterTable {
        &self.sheets[sheet].1
    }

    /// Row by row, at the addresses that a range of cells means.
    pub fn filled_cells(&self, sheet: usize) -> impl Iterator<Item = FilledCell<'_>> {
        filled_cells(self.table(sheet))
    }

    /// The cells of the row that a [`Person`](crate::input::roster::Person) came from.
    pub fn cells(&self, sheet: usize, row: usize) -> impl Iterator<Item = &str> {
        self.table(sheet).row(row).cells()
    }
}
