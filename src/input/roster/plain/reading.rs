//! Who stands in a sheet, and what is still in doubt.

use foldhash::HashSet;

use super::beside::Beside;
use super::findings::{Doubt, Fault, Notice, Person, Reason, Status};
use super::part::is_called;
use crate::game::ladder::Weight;
use crate::game::names::{Name, NameError, Names};
use crate::input::roster::shown::Document;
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
    pub(super) tables: Vec<Vec<Beside>>,
    /// The notices that [`Self::people`] does not hold already.
    pub(super) remarks: Vec<Notice>,
}

impl Reading {
    pub fn candidates(&self) -> impl Iterator<Item = &Person> + Clone {
        self.people.iter().filter(|person| person.is_candidate())
    }

    pub fn present(&self) -> impl Iterator<Item = &Name> {
        self.people.iter().filter_map(Person::name)
    }

    /// Whether anyone is numbered as a namesake, even if they are absent.
    pub fn has_namesakes(&self) -> bool {
        let absent =
            self.people.iter().filter(|person| person.status == Status::Out(Reason::Absent));
        self.present().any(Name::is_numbered)
            || absent.flat_map(|person| Name::restore(&person.text)).any(|name| name.is_numbered())
    }

    pub fn names(&self) -> Result<Names, NameError> {
        Names::new(self.present().cloned().collect())
    }

    /// Whether this column of the sheet numbers the people, or is called an ID. A phone number
    /// tells people apart too, but is nothing for a class to see.
    pub fn may_identify(&self, column: usize) -> bool {
        let mut found = self.tables.iter().flatten().filter(|own| own.place == column);
        found.any(Beside::is_a_numbering)
    }

    /// The different values that the people, filtered or not, have in a column.
    pub fn values_in<'a>(&self, document: &'a Document, column: &str) -> Vec<&'a str> {
        let headed = self.headings.iter().position(|heading| is_called(heading, column));
        let column = headed.or_else(|| value::place(column)).unwrap_or(usize::MAX);
        let is_person = |person: &&Person| {
            person.line > 0
                && (person.is_candidate() || person.status == Status::Out(Reason::Filtered))
        };
        let cell = |person: &Person| document.sheets[self.sheet].row(person.row).cell(column);
        let cells = self.people.iter().filter(is_person).map(cell);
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

    /// Whether it has no open question and no fault.
    pub fn is_settled(&self) -> bool {
        let is_sure = |person: &Person| matches!(person.status, Status::In(_) | Status::Out(_));
        self.doubts.is_empty() && self.people.iter().all(is_sure)
    }

    /// The rows with such a status, each with its line, if there are any.
    pub fn rows_with(&self, is_meant: fn(&Status) -> bool) -> Option<Vec<(usize, String)>> {
        let rows = self.people.iter().filter(|person| is_meant(&person.status)).map(Person::quoted);
        Some(Vec::from_iter(rows)).filter(|rows| !rows.is_empty())
    }

    pub fn notices(&self) -> Vec<Notice> {
        use Reason::{Aside, NoName, Odd, Repeat, Summary};
        let skipped =
            self.rows_with(|row| matches!(row, Status::Out(Summary | NoName | Aside | Odd)));
        let merged = self.rows_with(|row| matches!(row, Status::Out(Repeat(_))));
        let left_out = skipped.map(Notice::Skipped).into_iter().chain(merged.map(Notice::Merged));
        self.remarks.iter().cloned().chain(left_out).collect()
    }
}
