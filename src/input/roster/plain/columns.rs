//! Which cells of a table are the names.

use std::borrow::Cow;
use std::collections::HashSet;

use super::findings::{Alternative, Question};
use super::markers;
use super::parts::{self, Part, SAMPLE_COLUMNS};
use crate::input::roster::cells;
use crate::input::roster::headings::{self, HeadingKind};
use crate::input::roster::shown::markup;
use crate::input::roster::shown::table::{RosterRow, RosterTable};
use crate::input::value;

/// What `--column` takes besides a heading or a number.
pub const EVERY_CELL: &str = "all";
pub const WHOLE_LINE: &str = "line";
pub const AFTER_LABELS: &str = "unlabelled";
pub const LABELS: &str = "labels";
pub const EVERY_WORD: &str = "words";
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
    /// Every cell, without a label like `청팀 :`.
    AfterLabels,
    /// The same, where spaces part the names.
    EveryWord,
    /// What stands before the colon, as in `Ann: vegan`.
    Labels,
}

impl Pick {
    pub fn columns(&self) -> Vec<usize> {
        match self {
            Self::Joined(columns) | Self::SideBySide(columns) => columns.clone(),
            Self::FirstAndLast(first, last) => vec![*first, *last],
            Self::Numbered
            | Self::EveryCell
            | Self::WholeLine
            | Self::AfterLabels
            | Self::EveryWord
            | Self::Labels => Vec::new(),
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
            Self::Labels => {
                vec![cell((0, row.cell(0).split([':', '：']).next().unwrap_or_default().trim()))]
            }
            Self::AfterLabels => {
                row.filled().map(|(column, text)| cell((column, unlabelled(text)))).collect()
            }
            Self::EveryWord => {
                let words = |(column, text): (usize, &'a str)| {
                    unlabelled(text).split_whitespace().map(move |word| cell((column, word)))
                };
                row.filled().flat_map(words).collect()
            }
        }
    }
}

