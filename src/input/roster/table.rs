//! Text to rows of cells.

use std::collections::BTreeMap;

use super::{Problem, RosterError, column};
use crate::game::label;
use crate::input::{InputError, list};

/// In the order that breaks a tie: a comma is the likeliest to be part of a cell.
const DELIMITERS: [char; 6] = ['\t', ';', '|', ',', '，', '、'];
/// Stands in for the delimiter, because the CSV reader takes only a single byte.
const STAND_IN: char = '\x1f';

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// The rows that have something in them. A plain list comes out as one column.
pub fn cut(text: &str, wanted: Option<&str>) -> Result<Vec<Row>, RosterError> {
    let text = label::compose(text).replace("\r\n", "\n").replace('\r', "\n");
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !label::trim(line).is_empty());
    if let Some((number, _)) = lines().find(|(_, line)| line.contains(STAND_IN)) {
        return Err(Problem::Value(label::Forbidden(STAND_IN).into()).at(number));
    }
    let as_column = |line: usize, texts: Vec<String>| {
        texts.iter().map(|text| Row { line, cells: vec![label::trim(text).to_owned()] }).collect()
    };
    let mut first_lines = lines();
    let Some((first, first_text)) = first_lines.next() else {
        return Ok(Vec::new());
    };
    if let Ok(texts) = serde_json::from_str::<Vec<String>>(&text) {
        return Ok(as_column(first, texts));
    }
    if first_lines.next().is_none() {
        let texts = list::texts(first_text).map_err(|error| Problem::Value(error).at(first))?;
        // A heading among other cells is the top of a table that has no rows.
        let is_bare_heading = texts.iter().skip(1).any(|text| column::is_heading(text));
        return Ok(if is_bare_heading { Vec::new() } else { as_column(first, texts) });
    }
    let candidates = DELIMITERS.into_iter().rev().filter(|&delimiter| text.contains(delimiter));
    let tables = candidates.map(|delimiter| split(&text, delimiter));
    let rows =
        tables.max_by_key(|rows| plausibility(rows, wanted)).unwrap_or_else(|| split(&text, ','));
    // A quote that never closes swallows every row after it.
    let swallowing = rows.iter().rfind(|row| row.cells.iter().any(|cell| cell.contains('\n')));
    match swallowing.filter(|_| text.matches('"').count() % 2 == 1) {
        Some(row) => Err(Problem::Value(InputError::UnclosedQuote).at(row.line)),
        None => Ok(rows),
    }
}

fn split(text: &str, delimiter: char) -> Vec<Row> {
    let marked = text.replace(delimiter, &STAND_IN.to_string());
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(STAND_IN as u8)
        .from_reader(marked.as_bytes());
    // Reading valid text from memory, with rows of any length allowed, cannot fail.
    let rows = reader.records().flatten().map(|record| {
        let start = record.position().cloned().unwrap_or_else(csv::Position::new);
        // The reader places a record at the first of the blank lines before it.
        let blank_lines =
            marked.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n');
        let cells = record.iter().map(|cell| tidy(&cell.replace(STAND_IN, &delimiter.to_string())));
        Row { line: start.line() as usize + blank_lines.count(), cells: cells.collect() }
    });
    rows.filter(|row| !is_decoration(row)).collect()
}

/// Also drops the quotes that the CSV reader leaves on ` "a"` and on Excel's `="a"`.
fn tidy(cell: &str) -> String {
    let trimmed = label::trim(cell);
    let opened =
        if trimmed == cell { trimmed.strip_prefix("=\"") } else { trimmed.strip_prefix('"') };
    opened.and_then(|rest| rest.strip_suffix('"')).map_or(trimmed, label::trim).to_owned()
}

/// A blank row, a rule like `|---|:-:|`, a chat's code fence, or Excel's `sep=;` line.
fn is_decoration(row: &Row) -> bool {
    row.filled().all(|(_, cell)| {
        let is_rule = cell.len() >= 3 && cell.chars().all(|c| matches!(c, '-' | '=' | ':' | '+'));
        is_rule || cell.starts_with("```") || (row.line == 1 && cell.starts_with("sep="))
    })
}

/// A delimiter that uncovers a heading is best, then the one that splits the most rows alike.
fn plausibility(rows: &[Row], wanted: Option<&str>) -> (bool, usize) {
    let mut widths: BTreeMap<usize, usize> = BTreeMap::new();
    for row in rows.iter().filter(|row| row.cells.len() > 1) {
        *widths.entry(row.cells.len()).or_default() += 1;
    }
    (column::heading_row(rows, wanted).is_some(), widths.into_values().max().unwrap_or(0))
}
