//! A reading with what the user has changed in it. The changes outlast a change of column or sheet.

use std::collections::BTreeMap;

use crate::game::group::{Group, GroupName};
use crate::game::ladder::Weight;
use crate::game::names::{Name, NameError, NameLimit, Names};
use crate::input::roster::{Choices, Person, Reading, Reason, Status};
use crate::request::Roster;
use crate::tui::screen::contract::Attendance;

/// The row of someone who stands in no file.
const ADDED: usize = usize::MAX;

pub struct Draft {
    /// `None` for a group.
    pub roster: Option<Roster>,
    pub group: Option<GroupName>,
    pub reading: Reading,
    /// Each person as they were read.
    originals: Vec<Person>,
    /// By sheet, row and the text that was read.
    edits: BTreeMap<(usize, usize, String), Person>,
}

fn person(name: Name) -> Person {
    Person {
        line: 0,
        row: ADDED,
        text: name.as_str().to_owned(),
        weight: Weight::ONE,
        status: Status::In(name),
    }
}

impl Draft {
    pub fn of_roster(roster: Roster) -> Self {
        let mut draft = Self {
            roster: Some(roster),
            group: None,
            reading: Reading::default(),
            originals: Vec::new(),
            edits: BTreeMap::new(),
        };
        draft.choose(|_| {});
        draft
    }

    pub fn of_group(group: &Group) -> Self {
        let mut reading = Reading::default();
        let originals = Vec::from_iter(group.names().as_slice().iter().cloned().map(person));
        reading.people.clone_from(&originals);
        Self {
            roster: None,
            group: Some(group.name().clone()),
            reading,
            originals,
            edits: BTreeMap::new(),
        }
    }

    /// Reads the file again with other answers.
    pub fn choose(&mut self, answer: impl FnOnce(&mut Choices)) {
        let Some(roster) = &mut self.roster else { return };
        answer(&mut roster.choices);
        self.reading = Reading::new(&roster.document, &roster.choices);
        let sheet = self.reading.sheet;
        // Line 0 is a heading that dari has supplied.
        self.reading.people.retain(|person| person.line > 0);
        self.originals.clone_from(&self.reading.people);
        for ((_, _, text), added) in
            self.edits.range((sheet, ADDED, String::new())..(sheet + 1, 0, String::new()))
        {
            self.originals.push(Person { text: text.clone(), ..added.clone() });
            self.reading.people.push(added.clone());
        }
        for person in self.reading.people.iter_mut().filter(|_| !self.edits.is_empty()) {
            if let Some(edited) = self.edits.get(&(sheet, person.row, person.text.clone())) {
                (person.text, person.status) = (edited.text.clone(), edited.status.clone());
            }
        }
    }

    /// The answers about one sheet's columns say nothing about another's.
    pub fn turn_to(&mut self, sheet: usize) {
        let name = self.roster.as_ref().map(|roster| roster.document.sheet_name(sheet).to_owned());
        self.group = None;
        self.choose(|choices| {
            *choices = Choices { sheet: name, duplicates: choices.duplicates, ..Choices::default() }
        });
    }

    pub fn sheets(&self) -> Vec<usize> {
        self.roster.iter().flat_map(|roster| roster.document.filled_sheets()).collect()
    }

    pub fn people(&self) -> &[Person] {
        &self.reading.people
    }

    /// The group's name, else the sheet's if there are several, else the file's.
    pub fn title(&self) -> &str {
        match (&self.group, &self.roster) {
            (Some(group), _) => group.as_str(),
            (None, Some(roster)) if self.sheets().len() > 1 => {
                roster.document.sheet_name(self.reading.sheet)
            }
            (None, roster) => roster.as_ref().map_or("", |roster| {
                roster.title.rsplit_once('.').map_or(&roster.title, |(stem, _)| stem)
            }),
        }
    }

    fn set(&mut self, place: usize, text: String, status: Status) {
        let person = &mut self.reading.people[place];
        let original = &self.originals[place];
        (person.text, person.status) = (text, status);
        self.edits
            .insert((self.reading.sheet, original.row, original.text.clone()), person.clone());
    }

    /// Someone who is unticked is away today. A row that never was surely a person is just left out.
    pub fn tick(&mut self, place: usize, is_in: bool) -> Result<(), NameError> {
        let (Some(person), Some(original)) = (self.people().get(place), self.originals.get(place))
        else {
            return Ok(());
        };
        let status = match (is_in, &original.status) {
            (true, _) => Status::In(Name::new(&person.text, NameLimit::Long)?),
            _ if person.text != original.text => Status::Out(Reason::Absent),
            (false, Status::In(_)) => Status::Out(Reason::Absent),
            (false, Status::Out(reason)) => Status::Out(*reason),
            (false, Status::Doubtful(_) | Status::Wrong(_)) => Status::Out(Reason::Aside),
        };
        self.set(place, person.text.clone(), status);
        Ok(())
    }

    pub fn strike(&mut self, place: usize) {
        if let Some(person) = self.people().get(place) {
            self.set(place, person.text.clone(), Status::Out(Reason::Aside));
        }
    }

    /// Renames the person at `place`, or adds one. Gives their place.
    pub fn name(&mut self, place: Option<usize>, text: &str) -> Result<usize, NameError> {
        let name = Name::new(text, NameLimit::Long)?;
        if self
            .people()
            .iter()
            .enumerate()
            .any(|(other, person)| Some(other) != place && person.name() == Some(&name))
        {
            return Err(NameError::Duplicate(name.as_str().to_owned()));
        }
        let place = place.unwrap_or_else(|| {
            self.originals.push(person(name.clone()));
            self.reading.people.push(person(name.clone()));
            self.originals.len() - 1
        });
        self.set(place, name.as_str().to_owned(), Status::In(name));
        Ok(place)
    }

    pub fn absent(&self) -> impl Iterator<Item = &Person> {
        self.people().iter().filter(|person| person.status == Status::Out(Reason::Absent))
    }

    /// Whether someone who is ticked is no member of `group`, and has been named here.
    pub fn differs_from(&self, group: &Group) -> bool {
        let id = group.members().id_finder();
        self.edits.values().filter_map(Person::name).any(|name| id(name).is_none())
    }

    /// Those who are away today are members all the same.
    pub fn members(&self) -> Result<Names, NameError> {
        let member = |person: &Person| match &person.status {
            Status::Out(Reason::Absent) => Name::new(&person.text, NameLimit::Long).ok(),
            _ => person.name().cloned(),
        };
        Names::new(self.people().iter().filter_map(member).collect())
    }

    pub fn attendance(&self, is_routine: bool) -> Result<Attendance, NameError> {
        let has_weights =
            self.roster.as_ref().is_some_and(|roster| roster.choices.weight_column.is_some());
        let weights = has_weights.then(|| self.reading.weights());
        let absent = self
            .people()
            .iter()
            .filter(|person| person.name().is_none())
            .map(|person| person.text.clone())
            .collect();
        Ok(Attendance {
            title: self.title().to_owned(),
            names: self.reading.names()?,
            absent,
            weights,
            group: self.group.clone(),
            is_routine,
        })
    }
}
