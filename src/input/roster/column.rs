//! Which cells of a table are the names.

use std::collections::BTreeSet;

use super::table::Row;
use super::{Cell, Notice, Problem, Roster, RosterError};
use crate::input::value;

const HEADINGS: [&str; 28] = [
    "이름",
    "성명",
    "성함",
    "명단",
    "참가자",
    "참가자명",
    "참가자이름",
    "참가자명단",
    "참여자",
    "참석자",
    "학생",
    "학생명",
    "학생이름",
    "직원명",
    "사원명",
    "팀원",
    "name",
    "names",
    "fullname",
    "studentname",
    "student",
    "students",
    "player",
    "players",
    "participant",
    "participants",
    "member",
    "members",
];
const TOTALS: [&str; 8] =
    ["합계", "총계", "소계", "총원", "total", "totals", "subtotal", "grandtotal"];
/// A heading is looked for this far down, past any title rows.
const TITLE_ROWS: usize = 12;

/// Spreadsheets space headings out (`성 명`) and annotate them (`이름(필수)`, `Name:`).
fn key(cell: &str) -> String {
    let word = cell.split('(').next().unwrap_or(cell);
    word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn is_heading(cell: &str) -> bool {
    HEADINGS.contains(&key(cell).as_str())
}

fn is_total(row: &Row) -> bool {
    row.filled().next().is_some_and(|(_, cell)| TOTALS.contains(&key(cell).as_str()))
}

/// The columns of `row` that are headed `wanted`, or else by a usual heading for names.
fn matches(row: &Row, wanted: Option<&str>) -> Vec<usize> {
    let columns = |is_match: &dyn Fn(&str) -> bool| -> Vec<usize> {
        row.filled().filter(|(_, cell)| is_match(cell)).map(|(column, _)| column).collect()
    };
    let Some(heading) = wanted.filter(|wanted| value::number(wanted).is_none()) else {
        return columns(&is_heading);
    };
    let exact = columns(&|cell| cell == heading);
    if exact.is_empty() { columns(&|cell| key(cell) == key(heading)) } else { exact }
}

pub fn heading_row(rows: &[Row], wanted: Option<&str>) -> Option<usize> {
    let is_match = |row: &Row| !matches(row, wanted).is_empty();
    let first = rows.iter().take(TITLE_ROWS).position(is_match)?;
    // A title may itself read "participants", with the real heading right below it.
    let is_title = rows[first].filled().count() == 1 && rows.get(first + 1).is_some_and(is_match);
    Some(first + usize::from(is_title))
}

pub fn pick(rows: &[Row], wanted: Option<&str>) -> Result<Roster, RosterError> {
    let used: BTreeSet<usize> =
        rows.iter().flat_map(Row::filled).map(|(column, _)| column).collect();
    let Some(&last) = used.last() else {
        return Err(Problem::Empty.into());
    };
    let number = wanted.and_then(value::number);
    let heading = heading_row(rows, wanted).or_else(|| number.and_then(|_| unknown_heading(rows)));
    let candidates: Vec<usize> = match (number, heading, wanted) {
        (Some(number), ..) => used.iter().copied().filter(|column| column + 1 == number).collect(),
        (None, Some(heading), _) => matches(&rows[heading], wanted),
        (None, None, None) => used.iter().copied().collect(),
        (None, None, Some(_)) => Vec::new(),
    };
    let top = heading.map_or_else(|| widest(rows), |heading| &rows[heading]);
    let samples = (0..=last).map(|column| top.cell(column).to_owned()).collect();
    match (candidates.as_slice(), wanted) {
        (&[column], _) => {
            let mut roster = collect(rows, heading, column, used.len() > 1)?;
            let doubtful = roster.cells.first().filter(|_| heading.is_none() && used.len() > 1);
            roster.notices.extend(doubtful.map(|cell| Notice::NoHeading(cell.text.clone())));
            Ok(roster)
        }
        ([], Some(wanted)) => {
            Err(Problem::NoSuchColumn { wanted: wanted.to_owned(), samples }.into())
        }
        _ => {
            let is_even =
                heading.is_some() || rows.iter().all(|row| row.cells.len() == top.cells.len());
            Err(Problem::NeedsColumn { samples, is_even }.at(top.line))
        }
    }
}

/// The first of the rows with the most in them, which passes over a title.
fn widest(rows: &[Row]) -> &Row {
    rows.iter().rev().max_by_key(|row| row.filled().count()).unwrap_or(&rows[0])
}

/// A row of words on top of a column of numbers is a heading, whatever its words are.
fn unknown_heading(rows: &[Row]) -> Option<usize> {
    let top = rows.iter().position(|row| row.filled().count() > 1)?;
    let below = &rows[top + 1..];
    let is_number = |cell: &str| value::number(cell).is_some();
    let heads_numbers = |(column, cell): (usize, &str)| {
        !is_number(cell) && below.len() > 1 && below.iter().all(|row| is_number(row.cell(column)))
    };
    rows[top].filled().any(heads_numbers).then_some(top)
}

fn collect(
    rows: &[Row],
    heading: Option<usize>,
    column: usize,
    is_table: bool,
) -> Result<Roster, RosterError> {
    let head = heading.map(|heading| &rows[heading]);
    let titles = || rows.iter().take_while(|row| is_table && row.filled().count() == 1).count();
    let first_name = heading.map_or_else(titles, |heading| heading + 1);
    let (mut cells, mut skipped) = (Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let name = row.cell(column);
        let repeats_heading = head.is_some_and(|head| head.cell(column) == name);
        if index < first_name || name.is_empty() || repeats_heading || is_total(row) {
            let text = row.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ");
            skipped.push(Cell { line: row.line, text });
        } else if head.is_some_and(|head| row.filled().any(|(place, _)| place >= head.cells.len()))
        {
            return Err(Problem::ExtraCells.at(row.line));
        } else {
            cells.push(Cell { line: row.line, text: name.to_owned() });
        }
    }
    let notices = if skipped.is_empty() { Vec::new() } else { vec![Notice::Skipped(skipped)] };
    Ok(Roster { cells, notices })
}
