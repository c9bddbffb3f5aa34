//! Why a draw cannot be made as it was asked for.

use crate::game::ladder::prizes::PrizeError;
use crate::game::names::{Name, NameError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RuleError {
    Name(NameError),
    Prize(PrizeError),
    Classic,
    ClassicRaffle,
    NoRepeatNeedsBlanks,
    LeadersNeedTeams,
    ApartNeedsTeams,
    ApartNeedsTwo,
    /// So many are to be kept apart, and only `most` can be.
    ApartTooMany {
        count: usize,
        most: usize,
    },
    NeedsTeamsOrSeats(RuleName),
    FrontNeedsSeats,
    LoopNeedsSanta,
    TogetherNeedsTwo,
    TogetherTooMany {
        count: usize,
        most: usize,
    },
    TogetherAndApart(Name, Name),
    /// The swaps found no way in which all of these hold.
    InTheWay(Vec<RuleName>),
    TooManyToArrange,
    /// No more columns than this can be balanced.
    TooManyColumns(usize),
    SantaIsUnweighted,
    TooManyOutright,
    /// None of this many attempts kept everyone apart.
    Unmet(usize),
    NotAWinner(Name),
    NoReserve(Name),
    /// Only these have not won or forfeited, and the prizes need more.
    TooFewLeft(Vec<Name>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RuleName {
    NoRepeat,
    Balance,
    Fresh,
    Apart,
    Together,
    Front,
    Leaders,
    OneLoop,
    Weights,
}

impl From<NameError> for RuleError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}

impl From<PrizeError> for RuleError {
    fn from(error: PrizeError) -> Self {
        Self::Prize(error)
    }
}
