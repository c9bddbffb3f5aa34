//! One table or list of a sheet, and what its first rows show of each column.

use std::collections::HashSet;
use std::ops::Range;

use super::findings::Doubt;
use crate::input::roster::shown::{RosterRow, RosterTable};
use crate::input::roster::{cells, headings};
use crate::input::value;

/// A column is judged by this many rows.
pub const SAMPLE_ROWS: usize = 40;
/// Only so many columns are looked at for names. Any can be chosen.
pub const SAMPLE_COLUMNS: usize = 256;

/// A table or a list with the titles above it and the notes below it.
pub struct Part<'a> {
    pub table: &'a RosterTable,
    pub titles: Range<usize>,
    pub heading: Option<RosterRow<'a>>,
    pub body: Range<usize>,
    /// Whether most rows have one cell.
    pub is_list: bool,
    pub columns: Vec<Column<'a>>,
}

pub struct Column<'a> {
    pub place: usize,
    /// Empty if the table has none.
    pub heading: &'a str,
    /// The filled ones.
    pub cells: Vec<&'a str>,
}

impl<'a> Part<'a> {
    /// `top` is the first of `rows` that is no title.
    pub fn new(table: &'a RosterTable, rows: Range<usize>, top: usize, is_headed: bool) -> Self {
        let heading = is_headed.then(|| table.row(top));
        let body = top + usize::from(is_headed)..rows.end;
        let sample = table.rows(body.clone()).take(SAMPLE_ROWS);
        let width = sample.clone().chain(heading).map(|row| row.cells().len()).max().unwrap_or(0);
        let top_cell = |place: usize| heading.map_or("", |row| row.cell(place));
        let column = |place: usize| Column::new(place, top_cell(place), sample.clone());
        let columns = (0..width.min(SAMPLE_COLUMNS)).map(column).collect();
        let is_list = heading.map_or(usual_width(table.rows(rows.clone())), width_of) == 1;
        Self { table, titles: rows.start..top, heading, body, is_list, columns }
    }

    pub fn rows(&self) -> impl Iterator<Item = RosterRow<'a>> + Clone {
        self.table.rows(self.body.clone())
    }

    pub fn sample_size(&self) -> usize {
        self.body.len().min(SAMPLE_ROWS)
    }

    /// The top cell of each column.
    pub fn tops(&self) -> Vec<String> {
        let top = |column: &Column| Some(self.heading.or(self.rows().next())?.cell(column.place));
        self.columns.iter().filter_map(top).map(String::from).collect()
    }

    /// The column with this heading or this number.
    pub fn find(&self, wanted: &str) -> Result<usize, Doubt> {
        let headings = || self.heading.iter().flat_map(|row| row.cells());
        let is_filled =
            |&place: &usize| self.rows().chain(self.heading).any(|row| !row.cell(place).is_empty());
        let numbered = value::place(wanted);
        (numbered.filter(is_filled))
            .or_else(|| headings().position(|cell| cell == wanted))
            .or_else(|| headings().position(|cell| is_called(cell, wanted)))
            .ok_or_else(|| Doubt::NoSuchColumn { wanted: wanted.to_owned(), headings: self.tops() })
    }
}

impl<'a> Column<'a> {
    pub fn new(place: usize, heading: &'a str, rows: impl Iterator<Item = RosterRow<'a>>) -> Self {
        let cells = rows.map(|row| row.cell(place)).filter(|cell| !cell.is_empty()).collect();
        Self { place, heading, cells }
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| test(cell)).count() * 2 >= self.cells.len().max(1)
    }

    pub fn has_names(&self) -> bool {
        self.mostly(cells::looks_like_a_name)
    }

    /// Whether its cells could be one person each: they differ, and are no sentences.
    pub fn could_be_people(&self) -> bool {
        let kinds = self.cells.iter().collect::<HashSet<_>>().len();
        kinds * 4 > self.cells.len() * 3
            && !self.mostly(|cell| cells::is_sentence(cell) || cells::is_more_than_a_name(cell))
    }
}

pub fn width_of(row: RosterRow) -> usize {
    row.filled().count()
}

/// The number of filled cells that the most rows have.
pub fn usual_width<'a>(rows: impl Iterator<Item = RosterRow<'a>>) -> usize {
    commonest(rows.take(SAMPLE_ROWS).map(width_of)).unwrap_or(0)
}

/// Of a tie, the greatest.
pub fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.chunk_by(T::eq).max_by_key(|run| run.len()).map(|run| run[0])
}

/// Whether `--column wanted` means this heading. A number means a place, and never a heading.
pub fn is_called(cell: &str, wanted: &str) -> bool {
    let key = headings::key(wanted);
    value::number(wanted).is_none()
        && (cell == wanted || (!key.is_empty() && headings::key(cell) == key))
}
