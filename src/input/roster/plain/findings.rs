//! What reading a roster finds: people, doubts, questions and faults.

use std::io;

use crate::game::ladder::Weight;
use crate::game::names::{Name, NameError};
use crate::input::error::InputError;

/// Why a file cannot be read at all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileError {
    Unreadable(String),
    TooBig,
    TooManyRows,
    LongLine(usize),
    Binary,
    /// A web page or XML, which many systems export under the name of a workbook.
    Markup,
    /// The line on which the bytes stop being text in this encoding.
    Encoding(usize, &'static str),
    BrokenWorkbook,
    Encrypted,
    /// A sheet whose cells lie so far apart that opening it would fill the memory.
    Sprawling,
    Empty,
    Syntax(usize, InputError),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// A row, or a cell of a grid of names, that may be someone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub line: usize,
    /// The row's place in its table.
    pub row: usize,
    /// Which of the reading's tables that row belongs to.
    pub(in crate::input::roster) table: usize,
    pub text: String,
    pub weight: Weight,
    pub status: Status,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Status {
    In(Name),
    /// In, though one sign says that it is no person.
    Doubtful(Name),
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
    /// The reading stopped here, because the cells hold more names than a file may have rows.
    Overflow,
    /// The same name as on this line, and nothing to tell by.
    Twin(usize),
}

/// One way to read a file: the value that chooses it, and its first people.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alternative {
    pub answer: String,
    /// Further columns that are joined to that one.
    pub others: Vec<String>,
    pub first: Vec<String>,
}

/// What structure does not decide. One with a `wanted` was answered with something that is not there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    Sheet {
        wanted: Option<String>,
        among: Vec<Alternative>,
    },
    Block {
        wanted: Option<usize>,
        among: Vec<Alternative>,
    },
    Column(Vec<Alternative>),
    /// `headings` has the top cell of each column.
    NoSuchColumn {
        wanted: String,
        headings: Vec<String>,
    },
    Absentee(NameError),
}

/// What was guessed or left out, for those who cannot see the roster screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    GuessedEncoding(&'static str),
    /// Each row with its line.
    Skipped(Vec<(usize, String)>),
    Doubtful(Vec<(usize, String)>),
    Merged(Vec<(usize, String)>),
    /// Namesakes, as they are now called.
    Numbered(Vec<(usize, String)>),
    /// The table has no heading, and this first cell was taken as a name.
    NoHeading(String),
    DroppedMarkers,
    /// No row has this value that was to be left out, so it may be mistyped.
    UnusedExclusion(String),
    /// How many rows were left out because the sheet hides them.
    HiddenRows(usize),
}

impl Person {
    /// The row of someone who stands in no file.
    pub const ADDED: usize = usize::MAX;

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
        match &self.status {
            Status::In(name) | Status::Doubtful(name) => Some(name),
            Status::Out(_) | Status::Wrong(_) => None,
        }
    }
}
