//! What stands beside each person's name, and what kind of thing each column holds.

use std::collections::HashSet;
use std::ops::Range;

use super::findings::Person;
use super::pick::Pick;
use super::rows::Listing;
use crate::game::label;
use crate::game::names::{Name, NameError, Names};
use crate::game::profiles::{Column, Profiles, Role};
use crate::input::roster::shown::RosterTable;
use crate::input::roster::{cells, headings};

/// Besides the words for a phone.
const CONTACT_WORDS: [&str; 5] = ["mail", "address", "메일", "주소", "생년월일"];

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
    /// One for each of the listing's tables, of which several may stand side by side.
    pub fn of(table: &RosterTable, listing: &Listing) -> Vec<Self> {
        let names = listing.pick.columns();
        let all = listing.part.headings(table);
        let sides = match &listing.pick {
            Pick::SideBySide(names) => Vec::from_iter(
                names
                    .iter()
                    .map(|name| name - names[0])
                    .map(|start| start..start + names[1] - names[0]),
            ),
            _ if names.is_empty() => return vec![Self::default()],
            _ => Vec::from_iter(std::iter::once(0..all.len())),
        };
        let of_side = |own: Range<usize>| {
            let heading = |column: usize| {
                let text = all
                    .get(column)
                    .filter(|text| listing.part.heading.is_some() && !text.is_empty());
                let text = text
                    .map_or_else(|| (column - own.start + 1).to_string(), |text| printable(text));
                Heading {
                    text,
                    column,
                    may_identify: listing.shape.numbers.contains(&(column - own.start)),
                }
            };
            Self(
                own.clone()
                    .filter(|column| *column < all.len() && !names.contains(column))
                    .map(heading)
                    .collect(),
            )
        };
        sides.into_iter().map(of_side).collect()
    }

    pub fn may_identify(&self, column: usize) -> bool {
        self.0.iter().any(|heading| heading.column == column && heading.may_identify)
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
    contacts.count() * 2 > filled.count()
        || headings::is_phone(heading)
        || CONTACT_WORDS.iter().any(|word| key.contains(word))
}

/// `tables` has the headings of each person's table.
pub fn of(
    table: &RosterTable,
    tables: &[&Headings],
    people: &[(&Person, Name)],
) -> Result<Profiles, NameError> {
    let names = Names::new(people.iter().map(|(_, name)| name.clone()).collect())?;
    let cell = |person: &Person, heading: &str| {
        let own = tables.get(person.table)?.0.iter().find(|own| own.text == heading)?;
        Some(printable(table.row(person.row).cell(own.column)))
    };
    let mut seen = HashSet::new();
    let mut columns: Vec<Column> = Vec::new();
    for heading in
        tables.iter().flat_map(|table| &table.0).filter(|heading| seen.insert(&heading.text))
    {
        let cells = Vec::from_iter(
            people.iter().map(|(person, _)| cell(person, &heading.text).unwrap_or_default()),
        );
        let is_wanted =
            heading.may_identify && columns.iter().all(|column| column.role != Role::Identifier);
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
