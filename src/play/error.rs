//! Why a step of a series cannot be taken. Nothing is counted or stored then.

use crate::game::ladder::RuleError;
use crate::game::profiles::NoSuchColumn;
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PlayError {
    Rule(RuleError),
    /// A column that is to be balanced is not there.
    Column(NoSuchColumn),
    /// The column of this heading has nothing to balance.
    AllDifferent(String),
    /// None of the group's latest draws has this seed.
    NotCounted(Seed),
    /// The counted draw of this seed was for other prizes or rules than those given.
    OtherPrizes(Seed),
    /// Another window has changed the group, so the covered ladder no longer has the right players.
    GroupChanged,
}

impl<E: Into<RuleError>> From<E> for PlayError {
    fn from(error: E) -> Self {
        Self::Rule(error.into())
    }
}
