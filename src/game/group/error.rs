//! Why a group cannot be found or changed.

use super::name::{GroupName, RoutineName};
use crate::game::names::NameError;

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
    Name(NameError),
}

impl From<NameError> for GroupError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}
