//! The people of a group. Everything that a group remembers refers to them by number, not by name.

use std::collections::{BTreeSet, HashMap};

use crate::game::names::{Directory, Name, NameError, Names};

/// A person's place among all who have ever been members. It is never given to anyone else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberId(usize);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Members {
    /// Those who have left stay here, in case they come back.
    people: Vec<Name>,
    /// The current members, in roster order.
    roster: Vec<MemberId>,
    /// The names of `roster`.
    names: Names,
}

impl MemberId {
    /// `None` unless it is one of so many people.
    pub fn new(number: usize, people: usize) -> Option<Self> {
        (number < people).then_some(Self(number))
    }

    pub fn get(self) -> usize {
        self.0
    }
}

impl Members {
    pub fn new(names: Names) -> Self {
        let roster = (0..names.count()).map(MemberId).collect();
        Self { people: names.as_slice().to_vec(), roster, names }
    }

    pub fn restore(people: Vec<Name>, roster: Vec<MemberId>) -> Result<Self, NameError> {
        let names = Names::new(roster.iter().map(|id| people[id.0].clone()).collect())?;
        Ok(Self { people, roster, names })
    }

    pub fn people(&self) -> &[Name] {
        &self.people
    }

    pub fn roster(&self) -> &[MemberId] {
        &self.roster
    }

    pub fn ids(&self) -> BTreeSet<MemberId> {
        self.roster.iter().copied().collect()
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    /// The current members, in roster order.
    pub fn iter(&self) -> impl Iterator<Item = (MemberId, &Name)> {
        self.roster.iter().copied().zip(self.names.as_slice())
    }

    pub fn name(&self, id: MemberId) -> &Name {
        &self.people[id.0]
    }

    /// Finds current members by name, as a typed name is found anywhere.
    pub fn id_finder(&self) -> impl Fn(&Name) -> Option<MemberId> {
        let directory = Directory::new(self.names.iter());
        move |name| Some(self.roster[directory.find(name.as_str()).ok()?])
    }

    /// Finds the names of current members.
    pub fn name_finder(&self) -> impl Fn(&MemberId) -> Option<Name> {
        let current = self.ids();
        move |id| current.contains(id).then(|| self.name(*id).clone())
    }

    /// A name that the group has had before is the same person.
    pub(super) fn replace(&mut self, names: Names) {
        let mut known: HashMap<Name, MemberId> =
            self.people.iter().cloned().zip((0..).map(MemberId)).collect();
        self.roster.clear();
        for name in names.as_slice() {
            let id = known.remove(name).unwrap_or_else(|| {
                self.people.push(name.clone());
                MemberId(self.people.len() - 1)
            });
            self.roster.push(id);
        }
        self.names = names;
    }
}
