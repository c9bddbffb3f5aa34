//! A workbook's cells on their way into tables: what is hidden goes, and what is merged is spread.
//!
//! A *place* is a row and a column, both counted from 0.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{Read, Seek};
use std::ops::RangeInclusive;

use calamine::{Reader, SheetType, SheetVisible};

use super::error::FileError;
use super::table::{MASKED_COLUMNS, MAX_FILE_BYTES, RosterTable};
use crate::game::label;

/// It stands for a formula that no program has computed yet.
pub const UNCOMPUTED: &str = "=?";
const MOST_COLUMNS: usize = 16_384;

pub type Sheets = Vec<(String, RosterTable)>;
type Place = (usize, usize);

#[derive(Default)]
pub struct Layout {
    pub hidden_rows: HashSet<usize>,
    hidden_columns: Vec<bool>,
    /// The last place of each merged cell, by its first.
    pub merged: HashMap<Place, Place>,
}

/// A merged cell, as one of its columns has it.
struct Merged {
    first: Place,
    last_row: usize,
    text: String,
}

/// It takes a sheet's cells in reading order.
#[derive(Default)]
pub struct SheetsSoFar {
    /// That of the sheet which is being read.
    pub layout: Layout,
    with_hidden: bool,
    sheets: Sheets,
    table: RosterTable,
    row: usize,
    /// The filled cells of that row, each with its column.
    cells: Vec<(usize, String)>,
    follows_blank: bool,
    /// The merged cells that reach into that row, by column.
    merged: BTreeMap<usize, Merged>,
    /// The first places of those that the table has already. Their other cells are copies.
    shown: HashSet<Place>,
    /// What all sheets have taken so far, since shared text can stand in any number of cells.
    bytes: usize,
}

/// The number and the name of each sheet that is not hidden.
pub fn visible<R: Read + Seek>(workbook: &impl Reader<R>) -> Vec<(usize, String)> {
    let sheets = workbook.sheets_metadata().iter().enumerate();
    let shown = sheets.filter(|(_, sheet)| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    shown.map(|(number, sheet)| (number, sheet.name.clone())).collect()
}

impl Layout {
    pub fn hide_columns(&mut self, columns: RangeInclusive<usize>) {
        let end = MOST_COLUMNS.min(columns.end().saturating_add(1));
        self.hidden_columns.resize(self.hidden_columns.len().max(end), false);
        self.hidden_columns.get_mut(*columns.start()..end).unwrap_or_default().fill(true);
    }
}

impl SheetsSoFar {
    pub fn new(with_hidden: bool) -> Self {
        Self { with_hidden, ..Self::default() }
    }

    pub fn add(&mut self, (row, column): Place, text: String) -> Result<(), FileError> {
        if text.is_empty() {
            return Ok(());
        }
        if row != self.row {
            self.end_row()?;
            self.follows_blank |=
                row < self.row || (self.row + 1..row).any(|between| !self.hides_row(between));
            self.row = row;
        }
        let next = self.cells.last().map_or(0, |(last, _)| last + 1);
        let gap = column.checked_sub(next).ok_or(FileError::BrokenWorkbook)?;
        self.spend(gap + text.len() + 1)?;
        self.cells.push((column, text));
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), FileError> {
        self.bytes += bytes;
        if self.bytes > MAX_FILE_BYTES { Err(FileError::TooBig) } else { Ok(()) }
    }

    fn hides_row(&self, row: usize) -> bool {
        !self.with_hidden && self.layout.hidden_rows.contains(&row)
    }

    /// Notes the merged cells that start in this row, and forgets those that have ended.
    fn note_merged(&mut self) -> Result<(), FileError> {
        self.merged.retain(|_, merged| merged.last_row >= self.row);
        for (column, text) in &self.cells {
            let first = (self.row, *column);
            if let Some(&(last_row, last_column)) = self.layout.merged.get(&first) {
                for column in *column..=last_column.min(MASKED_COLUMNS - 1) {
                    self.merged.insert(column, Merged { first, last_row, text: text.clone() });
                }
            }
        }
        self.spend(self.merged.values().map(|merged| merged.text.len() + 1).sum())
    }

    fn end_row(&mut self) -> Result<(), FileError> {
        let Some(&(last, _)) = self.cells.last() else { return Ok(()) };
        self.note_merged()?;
        let cells = std::mem::take(&mut self.cells);
        if self.hides_row(self.row) {
            self.table.hidden_rows += 1;
            return Ok(());
        }
        let is_shown = |column: usize| {
            self.with_hidden || self.layout.hidden_columns.get(column) != Some(&true)
        };
        let mut row =
            vec![""; last.max(self.merged.keys().next_back().map_or(0, |last| *last)) + 1];
        for (column, text) in cells.iter().filter(|(column, _)| is_shown(*column)) {
            row[*column] = text;
        }
        let mut copies = 0;
        for (&column, merged) in self.merged.iter().filter(|(column, _)| is_shown(**column)) {
            row[column] = &merged.text;
            copies |= u64::from(!self.shown.insert(merged.first)) << column;
        }
        self.follows_blank = !self.table.push(self.row + 1, self.follows_blank, row.into_iter())?;
        if !self.follows_blank {
            self.table.mark_copies(copies);
        }
        Ok(())
    }

    pub fn end_sheet(&mut self, name: &str) -> Result<(), FileError> {
        self.end_row()?;
        let mut sheets = std::mem::take(&mut self.sheets);
        sheets.push((label::compose(name).into_owned(), std::mem::take(&mut self.table)));
        *self = Self { sheets, bytes: self.bytes, ..Self::new(self.with_hidden) };
        Ok(())
    }

    pub fn finish(self) -> Sheets {
        self.sheets
    }
}
