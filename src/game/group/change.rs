//! What can happen to the list of groups besides a draw.

use super::{Group, GroupName, find};
use crate::game::names::Names;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    /// Creates the group, or replaces its members.
    Save(GroupName, Names),
    Restart(GroupName),
    Remove(GroupName),
}

impl Change {
    pub fn group(&self) -> &GroupName {
        let (Self::Save(name, _) | Self::Restart(name) | Self::Remove(name)) = self;
        name
    }

    /// `None` if there is no such group.
    pub fn apply(&self, groups: &mut Vec<Group>) -> Option<()> {
        match self {
            Self::Save(name, names) => match groups.iter_mut().find(|group| group.name() == name) {
                Some(group) => group.replace_members(names.clone()),
                None => groups.push(Group::new(name.clone(), names.clone())),
            },
            Self::Restart(name) => {
                let place = find(groups, name)?;
                groups[place].restart();
            }
            Self::Remove(name) => {
                groups.remove(find(groups, name)?);
            }
        }
        Some(())
    }
}
