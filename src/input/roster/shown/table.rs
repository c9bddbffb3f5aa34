//! Rows of cells, in as much memory as their text takes.

use std::ops::Range;

use super::error::FileError;
use crate::game::label;

pub const MAX_FILE_BYTES: usize = 32 << 20;
/// More than there may be people, because a filter may leave few of many rows.
pub const MAX_ROWS: usize = 250_000;
/// A row knows of so many of its cells whether they are filled, or copies of a merged one.
pub const MASKED_COLUMNS: usize = u64::BITS as usize;
/// Ends each cell. It is a control character, so no name could have held it.
const CELL_END: char = '\x1f';

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RosterTable {
    text: String,
    rows: Vec<Extent>,
    /// Whether the cells were cut out of lines, where a stray comma can shift them.
    pub is_split: bool,
    /// Whether every row starts with Markdown's `|`, before which a reader sees no cell.
    pub is_framed: bool,
    /// How many filled rows were left out because the sheet hides them.
    pub hidden_rows: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Extent {
    text: Range<u32>,
    line: u32,
    width: u32,
    starts_block: bool,
    filled: u64,
    copies: u64,
}

/// A row that has something in it.
#[derive(Debug, Clone, Copy)]
pub struct RosterRow<'a> {
    text: &'a str,
    pub index: usize,
    pub line: usize,
    /// Its cells, the empty ones at its end included.
    pub width: usize,
    filled: u64,
    copies: u64,
}

impl RosterTable {
    /// Adds a row, and says whether it had anything in it.
    pub fn push<'a>(
        &mut self,
        line: usize,
        follows_blank: bool,
        cells: impl Iterator<Item = &'a str>,
    ) -> Result<bool, FileError> {
        let start = self.text.len();
        let mut width = 0;
        let mut filled = 0;
        for cell in cells {
            let cell = label::compose(label::trim(cell));
            if cell.bytes().any(|byte| char::from(byte) == CELL_END) {
                self.text.push_str(&cell.replace(CELL_END, "\x1e"));
            } else {
                self.text.push_str(&cell);
            }
            self.text.push(CELL_END);
            filled |= u64::from(!cell.is_empty()).unbounded_shl(width);
            width += 1;
            // Decoding may triple a file's bytes.
            if self.text.len() > 3 * MAX_FILE_BYTES {
                return Err(FileError::TooBig);
            }
        }
        let end = start + self.text[start..].trim_end_matches(CELL_END).len();
        self.text.truncate(end);
        if end > start {
            if self.rows.len() == MAX_ROWS {
                return Err(FileError::TooManyRows);
            }
            let starts_block = follows_blank || self.rows.is_empty();
            self.rows.push(Extent {
                text: start as u32..end as u32,
                line: line as u32,
                width,
                starts_block,
                filled,
                copies: 0,
            });
        }
        Ok(end > start)
    }

    /// Marks the cells of the last row that only repeat a merged cell, as bits.
    pub(super) fn mark_copies(&mut self, copies: u64) {
        if let Some(last) = self.rows.last_mut() {
            last.copies = copies;
        }
    }

    /// So many rows from `start` on, as a table of their own.
    pub fn excerpt(&self, start: usize, count: usize) -> Self {
        let mut rows = self.rows[start..self.len().min(start + count)].to_vec();
        let offset = rows.first().map_or(0, |first| first.text.start);
        let end = rows.last().map_or(0, |last| last.text.end);
        for row in &mut rows {
            row.text = row.text.start - offset..row.text.end - offset;
            row.starts_block |= row.text.start == 0;
        }
        Self { text: self.text[offset as usize..end as usize].to_owned(), rows, ..*self }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn row(&self, index: usize) -> RosterRow<'_> {
        let Extent { ref text, line, width, filled, copies, .. } = self.rows[index];
        let text = &self.text[text.start as usize..text.end as usize];
        RosterRow { text, index, line: line as usize, width: width as usize, filled, copies }
    }

    pub fn rows(
        &self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = RosterRow<'_>> + Clone {
        range.map(|index| self.row(index))
    }

    pub fn starts_block(&self, row: usize) -> bool {
        self.rows[row].starts_block
    }

    /// The runs of rows between blank ones.
    pub fn blocks(&self, within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let runs = self.rows[within.clone()].chunk_by(|_, next| !next.starts_block);
        runs.scan(within.start, |start, run| {
            Some(std::mem::replace(start, *start + run.len())..*start)
        })
    }
}

impl<'a> RosterRow<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        // Cells are short, and for those a test of each character beats the search for one.
        self.text.split([CELL_END])
    }

    pub fn cell(self, column: usize) -> &'a str {
        self.cells().nth(column).unwrap_or("")
    }

    /// Whether it has something in any of these columns, which are given as bits.
    pub fn fills(self, columns: u64) -> bool {
        self.filled & columns != 0
    }

    pub fn is_copy(self, column: usize) -> bool {
        self.copies.unbounded_shr(column as u32) & 1 == 1
    }

    /// A merged cell counts once.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells()
            .enumerate()
            .filter(move |(column, cell)| !cell.is_empty() && !self.is_copy(*column))
    }

    pub fn filled_count(self) -> usize {
        self.filled().count()
    }

    /// The filled cells as one line.
    pub fn joined(self) -> String {
        self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ")
    }
}
