//! A reading with what the user has changed in it. The changes outlast a change of column or sheet.

use std::collections::BTreeMap;

use crate::game::profiles::Profiles;

use crate::game::names::{Name, NameError, NameLimit};
use crate::input::roster::{Choices, Person, Reading, Reason, Status};
use crate::request::Roster;
use crate::tui::screen::contract::Attendance;

pub struct Draft {
    pub roster: Roster,
    pub reading: Reading,
    /// Each person as they were read.
    originals: Vec<Person>,
    /// By sheet, row and the text that was read.
    edits: BTreeMap<(usize, usize, String), Person>,
}

impl Draft {
    pub fn new(roster: Roster) -> Self {
        let mut draft = Self {
            roster,
            reading: Reading::default(),
            originals: Vec::new(),
            edits: BTreeMap::new(),
        };
        draft.choose(|_| {});
        draft
    }

    /// Reads the file again with other answers.
    pub fn choose(&mut self, answer: impl FnOnce(&mut Choices)) {
        let roster = &mut self.roster;
        answer(&mut roster.choices);
        self.reading = Reading::new(&roster.document, &roster.choices);
        let sheet = self.reading.sheet;
        // Line 0 is a heading that dari has supplied.
        self.reading.people.retain(|person| person.line > 0);
        self.originals.clone_from(&self.reading.people);
        for ((_, _, text), added) in
            self.edits.range((sheet, Person::ADDED, String::new())..(sheet + 1, 0, String::new()))
        {
            self.originals.push(added.clone().called(text.clone()));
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
        let name = Some(self.roster.document.sheet_name(sheet).to_owned());
        self.choose(|choices| {
            *choices = Choices { sheet: name, duplicates: choices.duplicates, ..Choices::default() }
        });
    }

    pub fn sheets(&self) -> Vec<usize> {
        self.roster.document.filled_sheets().collect()
    }

    pub fn people(&self) -> &[Person] {
        &self.reading.people
    }

    /// The sheet's name if there are several, else the file's.
    pub fn title(&self) -> &str {
        if self.sheets().len() > 1 {
            return self.roster.document.sheet_name(self.reading.sheet);
        }
        self.roster.title.rsplit_once('.').map_or(&self.roster.title, |(stem, _)| stem)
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
            self.originals.push(Person::added(name.clone()));
            self.reading.people.push(Person::added(name.clone()));
            self.originals.len() - 1
        });
        self.set(place, name.as_str().to_owned(), Status::In(name));
        Ok(place)
    }

    pub fn absent(&self) -> impl Iterator<Item = &Person> {
        self.people().iter().filter(|person| person.status == Status::Out(Reason::Absent))
    }

    /// Those who are away today are members all the same.
    pub fn members(&self) -> Result<Profiles, NameError> {
        let member = |person: &Person| match &person.status {
            Status::Out(Reason::Absent) => Name::new(&person.text, NameLimit::Long).ok(),
            _ => person.name().cloned(),
        };
        let members = self.people().iter().filter_map(|person| Some((person, member(person)?)));
        self.reading.profiles(&self.roster.document, &members.collect::<Vec<_>>())
    }

    pub fn attendance(&self) -> Result<Attendance, NameError> {
        let has_weights = self.roster.choices.weight_column.is_some();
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
            profiles: Some(self.reading.present_profiles(&self.roster.document)?),
            routine: None,
            draws_at_once: false,
        })
    }
}
