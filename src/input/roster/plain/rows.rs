//! The rows of one part, each as a person or with the reason why it is none.

use std::borrow::Cow;

use super::choices::{Choices, OddRows};
use super::findings::{Doubt, Fault, Person, Reason, Status};
use super::parts::{Part, SAMPLE_ROWS};
use super::pick::Pick;
use super::shape::{Fit, Shape};
use super::{columns, markers};
use crate::game::label;
use crate::input::roster::shown::{MAX_ROWS, RosterRow, RosterTable};
use crate::input::roster::{cells, headings};
use crate::input::value;

pub struct Listing {
    pub part: Part,
    pub pick: Pick,
    pub shape: Shape,
    pub people: Vec<Person>,
    pub doubts: Vec<Doubt>,
}

/// A line break in a cell only wraps the name.
pub fn spelling(text: Cow<str>) -> String {
    let text =
        if text.contains(['\n', '\r']) { text.replace(['\n', '\r'], " ").into() } else { text };
    label::single_spaced(&text).into_owned()
}

impl Listing {
    /// It stops once it has more than `room` people, since each takes memory.
    pub fn new(table: &RosterTable, part: Part, choices: &Choices, room: usize) -> Self {
        let (pick, doubt) = columns::pick(table, &part, &choices.columns);
        let mut people = gather(table, &part, &pick, room.min(MAX_ROWS));
        strip_markers(&mut people, part.is_list);
        let first = people.iter().filter(|person| person.is_candidate()).take(SAMPLE_ROWS);
        let shape = Shape::of(
            table,
            &part,
            &pick,
            &Vec::from_iter(first.map(|person| person.text.as_str())),
        );
        let mut listing = Self { part, pick, shape, people, doubts: Vec::from_iter(doubt) };
        listing.judge(table);
        if choices.columns.is_empty() && table.is_split {
            listing.find_extra_cells(table);
        }
        if let Err(doubt) = listing.filter_and_weigh(table, choices) {
            listing.doubts.push(doubt);
        }
        for person in listing.people.iter_mut().filter(|person| person.status == Status::Odd) {
            match choices.odd_rows {
                Some(OddRows::Keep) => person.status = Status::Unchecked,
                Some(OddRows::Skip) => person.status = Status::Out(Reason::Odd),
                None => {}
            }
        }
        listing
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.is_candidate())
    }

    /// A row is surely no person by its shape and by a label's word. One sign alone makes it odd.
    fn judge(&mut self, table: &RosterTable) {
        let mut people =
            Vec::from_iter(self.people.iter_mut().filter(|person| person.is_candidate()));
        let fit = |person: &&mut Person| self.shape.fit(table.row(person.row), &person.text);
        let fits: Vec<Fit> = people.iter().map(fit).collect();
        let first = fits.iter().position(|&fit| fit == Fit::Person).unwrap_or(0);
        let last = fits.iter().rposition(|&fit| fit == Fit::Person).unwrap_or(fits.len());
        // Notes below the last person stand apart from the list, after a blank row.
        let foot = (last + 1..fits.len()).find(|&place| table.starts_block(people[place].row));
        let notes = foot.filter(|&foot| !fits[foot..].contains(&Fit::Sparse)).unwrap_or(fits.len());
        let may_have_titles =
            self.part.is_list && self.part.heading.is_none() && self.shape.titles_stand_out;
        let tops =
            may_have_titles.then(|| spaced_tops(&people, table)).flatten().unwrap_or_default();
        let count = people.len();
        for (place, (person, fit)) in people.iter_mut().zip(fits).enumerate() {
            let may_be_two = place + 1 == count
                && table.row(0).line == person.line
                && [" and ", " & "].iter().any(|word| person.text.contains(word));
            person.status = match fit {
                Fit::Sum => Status::Out(Reason::Summary),
                Fit::SumIfAtAnEnd if !(first..=last).contains(&place) => {
                    Status::Out(Reason::Summary)
                }
                Fit::Note if place >= notes => Status::Out(Reason::Aside),
                Fit::Person if !may_be_two && tops.binary_search(&place).is_err() => continue,
                _ => Status::Odd,
            };
        }
    }

    /// A stray comma in a line moves its cells, so the name may be in another column.
    fn find_extra_cells(&mut self, table: &RosterTable) {
        let Some(heading) = self.part.heading.map(|row| table.row(row)) else { return };
        for person in self.people.iter_mut().filter(|person| person.is_candidate()) {
            let row = table.row(person.row);
            if row.width > heading.width && row.cells().count() > heading.width {
                person.status = Status::Wrong(Fault::ExtraCells);
            }
        }
    }

    fn filter_and_weigh(&mut self, table: &RosterTable, choices: &Choices) -> Result<(), Doubt> {
        let find = |wanted: &str| self.part.find(table, wanted);
        let located = |filters: &[(String, String)]| -> Result<Vec<(usize, String)>, Doubt> {
            filters
                .iter()
                .map(|(column, value)| Ok((find(column)?, value.to_lowercase())))
                .collect()
        };
        let filters = located(&choices.filters)?;
        let exclusions = located(&choices.exclusions)?;
        let weights = choices.weight_column.as_deref().map(find).transpose()?;
        for person in self.people.iter_mut().filter(|person| person.is_candidate()) {
            let row = table.row(person.row);
            let has =
                |(column, value): &(usize, String)| row.cell(*column).to_lowercase() == *value;
            let passes =
                |column: usize| filters.iter().any(|filter| filter.0 == column && has(filter));
            if exclusions.iter().any(has) || !filters.iter().all(|&(column, _)| passes(column)) {
                person.status = Status::Out(Reason::Filtered);
            } else if let Some(cell) =
                weights.map(|column| row.cell(column)).filter(|cell| !cell.is_empty())
            {
                // A sheet may show its tickets as `3장`.
                let count = Some(cell.trim_end_matches(char::is_alphabetic))
                    .filter(|count| !count.is_empty());
                match value::weight(count.unwrap_or(cell).trim_end()) {
                    Ok(weight) => person.weight = weight,
                    Err(error) => person.status = Status::Wrong(Fault::Value(error.into())),
                }
            }
        }
        Ok(())
    }
}

