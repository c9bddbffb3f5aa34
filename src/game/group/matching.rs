//! Who is who in a new copy of a group's roster.
//!
//! A name that occurs once on both sides is the same person. Namesakes, and people who come back,
//! are known by the identifier or a contact if both sides have one, and otherwise by their exact spelling. A
//! class that has been numbered anew keeps its order, so then its namesakes go by that, and
//! are in doubt if they are more or fewer. A member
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
        let known = self.by_order(self.by_identifier_or_spelling());
        let mut taken: HashSet<MemberId> = said.values().copied().collect();
        let who = |place: usize| {
            said.get(&place).copied().or_else(|| known[place].filter(|&id| taken.insert(id)))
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

    /// Each of the `leaving` with a joiner who has their identifier or their name.
    pub fn doubtful(
        &self,
        leaving: &BTreeSet<MemberId>,
        known: &[Option<MemberId>],
    ) -> Vec<(Name, Name)> {
        const MOST_NAMESAKES: usize = 3;
        let Some((old, new)) = self.cells else { return Vec::new() };
        let joiners = Vec::from_iter((0..known.len()).filter(|&place| known[place].is_none()));
        let by_name = bearers(joiners.iter().map(|&place| &self.names[place]));
        let by_cell: HashMap<&String, usize> =
            joiners.iter().map(|&place| &new[place]).zip(0..).collect();
        let mut pairs = Vec::new();
        for &id in leaving {
            let namesakes = by_name.get(self.spellings[id.0].shared()).into_iter().flatten();
            let successor = by_cell.get(&old[id.0]).filter(|_| !old[id.0].is_empty());
            for &nth in BTreeSet::from_iter(namesakes.take(MOST_NAMESAKES).chain(successor)) {
                pairs.push((self.members.name(id).clone(), self.names[joiners[nth]].clone()));
            }
        }
        pairs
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

    /// Matches people whose name occurs once on each side. If those show that the class was
    /// numbered anew, the numbers are no longer trusted.
    fn by_order(&self, mut known: Vec<Option<MemberId>>) -> Vec<Option<MemberId>> {
        let roster = self.members.roster();
        let before = bearers(roster.iter().map(|id| self.spellings[id.0]));
        let now = bearers(self.names);
        let on_both_sides =
            || now.iter().filter_map(|(name, places)| Some((before.get(name)?, places)));
        let is_alone = |old: &[usize], places: &[usize]| old.len() == 1 && places.len() == 1;
        let is_renumbered = self.cells.is_some()
            && on_both_sides()
                .any(|(old, places)| is_alone(old, places) && known[places[0]].is_none());
        for (old, places) in on_both_sides() {
            let has_moved = places.iter().any(|&place| known[place].is_none());
            for (nth, &place) in places.iter().enumerate() {
                if old.len() != places.len() && is_renumbered {
                    known[place] = None;
                } else if is_alone(old, places) || (is_renumbered && has_moved) {
                    known[place] = Some(roster[old[nth]]);
                }
            }
        }
        known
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
