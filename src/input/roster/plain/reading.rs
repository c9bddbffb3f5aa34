//! Reads the people from a document, given the choices so far. It always has a best guess.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::columns::{self, PREVIEWED};
use super::findings::{Alternative, Fault, Notice, Person, Question, Reason, Status};
use super::parts;
use super::parts::Part;
use super::people::{self, Listing, Verdict};
use super::profiles::Headings;
use super::twins::{Identity, Namesakes, Twin};
use crate::game::label;
use crate::game::ladder::Weight;
use crate::game::names::{Directory, Name, NameError, NameLimit, Names};
use crate::input::roster::choices::{Blocks, Choices};
use crate::input::roster::headings;
use crate::input::roster::shown::document::Document;
use crate::input::roster::shown::range;
use crate::input::roster::shown::table::{MAX_ROWS, RosterTable};
use crate::input::value;

/// A question offers this many blocks.
const OFFERED: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reading {
    pub sheet: usize,
    /// The top cell of each column, and whether those are headings.
    pub headings: Vec<String>,
    pub has_heading: bool,
    /// The columns that the names were taken from.
    pub columns: Vec<usize>,
    /// How many blocks have people of their own.
    pub blocks: usize,
    pub people: Vec<Person>,
    pub questions: Vec<Question>,
    /// What stands beside the names in each of the tables that they came from.
    pub(in crate::input::roster) tables: Vec<Headings>,
    /// The notices that [`Self::people`] does not hold already.
    remarks: Vec<Notice>,
}

/// A line break in a cell only wraps the name.
fn spelling(text: &str) -> Cow<'_, str> {
    if text.contains('\n') || text.contains('\r') {
        label::single_spaced(&text.replace(['\n', '\r'], " ")).into_owned().into()
    } else {
        label::single_spaced(text)
    }
}

/// A heading that says name needs no notice, so that the notices which matter stand out.
fn is_plain_heading(row: &str) -> bool {
    row.split(", ").any(|cell| headings::says(cell).is_some_and(headings::HeadingKind::is_sure))
}

impl Reading {
    pub fn new(document: &Document, choices: &Choices) -> Self {
        let mut reading = Self::default();
        reading.choose_sheet(document, choices);
        reading.remarks.extend(
            document.guessed_encoding.map(|encoding| Notice::GuessedEncoding(encoding.name())),
        );
        let hidden = document.hidden_rows(reading.sheet);
        reading.remarks.extend((hidden > 0).then_some(Notice::HiddenRows(hidden)));
        reading.read(document.table(reading.sheet), choices);
        for (column, value) in choices.exclusions.iter().filter(|(_, value)| !value.is_empty()) {
            let values = reading.values_in(document, column);
            if !values.iter().any(|cell| cell.to_lowercase() == value.to_lowercase()) {
                reading.remarks.push(Notice::UnusedExclusion(value.clone()));
            }
        }
        reading
    }

    fn choose_sheet(&mut self, document: &Document, choices: &Choices) {
        let chosen = choices.sheet.as_deref().and_then(|wanted| document.find_sheet(wanted));
        self.sheet = chosen.or(document.filled_sheets().next()).unwrap_or(0);
        if chosen.is_none()
            && (choices.sheet.is_some() || document.filled_sheets().nth(1).is_some())
        {
            let alternative = |sheet: usize| {
                let mut glance = Self::default();
                glance.read(document.table(sheet), &Choices::default());
                let first =
                    glance.present().take(PREVIEWED).map(|name| name.as_str().to_owned()).collect();
                Alternative {
                    answer: document.sheet_name(sheet).to_owned(),
                    others: Vec::new(),
                    first,
                }
            };
            let among = document.filled_sheets().map(alternative).collect();
            self.questions.push(Question::Sheet { wanted: choices.sheet.clone(), among });
        }
    }

    fn read(&mut self, table: &RosterTable, choices: &Choices) {
        if !choices.cells.is_empty() {
            self.name_everyone(table, &[range::list(table, &choices.cells)], choices);
            return self.leave_out(&choices.without);
        }
        let filtered = choices.filtered_columns();
        let wanted: Vec<String> =
            choices.columns.iter().chain(&choices.weight_column).chain(filtered).cloned().collect();
        let mut room = Some(MAX_ROWS);
        let list = |part: Part| {
            let listing = people::list(table, part, choices, room?);
            room = room?.checked_sub(listing.candidates.len());
            Some(listing)
        };
        let mut listings: Vec<Listing> =
            parts::parts(table, &wanted).into_iter().map_while(list).collect();
        let chosen = self.choose_blocks(table, &listings, choices.blocks);
        for (index, listing) in listings.iter_mut().enumerate() {
            if chosen.binary_search(&index).is_err() {
                let people = listing.candidates.iter_mut().filter(|candidate| candidate.is_in());
                for candidate in people {
                    candidate.verdict = Verdict::Out(Reason::Aside);
                }
                continue;
            }
            if self.questions.len() < OFFERED {
                self.questions.append(&mut listing.questions);
            }
            if index == chosen[0] {
                self.describe(table, listing);
            }
        }
        self.name_everyone(table, &listings, choices);
        self.leave_out(&choices.without);
    }

