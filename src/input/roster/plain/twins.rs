//! Whether a name that stands twice is one person or two.

use foldhash::{HashMap, HashSet};

use super::beside::Beside;
use super::choices::{Choices, Duplicates};
use super::findings::{Notice, Person, Reason, Status};
use super::reading::Reading;
use crate::game::ladder::Weight;
use crate::input::InputError;
use crate::input::roster::cells::Kind;
use crate::input::roster::headings::Numbering;
use crate::input::roster::shown::{RosterRow, RosterTable};

/// What a row says about who its person is, in each kind of identifier. One that it lacks is empty.
/// The number of a row, an order or a comment is no kind.
type Identity = [String; KINDS];
const KINDS: usize = 5;

/// Each `table` has a numbering of its own.
fn identity(row: RosterRow, table: usize, beside: &[Beside]) -> Identity {
    let cell = |column: &Beside| row.cell(column.place).to_lowercase();
    let numbers = |wanted| beside.iter().filter(move |own| own.numbering == Some(wanted)).map(cell);
    let addresses = beside.iter().filter(|own| own.kind == Kind::Address).map(cell);
    let mut addresses = addresses.filter(|address| address.contains('@'));
    let number = numbers(Numbering::People).next().filter(|number| !number.is_empty());
    // A small number counts within a class.
    let is_small = number.as_ref().is_some_and(|number| number.len() < 3);
    let class = Vec::from_iter(numbers(Numbering::Classes).filter(|_| is_small));
    let phone = numbers(Numbering::Phones).next().unwrap_or_default();
    [
        // One of two may be someone else's, such as a manager's.
        addresses.next(),
        addresses.next(),
        number.map(|number| format!("{table} {class:?} {number}")),
        // The country's code and the first zero come and go.
        Some(phone.chars().rev().filter(char::is_ascii_digit).take(9).collect()),
        // Where the class is not known, the rows themselves must agree with the number.
        (is_small && class.is_empty()).then(|| format!("{table} {}", row.joined())),
    ]
    .map(Option::unwrap_or_default)
}

/// For each of some namesakes, the first of them who is the same person. Only a kind of identifier
/// that they all have can tell, and all such kinds must agree.
fn firsts(identities: &[Identity]) -> Option<Vec<usize>> {
    let kinds = (0..KINDS).filter(|&kind| identities.iter().all(|own| !own[kind].is_empty()));
    let mut verdicts = kinds.map(|kind| {
        let mut first = HashMap::default();
        let places = identities.iter().enumerate();
        Vec::from_iter(places.map(|(nth, own)| *first.entry(&own[kind]).or_insert(nth)))
    });
    verdicts.next().filter(|verdict| verdicts.all(|other| other == *verdict))
}

/// Merges or numbers those whose name stands twice.
pub fn settle(reading: &mut Reading, table: &RosterTable, choices: &Choices) {
    let Reading { people, tables, remarks, .. } = reading;
    let identity = |person: &Person| match (choices.identifier, table.row(person.row)) {
        (Some(column), row) => [row.cell(column); KINDS].map(String::from),
        (None, row) => identity(row, person.table, &tables[person.table]),
    };
    let namesakes = namesakes(people);
    let others = if namesakes.is_empty() { &[] } else { &people[..] };
    let taken: HashSet<_> = others.iter().map(|person| person.text.clone()).collect();
    let mut numbered = Vec::new();
    for places in namesakes {
        let firsts = match choices.duplicates {
            Some(Duplicates::Merge) => Some(vec![0; places.len()]),
            Some(Duplicates::Keep) => Some(Vec::from_iter(0..places.len())),
            None => firsts(&Vec::from_iter(places.iter().map(|&place| identity(&people[place])))),
        };
        let Person { text, line, .. } = people[places[0]].clone();
        let mut free = (2..)
            .map(|number| format!("{text} ({number})"))
            .filter(|name| !taken.contains(&**name));
        for (nth, &place) in places.iter().enumerate().skip(1) {
            match firsts.as_ref().map(|firsts| places[firsts[nth]]) {
                None => people[place].status = Status::Twin(line),
                Some(first) if first == place => {
                    people[place].rename(&free.next().unwrap_or_default());
                    numbered.push(people[place].quoted());
                }
                Some(first) => {
                    people[place].status = Status::Out(Reason::Repeat(people[first].line));
                    if choices.weight_column.is_some() {
                        add_weight(people[place].weight, &mut people[first]);
                    }
                }
            }
        }
    }
    numbered.sort();
    remarks.extend((!numbered.is_empty()).then_some(Notice::Numbered(numbered)));
}

/// The places of those who share each name.
fn namesakes(people: &[Person]) -> Vec<Vec<usize>> {
    let mut firsts = HashMap::with_capacity_and_hasher(people.len(), Default::default());
    let mut namesakes: HashMap<usize, Vec<usize>> = HashMap::default();
    for (place, person) in people.iter().enumerate().filter(|(_, person)| person.name().is_some()) {
        let first = *firsts.entry(&person.text).or_insert(place);
        if first != place {
            namesakes.entry(first).or_insert_with(|| vec![first]).push(place);
        }
    }
    namesakes.into_values().collect()
}

fn add_weight(further: Weight, person: &mut Person) {
    let sum = usize::from(person.weight.get()) + usize::from(further.get());
    match Weight::new(sum) {
        Some(weight) => person.weight = weight,
        None => person.status = Status::wrong(InputError::Weight(sum.to_string())),
    }
}
