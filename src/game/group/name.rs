//! What groups and routines are called.

use crate::game::label;
use crate::game::names::NameLimit;

/// Any text of up to 64 characters. It is never a path.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct GroupName(String);

/// It is text by the same rules as a group's.
pub type RoutineName = GroupName;

/// Which routine of which group.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct RoutineKey {
    pub group: GroupName,
    /// `None` is the unnamed one, which has the draws that name no routine.
    pub routine: Option<RoutineName>,
}

impl GroupName {
    pub const MAX_CHARACTERS: usize = NameLimit::Long as usize;

    pub fn new(text: &str) -> Option<Self> {
        let text = label::single_spaced(text);
        let text = label::clean(&text).ok().filter(|text| !label::is_invisible(text))?;
        label::fits(&text, Self::MAX_CHARACTERS).then(|| Self(text.into_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ in letter case at most, so that one would be found for the other.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl RoutineKey {
    /// `3-2 · 발표`
    pub fn title(&self) -> String {
        match &self.routine {
            Some(routine) => format!("{} · {}", self.group.as_str(), routine.as_str()),
            None => self.group.as_str().to_owned(),
        }
    }
}
