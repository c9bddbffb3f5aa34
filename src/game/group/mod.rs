//! A group: a named list of people that keeps one tally and one round, whoever is away.
//!
//! [`Members`] says who they are, and the [`Ledger`] what has happened to them.

mod change;
mod counted;
mod ledger;
mod members;
#[cfg(test)]
mod tests;

pub use change::Change;
pub use counted::CountedDraw;
pub use ledger::{Ledger, LedgerEntry, Standing};
pub use members::{MemberId, Members};

use super::label;
use super::ladder::{Draw, Rules, Stakes};
use super::names::{Directory, Name, NameLimit, Names};

/// Any text of up to 64 characters. It is never a path.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct GroupName(String);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    name: GroupName,
    members: Members,
    ledger: Ledger,
    /// Those of the last draw.
    pub stakes: Option<Stakes>,
    /// They include those that did not suit the last draw.
    pub rules: Rules<MemberId>,
}

/// How many members still wait for their turn, of how many.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurnsLeft {
    pub waiting: usize,
    pub members: usize,
}

/// The place of the group with this name, or of the only one that differs in letter case.
pub fn find(groups: &[Group], wanted: &GroupName) -> Option<usize> {
    Directory::new(groups.iter().map(|group| group.name().as_str())).find(wanted.as_str()).ok()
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
}

impl Group {
    pub fn new(name: GroupName, names: Names) -> Self {
        let members = Members::new(names);
        let start = Standing { members: members.ids(), ..Standing::default() };
        Self::restore(name, members, Ledger::new(start, Vec::new()))
    }

    /// For people who take turns without having been saved.
    pub fn unsaved(names: Names) -> Self {
        Self::new(GroupName("-".to_owned()), names)
    }

    pub fn restore(name: GroupName, members: Members, ledger: Ledger) -> Self {
        Self { name, members, ledger, stakes: None, rules: Rules::default() }
    }

    pub fn name(&self) -> &GroupName {
        &self.name
    }

    pub fn members(&self) -> &Members {
        &self.members
    }

    pub fn names(&self) -> &Names {
        self.members.names()
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// What it remembers, about those who are members today.
    pub fn rules_by_name(&self) -> Rules {
        self.rules.map(self.members.name_finder())
    }

    pub fn has_had_turn(&self, member: MemberId) -> bool {
        self.ledger.now().had_turn.contains(&member)
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Name> {
        self.members.iter().filter(|&(id, _)| !self.has_had_turn(id)).map(|(_, name)| name)
    }

    pub fn turns_left(&self) -> TurnsLeft {
        TurnsLeft { waiting: self.waiting().count(), members: self.names().count() }
    }

    pub fn wins(&self, member: MemberId) -> usize {
        self.ledger.now().wins.get(&member).copied().unwrap_or(0)
    }

    /// The tally and the round go on.
    fn replace_members(&mut self, names: Names) {
        self.members.replace(names);
        if self.members.ids() != self.ledger.now().members {
            self.ledger.push(LedgerEntry::Members(self.members.ids()));
        }
    }

    fn restart(&mut self) {
        self.ledger.push(LedgerEntry::Restart);
    }

    /// Counts a draw among members, whose `stakes` were for so many who were `present`.
    pub fn count(&mut self, draw: &Draw, stakes: Stakes, present: usize) {
        let recipe = draw.recipe();
        let id = self.members.id_finder();
        let players: Vec<MemberId> = draw.names().as_slice().iter().filter_map(&id).collect();
        let has_second_turns = players.iter().any(|&player| self.has_had_turn(player));
        let counted = CountedDraw {
            seed: draw.seed().clone(),
            stakes,
            present,
            height: recipe.height(),
            method: recipe.method(),
            rules: recipe.rules().map(&id),
            exceptions: recipe.exceptions().map(&id),
            opens_round: recipe.rules().no_repeat && has_second_turns,
            winners: draw.wins().into_iter().filter_map(|player| id(draw.name(player))).collect(),
            players,
        };
        drop(id);
        self.ledger.push(LedgerEntry::Draw(Box::new(counted)));
    }

    /// Counts `amended` in place of the counted draw of its seed.
    pub fn amend(&mut self, amended: &Draw) {
        self.ledger.amend(amended);
    }
}
