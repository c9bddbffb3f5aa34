//! What a front end asks of a draw, and the defaults for what it leaves out.

use std::collections::{BTreeSet, HashSet};

use super::line_up::LineUp;
use crate::game::group::GroupError;
use crate::game::ladder::{Exceptions, Height, Method, Recipe, Rules, Stakes, Switch};
use crate::game::names::{Name, Players};

/// What the user has asked of a draw, apart from who plays and the seed.
#[derive(Debug, Clone, Default)]
pub struct DrawSetup {
    /// It heads the screen and what is shared, and is not stored.
    pub title: Option<String>,
    pub stakes: Option<Stakes>,
    /// All of them must suit the prizes.
    pub rules: Rules,
    /// Whether the rules that the routine remembers hold too. The group's own always do.
    pub recalls_rules: bool,
    /// Whether the routine keeps the prizes that it has, as for a further round of an event.
    pub is_one_off: bool,
    /// They hold for the first draw only.
    pub exceptions: Exceptions,
    pub height: Option<Height>,
    pub method: Method,
}

impl DrawSetup {
    /// Takes in what the line-up's routine remembers. Without prizes, it is drawn as last time.
    pub fn recalling(mut self, line_up: &LineUp) -> Result<Self, GroupError> {
        let Some(meeting) = &line_up.meeting else { return Ok(self) };
        if self.stakes.is_none() || self.amends(line_up) {
            let routine = meeting.group.known_routine(meeting.routine.as_ref())?;
            if !self.amends(line_up) {
                self.stakes.clone_from(&routine.stakes);
            }
        }
        // The same blocks are the same room, with the desks that are empty in it.
        if let Some(Stakes::Seats(room)) = &mut self.stakes
            && let Some(Stakes::Seats(known)) =
                &meeting.group.routine(meeting.routine.as_ref()).stakes
            && known.blocks() == room.blocks()
        {
            room.clone_from(known);
        }
        self.recalls_rules = true;
        Ok(self)
    }

    /// Whether it is a forfeit in a draw that a group has counted, and so needs no prizes of its
    /// own.
    pub(super) fn amends(&self, line_up: &LineUp) -> bool {
        line_up.meeting.is_some() && !self.exceptions.forfeits.is_empty()
    }

    /// Whether all that it gives is also true of `counted`. What it leaves out may be anything.
    pub(super) fn describes(&self, counted: &Recipe) -> bool {
        let speller = counted.names().speller();
        let player = |name: &Name| speller.spell_all([name]).ok()?.pop();
        let weights = self.rules.map(player).weights;
        let outright = self.exceptions.map(player).outright;
        self.stakes.as_ref().is_none_or(|stakes| stakes.can_give(counted.prizes(), counted.names()))
            && self.height.is_none_or(|height| height == counted.height())
            && self.method == counted.method()
            && self.rules.switches.is_subset(&counted.rules().switches)
            && weights
                .iter()
                .collect::<HashSet<_>>()
                .is_subset(&counted.rules().weights.iter().collect())
            && outright.iter().all(|name| counted.exceptions().outright.contains(name))
    }

    /// Whether nothing is left to ask about the prizes.
    pub fn has_stakes(&self, line_up: &LineUp) -> bool {
        self.stakes.is_some() || self.amends(line_up)
    }
}

/// How a game reaches its players, which decides the defaults and what is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Screen,
    /// `draw`, and the games by lines.
    Text,
}

impl Medium {
    /// Someone who makes a routine on the screen expects its winners to take turns, and each draw to
    /// differ from the last. But Secret Santa's pairs are stored only if that is asked for.
    pub fn default_switches(self, stakes: &Stakes, people: usize) -> BTreeSet<Switch> {
        let is_fresh = *stakes != Stakes::Santa && people <= Players::MAX;
        let switches = is_fresh.then_some(Switch::Fresh).into_iter().chain([Switch::NoRepeat]);
        switches.filter(|_| self == Self::Screen).collect()
    }

    pub fn default_stakes(self) -> Stakes {
        match self {
            Self::Screen => Stakes::Winners(1),
            Self::Text => Stakes::Places,
        }
    }
}
