//! The rows of one part, each as a person or with the reason why it is none.

use super::choices::{Choices, Filter, OddRows};
use super::findings::{Doubt, Fault, Person, Reason, Status};
use super::part::{Part, SAMPLE_ROWS};
use super::pick::Pick;
use super::reading::Reading;
use super::shape::{self, Fit, Shape};
use super::{beside, columns, markers};
use crate::input::roster::shown::RosterRow;
use crate::input::roster::{cells, headings};
use crate::input::value;

/// It stops once it has more than `room` people, since each takes memory.
pub fn read(part: &Part, choices: &Choices, room: usize) -> Reading {
    let (pick, doubt) = columns::pick(part, &choices.columns);
    let tables = beside::tables(part, &pick);
    let mut people = gather(part, &pick, room);
    let listed = people.iter_mut().filter(|person| person.is_candidate()).collect();
    markers::strip_all(listed, part.is_list || pick == Pick::EveryCell);
    doubt_titles(part, &mut people);
    let mut listed = Vec::from_iter(people.iter_mut().filter(|person| person.is_candidate()));
    let first = Vec::from_iter(listed.iter().take(SAMPLE_ROWS).map(|person| &*person.text));
    judge(part, &Shape::of(part, &pick, &tables, &first), &mut listed);
    let unknown = obey(part, choices, listed).err();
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
        headings.sort_unstable();
    }
    // A name that is merged over several rows is one person.
    let columns = pick.columns();
    let is_own = |row: &RosterRow| columns.is_empty() || columns.iter().any(|&at| !row.is_copy(at));
    for row in part.rows().filter(is_own) {
        let before = people.len();
        let mut reason = Reason::NoName;
        pick.each_name(row, |table, name| {
            if headings.binary_search(&name).is_ok() {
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

/// A row is left out unasked only if it both lacks what the others have and has a word like Total.
/// With only one of the two, the user is asked.
fn judge(part: &Part, shape: &Shape, people: &mut [&mut Person]) {
    let row = |person: &Person| part.table.row(person.row);
    let fits = Vec::from_iter(people.iter().map(|person| shape.fit(row(person), &person.text)));
    let first = fits.iter().position(|&fit| fit == Fit::Person).unwrap_or(0);
    let last = fits.iter().rposition(|&fit| fit == Fit::Person).unwrap_or(fits.len());
    // Notes below the last person stand apart from the list, after a blank row.
    let foot = (last + 1..fits.len()).find(|&place| row(people[place]).facts.follows_gap);
    let notes = foot.filter(|&foot| !fits[foot..].contains(&Fit::Sparse)).unwrap_or(fits.len());

    let may_have_titles = shape.titles_stand_out && part.is_list && part.heading.is_none();
    let tops = if may_have_titles { unsure_titles(part, people) } else { Vec::new() };
    for (place, person) in people.iter_mut().enumerate() {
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

/// A title right above a list with no heading may be its first name, if it is built like the next:
/// `Emily List`, `Ann: vegan` or `한가람(2반)`.
fn doubt_titles(part: &Part, people: &mut [Person]) {
    let Some(first) = people.iter().position(Person::is_candidate) else { return };
    let look = shape::look(&people[first].text);
    if part.heading.is_some() || part.table.row(people[first].row).facts.follows_gap {
        return;
    }
    for title in people[..first].iter_mut().filter(|row| row.status == Status::Out(Reason::Title)) {
        if cells::name_in(&title.text).is_some_and(|name| shape::look(name) == look) {
            title.status = Status::Odd;
        }
    }
}

/// The places in a list whose lines may be titles, though they have no word of one.
fn unsure_titles(part: &Part, people: &[&mut Person]) -> Vec<usize> {
    let is_on_top = |at: usize| at == 0 || part.table.row(people[at].row).facts.follows_gap;
    // The first line has a blank one below it, and no other has.
    if people.len() > 3 && (1..people.len()).filter(|&at| is_on_top(at)).eq([1]) {
        return vec![0];
    }
    // Or a few lines have a space in them, and each of those is the first of its block.
    let is_titled = |at: usize| is_on_top(at) && cells::is_title(&people[at].text, usize::MAX);
    let is_spaced = |at: usize| people[at].text.contains(' ') && !people[at].text.ends_with(')');
    let tops = Vec::from_iter((0..people.len()).filter(|&at| is_spaced(at) || is_titled(at)));
    let stand_out = tops.len() * 2 < people.len() && tops.iter().copied().all(is_on_top);
    if stand_out { tops } else { Vec::new() }
}

/// Applies the filters, the answer about odd rows, and the weights.
fn obey(part: &Part, choices: &Choices, people: Vec<&mut Person>) -> Result<(), Doubt> {
    let located = choices.filters.iter().map(|filter| Ok((part.find(&filter.column)?, filter)));
    let filters: Vec<(usize, &Filter)> = located.collect::<Result<_, _>>()?;
    let weights = choices.weight_column.as_deref().map(|wanted| part.find(wanted)).transpose()?;
    // A stray comma in a line moves its cells, so the name may be in another column.
    let heading = part.heading.filter(|_| part.table.is_split && choices.columns.is_empty());
    for person in people.into_iter().filter(|person| person.is_candidate()) {
        let row = part.table.row(person.row);
        let has = |column: usize, keeps: bool| {
            let mut own = filters.iter().filter(|own| own.0 == column && own.1.keeps == keeps);
            own.any(|(_, filter)| filter.matches(row.cell(column)))
        };
        // A sheet may show its tickets as `3장`.
        let cell = weights.map_or("", |column| row.cell(column));
        let count =
            Some(cell.trim_end_matches(char::is_alphabetic)).filter(|rest| !rest.is_empty());
        let weight = (!cell.is_empty()).then(|| value::weight(count.unwrap_or(cell).trim_end()));
        let is_filtered = filters.iter().any(|&(at, filter)| has(at, filter.keeps) != filter.keeps);
        let is_too_wide = heading.is_some_and(|heading| row.cells().len() > heading.facts.width);
        person.weight = weight.clone().and_then(Result::ok).unwrap_or(person.weight);
        person.status = match (&person.status, choices.odd_rows, weight) {
            _ if is_filtered => Status::Out(Reason::Filtered),
            _ if is_too_wide => Status::Wrong(Fault::ExtraCells),
            (Status::Odd, None, _) => continue,
            (Status::Odd, Some(OddRows::Skip), _) => Status::Out(Reason::Odd),
            (_, _, Some(Err(error))) => Status::wrong(error),
            (Status::Odd, Some(OddRows::Keep), _) => Status::of(&person.text),
            _ => continue,
        };
    }
    Ok(())
}
