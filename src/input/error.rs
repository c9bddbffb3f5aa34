//! Everything that can be wrong with a typed value.

use crate::game::label::Forbidden;
use crate::game::ladder::PrizeError;
use crate::game::names::NameError;
use crate::game::seed::SeedError;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum InputError {
    Length,
    Height,
    Players,
    Rounds,
    SetOfOne,
    /// An entry that is not `name=weight`, or a cell that is no weight.
    Weight(String),
    /// A filter that is not `column=value`.
    Filter(String),
    Encoding(String),
    Cells(String),
    /// A text that is none of the words which a flag takes.
    Choice {
        flag: &'static str,
        text: String,
        valid: String,
    },
    Seed(SeedError),
    GroupName,
    Title,
    Teams,
    Room(String),
    Seat(String),
    Cell(String),
    NotTwo(String),
    /// An entry that is not `old=new`.
    Rename(String),
    Word,
    Move,
    Retry,
    /// A move or an answer that would be right as this capital.
    Lowercase(char),
    Game,
    /// The list has nothing at this place, counted from 1.
    EmptyEntry(usize),
    UnclosedQuote,
    AfterQuote(String),
    Repeat(String),
    Forbidden(Forbidden),
    Name(NameError),
    Prize(PrizeError),

    NotUtf8,
    TooBig,
    /// A field holds at most this many bytes.
    FieldFull(usize),
}

impl From<Forbidden> for InputError {
    fn from(error: Forbidden) -> Self {
        Self::Forbidden(error)
    }
}

impl From<NameError> for InputError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}

impl From<PrizeError> for InputError {
    fn from(error: PrizeError) -> Self {
        Self::Prize(error)
    }
}
