//! Cells that the user has pointed at, as `B3:D20`. Nothing about them is guessed.

use std::fmt;
use std::str::FromStr;

use super::table::{RosterRow, RosterTable};
use crate::input::InputError;

const LETTERS: usize = 26;

/// A cell's place. Lines count from 1, as a sheet shows them, and column A is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellAddress {
    pub line: usize,
    pub column: usize,
}

/// A rectangle of cells, from its top left to its bottom right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CellRange {
    first: CellAddress,
    last: CellAddress,
}

/// A, B, ..., Z, AA, and so on.
pub fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % LETTERS) as u8);
    let before = (column / LETTERS).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{before}{last}")
}

impl CellAddress {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().replace('$', "").to_ascii_uppercase();
        let (letters, digits) = text.split_at(text.find(|mark: char| !mark.is_ascii_uppercase())?);
        let column = letters.bytes().try_fold(0_usize, |number, letter| {
            number.checked_mul(LETTERS)?.checked_add(usize::from(letter - b'A') + 1)
        });
        let line = digits.parse().ok().filter(|&line| line > 0 && !digits.starts_with('+'))?;
        Some(Self { line, column: column?.checked_sub(1)? })
    }
}

impl fmt::Display for CellAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", column_letters(self.column), self.line)
    }
}

impl CellRange {
    /// Any two opposite corners will do.
    pub fn between(one: CellAddress, other: CellAddress) -> Self {
        let corner = |pick: fn(usize, usize) -> usize| CellAddress {
            line: pick(one.line, other.line),
            column: pick(one.column, other.column),
        };
        Self { first: corner(usize::min), last: corner(usize::max) }
    }

    /// The first and the last, each as a row and a column from 0.
    pub(super) fn corners(self) -> ((usize, usize), (usize, usize)) {
        ((self.first.line - 1, self.first.column), (self.last.line - 1, self.last.column))
    }

    pub fn contains(self, cell: CellAddress) -> bool {
        (self.first.line..=self.last.line).contains(&cell.line)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }
}

impl FromStr for CellRange {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let (one, other) = text.split_once(':').unwrap_or((text, text));
        match (CellAddress::parse(one), CellAddress::parse(other)) {
            (Some(one), Some(other)) => Ok(Self::between(one, other)),
            _ => Err(InputError::Cells(text.to_owned())),
        }
    }
}

impl fmt::Display for CellRange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.first)?;
        if self.first == self.last { Ok(()) } else { write!(formatter, ":{}", self.last) }
    }
}

impl RosterTable {
    /// Row by row, at the addresses that a range means. The entries of a one-line list are rows that
    /// share a line, and count as that line's columns.
    pub fn filled_cells(&self) -> impl Iterator<Item = (CellAddress, &str, RosterRow<'_>)> {
        let mut next = CellAddress { line: 0, column: 0 };
        let margin = usize::from(self.is_framed);
        // Line 0 is a heading that dari has supplied.
        self.all_rows().filter(|row| row.facts.line > 0).flat_map(move |row| {
            let line = row.facts.line;
            let start = if line == next.line { next.column } else { 0 };
            next = CellAddress { line, column: start + row.facts.width };
            let address =
                move |column: usize| CellAddress { line, column: start + column - margin };
            row.filled().map(move |(column, text)| (address(column), text, row))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::roster::{Choices, Document, Reading};

    fn read(text: &str, ranges: &[&str]) -> Vec<String> {
        let cells = ranges.iter().map(|range| range.parse().unwrap()).collect();
        let choices = Choices { cells, ..Choices::default() };
        let reading = Reading::new(&Document::from_text(text).unwrap(), &choices);
        reading.present().map(|name| name.as_str().to_owned()).collect()
    }

    #[test]
    fn a_range_is_written_as_a_spreadsheet_writes_it() {
        for (typed, shown) in [("b3", "B3"), ("$D$3:B20", "B3:D20"), ("Z1:AAA2", "Z1:AAA2")] {
            assert_eq!(typed.parse::<CellRange>().unwrap().to_string(), shown);
        }
        for wrong in ["", "B", "3", "B0", "B+3", "B3:", "A1:B2:C3", "가1", "AAAAAAAAAAAAAAAAA1"] {
            assert_eq!(wrong.parse::<CellRange>(), Err(InputError::Cells(wrong.to_owned())));
        }
    }

    #[test]
    fn every_filled_cell_is_taken_once_and_row_by_row() {
        let text = "x,Name,Total\n\ny,,Ida\nz,Sam,Ben\n";
        assert_eq!(read(text, &["B1:C3", "C3:C9"]), ["Name", "Total", "Ida", "Ben"]);
        assert_eq!(read("Ida, Sam, Ben, Eve", &["B1:C1"]), ["Sam", "Ben"]);
    }
}
