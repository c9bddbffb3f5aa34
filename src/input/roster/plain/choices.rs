//! The answers that a user has given, by flags or on the roster screen.

use std::str::FromStr;

use crate::input::roster::shown::CellRange;
use crate::input::{InputError, value};

/// Columns and sheets are named by their heading, or by their number from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Choices {
    pub sheet: Option<String>,
    /// If there are any, they are the people, and blocks, columns and filters do not count.
    pub cells: Vec<CellRange>,
    pub blocks: Option<Blocks>,
    /// Several are joined.
    pub columns: Vec<String>,
    /// The column that tells namesakes apart, in place of those that look as if they did.
    pub identifier: Option<usize>,
    pub weight_column: Option<String>,
    pub filters: Vec<Filter>,
    pub duplicates: Option<Duplicates>,
    pub odd_rows: Option<OddRows>,
    pub without: Vec<String>,
}

/// The values that are kept in one column are alternatives, and a row must pass in every column.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Filter {
    pub column: String,
    pub value: String,
    /// Whether the rows with this value stay or go.
    pub keeps: bool,
}

impl Filter {
    pub(super) fn matches(&self, cell: &str) -> bool {
        cell.to_lowercase() == self.value.to_lowercase()
    }
}

/// Which of a file's lists count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blocks {
    /// Counted from 1.
    Only(usize),
    All,
}

/// What to do with a name that stands twice, whatever else its rows say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duplicates {
    Merge,
    Keep,
}

/// What to do with the rows that have another shape than the rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OddRows {
    Skip,
    Keep,
}

impl FromStr for Filter {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let wrong = || InputError::Filter(text.to_owned());
        let (before, wanted) = text.split_once('=').ok_or_else(wrong)?;
        let column = value::tidy(before.strip_suffix('!').unwrap_or(before));
        let filter = Self { column, value: value::tidy(wanted), keeps: !before.ends_with('!') };
        if filter.column.is_empty() { Err(wrong()) } else { Ok(filter) }
    }
}
