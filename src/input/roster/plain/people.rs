//! Which rows of a part are people.

use super::columns::{self, Pick};
use super::findings::{Fault, Question, Reason};
use super::markers;
use super::parts::{Part, SAMPLE_COLUMNS};
use crate::game::ladder::Weight;
use crate::input::roster::cells::{self, Kind};
use crate::input::roster::choices::Choices;
use crate::input::roster::headings;
use crate::input::roster::shown::table::{RosterRow, RosterTable};
use crate::input::value;

/// A row or a cell, before its name is checked and compared with the others.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub row: usize,
    pub text: String,
    pub weight: Weight,
    pub verdict: Verdict,
    /// The column that it stands in, and the number that stood before it.
    pub column: usize,
    pub marker: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Person,
    Doubtful,
    Out(Reason),
    Wrong(Fault),
}

/// The columns that tell people apart.
#[derive(Debug, Clone, Default)]
pub struct Identifiers {
    pub address: Option<usize>,
    pub numbers: Vec<usize>,
}

pub struct Listing {
    pub part: Part,
    pub pick: Pick,
    pub identifiers: Identifiers,
    pub candidates: Vec<Candidate>,
    pub questions: Vec<Question>,
    pub had_markers: bool,
}

impl Candidate {
    pub fn is_in(&self) -> bool {
        !matches!(self.verdict, Verdict::Out(_))
    }

    pub fn mark_as_overflow(&mut self) {
        // Without its text, it cannot be merged with a namesake or left out by name.
        self.text = String::new();
        self.verdict = Verdict::Wrong(Fault::Overflow);
    }
}

impl Identifiers {
    fn of(table: &RosterTable, part: &Part, pick: &Pick) -> Self {
        let sample = part.sample(table);
        let names = pick.columns();
        let mut identifiers = Self::default();
        for (column, heading) in columns::headings(table, part)
            .iter()
            .enumerate()
            .filter(|(column, _)| !names.is_empty() && !names.contains(column))
        {
            let cells: Vec<&str> = sample
                .iter()
                .filter_map(|row| row.get(column).copied())
                .filter(|cell| !cell.is_empty())
                .collect();
            let are = |test: fn(&str) -> bool| {
                cells.iter().filter(|cell| test(cell)).count() * 2 > cells.len()
            };
            let varies = cells.iter().any(|cell| *cell != cells[0]);
            let is_numbering = names.iter().any(|&name| column < name)
                && are(|cell| value::number(cell).is_some());
            if are(cells::is_address) {
                identifiers.address.get_or_insert(column);
            } else if varies
                && (is_numbering || (part.heading.is_some() && headings::is_identifier(heading)))
            {
                identifiers.numbers.push(column);
            }
        }
        identifiers
    }

    fn are_known(&self) -> bool {
        self.address.is_some() || !self.numbers.is_empty()
    }

    fn are_in(&self, row: RosterRow) -> bool {
        let is_given = |&column: &usize| {
            !row.cell(column).is_empty() && !cells::is_summary_label(row.cell(column))
        };
        self.address.iter().chain(&self.numbers).any(is_given)
    }
}

/// `room` is how many more candidates the file may have, which each takes memory.
pub fn list(table: &RosterTable, part: Part, choices: &Choices, room: usize) -> Listing {
    let (pick, question) = columns::pick(table, &part, &choices.columns);
    let identifiers = match choices.identifier {
        Some(column) => Identifiers { address: None, numbers: vec![column] },
        None => Identifiers::of(table, &part, &pick),
    };
    let questions = question.into_iter().collect();
    let mut listing =
        Listing { part, pick, identifiers, candidates: Vec::new(), questions, had_markers: false };
    listing.gather(table, choices.columns.is_empty(), room);
    listing.strip_markers();
    listing.judge(table);
    listing
        .filter_and_weigh(table, choices)
        .unwrap_or_else(|question| listing.questions.push(question));
    if let Some(first_too_many) = listing.candidates.get_mut(room) {
        first_too_many.mark_as_overflow();
    }
    listing
}

fn left_out(row: RosterRow, reason: Reason) -> Candidate {
    Candidate {
        row: row.index,
        text: row.joined(),
        weight: Weight::ONE,
        verdict: Verdict::Out(reason),
        column: 0,
        marker: None,
    }
}

