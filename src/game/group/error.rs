//! Why a group cannot be found or changed.

use super::name::{GroupName, RoutineKey, RoutineName};
use crate::game::ladder::RuleName;
use crate::game::names::{Name, NameError};
use crate::game::profiles::NoSuchColumn;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GroupError {
    NoSuchGroup {
        wanted: GroupName,
        known: Vec<GroupName>,
    },
    NoSuchRoutine {
        wanted: RoutineName,
        known: Vec<RoutineName>,
    },
    NameTaken(GroupName),
    /// The group's named routines are these.
    NothingToUndo(Vec<RoutineName>),
    /// The routine does not have it. The group's named routines are these.
    NoSuchRule(RuleName, Vec<RoutineName>),
    /// Pairs of a member who is missing from the new roster and a newcomer with their identifier or
    /// name. The user must say whether each pair is one person.
    OneOrTwo(Vec<(Name, Name)>),
    /// They were said to leave, and the new roster has them.
    Stays(Name),
    /// A newcomer has no value in this column, which a routine balances.
    NeedsValue(String),
    Column(NoSuchColumn),
    /// A routine that is to be copied balances this column, which the group lacks.
    LacksColumn(RoutineKey, String),
    NoRoutines(GroupName),
    /// The routine has none. The group's named routines are these.
    NoDrawYet(Vec<RoutineName>),
    Name(NameError),
}

impl From<NameError> for GroupError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}
