//! Every rule, sorted by what it is given.

use super::definition::Definition;
use super::{
    apart, back, balance, fresh, front, leaders, no_repeat, one_loop, sit, together, weights,
};
use crate::game::ladder::room::Seat;
use crate::game::names::Name;

/// A rule that is on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Switch {
    NoRepeat,
    Fresh,
    Leaders,
    OneLoop,
}

/// A rule that is given lists of people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListRule {
    Apart,
    Together,
    Front,
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RuleName {
    Switch(Switch),
    Weights,
    List(ListRule),
    Sit,
    Balance,
}

/// One list, desk or column of a rule that the class must not see. `P` stands for a person.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Private<P = Name> {
    List(ListRule, Vec<P>),
    Sit(P, Seat),
    /// The column's heading.
    Balance(String),
}

impl RuleName {
    /// In the order in which they are offered.
    pub const ALL: [Self; 11] = [
        Self::Switch(Switch::NoRepeat),
        Self::Balance,
        Self::Switch(Switch::Fresh),
        Self::List(ListRule::Apart),
        Self::List(ListRule::Together),
        Self::List(ListRule::Front),
        Self::List(ListRule::Back),
        Self::Sit,
        Self::Switch(Switch::Leaders),
        Self::Switch(Switch::OneLoop),
        Self::Weights,
    ];

    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Switch(Switch::NoRepeat) => &no_repeat::RULE,
            Self::Switch(Switch::Fresh) => &fresh::RULE,
            Self::Switch(Switch::Leaders) => &leaders::RULE,
            Self::Switch(Switch::OneLoop) => &one_loop::RULE,
            Self::Weights => &weights::RULE,
            Self::List(ListRule::Apart) => &apart::RULE,
            Self::List(ListRule::Together) => &together::RULE,
            Self::List(ListRule::Front) => &front::RULE,
            Self::List(ListRule::Back) => &back::RULE,
            Self::Sit => &sit::RULE,
            Self::Balance => &balance::RULE,
        }
    }

    pub fn key(self) -> &'static str {
        self.definition().key
    }

    pub fn is_private(self) -> bool {
        matches!(self, Self::List(_) | Self::Sit | Self::Balance)
    }
}

impl ListRule {
    /// Whether it is about the people of a list with each other, and not about each of them alone.
    pub fn has_sets(self) -> bool {
        RuleName::List(self).definition().largest_set.is_some()
    }
}

impl<P> Private<P> {
    pub fn name(&self) -> RuleName {
        match self {
            Self::List(rule, _) => RuleName::List(*rule),
            Self::Sit(..) => RuleName::Sit,
            Self::Balance(_) => RuleName::Balance,
        }
    }
}

impl<P: PartialEq> Private<P> {
    /// Whether this one already includes all that `other` asks for.
    pub(super) fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(rule, people), Self::List(other_rule, others)) => {
                rule == other_rule && others.iter().all(|person| people.contains(person))
            }
            (Self::Balance(heading), Self::Balance(other)) => {
                heading.to_lowercase() == other.to_lowercase()
            }
            _ => self == other,
        }
    }
}
