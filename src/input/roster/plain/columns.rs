//! Whether it is plain which column has the names.

use std::collections::HashSet;

use super::findings::Doubt;
use super::parts::{Part, SAMPLE_ROWS};
use super::pick::{Pick, is_east_asian};
use crate::input::roster::cells;
use crate::input::roster::headings::{self, HeadingKind};
use crate::input::roster::shown::{RosterRow, RosterTable, labelled};

/// What the first rows show of one column.
struct Column<'a> {
    place: usize,
    /// Empty if the table has none.
    heading: &'a str,
    says: Option<HeadingKind>,
    /// The filled ones.
    cells: Vec<&'a str>,
}

/// The columns that were `wanted`, or the plain ones, or else a guess and the doubt about it.
pub fn pick(table: &RosterTable, part: &Part, wanted: &[String]) -> (Pick, Option<Doubt>) {
    let columns = filled_columns(table, part);
    // A guess is shown while the question is open, so it is one column and not all that a row says.
    let likeliest = columns.iter().find(|column| column.has_names() && column.could_be_people());
    let guess = |doubt: Doubt| (likeliest.map_or(Pick::WholeLine, Column::alone), Some(doubt));
    match (wanted.iter().map(|wanted| part.find(table, wanted)).collect(), wanted) {
        (_, []) => {
            plain(table, part, &columns).map_or_else(|| guess(Doubt::Column), |pick| (pick, None))
        }
        (Ok(columns), _) => (Pick::Joined(columns), None),
        (Err(doubt), [word]) => {
            Pick::called(word).map_or_else(|| guess(doubt), |pick| (pick, None))
        }
        (Err(doubt), _) => guess(doubt),
    }
}

fn filled_columns<'a>(table: &'a RosterTable, part: &Part) -> Vec<Column<'a>> {
    let sample = part.sample(table);
    let column = |place: usize| {
        let cells =
            sample.iter().filter_map(|row| row.get(place).copied()).filter(|cell| !cell.is_empty());
        let heading = part.heading.map_or("", |row| table.row(row).cell(place));
        Column { place, heading, says: headings::says(heading), cells: cells.collect() }
    };
    (0..part.headings(table).len()).map(column).filter(|column| !column.cells.is_empty()).collect()
}

fn plain(table: &RosterTable, part: &Part, columns: &[Column]) -> Option<Pick> {
    if let Some(heading) = part.heading.filter(|_| part.is_list) {
        return Some(Pick::Joined(Vec::from_iter(
            table.row(heading).filled().map(|(column, _)| column),
        )));
    }
    let sample = part.sample(table);
    let labels = sample.iter().filter(|row| labelled(row[0]).is_some()).count();
    if part.heading.is_none() && labels * 2 > sample.len() {
        return None;
    }
    if columns.len() < 2 {
        return Some(columns.first().map_or(Pick::WholeLine, Column::alone));
    }
    let may_be_names =
        |column: &&Column| column.says.is_some_and(HeadingKind::is_sure) || column.has_names();
    let columns = Vec::from_iter(columns.iter().filter(may_be_names));
    let pick = by_headings(table, part, &columns).or_else(|| match &columns[..] {
        [only] if !part.is_list && only.speaks_for_itself(sample.len()) => Some(only.alone()),
        _ => None,
    })?;
    let chosen = columns.iter().find(|column| column.alone() == pick);
    let has_rival = chosen.is_some_and(|chosen| columns.iter().any(|other| other.rivals(chosen)));
    (!has_rival).then_some(pick)
}

/// The reading that the headings of these columns leave no doubt about.
fn by_headings(table: &RosterTable, part: &Part, columns: &[&Column]) -> Option<Pick> {
    let headed = |kind: HeadingKind| {
        Vec::from_iter(columns.iter().filter(|column| column.says == Some(kind)))
    };
    let [full, first, last, person] =
        [HeadingKind::Name, HeadingKind::FirstName, HeadingKind::LastName, HeadingKind::Person]
            .map(headed);
    let blanks = |column: &Column| {
        table.rows(part.body()).filter(|row| row.cell(column.place).is_empty()).count()
    };
    let holds_already = |name: &Column, last: &Column| {
        let holds = |row: &RosterRow| {
            let name = row.cell(name.place);
            name.contains(' ')
                || (is_east_asian(name)
                    && name.chars().count() > 2
                    && name.starts_with(row.cell(last.place)))
        };
        table.rows(part.body()).take(SAMPLE_ROWS).filter(holds).count() * 2 >= last.cells.len()
    };
    let repeats_further_right = |name: &Column, other: &Column| {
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
            name.alone()
        }
        ([name, others @ ..], ..)
            if others.iter().all(|other| repeats_further_right(name, other)) =>
        {
            Pick::SideBySide(full.iter().map(|column| column.place).collect())
        }
        ([], [only], ..) | ([], [], _, [only]) | ([], [], [only], []) => only.alone(),
        _ => return None,
    })
}

impl Column<'_> {
    fn alone(&self) -> Pick {
        Pick::Joined(vec![self.place])
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.cells.iter().filter(|cell| test(cell)).count() * 2 >= self.cells.len()
    }

    fn has_names(&self) -> bool {
        self.mostly(cells::looks_like_a_name)
    }

    /// Whether its cells could be one person each: they differ, and are no sentences.
    fn could_be_people(&self) -> bool {
        let kinds = self.cells.iter().collect::<HashSet<_>>().len();
        kinds * 4 > self.cells.len() * 3 && !self.mostly(cells::is_sentence)
    }

    /// Whether it is the names without saying so, in a sample of so many rows. The only words of a
    /// table that has lost its names would be its notes.
    fn speaks_for_itself(&self, rows: usize) -> bool {
        self.could_be_people()
            && self.cells.len() * 3 > rows * 2
            && !headings::is_usual(self.heading)
    }

    /// Whether it may hold the other half of the `chosen` names, or the people whom they lack.
    fn rivals(&self, chosen: &Self) -> bool {
        // `Vorname` may be half a name, and `username` or `teamname` is none.
        let key = headings::key(self.heading);
        let is_a_name = key
            .strip_suffix("name")
            .is_some_and(|whose| whose != "user" && !headings::is_usual(whose));
        let are_halves = self.place.abs_diff(chosen.place) == 1
            && [self, chosen].iter().all(|column| column.mostly(|cell| !cell.contains(' ')));
        let is_fuller = self.cells.len() * 5 >= chosen.cells.len() * 6 && self.could_be_people();
        self.says.is_none() && ((is_a_name && are_halves) || is_fuller)
    }
}
