//! Who is who in a new copy of a group's roster.
//!
//! A name that occurs once on both sides is the same person. Namesakes, and people who come back,
//! are known by the identifier or a contact if both sides have one, and otherwise by their exact spelling. A
//! class that has been numbered anew keeps its order, so then its namesakes go by that.

use std::collections::{HashMap, HashSet};

use super::members::{MemberId, Members};
use crate::game::names::Name;
use crate::game::profiles::{Profiles, Role, shared_name};

/// For each name of the roster, who that is. `None` is someone new.
pub fn recognise(
    members: &Members,
    roster: &Profiles,
    renamed: &[(Name, Name)],
) -> Vec<Option<MemberId>> {
    let names = roster.names().as_slice();
    let said: HashMap<&Name, &Name> = renamed.iter().map(|(old, new)| (new, old)).collect();
    let id_of = members.id_finder();
    let mut found: Vec<Option<MemberId>> =
        names.iter().map(|name| id_of(said.get(name)?)).collect();
    let mut taken: HashSet<MemberId> = found.iter().flatten().copied().collect();

    let comparison = Comparison::new(members, roster);
    let known = comparison.by_identifier_or_spelling();
    let in_order = comparison.by_order(&known);
    for (place, found) in found.iter_mut().enumerate() {
        if let Some(id) = in_order[place].or(known[place])
            && found.is_none()
            && taken.insert(id)
        {
            *found = Some(id);
        }
    }
    found
}

/// A group's members beside the people of a roster.
struct Comparison<'a> {
    members: &'a Members,
    names: &'a [Name],
    /// The group's cells and the roster's, of a column that tells people apart on both sides.
    cells: Option<(&'a [String], &'a [String])>,
}

impl<'a> Comparison<'a> {
    fn new(members: &'a Members, roster: &'a Profiles) -> Self {
        let shared = |role: Role| {
            members.columns().iter().filter(|old| old.role == role).find_map(|old| {
                let new = roster.columns().iter().find(|new| new.heading == old.heading)?;
                Some((old.cells.as_slice(), new.cells.as_slice()))
            })
        };
        let cells = shared(Role::Identifier).or_else(|| shared(Role::Contact));
        Self { members, names: roster.names().as_slice(), cells }
    }

    fn by_identifier_or_spelling(&self) -> Vec<Option<MemberId>> {
        let current = self.members.ids();
        let everyone = (0..self.members.people().len()).map(MemberId);
        let mut by_identifier = HashMap::new();
        let mut by_spelling = HashMap::new();
        // Of two with the same key the later wins, so the current members come last.
        for id in everyone.filter(|id| !current.contains(id)).chain(current.iter().copied()) {
            let name = self.members.name(id);
            match self.cells.map(|(old, _)| &old[id.0]).filter(|cell| !cell.is_empty()) {
                Some(cell) => by_identifier.insert((shared_name(name), cell), id),
                None => by_spelling.insert(name, id),
            };
        }
        let find = |(place, name): (usize, &Name)| {
            let identified = self
                .cells
                .and_then(|(_, new)| by_identifier.get(&(shared_name(name), &new[place])));
            identified.or(by_spelling.get(name)).copied()
        };
        self.names.iter().enumerate().map(find).collect()
    }

    /// Those who alone have their name, and namesakes whose numbers have shifted with the class's.
    fn by_order(&self, known: &[Option<MemberId>]) -> Vec<Option<MemberId>> {
        let before = bearers(self.members.names().as_slice());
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
fn bearers(names: &[Name]) -> HashMap<&str, Vec<usize>> {
    let mut bearers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (place, name) in names.iter().enumerate() {
        bearers.entry(shared_name(name)).or_default().push(place);
    }
    bearers
}
