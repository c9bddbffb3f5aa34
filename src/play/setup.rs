//! What a front end asks of a draw, and the defaults for what it leaves out.

use std::collections::HashSet;

use crate::game::group::{Group, GroupError, RoutineName};
use crate::game::ladder::{Exceptions, Height, Method, Recipe, Rules, Stakes, Switch};
use crate::game::names::Name;
use crate::game::profiles::Profiles;

/// Everything but the players' names and the seed.
#[derive(Debug, Clone, Default)]
pub struct DrawSetup {
    /// The group that the players are the present members of, as it was last seen.
    pub group: Option<Group>,
    /// `None` is the group's unnamed routine.
    pub routine: Option<RoutineName>,
    /// What a roster says about the players, unless they are a group's.
    pub profiles: Option<Profiles>,
    /// Rules may name these too, and hold without them.
    pub absent: Vec<String>,
    /// It heads the screen and what is shared, and is not stored.
    pub title: Option<String>,
    pub stakes: Option<Stakes>,
    /// All of them must suit the prizes.
    pub rules: Rules,
    /// Whether the rules that the routine remembers hold too, where they suit the prizes.
    pub recalls_rules: bool,
    /// Whether the routine keeps the prizes that it has, as for a further round of an event.
    pub is_one_off: bool,
    /// They hold for the first draw only.
    pub exceptions: Exceptions,
    pub height: Option<Height>,
    pub method: Method,
}

impl DrawSetup {
    /// A draw of a named routine. Without prizes of its own, it is drawn as last time.
    pub fn for_routine(mut self, name: RoutineName) -> Result<Self, GroupError> {
        if let Some(group) = &self.group {
            if self.stakes.is_none() || self.amends() {
                let routine = group.known_routine(Some(&name))?;
                if !self.amends() {
                    self.stakes.clone_from(&routine.stakes);
                }
            }
            self.routine = group.key(Some(&name)).routine;
            self.recalls_rules = true;
        }
        Ok(self)
    }

    /// Whether it amends a draw that its group has counted, and so needs no prizes of its own.
    pub fn amends(&self) -> bool {
        self.group.is_some() && !self.exceptions.forfeits.is_empty()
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
    pub fn has_stakes(&self) -> bool {
        self.stakes.is_some() || self.amends()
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
    /// Someone who makes a routine on the screen expects its winners to take turns.
    pub fn default_routine_rules(self) -> Rules {
        let switches = (self == Self::Screen).then_some(Switch::NoRepeat).into_iter().collect();
        Rules { switches, ..Rules::default() }
    }

    pub fn default_stakes(self) -> Stakes {
        match self {
            Self::Screen => Stakes::Winners(1),
            Self::Text => Stakes::Places,
        }
    }
}
