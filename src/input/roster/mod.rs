//! A list of names, in whatever form it was saved.
//!
//! Bytes are decoded, the text is cut into a table, and one column of it is picked. Whatever is
//! guessed or left out on the way becomes a [`Notice`].

mod column;
mod decode;
mod markers;
mod table;
#[cfg(test)]
mod tests;

use super::InputError;
use crate::game::names::{Name, NameError, NameLimit, Names};

#[derive(Debug, PartialEq, Eq)]
pub struct Roster {
    cells: Vec<Cell>,
    pub notices: Vec<Notice>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cell {
    pub line: usize,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    GuessedEncoding(&'static str),
    /// Titles, headings, totals and rows without a name.
    Skipped(Vec<Cell>),
    /// A column was chosen by number, and this first cell was taken as a name.
    NoHeading(String),
    DroppedMarkers,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RosterError {
    pub line: Option<usize>,
    pub problem: Problem,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    TooBig,
    Workbook,
    Binary,
    Encoding,
    Empty,
    /// `samples` has the first cell of each column. An even table has rows of one length.
    NeedsColumn {
        samples: Vec<String>,
        is_even: bool,
    },
    NoSuchColumn {
        wanted: String,
        samples: Vec<String>,
    },
    /// A row has more cells than the heading, so its name may have moved to another column.
    ExtraCells,
    Value(InputError),
}

impl Problem {
    fn at(self, line: usize) -> RosterError {
        RosterError { line: Some(line), problem: self }
    }
}

impl From<Problem> for RosterError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}

impl From<InputError> for RosterError {
    fn from(error: InputError) -> Self {
        Problem::Value(error).into()
    }
}

/// `column` is a heading or a number from 1.
pub fn from_bytes(bytes: &[u8], column: Option<&str>) -> Result<Roster, RosterError> {
    let (text, guess) = decode::decode(bytes)?;
    let mut roster = from_text(&text, column)?;
    roster.notices.splice(..0, guess.map(Notice::GuessedEncoding));
    Ok(roster)
}

pub fn from_text(text: &str, column: Option<&str>) -> Result<Roster, RosterError> {
    let mut roster = column::pick(&table::cut(text, column)?, column)?;
    if roster.cells.is_empty() {
        return Err(Problem::Empty.into());
    }
    if markers::strip(&mut roster.cells) {
        roster.notices.push(Notice::DroppedMarkers);
    }
    Ok(roster)
}

impl Roster {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn names(&self, limit: NameLimit) -> Result<Names, RosterError> {
        let problem = |error: NameError| Problem::Value(error.into());
        let name = |cell: &Cell| {
            Name::new(&cell.text, limit).map_err(|error| problem(error).at(cell.line))
        };
        Names::new(self.cells.iter().map(name).collect::<Result<_, _>>()?).map_err(|error| {
            let line = match &error {
                NameError::Duplicate(twin) => {
                    self.cells.iter().filter(|cell| &cell.text == twin).nth(1)
                }
                _ => None,
            };
            RosterError { line: line.map(|cell| cell.line), problem: problem(error) }
        })
    }
}
