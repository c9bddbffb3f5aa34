//! A workbook's cells on their way into tables: what is hidden goes, and a merged cell stands in
//! each of its places.
//!
//! A *place* is a row and a column, both counted from 0.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{Read, Seek};
use std::mem;
use std::ops::RangeInclusive;

use calamine::{Reader, SheetType, SheetVisible};

use super::error::FileError;
use super::table::{MAX_FILE_BYTES, RosterTable};
use crate::game::label;

/// It stands for a formula that no program has computed yet.
pub const UNCOMPUTED: &str = "=?";
const MOST_COLUMNS: usize = 16_384;
/// A merged cell is spread up to this column, the last of which a row knows whether it is a copy.
const MOST_SPREAD: usize = 63;

pub type Place = (usize, usize);

#[derive(Default)]
pub struct Layout {
    pub hidden_rows: HashSet<usize>,
    hidden_columns: Vec<bool>,
    /// The last place of each merged cell, by its first.
    pub merged: HashMap<Place, Place>,
}

struct Cell {
    text: String,
    last_row: usize,
    is_shown_already: bool,
}

/// It takes a sheet's cells in reading order.
#[derive(Default)]
pub struct SheetsSoFar {
    pub with_hidden: bool,
    pub finished: Vec<RosterTable>,
    /// That of the sheet which is being read.
    pub layout: Layout,
    table: RosterTable,
    row: usize,
    /// The cells that reach into that row, by column.
    cells: BTreeMap<usize, Cell>,
    /// What all sheets have taken so far, since shared text can stand in any number of cells. A
    /// cell counts twice: when it comes, and in its row.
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
    pub fn add(&mut self, (row, column): Place, text: String) -> Result<(), FileError> {
        if label::trim(&text).is_empty() {
            return Ok(());
        }
        if row != self.row {
            self.end_row()?;
            self.table.has_gap |= (self.row + 1..row).any(|between| self.shows_row(between));
            self.cells.retain(|_, cell| cell.last_row >= row);
            self.row = row;
        }
        let place = (row, column);
        let &(last_row, last_column) = self.layout.merged.get(&place).unwrap_or(&place);
        if column >= MOST_COLUMNS {
            return Err(FileError::TooBig);
        }
        let mut is_shown_already = false;
        for column in column..=last_column.min(MOST_SPREAD).max(column) {
            self.spend(text.len() + 1)?;
            if self.with_hidden || self.layout.hidden_columns.get(column) != Some(&true) {
                self.cells.insert(column, Cell { text: text.clone(), last_row, is_shown_already });
                is_shown_already = true;
            }
        }
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), FileError> {
        self.bytes += bytes;
        if self.bytes > 2 * MAX_FILE_BYTES { Err(FileError::TooBig) } else { Ok(()) }
    }

    fn shows_row(&self, row: usize) -> bool {
        self.with_hidden || !self.layout.hidden_rows.contains(&row)
    }

    fn end_row(&mut self) -> Result<(), FileError> {
        let width = self.cells.keys().next_back().map_or(0, |last| last + 1);
        self.spend(width + self.cells.values().map(|cell| cell.text.len()).sum::<usize>())?;
        if !self.shows_row(self.row) {
            self.table.hidden_rows += usize::from(width > 0);
            return Ok(());
        }
        let text = |column: usize| self.cells.get(&column).map_or("", |cell| &cell.text);
        self.table.push(self.row + 1, (0..width).map(text))?;
        for (&column, cell) in &mut self.cells {
            if mem::replace(&mut cell.is_shown_already, true) {
                self.table.mark_copy(column);
            }
        }
        Ok(())
    }

    pub fn end_sheet(&mut self, name: &str) -> Result<(), FileError> {
        self.end_row()?;
        self.table.name = label::compose(name).into_owned();
        self.finished.push(mem::take(&mut self.table));
        (self.layout, self.cells, self.row) = Default::default();
        Ok(())
    }
}