fn unlabelled(cell: &str) -> &str {
    markup::labelled(cell).map_or(cell, |(_, rest)| rest)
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
        (Err(_), [word]) if word == AFTER_LABELS => (Pick::AfterLabels, None),
        (Err(_), [word]) if word == EVERY_WORD => (Pick::EveryWord, None),
        (Err(_), [word]) if word == LABELS => (Pick::Labels, None),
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

    /// Whether it has one word for each person, as half of a name would.
    fn may_be_half(&self) -> bool {
        self.has_names()
            && self.cells.iter().filter(|cell| !cell.contains(' ')).count() * 2 > self.cells.len()
    }

    /// `Count me in`: only the first word has a capital.
    fn has_sentences(&self) -> bool {
        let is_sentence = |cell: &str| {
            cell.starts_with(char::is_uppercase)
                && cell
                    .rsplit_once(' ')
                    .is_some_and(|(_, last)| last.starts_with(char::is_lowercase))
        };
        self.cells.iter().filter(|cell| is_sentence(cell)).count() * 2 > self.cells.len()
    }

    /// Whether `other` may hold the rest of these names, or the ones that are missing here.
    fn is_in_doubt_beside(&self, other: &Self) -> bool {
        // `Vorname` may be half a name, and `username` or `teamname` is none.
        let key = headings::key(other.heading);
        let is_other_half = other.says.is_none()
            && key
                .strip_suffix("name")
                .is_some_and(|whose| whose != "user" && !headings::is_usual(whose))
            && self.place.abs_diff(other.place) == 1
            && self.may_be_half()
            && other.may_be_half();
        let is_fuller = other.says.is_none()
            && other.cells.len() * 3 > self.cells.len() * 4
            && other.varies()
            && self.cells.iter().any(|cell| other.cells.contains(cell));
        is_other_half || is_fuller
    }

    /// Whether it needs no question as the only candidate, in a sample of so many rows.
    fn is_surely_names(&self, part: &Part, rows: usize) -> bool {
        if self.says.is_some_and(|says| says != HeadingKind::SomeName) {
            return true;
        }
        // The only words of a table that has lost its names would be its notes.
        self.varies()
            && !self.has_sentences()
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
    let is_labelled = |row: &&Vec<&str>| markup::labelled(row[0]).is_some();
    if part.heading.is_none() && sample.iter().filter(is_labelled).count() * 2 > sample.len() {
        let picks = [
            (AFTER_LABELS, Pick::AfterLabels),
            (EVERY_WORD, Pick::EveryWord),
            (LABELS, Pick::Labels),
            (WHOLE_LINE, Pick::WholeLine),
        ];
        let among =
            picks.map(|(word, pick)| alternative(table, part, &[word.to_owned()], &pick, 0));
        return (Pick::AfterLabels, Some(Question::Column(among.into())));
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
        let chosen = named.iter().find(|column| column.alone() == pick);
        if let Some(&chosen) = chosen
            && let Some(&rival) = named.iter().find(|other| chosen.is_in_doubt_beside(other))
        {
            return ask(table, part, vec![chosen, rival], &columns, false);
        }
        return (pick, None);
    }
    let candidates = candidates(&named);
    match candidates.as_slice() {
        [column] if column.is_surely_names(part, sample.len()) => (column.alone(), None),
        [] => ask(table, part, columns.iter().collect(), &columns, false),
        _ => ask(table, part, candidates, &columns, named.len() == columns.len()),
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
    let holds_already = |name: &Column, last: &Column| {
        let holds = |row: RosterRow| {
            let last = row.cell(last.place);
            let name = row.cell(name.place);
            name.contains(' ')
                || (is_hangul(name) && name.chars().count() > 2 && name.starts_with(last))
        };
        table.rows(part.body()).take(parts::SAMPLE_ROWS).filter(|&row| holds(row)).count() * 2
            >= last.cells.len()
    };
    let repeats_further_right = |name: &Column, other: &Column| {
        other.heading == name.heading && other.place > name.place + 1
    };
    match (full.as_slice(), first.as_slice(), last.as_slice()) {
        // Beside a last name that it does not hold already, a name is the first name.
        ([name], [], [last]) if name.heading.contains("이름") || !holds_already(name, last) => {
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

/// The reading that these `--column` answers give, without the first `skipped` rows.
fn alternative(
    table: &RosterTable,
    part: &Part,
    answers: &[String],
    pick: &Pick,
    skipped: usize,
) -> Alternative {
    let rows = table.rows(part.body()).skip(skipped).take(parts::SAMPLE_ROWS);
    let names = rows.flat_map(|row| pick.names(row)).map(|(_, name)| name.into_owned());
    let first = names.filter(|name| !name.is_empty()).take(PREVIEWED).collect();
    Alternative { answer: answers[0].clone(), others: answers[1..].to_vec(), first }
}

/// Offers the `candidates`, the joins of neighbours among them, and then the other `columns`.
fn ask(
    table: &RosterTable,
    part: &Part,
    candidates: Vec<&Column>,
    columns: &[Column],
    is_all_names: bool,
) -> (Pick, Option<Question>) {
    let mut offers: Vec<Vec<&Column>> = candidates.iter().map(|&column| vec![column]).collect();
    let halves = columns.windows(2).filter(|pair| pair.iter().all(Column::may_be_half));
    for pair in halves.take(2) {
        offers.extend([vec![&pair[0], &pair[1]], vec![&pair[1], &pair[0]]]);
    }
    let is_left = |column: &&Column| candidates.iter().all(|other| other.place != column.place);
    offers.extend(columns.iter().filter(is_left).map(|column| vec![column]));

    // Where nothing tells whether the first row is a heading, both readings are offered.
    let may_have_heading = part.heading.is_none()
        && !part.is_list
        && table.row(part.start).filled().all(|(_, cell)| cells::looks_like_a_name(cell));
    let mut among = Vec::new();
    for offer in offers.iter().take(OFFERED) {
        let pick = Pick::Joined(offer.iter().map(|column| column.place).collect());
        let numbers: Vec<String> =
            offer.iter().map(|column| (column.place + 1).to_string()).collect();
        among.push(alternative(table, part, &numbers, &pick, 0));
        let headings: Vec<String> = offer.iter().map(|column| column.heading.to_owned()).collect();
        if may_have_heading && !headings.contains(&String::new()) {
            among.push(alternative(table, part, &headings, &pick, 1));
        }
    }
    let may_be_a_list = part.heading.is_none() && is_all_names;
    if may_be_a_list {
        for (word, pick) in [(EVERY_CELL, Pick::EveryCell), (WHOLE_LINE, Pick::WholeLine)] {
            among.push(alternative(table, part, &[word.to_owned()], &pick, 0));
        }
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
