//! Splits a text into the rows and cells of a table.

use std::borrow::Cow;

use super::error::FileError;
use super::table::RosterTable;
use super::{addresses, markup};
use crate::game::label;
use crate::input::error::InputError;
use crate::input::line::MAX_BYTES;
use crate::input::list;
use crate::input::roster::headings;

/// In the order that breaks a tie: a comma is the likeliest to be part of a cell.
const DELIMITERS: [char; 6] = ['\t', ';', '|', ',', '，', '、'];
/// Stands in for a wide delimiter, because the CSV reader takes only a single byte.
const STAND_IN: &str = "\x01";
/// The delimiter is chosen by this many lines from the top.
const SAMPLE_LINES: usize = 200;

/// A plain list comes out as one column.
pub fn split(text: &str) -> Result<RosterTable, FileError> {
    // DOS programs end a text file with Ctrl-Z.
    let mut text = Cow::from(text.trim_end_matches('\x1a'));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if let Some(index) = text.split('\n').position(|line| line.len() > MAX_BYTES) {
        return Err(FileError::LongLine(index + 1));
    }
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !label::trim(line).is_empty());
    let (first, first_text) = lines.next().ok_or(FileError::Empty)?;
    if let Some(table) = addresses::table(&text).or_else(|| json(&text, first)) {
        return table;
    }
    if lines.next().is_none() {
        return one_line(first, first_text);
    }
    // Excel's `sep=;` line.
    if let Some(Ok(delimiter)) = first_text.trim_matches('"').strip_prefix("sep=").map(str::parse) {
        return cut(&text, delimiter);
    }
    let sample = &text[..text.split_inclusive('\n').take(first + SAMPLE_LINES).map(str::len).sum()];
    let candidates = DELIMITERS.into_iter().rev().filter(|&delimiter| sample.contains(delimiter));
    let likeliest = candidates.max_by_key(|&delimiter| {
        cut(sample, delimiter).ok().map(|table| plausibility(&table, delimiter))
    });
    let table = cut(&text, likeliest.unwrap_or(','))?;
    // A quote that never closes swallows every row after it.
    let last = table.row_count().checked_sub(1).map(|last| table.row(last));
    let swallowing = last.filter(|row| row.cells().any(|cell| cell.contains('\n')));
    match swallowing.filter(|_| text.matches('"').count() % 2 == 1) {
        Some(row) => Err(FileError::Syntax(row.facts.line, InputError::UnclosedQuote)),
        None => Ok(table),
    }
}

fn one_line(line: usize, text: &str) -> Result<RosterTable, FileError> {
    let mut texts = list::texts(text).map_err(|error| FileError::Syntax(line, error))?;
    if texts.iter().any(|text| headings::surely_says_name(text)) {
        return Err(FileError::Empty);
    }
    // `Reed, Ivo; Marsh, Hugo` is two people or four, and as a table it is asked about.
    let pieces: Vec<&str> = text.trim_end_matches([';', ' ']).split(';').collect();
    if pieces.len() > 1
        && !text.contains('"')
        && pieces.iter().all(|piece| piece.matches(", ").count() == 1)
    {
        let mut table = RosterTable::default();
        for piece in pieces {
            table.push(line, piece.split(','))?;
        }
        return Ok(table);
    }
    // The label of the whole line becomes its title.
    if let [first, others @ ..] = texts.as_slice()
        && let Some((label, name)) = markup::labelled(first)
        && !text.starts_with('"')
        && !others.is_empty()
        && others.iter().all(|other| markup::labelled(other).is_none())
    {
        texts.splice(..1, [label.to_owned(), name.to_owned()]);
    }
    column(texts.iter().map(|text| (text.as_str(), line)))
}

fn json(text: &str, line: usize) -> Option<Result<RosterTable, FileError>> {
    // Each entry takes many times its bytes, so one past any roster's size is not parsed.
    if text.trim_start().starts_with('[') && text.matches('"').count() > 1 << 20 {
        return Some(Err(FileError::TooBig));
    }
    // A list that was typed by hand may end in a comma.
    let entries =
        text.trim().strip_prefix('[')?.strip_suffix(']')?.trim_end().trim_end_matches(',');
    let texts: Vec<String> = serde_json::from_str(&format!("[{entries}]")).ok()?;
    Some(column(texts.iter().map(|text| (text.as_str(), line))))
}

/// Each text stands with its line.
pub fn column<'a>(texts: impl Iterator<Item = (&'a str, usize)>) -> Result<RosterTable, FileError> {
    let mut table = RosterTable::default();
    for (text, line) in texts {
        table.push(line, [text])?;
    }
    Ok(table)
}

fn cut(text: &str, delimiter: char) -> Result<RosterTable, FileError> {
    let (marked, byte) = match u8::try_from(delimiter) {
        Ok(byte) if byte.is_ascii() => (Cow::from(text), byte),
        _ => (text.replace(delimiter, STAND_IN).into(), STAND_IN.as_bytes()[0]),
    };
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(byte);
    let mut reader = builder.from_reader(marked.as_bytes());
    let mut table = RosterTable::default();
    let mut record = csv::StringRecord::new();
    table.is_split = true;
    // Reading valid text from memory, with rows of any length allowed, cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let start = record.position().cloned().unwrap_or_else(csv::Position::new);
        // The reader places a record at the first of the blank lines before it.
        let rest = marked.as_bytes()[start.byte() as usize..].iter();
        let blank_lines = rest.take_while(|&&byte| byte == b'\n').count();
        let line = start.line() as usize + blank_lines;
        table.has_gap |= blank_lines > 0;
        if !delimiter.is_ascii() && record.as_slice().contains(STAND_IN) {
            record =
                record.iter().map(|cell| cell.replace(STAND_IN, &delimiter.to_string())).collect();
        }
        if !is_decoration(&record, line) {
            table.push(line, record.iter().map(markup::bare))?;
        }
    }
    table.is_framed = delimiter == '|' && table.all_rows().all(|row| row.cell(0).is_empty());
    Ok(table)
}

/// A rule like `|---|:-:|`, a chat's code fence, or Excel's `sep=;` line.
fn is_decoration(record: &csv::StringRecord, line: usize) -> bool {
    let mut filled = record.iter().map(label::trim).filter(|cell| !cell.is_empty()).peekable();
    filled.peek().is_some()
        && filled.all(|cell| {
            let is_rule =
                cell.len() >= 3 && cell.chars().all(|c| matches!(c, '-' | '=' | ':' | '+'));
            is_rule || cell.starts_with("```") || (line == 1 && cell.starts_with("sep="))
        })
}

/// The right split leaves no stray quotes. Then it uncovers a heading, and splits most rows alike.
fn plausibility(table: &RosterTable, delimiter: char) -> (bool, bool, usize) {
    let rows = table.all_rows();
    let is_stray = |cell: &str| {
        let opens = DELIMITERS
            .iter()
            .any(|other| *other != delimiter && cell.contains(&format!("{other}\"")));
        opens && cell.matches('"').count() % 2 == 1
    };
    let is_clean =
        !rows.clone().flat_map(|row| row.cells()).any(|cell| cell.contains('"') && is_stray(cell));
    let is_heading = |cell: &str| !cell.contains(DELIMITERS) && headings::says(cell).is_some();
    let has_heading =
        rows.clone().take(headings::TITLE_ROWS).any(|row| row.cells().any(is_heading));
    let mut widths = Vec::from_iter(rows.map(|row| row.facts.width).filter(|&width| width > 1));
    widths.sort_unstable();
    (is_clean, has_heading, widths.chunk_by(usize::eq).map(<[usize]>::len).max().unwrap_or(0))
}
