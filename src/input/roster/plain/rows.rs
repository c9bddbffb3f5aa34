//! The rows of one part, each as a person or with the reason why it is none.

use super::choices::{Choices, Filter, OddRows};
use super::findings::{Doubt, Fault, Person, Reason, Status};
use super::part::{Part, SAMPLE_ROWS};
use super::pick::Pick;
use super::reading::Reading;
use super::shape::{Fit, Shape};
use super::{beside, columns, markers};
use crate::input::roster::shown::RosterRow;
use crate::input::roster::{cells, headings};
use crate::input::value;

/// It stops once it has more than `room` people, since each takes memory.
pub fn read(part: &Part, choices: &Choices, room: usize) -> Reading {
    let (pick, doubt) = columns::pick(part, &choices.columns);
    let tables = beside::tables(part, &pick);
    let mut people = gather(part, &pick, room);
    markers::strip_all(candidates(&mut people), part.is_list || pick == Pick::EveryCell);
    let first = people.iter().filter(|person| person.is_candidate()).take(SAMPLE_ROWS);
    let first = Vec::from_iter(first.map(|person| person.text.as_str()));
    let shape = Shape::of(part, &pick, &tables, &first);
    judge(part, &shape, candidates(&mut people));
    for person in candidates(&mut people) {
        // A stray comma in a line moves its cells, so the name may be in another column.
        let width = part.table.row(person.row).cells().len();
        let is_too_wide = part.heading.is_some_and(|heading| width > heading.facts.width);
        person.status = match (&person.status, choices.odd_rows) {
            _ if is_too_wide && part.table.is_split && choices.columns.is_empty() => {
                Status::Wrong(Fault::ExtraCells)
            }
            (Status::Odd, Some(OddRows::Keep)) => Status::of(&person.text),
            (Status::Odd, Some(OddRows::Skip)) => Status::Out(Reason::Odd),
            _ => continue,
        };
    }
    let unknown = filter_and_weigh(part, choices, candidates(&mut people)).err();
    Reading {
        headings: part.tops(),
        has_heading: part.heading.is_some(),
        first_row: part.titles.start,
        columns: pick.columns(),
        people,
        doubts: doubt.into_iter().chain(unknown).collect(),
        tables,
        ..Reading::default()
    }
}

pub fn candidates(people: &mut [Person]) -> Vec<&mut Person> {
    people.iter_mut().filter(|person| person.is_candidate()).collect()
}

/// The titles, the heading, and whatever `pick` takes for names.
fn gather(part: &Part, pick: &Pick, room: usize) -> Vec<Person> {
    let left_out = |row: RosterRow, reason: Reason| Person {
        status: Status::Out(reason),
        ..Person::new(row, &row.joined())
    };
    let mut people = Vec::with_capacity(part.titles.len() + 1 + part.body.len());
    people.extend(part.table.rows(part.titles.clone()).map(|row| left_out(row, Reason::Title)));
    people.extend(part.heading.map(|row| left_out(row, Reason::Heading)));

    // A long table may repeat its heading. In a list, `학생` may also be someone's nickname.
    let mut headings = Vec::new();
    if let Some(heading) = part.heading {
        pick.each_name(heading, |_, name| headings.push(name));
        headings.retain(|name| !part.is_list || headings::surely_says_name(name));
    }
    // A name that is merged over several rows is one person.
    let columns = pick.columns();
    let is_own = |row: &RosterRow| columns.is_empty() || columns.iter().any(|&at| !row.is_copy(at));
    for row in part.rows().filter(is_own) {
        let before = people.len();
        let mut reason = Reason::NoName;
        pick.each_name(row, |table, name| {
            if headings.contains(&name) {
                reason = Reason::Heading;
            } else if !name.is_empty() && people.len() <= room {
                people.push(Person { table, ..Person::new(row, &name) });
            }
        });
        if people.len() > room {
            break;
        } else if people.len() == before {
            people.push(left_out(row, reason));
        }
    }
    if matches!(pick, Pick::SideBySide(_)) {
        people.sort_by_key(|person| (person.is_candidate(), person.table));
    }
    people
}

/// A row is surely no person by its shape and by a label's word. One sign alone makes it odd.
fn judge(part: &Part, shape: &Shape, people: Vec<&mut Person>) {
    let row = |person: &Person| part.table.row(person.row);
    let fits = Vec::from_iter(people.iter().map(|person| shape.fit(row(person), &person.text)));
    let first = fits.iter().position(|&fit| fit == Fit::Person).unwrap_or(0);
    let last = fits.iter().rposition(|&fit| fit == Fit::Person).unwrap_or(fits.len());
    // Notes below the last person stand apart from the list, after a blank row.
    let foot = (last + 1..fits.len()).find(|&place| row(people[place]).facts.follows_gap);
    let notes = foot.filter(|&foot| !fits[foot..].contains(&Fit::Sparse)).unwrap_or(fits.len());

    // Where only the first lines of blocks have a space in them, they may be titles.
    let is_on_top = |place: usize| place == 0 || row(people[place]).facts.follows_gap;
    let is_spaced = |&place: &usize| {
        let text = &people[place].text;
        text.contains(' ') || (is_on_top(place) && cells::is_title(text, usize::MAX))
    };
    let may_have_titles = part.is_list && part.heading.is_none() && shape.titles_stand_out;
    let mut tops = Vec::from_iter((0..people.len()).filter(|at| may_have_titles && is_spaced(at)));
    if tops.len() * 2 >= people.len() || !tops.iter().copied().all(is_on_top) {
        tops.clear();
    }

    for (place, person) in people.into_iter().enumerate() {
        let may_be_two = place + 1 == fits.len()
            && part.table.row(0).facts.line == person.line
            && [" and ", " & "].iter().any(|word| person.text.contains(word));
        person.status = match fits[place] {
            Fit::Sum => Status::Out(Reason::Summary),
            Fit::SumIfAtAnEnd if !(first..=last).contains(&place) => Status::Out(Reason::Summary),
            Fit::Note if place >= notes => Status::Out(Reason::Aside),
            Fit::Person if !may_be_two && tops.binary_search(&place).is_err() => continue,
            _ => Status::Odd,
        };
    }
}

fn filter_and_weigh(part: &Part, choices: &Choices, people: Vec<&mut Person>) -> Result<(), Doubt> {
    let located = choices.filters.iter().map(|filter| Ok((part.find(&filter.column)?, filter)));
    let filters: Vec<(usize, &Filter)> = located.collect::<Result<_, _>>()?;
    let weights = choices.weight_column.as_deref().map(|wanted| part.find(wanted)).transpose()?;
    for person in people {
        let row = part.table.row(person.row);
        let has = |column: usize, keeps: bool| {
            let mut own = filters.iter().filter(|own| own.0 == column && own.1.keeps == keeps);
            own.any(|(_, filter)| filter.matches(row.cell(column)))
        };
        let tickets = weights.map_or("", |column| row.cell(column));
        if filters.iter().any(|&(column, filter)| has(column, filter.keeps) != filter.keeps) {
            person.status = Status::Out(Reason::Filtered);
        } else if !tickets.is_empty() {
            // A sheet may show its tickets as `3장`.
            let count = tickets.trim_end_matches(char::is_alphabetic).trim_end();
            match value::weight(if count.is_empty() { tickets } else { count }) {
                Ok(weight) => person.weight = weight,
                Err(_) if person.status == Status::Odd => {}
                Err(error) => person.status = Status::wrong(error),
            }
        }
    }
    Ok(())
}
