//! A new copy of a group's roster.

use std::collections::HashMap;

use super::error::GroupError;
use super::matching::Comparison;
use super::members::{Members, Turnover};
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
    /// Members who the user says have left, even though a newcomer has their identifier.
    pub leavers: Vec<Name>,
}

impl From<Names> for Enrolment {
    fn from(names: Names) -> Self {
        Self {
            profiles: names.into(),
            keep: Vec::new(),
            replaces_columns: false,
            renamed: Vec::new(),
            leavers: Vec::new(),
        }
    }
}

impl Members {
    /// Takes in a new copy of the roster, and says what that has changed.
    pub(super) fn enrol(&mut self, enrolment: &Enrolment) -> Result<Turnover, GroupError> {
        let listed = enrolment.profiles.names();
        let mut said = HashMap::new();
        for (old, new) in &enrolment.renamed {
            said.insert(listed.find(new.as_str())?, self.roster[self.names.find(old.as_str())?]);
        }
        let comparison = Comparison::new(self, &enrolment.profiles);
        let known = comparison.recognise(&said);
        let names = comparison.names_to_keep(&known);

        let before = self.ids();
        let leaving = &before - &known.iter().flatten().copied().collect();
        let leavers = self.find_all(&enrolment.leavers)?;
        if let Some(&id) = leavers.difference(&leaving).next() {
            return Err(GroupError::Stays(self.name(id).clone()));
        }
        let mut turnover = Turnover {
            leaving: self
                .iter()
                .filter(|(id, _)| leaving.contains(id))
                .map(|(_, name)| name.clone())
                .collect(),
            doubtful: comparison.doubtful(&(&leaving - &leavers), &known),
            ..Turnover::default()
        };

        let mut roster = Vec::new();
        for ((name, as_listed), known) in names.into_iter().zip(listed.as_slice()).zip(known) {
            match known {
                None => turnover.joining.push(name.clone()),
                Some(id) if !before.contains(&id) => turnover.returning.push(name.clone()),
                Some(id) if *self.name(id) != name && self.name(id).label() != name.label() => {
                    turnover.renamed.push((self.name(id).clone(), name.clone()))
                }
                Some(_) => {}
            }
            let id = known.unwrap_or_else(|| self.welcome(name.clone()));
            if name == *as_listed {
                self.listed_as.remove(&id);
            } else {
                self.listed_as.insert(id, as_listed.clone());
            }
            self.people[id.0] = name;
            roster.push(id);
        }
        self.roster.clone_from(&roster);
        self.read_columns(enrolment);
        self.set_roster(roster)?;
        Ok(turnover)
    }

    /// A column that was kept before is read anew if the roster has it, and stays as it is if not.
    fn read_columns(&mut self, enrolment: &Enrolment) {
        let Enrolment { profiles, keep, replaces_columns, .. } = enrolment;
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
