//! Whether it is plain which column has the names.

use super::findings::Doubt;
use super::markers;
use super::part::{Column, Part, SAMPLE_ROWS};
use super::pick::Pick;
use crate::input::roster::cells;
use crate::input::roster::headings::{self, HeadingKind};
use crate::input::roster::shown::{RosterRow, labelled};

/// The columns that were `wanted`, or the plain ones, or else a guess and the doubt about it.
pub fn pick(part: &Part, wanted: &[String]) -> (Pick, Option<Doubt>) {
    let found: Result<Vec<usize>, Doubt> = wanted.iter().map(|wanted| part.find(wanted)).collect();
    let sure = match (found, wanted) {
        (_, []) => plain(part).ok_or(Doubt::Column),
        (Err(doubt), [word]) => Pick::called(word).ok_or(doubt),
        (found, _) => found.map(Pick::Joined),
    };
    // A guess is shown while the question is open, so it is one column and not all that a row says.
    let guess = part.columns.iter().find(|column| column.has_names() && column.could_be_people());
    (sure.clone().unwrap_or(guess.map_or(Pick::WholeLine, alone)), sure.err())
}

fn alone(column: &Column) -> Pick {
    Pick::Joined(vec![column.place])
}

fn plain(part: &Part) -> Option<Pick> {
    if let Some(heading) = part.heading.filter(|_| part.is_list) {
        return Some(Pick::Joined(heading.filled().map(|(column, _)| column).collect()));
    }
    let labels = part.rows().take(SAMPLE_ROWS).filter_map(|row| labelled(row.cell(0)));
    if part.heading.is_none() && labels.count() * 2 > part.sample_size() {
        return None;
    }
    let mut columns = Vec::from_iter(part.columns.iter().filter(|column| !column.cells.is_empty()));
    match columns[..] {
        [only] if part.heading.is_none() && only.mostly(cells::is_more_than_a_name) => return None,
        [only] => return Some(alone(only)),
        [] => return Some(Pick::WholeLine),
        _ => {}
    }
    // A sheet of photographs has a number and a name in every cell.
    let all = columns.iter().flat_map(|column| &column.cells);
    if all.clone().filter_map(|cell| markers::strip(cell, 0)).count() * 2 > all.count() {
        return Some(Pick::EveryCell);
    }
    columns.retain(|column| headings::surely_says_name(column.heading) || column.has_names());
    let pick = by_headings(part, &columns).or_else(|| match columns[..] {
        [only] if !part.is_list && speaks_for_itself(only, part) => Some(alone(only)),
        _ => None,
    })?;
    let chosen = columns.iter().find(|column| alone(column) == pick);
    let has_rival = chosen.is_some_and(|chosen| columns.iter().any(|other| rivals(other, chosen)));
    (!has_rival).then_some(pick)
}

/// The reading that the headings of these columns leave no doubt about.
fn by_headings(part: &Part, columns: &[&Column]) -> Option<Pick> {
    use HeadingKind::{FirstName, LastName, Name, Person};
    let [full, first, last, person] = [Name, FirstName, LastName, Person].map(|kind| {
        Vec::from_iter(columns.iter().filter(|column| headings::says(column.heading) == Some(kind)))
    });
    let blanks =
        |column: &Column| part.rows().filter(|row| row.cell(column.place).is_empty()).count();
    let holds_already = |name: &Column, last: &Column| {
        let holds = |row: &RosterRow| {
            let name = row.cell(name.place);
            let is_long = cells::is_east_asian(name) && name.chars().count() > 2;
            name.contains(' ') || (is_long && name.starts_with(row.cell(last.place)))
        };
        part.rows().take(SAMPLE_ROWS).filter(holds).count() * 2 >= last.cells.len()
    };
    let repeats = |name: &Column, other: &Column| {
        other.heading == name.heading && other.place > name.place + 1
    };
    let joined = |first: &Column, last: &Column| Pick::FirstAndLast(first.place, last.place);
    Some(match (&full[..], &first[..], &last[..], &person[..]) {
        // Beside a last name that it does not hold already, a name is the first name.
        ([name], [], [last], _) if name.heading.contains("이름") || !holds_already(name, last) => {
            joined(name, last)
        }
        ([name], [first], [last], _) if blanks(first) < blanks(name) => joined(first, last),
        ([], [first], [last], _) => joined(first, last),
        ([name, others @ ..], ..) if others.iter().all(|other| other.cells == name.cells) => {
            alone(name)
        }
        ([name, others @ ..], ..) if others.iter().all(|other| repeats(name, other)) => {
            Pick::SideBySide(full.iter().map(|column| column.place).collect())
        }
        ([], [only], ..) | ([], [], _, [only]) | ([], [], [only], []) => alone(only),
        _ => return None,
    })
}

/// Whether it is the names without saying so. The only words of a table that has lost its names would
/// be its notes.
fn speaks_for_itself(column: &Column, part: &Part) -> bool {
    let is_well_filled = column.cells.len() * 3 > part.sample_size() * 2;
    is_well_filled && column.could_be_people() && !headings::is_usual(column.heading)
}

/// Whether `other` may hold the other half of the `chosen` names, or the people whom they lack.
fn rivals(other: &Column, chosen: &Column) -> bool {
    // `Vorname` may be half a name, and `username` or `teamname` is none.
    let key = headings::key(other.heading);
    let whose = key.strip_suffix("name");
    let is_a_name = whose.is_some_and(|whose| whose != "user" && !headings::is_usual(whose));
    let are_halves = other.place.abs_diff(chosen.place) == 1
        && [other, chosen].iter().all(|column| column.mostly(|cell| !cell.contains(' ')));
    let is_fuller = other.cells.len() * 5 >= chosen.cells.len() * 6 && other.could_be_people();
    match headings::says(other.heading) {
        None => (is_a_name && are_halves) || is_fuller,
        Some(HeadingKind::Person) => is_fuller,
        // A shop calls the number of an order its name.
        Some(_) => other.has_names() && !chosen.mostly(|cell| cell.contains(char::is_alphabetic)),
    }
}
