//! Which cells of a table are the names.

use std::borrow::Cow;
use std::collections::HashSet;

use super::cells;
use super::findings::{Alternative, Question};
use super::headings::{self, HeadingKind};
use super::markers;
use super::parts::{self, Part, SAMPLE_COLUMNS};
use super::table::{RosterRow, RosterTable};
use crate::input::value;

/// What `--column` takes besides a heading or a number.
pub const EVERY_CELL: &str = "all";
pub const WHOLE_LINE: &str = "line";
/// A question shows this many people of each reading, and offers this many columns.
pub const PREVIEWED: usize = 3;
const OFFERED: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pick {
    /// One column, or several that make one name.
    Joined(Vec<usize>),
    /// First name and last name, which Korean puts the other way round.
    FirstAndLast(usize, usize),
    /// Tables side by side, read one after the other.
    SideBySide(Vec<usize>),
    /// Every cell that has a number before it, as on a sheet of photographs.
    Numbered,
    EveryCell,
    WholeLine,
}

impl Pick {
    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::Joined(columns) | Self::SideBySide(columns) => columns.clone(),
            Self::FirstAndLast(first, last) => vec![*first, *last],
            Self::Numbered | Self::EveryCell | Self::WholeLine => Vec::new(),
        }
    }

    /// The names in a row, each with the column that it stands in.
    pub fn names<'a>(&self, row: RosterRow<'a>) -> Vec<(usize, Cow<'a, str>)> {
        let cell = |(column, cell): (usize, &'a str)| (column, Cow::from(cell));
        match self {
            Self::Joined(columns) => {
                vec![(columns[0], join(columns.iter().map(|&column| row.cell(column))))]
            }
            Self::FirstAndLast(first, last) => {
                let mut parts = [row.cell(*first), row.cell(*last)];
                if parts.iter().all(|part| is_hangul(part)) {
                    parts.reverse();
                }
                vec![(*first.min(last), join(parts.into_iter()))]
            }
            Self::SideBySide(columns) => row
                .filled()
                .filter(|(column, _)| columns.binary_search(column).is_ok())
                .map(cell)
                .collect(),
            Self::Numbered => {
                row.filled().filter(|(_, cell)| is_numbered(cell)).map(cell).collect()
            }
            Self::EveryCell => row.filled().map(cell).collect(),
            Self::WholeLine => vec![(0, row.joined().into())],
        }
    }
}

fn is_hangul(text: &str) -> bool {
    text.chars().all(|character| ('가'..='힣').contains(&character))
}

fn join<'a>(parts: impl Iterator<Item = &'a str>) -> Cow<'a, str> {
    parts.filter(|part| !part.is_empty()).fold(Cow::from(""), |name, part| match &*name {
        "" => part.into(),
        _ if is_hangul(&name) && is_hangul(part) => format!("{name}{part}").into(),
        _ => format!("{name} {part}").into(),
    })
}

fn is_numbered(cell: &str) -> bool {
    markers::strip(cell, 0).is_some_and(|marked| marked.number.is_some())
}

/// The top cell of each column.
pub fn headings(table: &RosterTable, part: &Part) -> Vec<String> {
    let top = part.heading.or(part.body().next()).map(|row| table.row(row));
    let mut headings: Vec<String> =
        top.iter().flat_map(|row| row.cells().take(SAMPLE_COLUMNS)).map(String::from).collect();
    let width = part.sample(table).iter().map(Vec::len).max().unwrap_or(0);
    headings.resize(headings.len().max(width), String::new());
    headings
}

/// The column with this heading or this number.
pub fn find(table: &RosterTable, part: &Part, wanted: &str) -> Result<usize, Question> {
    let headed = |same: &dyn Fn(&str) -> bool| table.row(part.heading?).cells().position(same);
    let numbered = || {
        let column = value::number(wanted)?.checked_sub(1)?;
        table.rows(part.rows.clone()).any(|row| !row.cell(column).is_empty()).then_some(column)
    };
    let found = numbered()
        .or_else(|| headed(&|cell| cell == wanted))
        .or_else(|| headed(&|cell| parts::is_called(cell, wanted)));
    found.ok_or_else(|| Question::NoSuchColumn {
        wanted: wanted.to_owned(),
        headings: headings(table, part),
    })
}

