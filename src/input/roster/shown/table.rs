//! Rows of cells, kept as one text and the places where its cells end.

use std::ops::Range;

use super::error::FileError;
use crate::game::label;

pub const MAX_FILE_BYTES: usize = 32 << 20;
/// More than there may be people, because a filter may leave few of many rows.
pub const MAX_ROWS: usize = 250_000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RosterTable {
    /// That of a workbook's sheet.
    pub name: String,
    /// How many filled rows were left out because the sheet hides them.
    pub hidden_rows: usize,
    /// Whether the cells were cut out of lines, where a stray comma can shift them.
    pub is_split: bool,
    /// Whether every row starts with Markdown's `|`, before which a reader sees no cell.
    pub(super) is_framed: bool,
    /// Whether a blank row has come since the last filled one.
    pub(super) has_gap: bool,
    text: String,
    /// Each row adds where its first cell starts, and where each of its cells ends.
    bounds: Vec<u32>,
    rows: Vec<RowFacts>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RowFacts {
    pub line: usize,
    /// Its cells, the empty ones at its end included.
    pub width: usize,
    pub follows_gap: bool,
    /// The columns that only repeat a merged cell, as bits.
    copies: u64,
    bounds: Range<u32>,
}

/// A row that has something in it.
#[derive(Debug, Clone, Copy)]
pub struct RosterRow<'a> {
    pub index: usize,
    pub facts: &'a RowFacts,
    text: &'a str,
    bounds: &'a [u32],
}

impl RosterTable {
    /// A row with nothing in it only leaves a gap.
    pub(super) fn push<'a>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), FileError> {
        let first = self.bounds.len();
        self.bounds.push(self.text.len() as u32);
        let mut end = first;
        for cell in cells.into_iter().map(label::trim) {
            self.text.push_str(&label::compose(cell));
            self.bounds.push(self.text.len() as u32);
            if !cell.is_empty() {
                end = self.bounds.len();
            }
        }
        let width = self.bounds.len() - first - 1;
        self.bounds.truncate(end);
        let follows_gap = std::mem::replace(&mut self.has_gap, end == first);
        if end > first {
            let bounds = first as u32..end as u32;
            self.rows.push(RowFacts { line, width, follows_gap, copies: 0, bounds });
        }
        if self.rows.len() > MAX_ROWS { Err(FileError::TooManyRows) } else { Ok(()) }
    }

    /// Says of a cell of the last row that it only repeats a merged cell.
    pub(super) fn mark_copy(&mut self, column: usize) {
        if let Some(facts) = self.rows.last_mut() {
            facts.copies |= 1_u64.unbounded_shl(column as u32);
        }
    }

    /// So many rows from `start` on, as a table of their own.
    pub fn excerpt(&self, start: usize, count: usize) -> Self {
        Self { rows: self.rows[start..].iter().take(count).cloned().collect(), ..self.clone() }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> RosterRow<'_> {
        let facts = &self.rows[index];
        let bounds = &self.bounds[facts.bounds.start as usize..facts.bounds.end as usize];
        RosterRow { index, facts, text: &self.text, bounds }
    }

    pub fn rows(&self, range: Range<usize>) -> impl Iterator<Item = RosterRow<'_>> + Clone {
        range.map(|index| self.row(index))
    }

    pub fn all_rows(&self) -> impl Iterator<Item = RosterRow<'_>> + Clone {
        self.rows(0..self.row_count())
    }

    /// The runs of rows between gaps.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        let runs = self.rows.chunk_by(|_, next| !next.follows_gap);
        runs.scan(0, |start, run| Some(std::mem::replace(start, *start + run.len())..*start))
    }
}

impl<'a> RosterRow<'a> {
    /// Up to the last one that is filled.
    pub fn cells(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.bounds.windows(2).map(|ends| &self.text[ends[0] as usize..ends[1] as usize])
    }

    pub fn cell(self, column: usize) -> &'a str {
        let ends = self.bounds.get(column..column.saturating_add(2));
        ends.map_or("", |ends| &self.text[ends[0] as usize..ends[1] as usize])
    }

    pub fn is_copy(self, column: usize) -> bool {
        self.facts.copies.unbounded_shr(column as u32) & 1 == 1
    }

    /// Each with its column. A merged cell counts once.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let cells = self.cells().enumerate();
        cells.filter(move |(column, cell)| !cell.is_empty() && !self.is_copy(*column))
    }

    /// The filled cells as one line.
    pub fn joined(self) -> String {
        self.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ")
    }
}
