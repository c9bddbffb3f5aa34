//! Who is who in a new copy of a group's roster.
//!
//! A name that occurs once on both sides is the same person. Namesakes, and people who come back,
//! are known by the identifier or a contact if both sides have one, and otherwise by their exact spelling. A
//! class that has been numbered anew keeps its order, so then its namesakes go by that. A member
//! whose name was corrected is looked for as the last copy spelled them.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::members::{MemberId, Members};
use crate::game::names::Name;
use crate::game::profiles::{Profiles, Role};

/// A group's members beside the people of a roster.
pub struct Comparison<'a> {
    members: &'a Members,
    /// For each of the group's people, the name to look for.
    spellings: Vec<&'a Name>,
    names: &'a [Name],
    /// The group's cells and the roster's, of a column that tells people apart on both sides.
    cells: Option<(&'a [String], &'a [String])>,
}

impl<'a> Comparison<'a> {
    pub fn new(members: &'a Members, roster: &'a Profiles) -> Self {
        let shared = |role: Role| {
            members.columns().iter().filter(|old| old.role == role).find_map(|old| {
                let new = roster.columns().iter().find(|new| new.heading == old.heading)?;
                Some((old.cells.as_slice(), new.cells.as_slice()))
            })
        };
        let cells = shared(Role::Identifier).or_else(|| shared(Role::Contact));
        let names = roster.names().as_slice();
        let bearers = bearers(names);
        let mut spellings: Vec<&Name> = members.people().iter().collect();
        for (&id, listed) in members.listed_as() {
            let mut corrected = bearers.get(members.name(id).shared()).into_iter().flatten();
            let has_correction =
                corrected.any(|&place| cells.is_none_or(|(old, new)| old[id.0] == new[place]));
            if !has_correction && bearers.contains_key(listed.shared()) {
                spellings[id.0] = listed;
            }
        }
        Self { members, spellings, names, cells }
    }

    /// For each name of the roster, who that is. `None` is someone new. What the user has `said`
    /// about a place comes first.
    pub fn recognise(&self, said: &HashMap<usize, MemberId>) -> Vec<Option<MemberId>> {
        let known = self.by_identifier_or_spelling();
        let in_order = self.by_order(&known);
        let mut taken: HashSet<MemberId> = said.values().copied().collect();
        let who = |place: usize| {
            said.get(&place)
                .copied()
                .or_else(|| in_order[place].or(known[place]).filter(|&id| taken.insert(id)))
        };
        (0..self.names.len()).map(who).collect()
    }

    /// The roster's names, but a corrected one stays unless someone else now has it.
    pub fn names_to_keep(&self, known: &[Option<MemberId>]) -> Vec<Name> {
        let mut taken: HashSet<&Name> = self.names.iter().collect();
        let mut names = self.names.to_vec();
        for (name, id) in names.iter_mut().zip(known) {
            if let Some(id) = *id
                && self
                    .members
                    .listed_as()
                    .get(&id)
                    .is_some_and(|listed| listed.shared() == name.shared())
                && self.spellings[id.0] != self.members.name(id)
                && taken.insert(self.members.name(id))
            {
                *name = self.members.name(id).clone();
            }
        }
        names
    }

    /// Each of the `leaving` whose identifier someone new has, with that joiner.
    pub fn with_one_identifier(
        &self,
        leaving: &BTreeSet<MemberId>,
        known: &[Option<MemberId>],
    ) -> Vec<(Name, Name)> {
        let Some((old, new)) = self.cells else { return Vec::new() };
        let joining =
            (0..known.len()).filter(|&place| known[place].is_none() && !new[place].is_empty());
        let joiners: HashMap<&String, &Name> =
            joining.map(|place| (&new[place], &self.names[place])).collect();
        let pair = |&id: &MemberId| {
            Some((self.members.name(id).clone(), Name::clone(joiners.get(&old[id.0])?)))
        };
        leaving.iter().filter_map(pair).collect()
    }

    fn by_identifier_or_spelling(&self) -> Vec<Option<MemberId>> {
        let current = self.members.ids();
        let everyone = (0..self.members.people().len()).map(MemberId);
        let mut by_identifier = HashMap::new();
        let mut by_spelling = HashMap::new();
        // Of two with the same key the later wins, so the current members come last.
        for id in everyone.filter(|id| !current.contains(id)).chain(current.iter().copied()) {
            let name = self.spellings[id.0];
            match self.cells.map(|(old, _)| &old[id.0]).filter(|cell| !cell.is_empty()) {
                Some(cell) => by_identifier.insert((name.shared(), cell), id),
                None => by_spelling.insert(name, id),
            };
        }
        let find = |(place, name): (usize, &Name)| {
            let identified =
                self.cells.and_then(|(_, new)| by_identifier.get(&(name.shared(), &new[place])));
            identified.or(by_spelling.get(name)).copied()
        };
        self.names.iter().enumerate().map(find).collect()
    }

    /// Those who alone have their name, and namesakes whose numbers have shifted with the class's.
    fn by_order(&self, known: &[Option<MemberId>]) -> Vec<Option<MemberId>> {
        let before = bearers(self.members.roster().iter().map(|id| self.spellings[id.0]));
        let mut as_many = Vec::new();
        for (name, places) in bearers(self.names) {
            if let Some(old) = before.get(name).filter(|old| old.len() == places.len()) {
                as_many.push((old, places));
            }
        }
        let has_moved = |places: &[usize]| places.iter().any(|&place| known[place].is_none());
        let is_renumbered =
            as_many.iter().any(|(_, places)| places.len() == 1 && has_moved(places));
        let mut found = vec![None; self.names.len()];
        for (old, places) in as_many {
            if places.len() == 1 || (is_renumbered && has_moved(&places)) {
                for (&old, place) in old.iter().zip(places) {
                    found[place] = Some(self.members.roster()[old]);
                }
            }
        }
        found
    }
}

/// The places of those who share each name.
fn bearers<'a>(names: impl IntoIterator<Item = &'a Name>) -> HashMap<&'a str, Vec<usize>> {
    let mut bearers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (place, name) in names.into_iter().enumerate() {
        bearers.entry(name.shared()).or_default().push(place);
    }
    bearers
}
