//! What an xlsx sheet hides and merges, which calamine does not say of its cells.

use std::collections::{HashMap, HashSet};
use std::io::{BufReader, Cursor};
use std::ops::RangeInclusive;

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::range::column_of;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Layout {
    pub hidden_rows: HashSet<usize>,
    pub hidden_columns: Vec<RangeInclusive<usize>>,
    /// The last row of each merged cell, by its first row and column.
    pub merged: HashMap<(usize, usize), usize>,
}

impl Layout {
    pub fn of(archive: &mut Archive, part: &str) -> Self {
        let mut layout = Self::default();
        let mut row = 0_usize;
        each_tag(archive, part, |tag| match tag.local_name().into_inner() {
            "row" => {
                row = number(tag, "r").unwrap_or(row.saturating_add(1));
                if is_hidden(tag) {
                    layout.hidden_rows.insert(row.saturating_sub(1));
                }
            }
            "col" if is_hidden(tag) => layout.hidden_columns.extend(columns(tag)),
            "mergeCell" => {
                if let Some(range) = attribute(tag, "ref")
                    && let Some((first, last)) = range.split_once(':')
                    && let Some(first) = position(first)
                    && let Some((last_row, _)) = position(last)
                {
                    layout.merged.insert(first, last_row);
                }
            }
            _ => {}
        });
        layout
    }
}

/// The entry of the archive that holds each sheet, by the sheet's name.
pub fn sheet_parts(archive: &mut Archive) -> HashMap<String, String> {
    let mut targets = HashMap::new();
    each_tag(archive, "xl/_rels/workbook.xml.rels", |tag| {
        targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
    });
    let mut parts = HashMap::new();
    each_tag(archive, "xl/workbook.xml", |tag| {
        if let Some(name) = attribute(tag, "name")
            && let Some(target) = attribute(tag, "id").and_then(|id| targets.remove(&id))
        {
            let inner = target.trim_start_matches('/').trim_start_matches("xl/");
            parts.insert(name, format!("xl/{inner}"));
        }
    });
    parts
}

/// What is missing or broken is left for calamine to refuse.
fn each_tag(archive: &mut Archive, part: &str, mut visit: impl FnMut(&BytesStart)) {
    let Ok(entry) = archive.by_name(part) else { return };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(entry));
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => visit(&tag),
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    let found = attributes.flatten().find(|found| found.key.local_name().into_inner() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

fn number(tag: &BytesStart, name: &str) -> Option<usize> {
    attribute(tag, name)?.parse().ok()
}

fn is_hidden(tag: &BytesStart) -> bool {
    matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
}

fn columns(tag: &BytesStart) -> Option<RangeInclusive<usize>> {
    Some(number(tag, "min")?.checked_sub(1)?..=number(tag, "max")?.checked_sub(1)?)
}

/// The row and the column of a reference such as `B3`.
fn position(reference: &str) -> Option<(usize, usize)> {
    let digits = reference.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
    let column = column_of(&reference[..reference.len() - digits.len()])?;
    Some((digits.parse::<usize>().ok()?.checked_sub(1)?, column))
}
