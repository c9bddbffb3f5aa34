//! Reads the people from a document, given the choices so far.

use foldhash::HashSet;

use super::choices::{Blocks, Choices};
use super::findings::{Doubt, Fault, Person, Reason, Status};
use super::notices::Notice;
use super::parts::{self, SAMPLE_ROWS};
use super::profiles::Headings;
use super::rows::{Listing, spelling};
use super::twins::{self, Identifiers};
use crate::game::ladder::Weight;
use crate::game::names::{Directory, Name, NameError, Names};
use crate::game::profiles::Profiles;
use crate::input::roster::shown::{Document, MAX_ROWS, RosterTable, filled_cells};
use crate::input::roster::{cells, headings};
use crate::input::value;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    pub sheet: usize,
    /// The top cell of each column, and whether those are headings.
    pub headings: Vec<String>,
    pub has_heading: bool,
    /// Where in the table their list begins.
    pub first_row: usize,
    /// The columns that the names were taken from.
    pub columns: Vec<usize>,
    /// How many blocks have people of their own.
    pub blocks: usize,
    pub people: Vec<Person>,
    /// Those about the whole sheet. An odd row or a twin is told by its person's status.
    pub doubts: Vec<Doubt>,
    /// What stands beside the names in each of the tables that they came from.
    tables: Vec<(Headings, Identifiers)>,
    /// The notices that [`Self::people`] does not hold already.
    remarks: Vec<Notice>,
}

impl Reading {
    pub fn new(document: &Document, choices: &Choices) -> Self {
        let chosen = choices.sheet.as_deref().and_then(|wanted| document.find_sheet(wanted));
        let sheet = chosen.or(document.filled_sheets().next()).unwrap_or(0);
        let mut reading = Self { sheet, ..Self::of_table(document.table(sheet), choices) };
        if chosen.is_none()
            && (choices.sheet.is_some() || document.filled_sheets().nth(1).is_some())
        {
            reading.doubts.insert(0, Doubt::Sheet(choices.sheet.clone()));
        }
        let hidden = document.hidden_rows(sheet);
        reading
            .remarks
            .extend(document.guessed_encoding.map(|guess| Notice::GuessedEncoding(guess.name())));
        reading.remarks.extend((hidden > 0).then_some(Notice::HiddenRows(hidden)));
        for (column, value) in choices.exclusions.iter().filter(|(_, value)| !value.is_empty()) {
            let values = reading.values_in(document, column);
            if !values.iter().any(|cell| cell.to_lowercase() == value.to_lowercase()) {
                reading.remarks.push(Notice::UnusedExclusion(value.clone()));
            }
        }
        reading
    }

    pub(in crate::input::roster) fn of_table(table: &RosterTable, choices: &Choices) -> Self {
        let mut reading = Self::default();
        if choices.cells.is_empty() {
            reading.take_parts(table, choices);
        } else {
            reading.take_cells(table, choices);
        }
        if reading.people.len() > MAX_ROWS {
            return Self { doubts: vec![Doubt::TooMany], ..Self::default() };
        }
        let identifiers = Vec::from_iter(reading.tables.iter().map(|(_, identifiers)| identifiers));
        let numbered = twins::settle(&mut reading.people, table, &identifiers, choices);
        let rows = Vec::from_iter(numbered.into_iter().map(|place| reading.people[place].quoted()));
        reading.remarks.extend((!rows.is_empty()).then_some(Notice::Numbered(rows)));
        reading.leave_out(&choices.without);
        for person in reading.people.iter_mut().filter(|person| person.status == Status::Unchecked)
        {
            person.status = Status::of(&person.text);
        }
        reading
    }

    /// Every filled cell of the ranges is a person. A cell that is in two of them counts once.
    fn take_cells(&mut self, table: &RosterTable, choices: &Choices) {
        let mut taken = HashSet::default();
        let ranges = choices.cells.iter();
        let cells = ranges
            .flat_map(|range| filled_cells(table).filter(|cell| range.contains(cell.address)));
        for cell in
            cells.filter(|cell| taken.insert((cell.row, cell.address.column))).take(MAX_ROWS + 1)
        {
            self.people.push(Person::new(
                table.row(cell.row),
                spelling(cell.text.into()),
                Status::Unchecked,
            ));
        }
        self.headings = table
            .rows(0..1)
            .flat_map(|row| row.cells().take(parts::SAMPLE_COLUMNS))
            .map(String::from)
            .collect();
        self.tables.push(Default::default());
    }

