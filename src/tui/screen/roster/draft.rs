//! A reading with what the user has changed in it. The changes outlast a change of column or sheet.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::edits::{Edit, Edits, Spot};
use crate::game::names::{Name, NameError, NameLimit};
use crate::game::profiles::Profiles;
use crate::input::roster::{Choices, Person, Reading, Reason, RosterTable, Status};
use crate::play::LineUp;
use crate::request::Roster;

pub struct Draft {
    pub roster: Roster,
    pub reading: Reading,
    /// Each person as they were read.
    originals: Vec<Person>,
    spots: Vec<Spot>,
    edits: Edits,
    /// Those who were typed in, by sheet.
    added: BTreeMap<usize, Vec<Person>>,
    /// Once a weights column has been chosen or refused, the roster decides the weights.
    decides_weights: bool,
}

impl Draft {
    pub fn new(roster: Roster) -> Self {
        let mut draft = Self {
            decides_weights: roster.choices.weight_column.is_some(),
            roster,
            reading: Reading::default(),
            originals: Vec::new(),
            spots: Vec::new(),
            edits: Edits::default(),
            added: BTreeMap::new(),
        };
        draft.choose(|_| {});
        // `--without` knows people by a name that another column would change, so it becomes ticks.
        if !draft.roster.choices.without.is_empty() {
            for place in 0..draft.originals.len() {
                if draft.originals[place].status == Status::Out(Reason::Absent) {
                    draft.set(place, draft.originals[place].text.clone(), Some(Reason::Absent));
                }
            }
            draft.choose(|choices| choices.without.clear());
        }
        draft
    }

    /// The same file after it was opened in another way, with the same answers and changes. Rows
    /// may have come between, so a change goes to whoever has the same line and text.
    pub fn read_again(&self, mut roster: Roster) -> Self {
        roster.choices.clone_from(&self.roster.choices);
        let mut draft = Self::new(roster);
        draft.decides_weights = self.decides_weights;
        draft.added.clone_from(&self.added);
        draft.choose(|_| {});

        let mut edits = HashMap::new();
        for (spot, read) in self.spots.iter().zip(&self.originals) {
            if let Some(edit) = self.edits.find(spot, read) {
                edits.insert((read.line, read.text.clone()), edit);
            }
        }
        for place in 0..draft.originals.len() {
            let Person { line, text, .. } = draft.originals[place].clone();
            if let Some(edit) = edits.get(&(line, text.clone())) {
                draft.set(place, edit.name.clone().unwrap_or(text), edit.out);
            }
        }
        draft
    }

    /// Whether anyone was ticked, corrected or added by hand.
    pub fn is_edited(&self) -> bool {
        !self.edits.is_empty() || !self.added.is_empty()
    }

    /// Reads the file again with other answers.
    pub fn choose(&mut self, answer: impl FnOnce(&mut Choices)) {
        let roster = &mut self.roster;
        let filters = roster.choices.filters.clone();
        answer(&mut roster.choices);
        if roster.choices.filters != filters {
            self.edits.obey_filter();
        }
        self.reading = Reading::new(&roster.document, &roster.choices);
        let sheet = self.reading.sheet;
        self.originals = std::mem::take(&mut self.reading.people);
        // Line 0 is a heading that dari has supplied.
        self.originals.retain(|person| person.line > 0);
        if let Some(added) = self.added.get(&sheet) {
            self.originals.extend_from_slice(added);
        }
        self.spots = Spot::of_each(&self.originals, sheet, !roster.choices.cells.is_empty());
        for (spot, read) in self.spots.iter().zip(&self.originals) {
            self.reading.people.push(self.edits.apply(spot, read));
        }
    }

    pub fn weigh_by(&mut self, column: Option<String>) {
        self.decides_weights = true;
        self.choose(|choices| choices.weight_column = column);
    }

    /// The answers about one sheet's columns say nothing about another's.
    pub fn turn_to(&mut self, sheet: usize) {
        let name = Some(self.roster.document.sheets[sheet].name.clone());
        self.choose(|choices| {
            *choices = Choices { sheet: name, duplicates: choices.duplicates, ..Choices::default() }
        });
    }

    pub fn sheets(&self) -> Vec<usize> {
        self.roster.document.filled_sheets().collect()
    }

    pub fn sheet_called(&self, name: &str) -> Option<usize> {
        let document = &self.roster.document;
        document
            .filled_sheets()
            .find(|&sheet| document.sheets[sheet].name.trim().to_lowercase() == name.to_lowercase())
    }

    pub fn sheet(&self) -> &RosterTable {
        &self.roster.document.sheets[self.reading.sheet]
    }

    pub fn people(&self) -> &[Person] {
        &self.reading.people
    }

