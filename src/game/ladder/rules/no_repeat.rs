//! No repeats: those who have won in this round sit out. The group's round says who they are.

use super::definition::Definition;
use crate::game::ladder::prizes::Prizes;

pub const RULE: Definition =
    Definition { needs_group: true, ..Definition::new("no-repeat", Prizes::can_take_turns) };
