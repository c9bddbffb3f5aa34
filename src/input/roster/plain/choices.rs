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
    /// A row must match each column that is named, in one of the values given for it.
    pub filters: Vec<(String, String)>,
    /// A row that has one of these values in its column is left out.
    pub exclusions: Vec<(String, String)>,
    pub duplicates: Option<Duplicates>,
    pub odd_rows: Option<OddRows>,
    pub without: Vec<String>,
}

/// A column and a value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Filter {
    Only(String, String),
    Not(String, String),
}

impl Choices {
    pub fn add_filter(&mut self, filter: Filter) {
        match filter {
            Filter::Only(column, value) => self.filters.push((column, value)),
            Filter::Not(column, value) => self.exclusions.push((column, value)),
        }
    }

    pub fn filtered_columns(&self) -> impl Iterator<Item = &String> {
        self.filters.iter().chain(&self.exclusions).map(|(column, _)| column)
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

impl FromStr for Blocks {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let all = (text == "all").then_some(Self::All);
        value::number(text)
            .map(Self::Only)
            .or(all)
            .ok_or_else(|| InputError::Blocks(text.to_owned()))
    }
}

impl FromStr for Duplicates {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text {
            "merge" => Ok(Self::Merge),
            "keep" => Ok(Self::Keep),
            _ => Err(InputError::Duplicates(text.to_owned())),
        }
    }
}

impl FromStr for OddRows {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text {
            "skip" => Ok(Self::Skip),
            "keep" => Ok(Self::Keep),
            _ => Err(InputError::OddRows(text.to_owned())),
        }
    }
}

impl FromStr for Filter {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let wrong = || InputError::Filter(text.to_owned());
        let (before, wanted) = text.split_once('=').ok_or_else(wrong)?;
        let column = value::tidy(before.strip_suffix('!').unwrap_or(before));
        let filter = if before.ends_with('!') { Self::Not } else { Self::Only };
        if column.is_empty() { Err(wrong()) } else { Ok(filter(column, value::tidy(wanted))) }
    }
}