    /// The sheet's name if there are several, else the file's.
    pub fn title(&self) -> &str {
        if self.sheets().len() > 1 {
            return &self.sheet().name;
        }
        self.roster.title.rsplit_once('.').map_or(&self.roster.title, |(stem, _)| stem)
    }

    fn set(&mut self, place: usize, text: Arc<str>, out: Option<Reason>) {
        let read = &self.originals[place];
        let spot = &self.spots[place];
        let name = (text != read.text).then_some(text);
        self.edits.record(spot, Edit { read: read.clone(), name, out });
        self.reading.people[place] = self.edits.apply(spot, read);
    }

    /// Someone who is unticked is away today. A row that never was surely a person is just left out.
    pub fn tick(&mut self, place: usize, is_in: bool) -> Result<(), NameError> {
        let (Some(person), Some(original)) = (self.people().get(place), self.originals.get(place))
        else {
            return Ok(());
        };
        if is_in {
            Name::new(&person.text, NameLimit::Long)?;
        }
        let reason = match &original.status {
            _ if person.text != original.text => Reason::Absent,
            Status::In(_) => Reason::Absent,
            Status::Out(Reason::Filtered) => Reason::Absent,
            Status::Out(reason) => *reason,
            Status::Odd => Reason::Odd,
            Status::Twin(_) | Status::Wrong(_) => Reason::Aside,
        };
        self.set(place, person.text.clone(), (!is_in).then_some(reason));
        Ok(())
    }

    pub fn strike(&mut self, place: usize) {
        if let Some(person) = self.people().get(place) {
            self.set(place, person.text.clone(), Some(Reason::Aside));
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
            self.added.entry(self.reading.sheet).or_default().push(Person::added(name.as_str()));
            self.choose(|_| {});
            self.originals.len() - 1
        });
        self.set(place, name.text(), None);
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

    pub fn line_up(&self) -> Result<LineUp, NameError> {
        self.reading.names()?;
        let mut line_up = LineUp::from(self.reading.present_profiles(&self.roster.document)?);
        let left_out = self.people().iter().filter(|person| person.name().is_none());
        line_up.left_out = left_out.map(|person| person.text.to_string()).collect();
        line_up.title = self.title().to_owned();
        line_up.weights = self.decides_weights.then(|| self.reading.weights());
        Ok(line_up)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::input::roster::Document;
    use crate::testing::cases;

    const FIRST_NAMES: [&str; 4] = ["Ida", "Sam", "Ben", "Eve"];
    const FILE: &str =
        "name,town,team,n\nIda,Oslo,red,2\nSam,Rome,blue,2\nBen,Bern,red,2\nEve,Riga,blue,2\n";

    proptest! {
        #![proptest_config(cases(64))]

        #[test]
        fn no_choice_forgets_another(steps in prop::collection::vec((0..5, 0..4usize), 1..30)) {
            let mut draft = Draft::new(Roster::unnamed("", Document::from_text(FILE).unwrap()));
            let mut is_away = [false; 4];
            let mut only_red = false;
            let mut is_weighted = None;
            for (step, who) in steps {
                let place = draft.people().len() - 4 + who;
                let is_on = who % 2 == 0;
                let is_shown = is_on || !only_red;
                match step {
                    0 if is_shown => {
                        draft.tick(place, is_away[who]).unwrap();
                        is_away[who] = !is_away[who];
                    }
                    1 if is_shown => {
                        draft.name(Some(place), &format!("{} Jr", FIRST_NAMES[who])).unwrap();
                        is_away[who] = false;
                    }
                    2 => {
                        only_red = is_on;
                        let filter = is_on.then(|| "team=red".parse().unwrap());
                        draft.choose(|choices| choices.filters = Vec::from_iter(filter));
                    }
                    3 => {
                        let columns = if is_on { vec!["1".into(), "2".into()] } else { vec!["1".into()] };
                        draft.choose(|choices| choices.columns = columns);
                    }
                    4 => {
                        is_weighted = Some(is_on);
                        draft.weigh_by(is_on.then(|| "n".into()));
                    }
                    _ => {}
                }
                let mut expected = Vec::new();
                for (who, name) in FIRST_NAMES.into_iter().enumerate() {
                    if !is_away[who] && (who % 2 == 0 || !only_red) {
                        expected.push(name);
                    }
                }
                let present: Vec<&str> = draft.reading.present().map(|name| &name.as_str()[..3]).collect();
                prop_assert_eq!(&present, &expected);
                if expected.len() > 1 {
                    let weights = draft.line_up().unwrap().weights.map(|weights| !weights.is_empty());
                    prop_assert_eq!(weights, is_weighted);
                }
            }
        }
    }
}