/// The likeliest reading, and a question if another is about as likely.
pub fn pick(table: &RosterTable, part: &Part, wanted: &[String]) -> (Pick, Option<Question>) {
    if wanted.is_empty() {
        return guess(table, part);
    }
    match (wanted.iter().map(|wanted| find(table, part, wanted)).collect(), wanted) {
        (Ok(columns), _) => (Pick::Joined(columns), None),
        (Err(_), [word]) if word == EVERY_CELL => (Pick::EveryCell, None),
        (Err(_), [word]) if word == WHOLE_LINE => (Pick::WholeLine, None),
        (Err(question), _) => (guess(table, part).0, Some(question)),
    }
}

/// What the first rows show of one column.
struct Column<'a> {
    place: usize,
    heading: &'a str,
    says: Option<HeadingKind>,
    cells: Vec<&'a str>,
}

impl Column<'_> {
    fn has_names(&self) -> bool {
        let names = self.cells.iter().filter(|cell| cells::looks_like_a_name(cell)).count();
        names > 0 && names * 2 >= self.cells.len()
    }

    fn varies(&self) -> bool {
        self.cells.iter().collect::<HashSet<_>>().len() * 4 > self.cells.len() * 3
    }

    /// Whether it needs no question as the only candidate, in a sample of so many rows.
    fn is_surely_names(&self, part: &Part, rows: usize) -> bool {
        if self.says.is_some_and(|says| says != HeadingKind::SomeName) {
            return true;
        }
        // The only words of a table that has lost its names would be its notes.
        self.varies()
            && !part.is_list
            && self.cells.len() * 3 > rows * 2
            && !(part.heading.is_some() && headings::is_usual(self.heading))
    }

    fn alone(&self) -> Pick {
        Pick::Joined(vec![self.place])
    }
}

/// The columns of which the sample has any cell.
fn filled_columns<'a>(
    part: &Part,
    headings: &'a [String],
    sample: &[Vec<&'a str>],
) -> Vec<Column<'a>> {
    let mut columns = Vec::new();
    for (place, heading) in headings.iter().enumerate() {
        let cells = sample.iter().filter_map(|row| row.get(place).copied());
        let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
        if !cells.is_empty() {
            let says = part.heading.and_then(|_| headings::says(heading));
            columns.push(Column { place, heading, says, cells });
        }
    }
    columns
}

fn guess(table: &RosterTable, part: &Part) -> (Pick, Option<Question>) {
    let sample = part.sample(table);
    let headings = headings(table, part);
    if part.is_list && part.heading.is_some() {
        let place = headings.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        return (Pick::Joined(vec![place]), None);
    }
    let mut columns = filled_columns(part, &headings, &sample);
    columns.retain(|column| !table.is_column_hidden(column.place));
    if columns.len() <= 1 {
        return (columns.first().map_or(Pick::WholeLine, Column::alone), None);
    }
    let named: Vec<&Column> = columns.iter().filter(|column| column.has_names()).collect();
    let has_name_heading = named
        .iter()
        .any(|column| matches!(column.says, Some(HeadingKind::Name | HeadingKind::FirstName)));
    if !has_name_heading && is_numbered_grid(&columns, &sample) {
        return (Pick::Numbered, None);
    }
    if let Some(pick) = pick_by_headings(table, part, &named) {
        return (pick, None);
    }
    let candidates = candidates(&named);
    match candidates.as_slice() {
        [column] if column.is_surely_names(part, sample.len()) => (column.alone(), None),
        [] => ask(table, part, columns.iter().collect(), false),
        _ => ask(table, part, candidates, named.len() == columns.len()),
    }
}

/// Whether numbered names stand side by side, as on a sheet of photographs.
fn is_numbered_grid(columns: &[Column], sample: &[Vec<&str>]) -> bool {
    let numbered =
        columns.iter().filter(|column| column.cells.iter().any(|cell| is_numbered(cell)));
    let has_several = |row: &Vec<&str>| row.iter().filter(|cell| is_numbered(cell)).count() > 1;
    numbered.count() > 1 && sample.iter().any(has_several)
}