    fn take_parts(&mut self, table: &RosterTable, choices: &Choices) {
        let wanted =
            choices.columns.iter().chain(&choices.weight_column).chain(choices.filtered_columns());
        let mut room = Some(MAX_ROWS);
        let list = |part| {
            let listing = Listing::new(table, part, choices, room?);
            room = room?.checked_sub(listing.people.len());
            Some(listing)
        };
        let listings = Vec::from_iter(
            parts::parts(table, &Vec::from_iter(wanted.cloned())).into_iter().map_while(list),
        );
        let chosen = self.choose_blocks(table, &listings, choices.blocks);
        for (place, mut listing) in listings.into_iter().enumerate() {
            let is_chosen = chosen.binary_search(&place).is_ok();
            if place == chosen[0] {
                self.headings = listing.part.headings(table);
                self.first_row = listing.part.rows.start;
                self.columns = listing.pick.columns();
                self.has_heading = listing.part.heading.is_some();
            }
            let first_table = self.tables.len();
            if is_chosen {
                let identifiers = Identifiers::of(table, &listing, choices);
                self.tables.extend(
                    Headings::of(table, &listing).into_iter().map(|own| (own, identifiers.clone())),
                );
                listing.doubts.retain(|doubt| !self.doubts.contains(doubt));
                self.doubts.extend(
                    listing.doubts.drain(..).take(SAMPLE_ROWS.saturating_sub(self.doubts.len())),
                );
            }
            for person in &mut listing.people {
                person.table = if is_chosen { first_table + person.table } else { Person::ADDED };
                if !is_chosen && person.is_candidate() {
                    person.status = Status::Out(Reason::Aside);
                }
            }
            if self.people.is_empty() {
                self.people = listing.people;
            } else {
                self.people.append(&mut listing.people);
            }
        }
    }

    /// The parts that count. It is a doubt if several have people of their own.
    fn choose_blocks(
        &mut self,
        table: &RosterTable,
        listings: &[Listing],
        wanted: Option<Blocks>,
    ) -> Vec<usize> {
        let is_table_of_names = |listing: &Listing| {
            let heading = listing.part.heading.filter(|_| !listing.part.is_list);
            heading.is_some_and(|row| {
                table.row(row).filled().take(parts::SAMPLE_COLUMNS).any(|(column, cell)| {
                    let is_over_names = listing.part.sample(table).iter().any(|row| {
                        row.get(column).is_some_and(|cell| cells::looks_like_a_name(cell))
                    });
                    headings::says(cell).is_some_and(|says| {
                        says.is_sure() || (says == headings::HeadingKind::Person && is_over_names)
                    })
                })
            })
        };
        let first_table = listings.iter().position(is_table_of_names);
        // Before the people come titles and summaries, which look like short lists themselves.
        let first = first_table
            .or(listings.iter().position(|listing| listing.candidates().nth(1).is_some()));
        let mut seen = HashSet::default();
        let mut own = Vec::new();
        for (place, listing) in
            listings.iter().enumerate().skip(first.unwrap_or(0)).filter(|_| listings.len() > 1)
        {
            let are_notes = first_table.is_some() && listing.part.is_list;
            let people = listing
                .candidates()
                .filter(|person| !are_notes || cells::is_short_name(&person.text));
            if people.filter(|person| seen.insert(person.text.as_str())).count() > 0 {
                own.push(place);
            }
        }
        self.blocks = own.len();
        match (wanted, &own[..]) {
            (_, []) => (0..listings.len()).collect(),
            (Some(Blocks::All), _) | (None, [_]) => own,
            (Some(Blocks::Only(number)), _) if (1..=own.len()).contains(&number) => {
                vec![own[number - 1]]
            }
            (wanted, _) => {
                self.doubts.push(Doubt::Block(wanted));
                vec![own[0]]
            }
        }
    }

