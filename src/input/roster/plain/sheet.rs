//! Reads the people from a sheet, given the choices so far.

use foldhash::HashSet;

use super::choices::{Blocks, Choices};
use super::findings::{Doubt, Notice, Person, Reason, Status};
use super::part::{Column, Part, SAMPLE_ROWS};
use super::reading::Reading;
use super::{parts, rows, twins};
use crate::game::names::Directory;
use crate::input::roster::cells;
use crate::input::roster::headings::{self, HeadingKind};
use crate::input::roster::shown::{Document, MAX_ROWS, RosterTable};

/// One part of a sheet, read as if it were alone.
struct Block {
    reading: Reading,
    is_list: bool,
    is_table_of_names: bool,
}

impl Reading {
    pub fn new(document: &Document, choices: &Choices) -> Self {
        let chosen = choices.sheet.as_deref().and_then(|wanted| document.find_sheet(wanted));
        let sheet = chosen.or(document.filled_sheets().next()).unwrap_or(0);
        let table = &document.sheets[sheet];
        let mut reading = Self { sheet, ..Self::of_table(table, choices) };
        let has_choice = choices.sheet.is_some() || document.filled_sheets().nth(1).is_some();
        if chosen.is_none() && has_choice {
            reading.doubts.insert(0, Doubt::Sheet(choices.sheet.clone()));
        }
        let guess = document.guessed_encoding.map(|guess| Notice::GuessedEncoding(guess.name()));
        let hidden = (table.hidden_rows > 0).then_some(Notice::HiddenRows(table.hidden_rows));
        reading.remarks.extend(guess.into_iter().chain(hidden));
        for filter in choices.filters.iter().filter(|own| !own.keeps && !own.value.is_empty()) {
            if !reading.values_in(document, &filter.column).iter().any(|cell| filter.matches(cell))
            {
                reading.remarks.push(Notice::UnusedExclusion(filter.value.clone()));
            }
        }
        reading
    }

    pub(in crate::input::roster) fn of_table(table: &RosterTable, choices: &Choices) -> Self {
        let read = if choices.cells.is_empty() { of_blocks } else { of_cells };
        let Some(mut reading) = read(table, choices) else {
            return Self { doubts: vec![Doubt::TooMany], ..Self::default() };
        };
        twins::settle(&mut reading, table, choices);
        if !choices.without.is_empty() {
            reading.leave_out(&choices.without);
        }
        reading
    }

    /// A row that is odd or wrong can be left out too.
    fn leave_out(&mut self, absent: &[String]) {
        let directory = Directory::new(self.people.iter().map(|person| &*person.text));
        let mut gone = HashSet::default();
        for name in absent {
            match directory.find(name) {
                Ok(place) => drop(gone.insert(self.people[place].text.clone())),
                Err(error) => self.doubts.push(Doubt::Absentee(error)),
            }
        }
        for person in self.people.iter_mut().filter(|person| gone.contains(&person.text)) {
            person.status = Status::Out(Reason::Absent);
        }
    }
}

/// Every filled cell of the ranges is a person, and one that is in two of them counts once. `None` if
/// they are too many.
fn of_cells(table: &RosterTable, choices: &Choices) -> Option<Reading> {
    let ranges = choices.cells.iter();
    let cells = ranges.flat_map(|range| table.filled_cells().filter(|cell| range.contains(cell.0)));
    let mut taken = HashSet::default();
    let cells = cells.filter(|(address, _, row)| taken.insert((row.index, address.column)));
    let people =
        Vec::from_iter(cells.take(MAX_ROWS + 1).map(|(_, text, row)| Person::new(row, text)));
    let headings = Part::new(table, 0..table.row_count(), 0, false).tops();
    let reading = Reading { people, headings, tables: vec![Vec::new()], ..Reading::default() };
    (reading.people.len() <= MAX_ROWS).then_some(reading)
}

/// The people of the blocks that count, and the others' rows as left out. `None` if they are too many.
fn of_blocks(table: &RosterTable, choices: &Choices) -> Option<Reading> {
    let filtered = choices.filters.iter().map(|filter| &filter.column);
    let wanted = choices.columns.iter().chain(&choices.weight_column).chain(filtered);
    let mut room = MAX_ROWS;
    let mut blocks = Vec::new();
    for part in parts::parts(table, &Vec::from_iter(wanted)) {
        let reading = rows::read(&part, choices, room);
        room = room.checked_sub(reading.people.len())?;
        blocks.push(Block { reading, is_list: part.is_list, is_table_of_names: has_names(&part) });
    }
    let own = with_own_people(&blocks);
    let mut whole = Reading { blocks: own.len(), ..Reading::default() };
    let chosen = match (choices.blocks, &own[..]) {
        (_, []) => Vec::from_iter(0..blocks.len()),
        (Some(Blocks::All), _) | (None, [_]) => own,
        (Some(Blocks::Only(number)), _) if (1..=own.len()).contains(&number) => {
            vec![own[number - 1]]
        }
        (wanted, _) => {
            whole.doubts.push(Doubt::Block(wanted));
            vec![own[0]]
        }
    };
    for (place, Block { reading, .. }) in blocks.iter_mut().enumerate() {
        if chosen.binary_search(&place).is_ok() {
            reading.people.iter_mut().for_each(|person| person.table += whole.tables.len());
            whole.tables.append(&mut reading.tables);
            reading.doubts.retain(|doubt| !whole.doubts.contains(doubt));
            whole.doubts.append(&mut reading.doubts);
            whole.doubts.truncate(SAMPLE_ROWS);
        } else {
            for person in reading.people.iter_mut().filter(|person| person.is_candidate()) {
                (person.table, person.status) = (Person::ADDED, Status::Out(Reason::Aside));
            }
        }
        if whole.people.is_empty() {
            std::mem::swap(&mut whole.people, &mut reading.people);
        }
        whole.people.append(&mut reading.people);
    }
    let top = chosen.first().map(|&first| blocks.swap_remove(first).reading).unwrap_or_default();
    let Reading { headings, has_heading, first_row, columns, .. } = top;
    Some(Reading { headings, has_heading, first_row, columns, ..whole })
}

fn has_names(part: &Part) -> bool {
    let is_of_names = |column: &Column| match headings::says(column.heading) {
        Some(HeadingKind::Person) => column.cells.iter().any(|cell| cells::looks_like_a_name(cell)),
        _ => headings::surely_says_name(column.heading),
    };
    !part.is_list && part.columns.iter().any(is_of_names)
}

/// The places of the blocks that have someone whom no earlier one has, if there are several blocks.
fn with_own_people(blocks: &[Block]) -> Vec<usize> {
    let first_table = blocks.iter().position(|block| block.is_table_of_names);
    // Before the people come titles and summaries, which look like short lists themselves.
    let first_list = || blocks.iter().position(|block| block.reading.candidates().nth(1).is_some());
    let mut seen = HashSet::default();
    let has_own = |&place: &usize| {
        let are_notes = first_table.is_some() && blocks[place].is_list;
        let texts = blocks[place].reading.candidates().map(|person| &*person.text);
        let names = texts.filter(|text| !are_notes || cells::is_short_name(text));
        blocks.len() > 1 && names.filter(|&name| seen.insert(name)).count() > 0
    };
    (first_table.or_else(first_list).unwrap_or(0)..blocks.len()).filter(has_own).collect()
}