impl Listing {
    pub fn people(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|candidate| candidate.is_in())
    }

    fn gather(&mut self, table: &RosterTable, is_guessed: bool, room: usize) {
        let Self { part, pick, identifiers, candidates, .. } = self;
        let above = |row: RosterRow| {
            left_out(
                row,
                if part.heading == Some(row.index) { Reason::Heading } else { Reason::Title },
            )
        };
        candidates.extend(table.rows(part.rows.start..part.start).map(above));
        let heading = part.heading.map(|heading| table.row(heading));
        let heading_names = heading.map(|heading| pick.names(heading));
        for block in table.blocks(part.body()) {
            // Below a blank row, a table goes on only in rows that look like its own.
            let goes_on = |row: RosterRow| {
                let has_name = pick.names(row).iter().any(|(_, name)| {
                    cells::looks_like_a_name(name) && !cells::is_title(name, usize::MAX)
                });
                has_name && (!identifiers.are_known() || row.filled_count() > 1)
            };
            let is_aside = block.start > part.start
                && !part.is_list
                && !pick.columns().is_empty()
                && !table.rows(block.clone()).any(goes_on);
            for row in table.rows(block) {
                if candidates.len() > room {
                    return;
                }
                let names = pick.names(row);
                let repeats_heading = heading_names.as_ref() == Some(&names)
                    && (!part.is_list
                        || headings::says(&names[0].1).is_some_and(headings::HeadingKind::is_sure));
                let overflows = is_guessed
                    && table.is_split
                    && heading.is_some_and(|heading| {
                        row.width > heading.width && row.cells().count() > heading.width
                    });
                let verdict =
                    if overflows { Verdict::Wrong(Fault::ExtraCells) } else { Verdict::Person };
                if is_aside {
                    candidates.push(left_out(row, Reason::Aside));
                } else if names.iter().all(|(_, name)| name.is_empty()) {
                    candidates.push(left_out(
                        row,
                        if *pick == Pick::Numbered { Reason::Title } else { Reason::NoName },
                    ));
                } else if repeats_heading {
                    candidates.push(left_out(row, Reason::Heading));
                } else {
                    candidates.extend(names.into_iter().take(room + 1 - candidates.len()).map(
                        |(column, name)| Candidate {
                            row: row.index,
                            text: name.into_owned(),
                            weight: Weight::ONE,
                            verdict: verdict.clone(),
                            column,
                            marker: None,
                        },
                    ));
                }
            }
        }
        if matches!(pick, Pick::SideBySide(_)) {
            candidates.sort_by_key(|candidate| (candidate.is_in(), candidate.column));
        }
    }

    /// Drops the markers if most entries have one. What stands above the first is then a title.
    fn strip_markers(&mut self) {
        let marked = self
            .people()
            .zip(1..)
            .filter(|(person, place)| markers::strip(&person.text, *place).is_some())
            .count();
        if marked < 2 || marked * 2 <= self.people().count() {
            return;
        }
        let people = self.candidates.iter_mut().filter(|candidate| candidate.is_in());
        for (person, place) in people.zip(1..) {
            match markers::strip(&person.text, place)
                .map(|marked| (marked.number, marked.name.to_owned()))
            {
                Some((marker, name)) => {
                    person.marker = marker;
                    person.text = name;
                    self.had_markers = true;
                }
                None if !self.had_markers && self.part.is_list => {
                    person.verdict = Verdict::Out(Reason::Title)
                }
                None => person.verdict = Verdict::Doubtful,
            }
        }
    }

    /// A row is no person by its shape and by a label's word. One sign alone leaves a doubt.
    fn judge(&mut self, table: &RosterTable) {
        let Self { part, identifiers, candidates, .. } = self;
        let mut people: Vec<&mut Candidate> =
            candidates.iter_mut().filter(|candidate| candidate.is_in()).collect();
        for person in people
            .iter_mut()
            .filter(|person| crate::input::roster::shown::workbook::is_uncomputed(&person.text))
        {
            person.verdict = Verdict::Doubtful;
        }
        let mut signs: Vec<(bool, bool)> = Vec::with_capacity(people.len());
        for person in &people {
            let row = table.row(person.row);
            let first = row.filled().next().map_or("", |(_, cell)| cell);
            let is_label = cells::is_summary_label(&person.text)
                || (first != person.text && cells::is_summary_label(first));
            signs.push((
                is_label,
                (identifiers.are_known() && !identifiers.are_in(row))
                    || person.verdict == Verdict::Doubtful,
            ));
        }
        let is_odd = |&(is_label, lacks_identifier): &(bool, bool)| is_label || lacks_identifier;
        let middle = signs.iter().position(|signs| !is_odd(signs)).unwrap_or(0)
            ..signs.iter().rposition(|signs| !is_odd(signs)).map_or(signs.len(), |last| last + 1);
        let spaced = || people.iter().filter(|person| person.text.contains(' '));
        let is_on_top =
            |person: &Candidate| person.row == people[0].row || table.starts_block(person.row);
        let only_tops_are_spaced = part.heading.is_none()
            && part.is_list
            && spaced().count() * 2 < people.len()
            && spaced().all(|person| is_on_top(person));
        let addresses = people.iter().filter(|person| cells::is_address(&person.text)).count();
        let are_words = people
            .iter()
            .take(20)
            .filter(|person| cells::kind(&person.text) == Kind::Words)
            .count()
            * 2
            > people.len().min(20);
        let is_bare = |person: &Candidate| table.row(person.row).filled().nth(1).is_none();
        let is_like_a_sum = |person: &Candidate| {
            let mut cells = table.row(person.row).filled().take(SAMPLE_COLUMNS);
            is_bare(person) || cells.any(|(_, cell)| cells::kind(cell) == Kind::Figure)
        };
        let count = people.len();

        let most_have_more = people.iter().filter(|person| is_bare(person)).count() * 2 < count;
        for (place, (person, (is_label, lacks_identifier))) in
            people.iter_mut().zip(signs).enumerate()
        {
            let is_at_an_end = !middle.contains(&place);
            // Where nobody has an identifier, a table's ends still differ from its middle.
            let counts = person.text.contains(|character: char| character.is_ascii_digit());
            let has_the_shape = lacks_identifier
                || (is_at_an_end
                    && !identifiers.are_known()
                    && (counts || (!part.is_list && is_like_a_sum(person))));
            let may_be_a_title = only_tops_are_spaced && person.text.contains(' ');
            let may_be_two = place + 1 == count
                && table.row(0).line == table.row(person.row).line
                && [" and ", " & "].iter().any(|word| person.text.contains(word));
            let is_stray_address = addresses * 3 < count * 2 && cells::is_address(&person.text);
            if is_label && has_the_shape {
                person.verdict = Verdict::Out(Reason::Summary);
            } else if person.verdict == Verdict::Person
                && (is_label
                    || (lacks_identifier && is_at_an_end)
                    || may_be_a_title
                    || may_be_two
                    || is_stray_address
                    || (most_have_more && is_bare(person))
                    || (are_words && cells::kind(&person.text) == Kind::Figure))
            {
                person.verdict = Verdict::Doubtful;
            }
        }
    }

    fn filter_and_weigh(&mut self, table: &RosterTable, choices: &Choices) -> Result<(), Question> {
        let find = |wanted: &str| columns::find(table, &self.part, wanted);
        let located = |filters: &[(String, String)]| -> Result<Vec<(usize, String)>, Question> {
            filters
                .iter()
                .map(|(column, value)| Ok((find(column)?, value.to_lowercase())))
                .collect()
        };
        let filters = located(&choices.filters)?;
        let exclusions = located(&choices.exclusions)?;
        let weights = choices.weight_column.as_deref().map(find).transpose()?;
        for person in self.candidates.iter_mut().filter(|candidate| candidate.is_in()) {
            let row = table.row(person.row);
            let has =
                |(column, value): &(usize, String)| row.cell(*column).to_lowercase() == *value;
            let passes =
                |column: usize| filters.iter().any(|filter| filter.0 == column && has(filter));
            if exclusions.iter().any(has) || !filters.iter().all(|&(column, _)| passes(column)) {
                person.verdict = Verdict::Out(Reason::Filtered);
            } else if let Some(cell) =
                weights.map(|column| row.cell(column)).filter(|cell| !cell.is_empty())
            {
                match value::weight(cell) {
                    Ok(weight) => person.weight = weight,
                    Err(error) => person.verdict = Verdict::Wrong(Fault::Value(error.into())),
                }
            }
        }
        Ok(())
    }
}
