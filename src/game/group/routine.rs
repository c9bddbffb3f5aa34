//! A routine: one of a group's recurring draws, such as who presents, with a round of its own.

use std::collections::HashMap;

use super::ledger::{Ledger, Standing};
use super::members::{MemberId, Members};
use super::name::RoutineName;
use super::turn::TurnKind;
use crate::game::ladder::{Rules, Stakes};
use crate::game::names::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Routine {
    pub name: Option<RoutineName>,
    /// The prizes of the last draw.
    pub stakes: Option<Stakes>,
    /// All the rules that it remembers, also those that did not suit the last draw's prizes. Who is
    /// kept apart is stored in the group.
    pub rules: Rules<MemberId>,
    pub ledger: Ledger,
}

/// How many members still wait for their turn, of how many.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurnsLeft {
    pub waiting: usize,
    pub members: usize,
}

impl Routine {
    pub fn new(name: Option<RoutineName>, members: &Members) -> Self {
        let start = Standing { members: members.ids(), ..Standing::default() };
        Self { name, stakes: None, rules: Rules::default(), ledger: Ledger::new(start, Vec::new()) }
    }

    pub fn has_had_turn(&self, member: MemberId) -> bool {
        self.ledger.now().had_turn.contains(&member)
    }

    pub fn waiting<'a>(&self, members: &'a Members) -> Vec<&'a Name> {
        members.iter().filter(|&(id, _)| !self.has_had_turn(id)).map(|(_, name)| name).collect()
    }

    /// Whether it is Secret Santa, and its last pairs can be opened again.
    pub fn has_stored_notes(&self) -> bool {
        let last = self.ledger.last_draw().map(|draw| &draw.stakes);
        last == Some(&Stakes::Santa) && self.stakes == Some(Stakes::Santa)
    }

    pub fn before_last_draw(&self) -> Self {
        let mut before = self.clone();
        if let Some(last) = self.ledger.last_draw() {
            before.ledger.undo(&last.seed);
        }
        before
    }

    pub fn turns_left(&self) -> TurnsLeft {
        let Standing { members, had_turn, .. } = self.ledger.now();
        TurnsLeft { waiting: members.difference(had_turn).count(), members: members.len() }
    }

    /// How many turns of the wanted kinds each member has had.
    pub fn tally(&self, is_wanted: fn(TurnKind) -> bool) -> impl Fn(MemberId) -> usize + use<> {
        let mut tally: HashMap<MemberId, usize> = HashMap::new();
        for turn in self.ledger.now().turns.iter().filter(|turn| is_wanted(turn.kind)) {
            *tally.entry(turn.member).or_default() += 1;
        }
        move |member| tally.get(&member).copied().unwrap_or(0)
    }
}
