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
}

fn guess(table: &RosterTable, part: &Part) -> (Pick, Option<Question>) {
    let (sample, headings) = (part.sample(table), headings(table, part));
    let column = |(place, heading): (usize, _)| {
        let cells =
            sample.iter().filter_map(|row| row.get(place).copied()).filter(|cell| !cell.is_empty());
        Column {
            place,
            heading,
            says: part.heading.and_then(|_| headings::says(heading)),
            cells: cells.collect(),
        }
    };
    let columns: Vec<Column> = headings
        .iter()
        .map(String::as_str)
        .enumerate()
        .map(column)
        .filter(|column| !column.cells.is_empty())
        .collect();
    let named: Vec<&Column> = columns.iter().filter(|column| column.has_names()).collect();
    let sure = |pick: Pick| (pick, None);
    let only = |column: &Column| Pick::Joined(vec![column.place]);
    let numbered = |column: &&Column| column.cells.iter().any(|cell| is_numbered(cell));
    let is_grid = |row: &Vec<&str>| row.iter().filter(|cell| is_numbered(cell)).count() > 1;
    let saying = |says: HeadingKind| {
        named.iter().copied().filter(|column| column.says == Some(says)).collect::<Vec<_>>()
    };
    let (full, first, last) =
        (saying(HeadingKind::Name), saying(HeadingKind::FirstName), saying(HeadingKind::LastName));
    let blanks = |column: &Column| {
        table.rows(part.body()).filter(|row| row.cell(column.place).is_empty()).count()
    };

    let candidates = match (full.as_slice(), first.as_slice(), last.as_slice()) {
        _ if part.is_list && part.heading.is_some() => {
            return sure(Pick::Joined(vec![
                headings.iter().position(|cell| !cell.is_empty()).unwrap_or(0),
            ]));
        }
        _ if columns.len() <= 1 => return sure(columns.first().map_or(Pick::WholeLine, only)),
        ([], [], _)
            if columns.iter().filter(numbered).count() > 1 && sample.iter().any(is_grid) =>
        {
            return sure(Pick::Numbered);
        }
        // Beside 성, 이름 is the first name.
        ([name], [], [last]) if name.heading.contains("이름") => {
            return sure(Pick::FirstAndLast(name.place, last.place));
        }
        ([name], [first], [last]) if blanks(first) < blanks(name) => {
            return sure(Pick::FirstAndLast(first.place, last.place));
        }
        ([], [first], [last]) => return sure(Pick::FirstAndLast(first.place, last.place)),
        ([name, others @ ..], ..) if others.iter().all(|other| other.cells == name.cells) => {
            return sure(only(name));
        }
        ([name, others @ ..], ..)
            if others
                .iter()
                .all(|other| other.heading == name.heading && other.place > name.place + 1) =>
        {
            return sure(Pick::SideBySide(full.iter().map(|column| column.place).collect()));
        }
        ([], ..) => [first.clone(), saying(HeadingKind::Person), last.clone()]
            .into_iter()
            .find(|found| !found.is_empty()),
        _ => Some(full.clone()),
    };
    let candidates = candidates.unwrap_or_else(|| {
        let mut candidates = named.clone();
        candidates.sort_by_key(|column| (!column.varies(), column.says.is_none()));
        candidates
    });
    // The only words of a table that has lost its names would be its notes.
    let stands_for_names = |column: &Column| {
        column.varies()
            && !part.is_list
            && column.cells.len() * 3 > sample.len() * 2
            && !(part.heading.is_some() && headings::is_usual(column.heading))
    };
    match candidates.as_slice() {
        [column]
            if column.says.is_some_and(|says| says != HeadingKind::SomeName)
                || stands_for_names(column) =>
        {
            sure(only(column))
        }
        _ => ask(
            table,
            part,
            if candidates.is_empty() { columns.iter().collect() } else { candidates },
            named.len() == columns.len(),
        ),
    }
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
