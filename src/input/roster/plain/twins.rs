//! Whether a name that stands twice is one person or two.

use foldhash::{HashMap, HashSet};

use super::choices::{Choices, Duplicates};
use super::findings::{Fault, Person, Reason, Status};
use super::rows::Listing;
use crate::game::ladder::Weight;
use crate::input::roster::headings;
use crate::input::roster::shown::RosterTable;
use crate::input::{InputError, value};

/// The columns of one table that say who a row's person is: an address, a number and a phone. A
/// number may need its class beside it. The number of a row, an order or a comment is none of these.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Identifiers([Vec<usize>; 3]);

/// What one row has of each of these.
type Identity = [Option<String>; 3];

/// The people so far who share one name.
#[derive(Default)]
struct Namesakes {
    /// Each as their place in the list.
    people: Vec<(usize, Identity)>,
    /// For each kind of identifier, which of `people` has which.
    known: [HashMap<String, usize>; 3],
    /// The last number in `name (2)` that was tried.
    suffix: usize,
}

enum Twin {
    /// The same person as at this place.
    Same(usize),
    Another,
    /// Nothing tells them from the one at this place.
    Undecided(usize),
}

impl Identifiers {
    pub fn of(table: &RosterTable, listing: &Listing, choices: &Choices) -> Self {
        if let Some(column) = choices.identifier {
            return Self([Vec::new(), vec![column], Vec::new()]);
        }
        let heading =
            |column: usize| listing.part.heading.map_or("", |row| table.row(row).cell(column));
        let headed = |test: fn(&str) -> bool| {
            listing.shape.numbers.iter().copied().filter(move |&column| test(heading(column)))
        };
        // A form calls the number of each response an ID.
        let counts_rows = |column: usize| {
            let mut cells = listing
                .candidates()
                .map(|person| value::number(table.row(person.row).cell(column)));
            cells.next().flatten().is_some_and(|first| first == 1 && cells.is_sorted())
        };
        let bare_id =
            headed(|heading| headings::key(heading) == "id").filter(|&column| !counts_rows(column));
        let mut number =
            Vec::from_iter(headed(headings::identifies_a_person).chain(bare_id).take(1));
        if !number.is_empty() {
            number.extend(headed(headings::is_class));
        }
        Self([
            Vec::from_iter(listing.shape.address),
            number,
            headed(headings::is_phone).take(1).collect(),
        ])
    }

    /// Each of several tables has a numbering of its own.
    fn identity(&self, table: &RosterTable, person: &Person) -> Identity {
        let cell = |&column: &usize| table.row(person.row).cell(column).to_lowercase();
        let [address, number, phone] = self.0.each_ref().map(|columns| {
            columns
                .first()
                .map(cell)
                .filter(|first| !first.is_empty())
                .map(|_| Vec::from_iter(columns.iter().map(cell)).join("/"))
        });
        [
            address.filter(|address| address.contains('@')),
            number.map(|number| format!("{}/{number}", person.table)),
            phone
                .map(|phone| phone.replace(|mark: char| !mark.is_ascii_digit(), ""))
                .filter(|phone| !phone.is_empty()),
        ]
    }
}

impl Namesakes {
    /// `None` for the first of the name.
    fn compare(&self, identity: &Identity, answer: Option<Duplicates>) -> Option<Twin> {
        let &(first, _) = self.people.first()?;
        let given = || {
            identity.iter().zip(&self.known).filter_map(|(own, known)| Some((own.as_ref()?, known)))
        };
        let matched = given().find_map(|(own, known)| known.get(own)).map(|&nth| &self.people[nth]);
        let contradicts = |theirs: &Identity| {
            identity
                .iter()
                .zip(theirs)
                .any(|(own, theirs)| own.is_some() && theirs.is_some() && own != theirs)
        };
        Some(match (answer, matched) {
            (Some(Duplicates::Merge), _) => Twin::Same(first),
            (Some(Duplicates::Keep), _) => Twin::Another,
            (None, Some((place, theirs))) if contradicts(theirs) => Twin::Undecided(*place),
            (None, Some((place, _))) => Twin::Same(*place),
            (None, None) if given().any(|(_, known)| known.len() == self.people.len()) => {
                Twin::Another
            }
            (None, None) => Twin::Undecided(first),
        })
    }

    fn add(&mut self, place: usize, identity: Identity) {
        for (own, known) in identity.iter().zip(&mut self.known) {
            known.extend(own.clone().map(|own| (own, self.people.len())));
        }
        self.people.push((place, identity));
    }

    /// `name (2)`, or the next that nobody in the file is called.
    fn next_name(&mut self, name: &str, taken: &HashSet<String>) -> String {
        loop {
            self.suffix = self.suffix.max(1) + 1;
            let numbered = format!("{name} ({})", self.suffix);
            if !taken.contains(&numbered) {
                return numbered;
            }
        }
    }
}

/// Merges or numbers those whose name stands twice, and gives the places of the numbered ones.
/// `identifiers` has those of each person's table.
pub fn settle(
    people: &mut [Person],
    table: &RosterTable,
    identifiers: &[&Identifiers],
    choices: &Choices,
) -> Vec<usize> {
    let is_in = |person: &Person| person.status == Status::Unchecked;
    let mut seen = HashSet::with_capacity_and_hasher(people.len(), Default::default());
    let twice = people.iter().filter(|person| is_in(person) && !seen.insert(person.text.as_str()));
    let mut namesakes: HashMap<String, Namesakes> =
        twice.map(|person| (person.text.clone(), Namesakes::default())).collect();
    let mut numbered = Vec::new();
    if namesakes.is_empty() {
        return numbered;
    }
    let taken = seen.into_iter().filter(|text| text.ends_with(')')).map(String::from).collect();
    for place in 0..people.len() {
        let person = &people[place];
        let Some(earlier) = namesakes.get_mut(&person.text).filter(|_| is_in(person)) else {
            continue;
        };
        let identity = identifiers[person.table].identity(table, person);
        match earlier.compare(&identity, choices.duplicates) {
            None => earlier.add(place, identity),
            Some(Twin::Undecided(other)) => people[place].status = Status::Twin(people[other].line),
            Some(Twin::Same(other)) => {
                people[place].status = Status::Out(Reason::Repeat(people[other].line));
                if choices.weight_column.is_some() {
                    add_weight(people[place].weight, &mut people[other]);
                }
            }
            Some(Twin::Another) => {
                earlier.add(place, identity);
                people[place].text = earlier.next_name(&people[place].text, &taken);
                numbered.push(place);
            }
        }
    }
    numbered
}

fn add_weight(further: Weight, person: &mut Person) {
    let sum = usize::from(person.weight.get()) + usize::from(further.get());
    match Weight::new(sum) {
        Some(weight) => person.weight = weight,
        None => {
            person.status = Status::Wrong(Fault::Value(InputError::Weight(sum.to_string()).into()))
        }
    }
}
