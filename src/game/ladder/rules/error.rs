//! Why a draw cannot be made as it was asked for.

use super::name::{Private, RuleName};
use crate::game::ladder::prizes::PrizeError;
use crate::game::names::{Name, NameError};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RuleError {
    Name(NameError),
    Prize(PrizeError),
    Classic,
    ClassicRaffle,
    /// It has no meaning for the prizes.
    Misfit(RuleName),
    /// The prizes allow a set of only so many.
    SetTooLarge(Culprit, usize),
    /// No way was found in which all of these hold.
    InTheWay(Vec<Culprit>),
    TooManyToArrange,
    /// No more columns than this can be balanced.
    TooManyColumns(usize),
    TooManyOutright,
    /// None of this many attempts kept everyone apart.
    Unmet(usize),
    /// The draw had private rules or went by earlier draws, and those are not at hand.
    Partial,
    /// Only teams and seats can be changed by hand.
    NothingToSwap,
    /// A swap within a team changes nothing, unless it passes the lead on.
    SameTeam,
    /// A greater weight takes an earlier prize, so a losing one must not come first.
    WeightedBlankFirst,
    NotAWinner(Name),
    NoReserve(Name),
    /// Only these have not won or forfeited, and the prizes need more.
    TooFewLeft(Vec<Name>),
}

/// A list or a column that cannot hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Culprit {
    pub rule: Private,
    /// Which of that rule's lists it is, from 1. A screen says this in place of the names.
    pub number: usize,
    /// Whether it comes from a group, and so must not be printed either.
    pub is_remembered: bool,
}

impl RuleError {
    pub fn marking_remembered(mut self, remembered: &[Private]) -> Self {
        let culprits = match &mut self {
            Self::SetTooLarge(culprit, _) => std::slice::from_mut(culprit),
            Self::InTheWay(culprits) => culprits,
            _ => return self,
        };
        for culprit in culprits {
            culprit.is_remembered = remembered.iter().any(|known| known.covers(&culprit.rule));
        }
        self
    }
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