    fn describe(&mut self, table: &RosterTable, listing: &Listing) {
        self.headings = columns::headings(table, &listing.part);
        self.columns = listing.pick.columns();
        self.has_heading = listing.part.heading.is_some();
        let first = listing
            .people()
            .next()
            .filter(|_| !self.has_heading && !listing.part.is_list && !self.columns.is_empty());
        self.remarks.extend(first.map(|person| Notice::NoHeading(person.text.clone())));
        self.remarks.extend(listing.had_markers.then_some(Notice::DroppedMarkers));
    }

    /// The first block with a column of names, and a question if a later one has other people.
    fn choose_blocks(
        &mut self,
        table: &RosterTable,
        listings: &[Listing],
        wanted: Option<Blocks>,
    ) -> Vec<usize> {
        let is_table_of_names = |listing: &Listing| {
            let says_name = |heading: usize| {
                let is_over_names = |column: usize| {
                    table
                        .rows(listing.part.body())
                        .take(parts::SAMPLE_ROWS)
                        .any(|row| crate::input::roster::cells::looks_like_a_name(row.cell(column)))
                };
                let mut cells = table.row(heading).filled().take(parts::SAMPLE_COLUMNS);
                cells.any(|(column, cell)| {
                    headings::says(cell).is_some_and(|says| says != headings::HeadingKind::SomeName)
                        && is_over_names(column)
                })
            };
            !listing.part.is_list && listing.part.heading.is_some_and(says_name)
        };
        let has_a_table = listings.iter().any(is_table_of_names);
        let mut seen = HashSet::new();
        let mut own = Vec::new();
        for (index, listing) in listings.iter().enumerate().filter(|_| listings.len() > 1) {
            // Before the people come titles and summaries, which look like short lists themselves.
            let is_preamble = own.is_empty()
                && if has_a_table {
                    !is_table_of_names(listing)
                } else {
                    listing.people().nth(1).is_none()
                };
            let is_other_matter =
                has_a_table && !is_table_of_names(listing) && listing.part.is_list;
            if !is_preamble
                && !is_other_matter
                && listing.people().filter(|person| seen.insert(person.text.as_str())).count() > 0
            {
                own.push(index);
            }
        }
        if own.is_empty() {
            own = (0..listings.len()).collect();
            return own;
        }
        self.blocks = own.len();
        let wanted = match wanted {
            Some(Blocks::All) => return own,
            Some(Blocks::Only(number)) if (1..=own.len()).contains(&number) => {
                return vec![own[number - 1]];
            }
            Some(Blocks::Only(number)) => Some(number),
            None if own.len() == 1 => return own,
            None => None,
        };
        let alternative = |(&index, number): (&usize, usize)| {
            let first = listings[index].people().take(PREVIEWED).map(|person| person.text.clone());
            Alternative { answer: number.to_string(), others: Vec::new(), first: first.collect() }
        };
        self.questions.push(Question::Block {
            wanted,
            among: own.iter().zip(1..).take(OFFERED).map(alternative).collect(),
        });
        vec![own[0]]
    }