fn headed<'a>(columns: &[&'a Column<'a>], kind: HeadingKind) -> Vec<&'a Column<'a>> {
    columns.iter().copied().filter(|column| column.says == Some(kind)).collect()
}

/// The reading that the headings of the `named` columns leave no doubt about.
fn pick_by_headings(table: &RosterTable, part: &Part, named: &[&Column]) -> Option<Pick> {
    let full = headed(named, HeadingKind::Name);
    let first = headed(named, HeadingKind::FirstName);
    let last = headed(named, HeadingKind::LastName);
    let blanks = |column: &Column| {
        table.rows(part.body()).filter(|row| row.cell(column.place).is_empty()).count()
    };
    let repeats_further_right = |name: &Column, other: &Column| {
        other.heading == name.heading && other.place > name.place + 1
    };
    match (full.as_slice(), first.as_slice(), last.as_slice()) {
        // Beside 성, 이름 is the first name.
        ([name], [], [last]) if name.heading.contains("이름") => {
            Some(Pick::FirstAndLast(name.place, last.place))
        }
        ([name], [first], [last]) if blanks(first) < blanks(name) => {
            Some(Pick::FirstAndLast(first.place, last.place))
        }
        ([], [first], [last]) => Some(Pick::FirstAndLast(first.place, last.place)),
        ([name, others @ ..], ..) if others.iter().all(|other| other.cells == name.cells) => {
            Some(name.alone())
        }
        ([name, others @ ..], ..)
            if others.iter().all(|other| repeats_further_right(name, other)) =>
        {
            Some(Pick::SideBySide(full.iter().map(|column| column.place).collect()))
        }
        _ => None,
    }
}

/// The columns with the most telling kind of heading, or else all, with the likeliest first.
fn candidates<'a>(named: &[&'a Column<'a>]) -> Vec<&'a Column<'a>> {
    for kind in
        [HeadingKind::Name, HeadingKind::FirstName, HeadingKind::Person, HeadingKind::LastName]
    {
        let found = headed(named, kind);
        if !found.is_empty() {
            return found;
        }
    }
    let mut all = named.to_vec();
    all.sort_by_key(|column| (!column.varies(), column.says.is_none()));
    all
}

fn ask(
    table: &RosterTable,
    part: &Part,
    candidates: Vec<&Column>,
    is_all_names: bool,
) -> (Pick, Option<Question>) {
    let alternative = |answer: String, pick: &Pick, skipped: usize| {
        let names = table
            .rows(part.body())
            .skip(skipped)
            .take(parts::SAMPLE_ROWS)
            .flat_map(|row| pick.names(row));
        let first = names
            .map(|(_, name)| name.into_owned())
            .filter(|name| !name.is_empty())
            .take(PREVIEWED);
        Alternative { answer, first: first.collect() }
    };
    let mut among = Vec::new();
    for column in candidates.iter().take(OFFERED) {
        let pick = Pick::Joined(vec![column.place]);
        among.push(alternative((column.place + 1).to_string(), &pick, 0));
        // Nothing tells whether the first row is a heading, so both readings are offered.
        let is_all_words =
            table.row(part.start).filled().all(|(_, cell)| cells::looks_like_a_name(cell));
        if part.heading.is_none() && !part.is_list && is_all_words && !column.heading.is_empty() {
            among.push(alternative(column.heading.to_owned(), &pick, 1));
        }
    }
    let may_be_a_list = part.heading.is_none() && is_all_names;
    if may_be_a_list {
        among.extend(
            [(EVERY_CELL, Pick::EveryCell), (WHOLE_LINE, Pick::WholeLine)]
                .map(|(word, pick)| alternative(word.into(), &pick, 0)),
        );
    }
    among.retain(|reading| !reading.first.is_empty());
    let is_ragged = table.rows(part.body()).any(|row| row.filled_count() != candidates.len());
    let likeliest = if may_be_a_list && is_ragged {
        Pick::EveryCell
    } else {
        Pick::Joined(vec![candidates[0].place])
    };
    (likeliest, Some(Question::Column(among)))
}