    /// Before names are checked, so that a wrong row can be left out too.
    fn leave_out(&mut self, absent: &[String]) {
        if absent.is_empty() {
            return;
        }
        let directory = Directory::new(self.people.iter().map(|person| person.text.as_str()));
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

    pub fn present(&self) -> impl Iterator<Item = &Name> {
        self.people.iter().filter_map(Person::name)
    }

    pub fn names(&self) -> Result<Names, NameError> {
        Names::new(self.present().cloned().collect())
    }

    /// These people, by these names, with every other column of their rows.
    pub fn profiles(
        &self,
        document: &Document,
        people: &[(&Person, Name)],
    ) -> Result<Profiles, NameError> {
        let tables = Vec::from_iter(self.tables.iter().map(|(headings, _)| headings));
        super::profiles::of(document.table(self.sheet), &tables, people)
    }

    /// Those who are in the draw.
    pub fn present_profiles(&self, document: &Document) -> Result<Profiles, NameError> {
        let people = self.people.iter().filter_map(|person| Some((person, person.name()?.clone())));
        self.profiles(document, &people.collect::<Vec<_>>())
    }

    /// Whether this column of the sheet numbers the people, or is called an ID.
    pub fn may_identify(&self, column: usize) -> bool {
        self.tables.iter().any(|(headings, _)| headings.may_identify(column))
    }

    /// The different values that the people, filtered or not, have in a column.
    pub fn values_in<'a>(&self, document: &'a Document, column: &str) -> Vec<&'a str> {
        let headed = self.headings.iter().position(|heading| parts::is_called(heading, column));
        let Some(column) = headed.or_else(|| value::number(column)?.checked_sub(1)) else {
            return Vec::new();
        };
        let is_person = |person: &&Person| {
            person.line > 0
                && (person.is_candidate() || person.status == Status::Out(Reason::Filtered))
        };
        let table = document.table(self.sheet);
        let cells =
            self.people.iter().filter(is_person).map(|person| table.row(person.row).cell(column));
        let mut seen = HashSet::default();
        cells.filter(|cell| !cell.is_empty() && seen.insert(*cell)).collect()
    }

    /// The weights of those who have more than one ticket.
    pub fn weights(&self) -> Vec<(Name, Weight)> {
        let weighted = self.people.iter().filter(|person| person.weight != Weight::ONE);
        weighted.filter_map(|person| Some((person.name()?.clone(), person.weight))).collect()
    }

    pub fn faults(&self) -> impl Iterator<Item = (&Person, &Fault)> {
        self.people.iter().filter_map(|person| match &person.status {
            Status::Wrong(fault) => Some((person, fault)),
            _ => None,
        })
    }

    pub fn lacks_column(&self) -> bool {
        self.doubts.iter().any(|doubt| matches!(doubt, Doubt::Column | Doubt::NoSuchColumn { .. }))
    }

    /// Whether nothing has to be answered or mended.
    pub fn is_settled(&self) -> bool {
        let is_sure = |person: &Person| matches!(person.status, Status::In(_) | Status::Out(_));
        self.doubts.is_empty() && self.people.iter().all(is_sure)
    }

    pub fn notices(&self) -> Vec<Notice> {
        let left_out = |is_told: fn(Reason) -> bool| {
            let rows = self
                .people
                .iter()
                .filter(|person| matches!(person.status, Status::Out(reason) if is_told(reason)));
            Some(Vec::from_iter(rows.map(Person::quoted))).filter(|rows| !rows.is_empty())
        };
        let skipped = left_out(|reason| {
            matches!(reason, Reason::Summary | Reason::NoName | Reason::Aside | Reason::Odd)
        });
        let merged = left_out(|reason| matches!(reason, Reason::Repeat(_)));
        self.remarks
            .iter()
            .cloned()
            .chain(skipped.map(Notice::Skipped))
            .chain(merged.map(Notice::Merged))
            .collect()
    }
}