    fn name_everyone(&mut self, table: &RosterTable, listings: &[Listing], choices: &Choices) {
        let texts: Vec<Cow<str>> = listings
            .iter()
            .flat_map(|listing| &listing.candidates)
            .map(|candidate| spelling(&candidate.text))
            .collect();
        let candidates = || {
            listings
                .iter()
                .flat_map(|listing| {
                    listing.candidates.iter().map(move |candidate| (listing, candidate))
                })
                .zip(&texts)
        };
        let (mut taken, mut namesakes) =
            (HashSet::with_capacity(texts.len()), HashMap::<&str, Namesakes>::new());
        for ((_, candidate), text) in candidates() {
            if candidate.is_in() && !taken.insert(&**text) {
                namesakes.entry(text).or_default();
            }
        }
        let mut numbered = Vec::new();
        let mut tables = HashMap::new();
        self.people.reserve(texts.len());
        for ((listing, candidate), spelled) in candidates() {
            let row = table.row(candidate.row);
            let mut text = spelled.to_string();
            let mut verdict = candidate.verdict.clone();
            if let Some(earlier) = namesakes.get_mut(spelled.as_ref()).filter(|_| candidate.is_in())
            {
                match earlier.meet(
                    Identity::of(candidate, row, listing),
                    row.line,
                    choices.duplicates,
                ) {
                    Some(Twin::Same(line)) => verdict = Verdict::Out(Reason::Repeat(line)),
                    Some(Twin::Undecided(line)) => verdict = Verdict::Wrong(Fault::Twin(line)),
                    Some(Twin::Another) => {
                        text = earlier.next_name(&text, &taken);
                        numbered.push((row.line, text.clone()));
                    }
                    None => {}
                }
            }
            let status = match verdict {
                Verdict::Out(reason) => Status::Out(reason),
                Verdict::Wrong(fault) => Status::Wrong(fault),
                Verdict::Person => Self::check(&text, Status::In),
                Verdict::Doubtful => Self::check(&text, Status::Doubtful),
            };
            let place =
                *tables.entry((listing.part.rows.start, candidate.column)).or_insert_with(|| {
                    self.tables.push(Headings::of(table, listing, candidate.column));
                    self.tables.len() - 1
                });
            self.people.push(Person {
                table: place,
                line: row.line,
                row: row.index,
                text,
                weight: candidate.weight,
                status,
            });
        }
        self.remarks.extend((!numbered.is_empty()).then_some(Notice::Numbered(numbered)));
    }

    /// The status of someone who is called `text`.
    pub fn check(text: &str, status: fn(Name) -> Status) -> Status {
        Name::new(text, NameLimit::Long)
            .map_or_else(|error| Status::Wrong(Fault::Value(Box::new(error.into()))), status)
    }

    /// Before names are checked, so that a wrong row can be left out too.
    fn leave_out(&mut self, absent: &[String]) {
        if absent.is_empty() {
            return;
        }
        let directory = Directory::new(self.people.iter().map(|person| person.text.as_str()));
        let mut gone = HashSet::new();
        for name in absent {
            match directory.find(name) {
                Ok(place) => drop(gone.insert(self.people[place].text.clone())),
                Err(error) => self.questions.push(Question::Absentee(error)),
            }
        }
        let people = self.people.iter_mut().filter(|person| gone.contains(&person.text));
        for person in people {
            person.status = Status::Out(Reason::Absent);
        }
    }

    pub fn present(&self) -> impl Iterator<Item = &Name> {
        self.people.iter().filter_map(Person::name)
    }

    pub fn names(&self) -> Result<Names, NameError> {
        Names::new(self.present().cloned().collect())
    }

    /// The different values that the people, filtered or not, have in a column.
    pub fn values_in<'a>(&self, document: &'a Document, column: &str) -> Vec<&'a str> {
        let headed = self.headings.iter().position(|heading| parts::is_called(heading, column));
        let Some(column) = headed.or_else(|| value::number(column)?.checked_sub(1)) else {
            return Vec::new();
        };
        let is_person = |person: &&Person| {
            person.name().is_some() || person.status == Status::Out(Reason::Filtered)
        };
        let table = document.table(self.sheet);
        let cells =
            self.people.iter().filter(is_person).map(|person| table.row(person.row).cell(column));
        let mut seen = HashSet::new();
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

    /// Whether nothing has to be answered or mended.
    pub fn is_settled(&self) -> bool {
        self.questions.is_empty() && self.faults().next().is_none()
    }

    /// Whether someone should look before it is played.
    pub fn is_doubtful(&self) -> bool {
        !self.is_settled()
            || self.remarks.iter().any(|remark| matches!(remark, Notice::HiddenRows(_)))
            || self.people.iter().any(|person| matches!(person.status, Status::Doubtful(_)))
    }

    pub fn notices(&self) -> Vec<Notice> {
        let mut skipped = Vec::new();
        let mut doubtful = Vec::new();
        let mut merged = Vec::new();
        // Line 0 is a heading that dari has supplied.
        for person in self.people.iter().filter(|person| person.line > 0) {
            let list = match person.status {
                Status::Doubtful(_) => &mut doubtful,
                Status::Out(Reason::Repeat(_)) => &mut merged,
                Status::In(_)
                | Status::Wrong(_)
                | Status::Out(Reason::Filtered | Reason::Absent) => continue,
                Status::Out(Reason::Heading) if is_plain_heading(&person.text) => continue,
                Status::Out(_) => &mut skipped,
            };
            list.push((person.line, person.text.clone()));
        }
        let listed = [
            (skipped, Notice::Skipped as fn(_) -> Notice),
            (doubtful, Notice::Doubtful),
            (merged, Notice::Merged),
        ];
        let listed = listed
            .into_iter()
            .filter(|(rows, _)| !rows.is_empty())
            .map(|(rows, notice)| notice(rows));
        self.remarks.iter().cloned().chain(listed).collect()
    }
}
