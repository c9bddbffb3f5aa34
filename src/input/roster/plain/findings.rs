//! What reading a roster finds: people, doubts and faults.

use super::choices::Blocks;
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
    pub text: String,
    pub weight: Weight,
    pub status: Status,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Status {
    In(Name),
    /// Only while the table is read: its text has not been checked as a name yet.
    Unchecked,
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

impl Status {
    /// That of someone who is called `text`.
    pub fn of(text: &str) -> Self {
        Name::new(text, NameLimit::Long)
            .map_or_else(|error| Self::Wrong(Fault::Value(Box::new(error.into()))), Self::In)
    }
}

impl Person {
    /// The row of someone who stands in no file.
    pub const ADDED: usize = usize::MAX;

    pub(super) fn new(row: RosterRow, text: String, status: Status) -> Self {
        Self { line: row.line, row: row.index, table: 0, text, weight: Weight::ONE, status }
    }

    pub fn added(name: Name) -> Self {
        let text = name.as_str().to_owned();
        Self {
            line: 0,
            row: Self::ADDED,
            table: Self::ADDED,
            text,
            weight: Weight::ONE,
            status: Status::In(name),
        }
    }

    pub fn name(&self) -> Option<&Name> {
        if let Status::In(name) = &self.status { Some(name) } else { None }
    }

    /// Whether they are in, or may be once the questions are answered.
    pub fn is_candidate(&self) -> bool {
        !matches!(self.status, Status::Out(_))
    }

    pub fn quoted(&self) -> (usize, String) {
        (self.line, self.text.clone())
    }
}
