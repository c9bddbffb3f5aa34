//! Decides whether a name that occurs twice is one person or two.

use std::collections::{HashMap, HashSet};

use super::people::{Candidate, Listing};
use crate::input::roster::choices::Duplicates;
use crate::input::roster::shown::table::RosterRow;

/// What a row has to tell its person by.
#[derive(Debug, Default)]
pub struct Identity {
    address: Option<String>,
    number: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Twin {
    /// The same person as on this line.
    Same(usize),
    Another,
    /// Nothing tells them from the one on this line.
    Undecided(usize),
}

/// The people so far who share one name.
#[derive(Default)]
pub struct Namesakes {
    first_line: Option<usize>,
    addresses: HashMap<String, usize>,
    numbers: HashMap<String, usize>,
    some_lack_an_address: bool,
    some_lack_a_number: bool,
    /// The last number in `name (2)` that was tried.
    suffix: usize,
}

impl Identity {
    pub fn of(candidate: &Candidate, row: RosterRow, listing: &Listing) -> Self {
        let identifiers = &listing.identifiers;
        let address = identifiers
            .address
            .map(|column| row.cell(column).to_lowercase())
            .filter(|cell| cell.contains('@'));
        let mut numbers: Vec<String> =
            identifiers.numbers.iter().map(|&column| row.cell(column).to_owned()).collect();
        numbers.extend(candidate.marker.map(|marker| marker.to_string()));
        // Each block, and each of several tables side by side, has a numbering of its own.
        let list = (listing.part.rows.start, candidate.column);
        let number =
            numbers.iter().any(|number| !number.is_empty()).then(|| format!("{list:?}{numbers:?}"));
        Self { address, number }
    }
}

impl Namesakes {
    /// Compares one more with those before, of whom there may be none.
    pub fn meet(
        &mut self,
        identity: Identity,
        line: usize,
        answer: Option<Duplicates>,
    ) -> Option<Twin> {
        let twin = self.first_line.map(|first| match (self.compare(&identity), answer) {
            (Some(twin), _) => twin,
            (None, Some(Duplicates::Merge)) => Twin::Same(first),
            (None, Some(Duplicates::Keep)) => Twin::Another,
            (None, None) => Twin::Undecided(first),
        });
        if twin.is_none_or(|twin| twin == Twin::Another) {
            self.first_line.get_or_insert(line);
            self.some_lack_an_address |= identity.address.is_none();
            self.some_lack_a_number |= identity.number.is_none();
            self.addresses.extend(identity.address.map(|address| (address, line)));
            self.numbers.extend(identity.number.map(|number| (number, line)));
        }
        twin
    }

    /// An address outweighs a number, which may only count the responses.
    fn compare(&self, identity: &Identity) -> Option<Twin> {
        let by =
            |known: &HashMap<String, usize>, own: &Option<String>, some_lack_it: bool| match known
                .get(own.as_ref()?)
            {
                Some(&line) => Some(Twin::Same(line)),
                None => (!some_lack_it).then_some(Twin::Another),
            };
        by(&self.addresses, &identity.address, self.some_lack_an_address)
            .or_else(|| by(&self.numbers, &identity.number, self.some_lack_a_number))
    }

    /// `name (2)`, or the next that nobody in the file is called.
    pub fn next_name(&mut self, name: &str, taken: &HashSet<&str>) -> String {
        loop {
            self.suffix = self.suffix.max(1) + 1;
            let numbered = format!("{name} ({})", self.suffix);
            if !taken.contains(numbered.as_str()) {
                return numbered;
            }
        }
    }
}
