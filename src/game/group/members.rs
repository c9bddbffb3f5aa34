//! The people of a group. Everything that a group remembers refers to them by number, not by name.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use crate::game::ladder::RuleName;
use crate::game::names::{Directory, Name, NameError, Names};
use crate::game::profiles::{Column, Profiles, Role, told_apart};

/// A person's place among all who have ever been members. It is never given to anyone else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MemberId(pub(super) usize);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Members {
    /// Those who have left stay here, in case they come back.
    pub(super) people: Vec<Name>,
    /// Each has a cell for each of `people`.
    pub(super) columns: Vec<Column>,
    /// The current members, in roster order.
    pub(super) roster: Vec<MemberId>,
    /// How the last copy of the roster spelled those whose names have been corrected.
    pub(super) listed_as: BTreeMap<MemberId, Name>,
    /// The names of `roster`.
    pub(super) names: Names,
}

/// What a new roster or an edit does to the members.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Turnover {
    pub joining: Vec<Name>,
    /// Former members, whose wins count again.
    pub returning: Vec<Name>,
    pub leaving: Vec<Name>,
    /// Namesakes who are now numbered differently, each from and to.
    pub renamed: Vec<(Name, Name)>,
    /// A leaver and a joiner with one identifier or one name, who may be one person.
    pub doubtful: Vec<(Name, Name)>,
    /// The rules that named someone who has left, and now hold without them.
    pub thinned: Vec<RuleName>,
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

impl Turnover {
    pub fn is_empty(&self) -> bool {
        self.joining.is_empty() && self.returning.is_empty() && self.leaving.is_empty()
    }
}

impl Members {
    pub fn new(names: Names) -> Self {
        let roster = (0..names.count()).map(MemberId).collect();
        Self {
            people: names.as_slice().to_vec(),
            columns: Vec::new(),
            roster,
            listed_as: BTreeMap::new(),
            names,
        }
    }

    /// `None` if a column is too short, or the members are not two or more different names.
    pub fn restore(
        people: Vec<Name>,
        columns: Vec<Column>,
        roster: Vec<MemberId>,
        listed_as: BTreeMap<MemberId, Name>,
    ) -> Option<Self> {
        let names = Names::new(roster.iter().map(|id| people[id.0].clone()).collect()).ok()?;
        let are_whole = columns.iter().all(|column| column.cells.len() == people.len());
        let mut members =
            are_whole.then_some(Self { people, columns, roster, listed_as, names })?;
        members.tag_namesakes();
        Some(members)
    }

    pub fn people(&self) -> &[Name] {
        &self.people
    }

    pub fn listed_as(&self) -> &BTreeMap<MemberId, Name> {
        &self.listed_as
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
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

    /// The current members with their columns.
    pub fn profiles(&self) -> Profiles {
        let current = |column: &Column| Column {
            heading: column.heading.clone(),
            role: column.role,
            cells: self.roster.iter().map(|id| column.cells[id.0].clone()).collect(),
        };
        Profiles::new(self.names.clone(), self.columns.iter().map(current).collect())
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
        let directory = Directory::of(self.names.as_slice());
        move |name| Some(self.roster[directory.find(name.as_str()).ok()?])
    }

    /// Refuses a name that is no member's, or that of several.
    pub fn find_all(&self, names: &[Name]) -> Result<BTreeSet<MemberId>, NameError> {
        let directory = Directory::of(self.names.as_slice());
        self.names.check_told_apart(names)?;
        names.iter().map(|name| Ok(self.roster[directory.find(name.as_str())?])).collect()
    }

    /// Finds the names of current members.
    pub fn name_finder(&self) -> impl Fn(&MemberId) -> Option<Name> {
        let current = self.ids();
        move |id| current.contains(id).then(|| self.name(*id).clone())
    }

    /// Finds a name for anyone. Someone who has left is marked if another person has their name.
    pub fn past_name_finder(&self) -> impl Fn(&MemberId) -> Option<Name> {
        let current = self.name_finder();
        let mut seen = HashSet::new();
        let shared: HashSet<&Name> =
            self.people.iter().filter(|&name| !seen.insert(name)).collect();
        move |id| match (current(id), self.name(*id)) {
            (None, name) if shared.contains(name) => {
                Name::restore(&format!("{} #{}", name.as_str(), id.0)).ok()
            }
            (_, name) => Some(name.clone()),
        }
    }

    pub(super) fn welcome(&mut self, name: Name) -> MemberId {
        self.people.push(name);
        for column in &mut self.columns {
            column.cells.push(String::new());
        }
        MemberId(self.people.len() - 1)
    }

    /// The identifier stays, to know them by if they come back.
    fn forget_leavers_details(&mut self) {
        let current = self.ids();
        for column in self.columns.iter_mut().filter(|column| column.role != Role::Identifier) {
            for (number, cell) in column.cells.iter_mut().enumerate() {
                if !current.contains(&MemberId(number)) {
                    cell.clear();
                }
            }
        }
    }

    pub(super) fn set_roster(&mut self, roster: Vec<MemberId>) -> Result<(), NameError> {
        self.names = Names::new(roster.iter().map(|&id| self.name(id).clone()).collect())?;
        self.roster = roster;
        self.forget_leavers_details();
        self.tag_namesakes();
        Ok(())
    }

    fn tag_namesakes(&mut self) {
        let members = Vec::from_iter(self.roster.iter().map(|id| id.0));
        let tags = told_apart(&self.people, &self.columns, &members);
        self.names = self.names.tagged(|place, _| tags[members[place]].as_deref());
        for (&member, name) in members.iter().zip(self.names.as_slice()) {
            self.people[member] = name.clone();
        }
    }

    pub(super) fn rename(&mut self, old: &Name, new: Name) -> Result<(), NameError> {
        self.names.check_told_apart([old])?;
        let id = self.roster[self.names.find(old.as_str())?];
        let old = std::mem::replace(&mut self.people[id.0], new.clone());
        let listed = self.listed_as.remove(&id).unwrap_or(old);
        if listed != new {
            self.listed_as.insert(id, listed);
        }
        self.set_roster(self.roster.clone())
    }

    /// Someone who had this name before and has left is taken to be back.
    pub(super) fn add(
        &mut self,
        names: &[Name],
        cells: &[(&String, &String)],
        turnover: &mut Turnover,
    ) -> Result<(), NameError> {
        let current = self.ids();
        let everyone = self.people.iter().cloned().zip((0..).map(MemberId));
        let former: HashMap<Name, MemberId> =
            everyone.filter(|(_, id)| !current.contains(id)).collect();
        let mut roster = self.roster.clone();
        for name in names {
            match former.get(name) {
                Some(&id) => {
                    roster.push(id);
                    turnover.returning.push(name.clone());
                }
                None => {
                    roster.push(self.welcome(name.clone()));
                    turnover.joining.push(name.clone());
                }
            }
        }
        for (heading, cell) in cells {
            for column in self.columns.iter_mut().filter(|column| column.heading == **heading) {
                roster[self.roster.len()..]
                    .iter()
                    .for_each(|id| column.cells[id.0].clone_from(cell));
            }
        }
        self.set_roster(roster)
    }

    pub(super) fn remove(
        &mut self,
        names: &[Name],
        turnover: &mut Turnover,
    ) -> Result<(), NameError> {
        let leaving = self.find_all(names)?;
        turnover.leaving.extend(leaving.iter().map(|&id| self.name(id).clone()));
        self.set_roster(self.roster.iter().copied().filter(|id| !leaving.contains(id)).collect())
    }
}
