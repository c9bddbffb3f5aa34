//! A question about a roster, and what each answer would give.

use crate::input::roster::plain::{Blocks, Choices, Doubt, Duplicates, OddRows, Person, Reading};
use crate::input::roster::shown::RosterTable;

/// An offer shows so many people.
const PREVIEWED: usize = 3;
/// An offer is made from so many rows, where the first ones are enough.
pub const GLANCED_ROWS: usize = 300;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub cause: Cause,
    /// The likeliest first. A mistyped flag may have none.
    pub offers: Vec<Offer>,
}

/// Rows stand with their lines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    Doubt(Doubt),
    OddRows(Vec<(usize, String)>),
    Twins(Vec<(usize, String)>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offer {
    pub answer: Answer,
    pub first: Vec<String>,
    /// How many people it gives, unless only the top of the table was read.
    pub count: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Sheet(String),
    Blocks(Blocks),
    /// Several are joined.
    Columns(Vec<String>),
    OddRows(OddRows),
    Duplicates(Duplicates),
}

impl Offer {
    pub(super) fn new<'a>(
        people: impl Iterator<Item = &'a Person> + Clone,
        answer: Answer,
    ) -> Self {
        let first = people.clone().take(PREVIEWED).map(|person| person.text.to_string()).collect();
        Self { answer, first, count: Some(people.count()) }
    }

    /// From a `reading` of the `top` of a table, which may be all of it.
    pub(super) fn glanced(top: &RosterTable, reading: &Reading, answer: Answer) -> Self {
        let offer = Self::new(reading.candidates(), answer);
        Self { count: offer.count.filter(|_| top.row_count() < GLANCED_ROWS), ..offer }
    }
}

impl Answer {
    pub fn give(self, choices: &mut Choices) {
        match self {
            Self::Sheet(sheet) => choices.sheet = Some(sheet),
            Self::Blocks(blocks) => choices.blocks = Some(blocks),
            Self::Columns(columns) => choices.columns = columns,
            Self::OddRows(answer) => choices.odd_rows = Some(answer),
            Self::Duplicates(answer) => choices.duplicates = Some(answer),
        }
    }
}
