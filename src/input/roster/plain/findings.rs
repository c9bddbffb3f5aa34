//! What reading a roster finds: people, doubts, faults and notices.

use std::sync::Arc;

use super::choices::Blocks;
use crate::game::label;
use crate::game::ladder::Weight;
use crate::game::names::{Name, NameError, NameLimit};
use crate::input::error::InputError;
use crate::input::roster::shown::RosterRow;

/// A row, or a cell of a grid of names, that may be someone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub line: usize,
    /// The row's place in its table.
    pub row: usize,
    /// Which of the reading's tables that row belongs to.
    pub(super) table: usize,
    pub text: Arc<str>,
    pub weight: Weight,
    pub status: Status,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Status {
    In(Name),
    /// It has another shape than the rest, so it may be no person.
    Odd,
    /// The same name as on this line, and nothing to tell by.
    Twin(usize),
    Out(Reason),
    Wrong(Fault),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    Title,
    Heading,
    Summary,
    NoName,
    /// Outside the block that the people are in.
    Aside,
    /// It was odd, and the answer was to skip such rows.
    Odd,
    Filtered,
    /// The same person as on this line.
    Repeat(usize),
    Absent,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    /// Boxed, because every row has room for a fault and few have one.
    Value(Box<InputError>),
    /// The row has more cells than the heading, so its name may have moved to another column.
    ExtraCells,
}

/// Why a sheet cannot be read as it is. Some hold an answer that was given and fits nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    Sheet(Option<String>),
    Block(Option<Blocks>),
    Column,
    /// `headings` has the top cell of each column.
    NoSuchColumn {
        wanted: String,
        headings: Vec<String>,
    },
    Absentee(NameError),
    /// The cells hold more names than a file may have rows.
    TooMany,
}

/// Something to tell the user about a file that needs no answer. A plain file has none. Each row
/// comes with its line number.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    GuessedEncoding(&'static str),
    /// How many rows were left out because the sheet hides them.
    HiddenRows(usize),
    Skipped(Vec<(usize, String)>),
    Merged(Vec<(usize, String)>),
    /// Namesakes, as they are now called.
    Numbered(Vec<(usize, String)>),
    /// No row has this value that was to be left out, so it may be mistyped.
    UnusedExclusion(String),
}

impl Status {
    /// That of someone who is called `text`.
    pub fn of(text: &str) -> Self {
        Name::new(text, NameLimit::Long).map_or_else(Self::wrong, Self::In)
    }

    pub(super) fn wrong(error: impl Into<InputError>) -> Self {
        Self::Wrong(Fault::Value(Box::new(error.into())))
    }
}

impl Person {
    /// The row of someone who stands in no file.
    pub const ADDED: usize = usize::MAX;

    /// A line break in a cell only wraps the name.
    pub(super) fn new(row: RosterRow, cell: &str) -> Self {
        let mut person = Self::added(cell);
        if person.name().is_none() {
            person = Self::added(&label::single_spaced(&cell.replace(['\n', '\r'], " ")));
        }
        Self { line: row.facts.line, row: row.index, table: 0, ..person }
    }

    pub fn added(text: &str) -> Self {
        let status = Status::of(text);
        let text = if let Status::In(name) = &status { name.text() } else { text.into() };
        Self { line: 0, row: Self::ADDED, table: Self::ADDED, text, weight: Weight::ONE, status }
    }

    pub(super) fn rename(&mut self, text: &str) {
        Self { text: self.text, status: self.status, .. } = Self::added(text);
    }

    pub fn name(&self) -> Option<&Name> {
        if let Status::In(name) = &self.status { Some(name) } else { None }
    }

    /// Whether they are in, or may be once the questions are answered.
    pub fn is_candidate(&self) -> bool {
        !matches!(self.status, Status::Out(_))
    }

    pub fn quoted(&self) -> (usize, String) {
        (self.line, self.text.to_string())
    }
}
