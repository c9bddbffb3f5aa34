//! Who is who in a new copy of a group's roster.
//!
//! A name that occurs once on both sides is the same person. Namesakes, and people who come back,
//! are known by the identifier if both sides have one, and otherwise by their exact spelling.

use std::collections::{HashMap, HashSet};

use super::members::{Enrolment, MemberId, Members};
use crate::game::names::Name;
use crate::game::profiles::{Role, shared_name};

/// For each name of the roster, who that is. `None` is someone new.
pub fn recognise(members: &Members, enrolment: &Enrolment) -> Vec<Option<MemberId>> {
    let names = enrolment.profiles.names().as_slice();
    let new_cells = enrolment.profiles.identifier();
    let old_cells = members.columns().iter().find(|column| column.role == Role::Identifier);
    let cells = old_cells.zip(new_cells).filter(|(old, new)| old.heading == new.heading);

    let said: HashMap<&Name, &Name> =
        enrolment.renamed.iter().map(|(old, new)| (new, old)).collect();
    let id_of = members.id_finder();
    let mut found: Vec<Option<MemberId>> =
        names.iter().map(|name| id_of(said.get(name)?)).collect();
    let mut taken: HashSet<MemberId> = found.iter().flatten().copied().collect();

    let current = members.ids();
    let everyone = (0..members.people().len()).map(MemberId);
    // Of two with the same key the later wins, so the current members come last.
    let candidates: Vec<MemberId> =
        everyone.filter(|id| !current.contains(id)).chain(current.iter().copied()).collect();
    let mut by_identifier = HashMap::new();
    let mut by_spelling = HashMap::new();
    for id in candidates {
        match cells.map(|(old, _)| &old.cells[id.0]).filter(|cell| !cell.is_empty()) {
            Some(cell) => by_identifier.insert((shared_name(members.name(id)), cell), id),
            None => by_spelling.insert(members.name(id), id),
        };
    }

    let old_bearers = bearers(members.names().as_slice());
    let new_bearers = bearers(names);
    for (place, name) in names.iter().enumerate() {
        let shared = shared_name(name);
        let only = match (old_bearers.get(shared).map(Vec::as_slice), new_bearers[shared].len()) {
            (Some(&[only]), 1) => Some(members.roster()[only]),
            _ => None,
        };
        let identified = cells.and_then(|(_, new)| by_identifier.get(&(shared, &new.cells[place])));
        let id = only.or(identified.or(by_spelling.get(name)).copied());
        if found[place].is_none() {
            found[place] = id.filter(|&id| taken.insert(id));
        }
    }
    found
}

/// The places of those who share each name.
fn bearers(names: &[Name]) -> HashMap<&str, Vec<usize>> {
    let mut bearers: HashMap<&str, Vec<usize>> = HashMap::new();
    for (place, name) in names.iter().enumerate() {
        bearers.entry(shared_name(name)).or_default().push(place);
    }
    bearers
}