/// The titles, the heading, and whatever `pick` takes for names.
fn gather(table: &RosterTable, part: &Part, pick: &Pick, room: usize) -> Vec<Person> {
    let left_out =
        |row: RosterRow, reason: Reason| Person::new(row, row.joined(), Status::Out(reason));
    let above = |row: RosterRow| {
        left_out(row, if part.heading == Some(row.index) { Reason::Heading } else { Reason::Title })
    };
    let mut people = Vec::with_capacity(part.rows.len());
    people.extend(table.rows(part.rows.start..part.start).map(above));

    // A long table may repeat its heading. In a list, `학생` may also be someone's nickname.
    let mut headings = Vec::new();
    if let Some(heading) = part.heading {
        pick.each_name(table.row(heading), |_, name| headings.push(name));
        headings.retain(|name| {
            !part.is_list || headings::says(name).is_some_and(headings::HeadingKind::is_sure)
        });
    }
    let name_columns = pick.columns();
    for row in table.rows(part.body()) {
        // A name that is merged over several rows is one person.
        if !name_columns.is_empty() && name_columns.iter().all(|&column| row.is_copy(column)) {
            continue;
        }
        let before = people.len();
        let mut reason = Reason::NoName;
        pick.each_name(row, |side, name| {
            if headings.contains(&name) {
                reason = Reason::Heading;
            } else if !name.is_empty() && people.len() <= room {
                people.push(Person {
                    table: side,
                    ..Person::new(row, spelling(name), Status::Unchecked)
                });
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

/// Drops the markers if most entries have one. In a list, what stands above the first is a title.
fn strip_markers(people: &mut [Person], is_list: bool) {
    let mut people = Vec::from_iter(people.iter_mut().filter(|person| person.is_candidate()));
    let is_marked =
        |(person, place): &(&&mut Person, usize)| markers::strip(&person.text, *place).is_some();
    let marked = people.iter().zip(1..).filter(is_marked).count();
    if marked < 2 || marked * 2 <= people.len() {
        return;
    }
    let mut is_above = is_list;
    for (person, place) in people.iter_mut().zip(1..) {
        match markers::strip(&person.text, place).map(String::from) {
            Some(name) => (person.text, is_above) = (name, false),
            None if is_above => person.status = Status::Out(Reason::Title),
            None => person.status = Status::Odd,
        }
    }
}

/// Where only the first lines of blocks have a space in them, they may be titles. Gives their places.
fn spaced_tops(people: &[&mut Person], table: &RosterTable) -> Option<Vec<usize>> {
    let mut tops = Vec::new();
    for (place, person) in people.iter().enumerate() {
        let is_on_top = place == 0 || table.starts_block(person.row);
        if person.text.contains(' ') || (is_on_top && cells::is_title(&person.text, usize::MAX)) {
            tops.push(is_on_top.then_some(place)?);
        }
    }
    (tops.len() * 2 < people.len()).then_some(tops)
}
