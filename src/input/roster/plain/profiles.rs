//! People with the other columns of their rows.

use std::collections::HashSet;

use super::beside::Beside;
use super::findings::Person;
use super::reading::Reading;
use crate::game::label;
use crate::game::names::{Name, NameError, Names};
use crate::game::profiles::{Column, Profiles, Role};
use crate::input::roster::cells;
use crate::input::roster::headings::{self, Numbering};
use crate::input::roster::shown::Document;

/// Besides the words for a phone.
const CONTACT_WORDS: [&str; 5] = ["mail", "address", "메일", "주소", "생년월일"];

/// A cell on one line, and without anything that could steer a terminal.
fn printable(cell: &str) -> String {
    cell.replace(label::is_forbidden, " ")
}

fn are_distinct(cells: &[String]) -> bool {
    let mut seen = HashSet::new();
    cells.iter().all(|cell| cell.is_empty() || seen.insert(cell))
}

fn is_contact(heading: &str, cells: &[String]) -> bool {
    let is_phone = |cell: &str| {
        let digits = cell.bytes().filter(u8::is_ascii_digit).count();
        (9..=15).contains(&digits) && (cell.starts_with(['0', '+', '(']) || cell.contains('-'))
    };
    let filled = cells.iter().filter(|cell| !cell.is_empty());
    let contacts = filled.clone().filter(|cell| cells::is_address(cell) || is_phone(cell));
    let key = headings::key(heading);
    contacts.count() * 2 > filled.count()
        || headings::numbering(heading) == Some(Numbering::Phones)
        || CONTACT_WORDS.iter().any(|word| key.contains(word))
}

impl Reading {
    /// Those who are in the draw.
    pub fn present_profiles(&self, document: &Document) -> Result<Profiles, NameError> {
        let people = self.people.iter().filter_map(|person| Some((person, person.name()?.clone())));
        self.profiles(document, &people.collect::<Vec<_>>())
    }

    /// These people, by these names, with every other column of their rows.
    pub fn profiles(
        &self,
        document: &Document,
        people: &[(&Person, Name)],
    ) -> Result<Profiles, NameError> {
        let (table, tables) = (&document.sheets[self.sheet], &self.tables);
        let names = Names::new(people.iter().map(|(_, name)| name.clone()).collect())?;
        let mut seen = HashSet::new();
        let mut columns: Vec<Column> = Vec::new();
        for Beside { heading, numbering, .. } in
            tables.iter().flatten().filter(|own| seen.insert(&own.heading))
        {
            let cell = |(person, _): &(&Person, Name)| {
                let own = tables.get(person.table)?.iter().find(|own| own.heading == *heading)?;
                Some(printable(table.row(person.row).cell(own.place)))
            };
            let cells = Vec::from_iter(people.iter().map(cell).map(Option::unwrap_or_default));
            let is_wanted = columns.iter().all(|column| column.role != Role::Identifier);
            let role = match numbering {
                _ if is_contact(heading, &cells) => Role::Contact,
                Some(_) if is_wanted && are_distinct(&cells) => Role::Identifier,
                _ => Role::Other,
            };
            columns.push(Column { heading: printable(heading), role, cells });
        }
        Ok(Profiles::new(names, columns))
    }
}
