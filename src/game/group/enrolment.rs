//! A new copy of a group's roster.

use std::collections::HashSet;

use super::matching;
use super::members::{MemberId, Members, Turnover};
use crate::game::names::{Name, Names};
use crate::game::profiles::{Column, Profiles, Role};

/// A roster as it is to be saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Enrolment {
    pub profiles: Profiles,
    /// The headings of the columns to keep besides the identifier.
    pub keep: Vec<String>,
    /// Whether the user has seen the columns kept so far, so that those not in `keep` may go.
    pub replaces_columns: bool,
    /// Members with their names in the roster, where the user has said that they are the same.
    pub renamed: Vec<(Name, Name)>,
}

impl From<Names> for Enrolment {
    fn from(names: Names) -> Self {
        Self {
            profiles: names.into(),
            keep: Vec::new(),
            replaces_columns: false,
            renamed: Vec::new(),
        }
    }
}

impl Members {
    /// Takes in a new copy of the roster, and says what that has changed.
    pub fn enrol(&mut self, enrolment: &Enrolment) -> Turnover {
        let names = enrolment.profiles.names();
        let before = self.ids();
        let mut turnover = Turnover::default();
        let mut roster = Vec::new();
        for (name, known) in names.as_slice().iter().zip(matching::recognise(
            self,
            &enrolment.profiles,
            &enrolment.renamed,
        )) {
            let id = known.unwrap_or_else(|| self.welcome(name.clone()));
            match known {
                None => turnover.joining.push(name.clone()),
                Some(id) if !before.contains(&id) => turnover.returning.push(name.clone()),
                Some(id) if self.name(id) != name => {
                    turnover.renamed.push((self.name(id).clone(), name.clone()))
                }
                Some(_) => {}
            }
            roster.push(id);
        }
        let staying: HashSet<&MemberId> = roster.iter().collect();
        turnover.leaving = self
            .iter()
            .filter(|(id, _)| !staying.contains(id))
            .map(|(_, name)| name.clone())
            .collect();
        for (id, name) in roster.iter().zip(names.as_slice()) {
            self.people[id.0] = name.clone();
        }
        self.roster = roster;
        self.names = names.clone();
        self.take_columns(enrolment);
        self.forget_leavers_details();
        turnover
    }

    /// A column that was kept before is read anew if the roster has it, and stays as it is if not.
    fn take_columns(&mut self, enrolment: &Enrolment) {
        let Enrolment { profiles, keep, replaces_columns, renamed: _ } = enrolment;
        for given in profiles.columns() {
            let is_chosen = given.role == Role::Identifier || keep.contains(&given.heading);
            let old = self.columns.iter().position(|column| column.heading == given.heading);
            let old = old.map(|place| self.columns.remove(place));
            if is_chosen || (old.is_some() && !replaces_columns) {
                let mut cells = old.map_or(vec![String::new(); self.people.len()], |old| old.cells);
                for (id, cell) in self.roster.iter().zip(&given.cells) {
                    cells[id.0].clone_from(cell);
                }
                if given.role == Role::Identifier {
                    self.columns.retain(|column| column.role != Role::Identifier);
                }
                self.columns.push(Column {
                    heading: given.heading.clone(),
                    role: given.role,
                    cells,
                });
            }
        }
    }
}
