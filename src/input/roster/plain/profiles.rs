//! What stands beside each person's name, and what kind of thing each column holds.

use std::collections::HashSet;

use super::columns::{self, Pick};
use super::findings::Person;
use super::people::Listing;
use super::reading::Reading;
use crate::game::label;
use crate::game::names::{Name, NameError, Names};
use crate::game::profiles::{Column, Profiles, Role};
use crate::input::roster::cells;
use crate::input::roster::headings;
use crate::input::roster::shown::document::Document;
use crate::input::roster::shown::table::RosterTable;

const CONTACT_WORDS: [&str; 11] = [
    "mail",
    "phone",
    "mobile",
    "address",
    "메일",
    "전화",
    "휴대폰",
    "핸드폰",
    "연락처",
    "주소",
    "생년월일",
];

/// The columns of one table besides its names. A table without headings has them by number.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Headings(Vec<Heading>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Heading {
    text: String,
    column: usize,
    /// Whether it numbers the people or is called an ID.
    may_identify: bool,
}

/// A cell on one line, and without anything that could steer a terminal.
fn printable(cell: &str) -> String {
    cell.replace(label::is_forbidden, " ")
}

impl Headings {
    /// `name_column` says which of several tables side by side is meant.
    pub fn of(table: &RosterTable, listing: &Listing, name_column: usize) -> Self {
        let names = listing.pick.columns();
        if names.is_empty() {
            return Self::default();
        }
        let all = columns::headings(table, &listing.part);
        let own = match &listing.pick {
            Pick::SideBySide(names) if names.len() > 1 => {
                let start = name_column.saturating_sub(names[0]);
                start..start + names[1] - names[0]
            }
            _ => 0..all.len(),
        };
        let mut headings = Vec::new();
        for (column, text) in all.iter().enumerate() {
            let has_heading = listing.part.heading.is_some() && !text.is_empty();
            if own.contains(&column) && !names.contains(&column) {
                headings.push(Heading {
                    text: if has_heading {
                        printable(text)
                    } else {
                        (column - own.start + 1).to_string()
                    },
                    column,
                    may_identify: listing.identifiers.numbers.contains(&(column - own.start)),
                });
            }
        }
        Self(headings)
    }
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
    contacts.count() * 2 > filled.count() || CONTACT_WORDS.iter().any(|word| key.contains(word))
}

impl Reading {
    /// These people, by these names, with every other column of their rows.
    pub fn profiles(
        &self,
        document: &Document,
        people: &[(&Person, Name)],
    ) -> Result<Profiles, NameError> {
        let names = Names::new(people.iter().map(|(_, name)| name.clone()).collect())?;
        let used: HashSet<usize> = people.iter().map(|(person, _)| person.table).collect();
        let tables = self.tables.iter().enumerate().filter(|(place, _)| used.contains(place));
        let mut seen = HashSet::new();
        let headings =
            tables.flat_map(|(_, table)| &table.0).filter(|heading| seen.insert(&heading.text));
        let mut columns: Vec<Column> = Vec::new();
        for heading in headings {
            let cells: Vec<String> = people
                .iter()
                .map(|(person, _)| self.cell(document, person, &heading.text))
                .collect();
            let is_wanted = heading.may_identify
                && columns.iter().all(|column| column.role != Role::Identifier);
            let role = if is_contact(&heading.text, &cells) {
                Role::Contact
            } else if is_wanted && are_distinct(&cells) {
                Role::Identifier
            } else {
                Role::Other
            };
            columns.push(Column { heading: heading.text.clone(), role, cells });
        }
        Ok(Profiles::new(names, columns))
    }

    /// Whether this column of the sheet numbers the people, or is called an ID.
    pub fn may_identify(&self, column: usize) -> bool {
        let mut headings = self.tables.iter().flat_map(|table| &table.0);
        headings.any(|heading| heading.column == column && heading.may_identify)
    }

    /// Those who are in the draw.
    pub fn present_profiles(&self, document: &Document) -> Result<Profiles, NameError> {
        let people = self.people.iter().filter_map(|person| Some((person, person.name()?.clone())));
        self.profiles(document, &people.collect::<Vec<_>>())
    }

    fn cell(&self, document: &Document, person: &Person, heading: &str) -> String {
        let headings = self.tables.get(person.table).map_or(&[][..], |table| &table.0);
        match headings.iter().find(|own| own.text == heading) {
            Some(own) => printable(document.table(self.sheet).row(person.row).cell(own.column)),
            None => String::new(),
        }
    }
}
