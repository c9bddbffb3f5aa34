//! Where a file's tables and lists begin, and which of their rows is the heading.

use std::ops::Range;

use super::findings::Doubt;
use crate::input::roster::cells::{self, Kind};
use crate::input::roster::headings::{self, HeadingKind, TITLE_ROWS};
use crate::input::roster::shown::{RosterRow, RosterTable};
use crate::input::value;

/// A column is judged by this many rows.
pub const SAMPLE_ROWS: usize = 40;
/// Only so many columns are looked at for names. Any can be chosen.
pub const SAMPLE_COLUMNS: usize = 256;

/// A table or a list with the titles above it and the notes below it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub rows: Range<usize>,
    pub heading: Option<usize>,
    /// The first row below the titles and the heading.
    pub start: usize,
    /// Whether most rows have one cell.
    pub is_list: bool,
}

impl Part {
    pub fn body(&self) -> Range<usize> {
        self.start..self.rows.end
    }

    /// The first rows of the body, each as its first cells.
    pub fn sample<'a>(&self, table: &'a RosterTable) -> Vec<Vec<&'a str>> {
        table
            .rows(self.body())
            .take(SAMPLE_ROWS)
            .map(|row| row.cells().take(SAMPLE_COLUMNS).collect())
            .collect()
    }

    /// The top cell of each column.
    pub fn headings(&self, table: &RosterTable) -> Vec<String> {
        let top = self.heading.or(self.body().next()).map(|row| table.row(row));
        let mut headings = Vec::from_iter(
            top.iter().flat_map(|row| row.cells().take(SAMPLE_COLUMNS)).map(String::from),
        );
        let width = self.sample(table).iter().map(Vec::len).max().unwrap_or(0);
        headings.resize(headings.len().max(width), String::new());
        headings
    }

    /// The column with this heading or this number.
    pub fn find(&self, table: &RosterTable, wanted: &str) -> Result<usize, Doubt> {
        let headed = |same: &dyn Fn(&str) -> bool| table.row(self.heading?).cells().position(same);
        let is_filled =
            |&column: &usize| table.rows(self.rows.clone()).any(|row| !row.cell(column).is_empty());
        let numbered =
            value::number(wanted).and_then(|number| number.checked_sub(1)).filter(is_filled);
        let found = numbered
            .or_else(|| headed(&|cell| cell == wanted))
            .or_else(|| headed(&|cell| is_called(cell, wanted)));
        found.ok_or_else(|| Doubt::NoSuchColumn {
            wanted: wanted.to_owned(),
            headings: self.headings(table),
        })
    }
}

/// A block begins a new part if it has a heading or a title of its own. Any other goes on.
pub fn parts(table: &RosterTable, wanted: &[String]) -> Vec<Part> {
    let titles = table
        .rows(0..table.len())
        .take(SAMPLE_ROWS)
        .filter(|row| cells::is_title(&row.joined(), usize::MAX));
    let titles_stand_out = titles.count() * 2 <= table.len().min(SAMPLE_ROWS);
    let mut starts: Vec<(usize, Option<usize>)> = Vec::new();
    for block in table.blocks(0..table.len()) {
        let heading = named_heading(table, block.clone(), wanted);
        let is_titled = || {
            let top = table.row(block.start);
            titles_stand_out
                && top.filled_count() == 1
                && cells::is_title(&top.joined(), block.len() - 1)
        };
        // A title with a blank row below it belongs to what follows.
        let follows_a_title = starts
            .last()
            .is_some_and(|&(start, heading)| heading.unwrap_or(start) + 1 == block.start);
        if starts.is_empty() || heading.is_some() || (is_titled() && !follows_a_title) {
            starts.push((block.start, heading));
        }
    }
    let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([table.len()]);
    let part = |(&(start, heading), end): (&(usize, Option<usize>), usize)| {
        settle(table, start..end, heading, titles_stand_out)
    };
    starts.iter().zip(ends).map(part).collect()
}

/// The number of filled cells that the most rows have, and the larger of a tie.
fn usual_width<'a>(rows: impl Iterator<Item = RosterRow<'a>>) -> usize {
    let mut counts: Vec<usize> = rows.take(SAMPLE_ROWS).map(RosterRow::filled_count).collect();
    counts.sort_unstable();
    counts.chunk_by(|left, right| left == right).max_by_key(|run| run.len()).map_or(0, |run| run[0])
}

/// The row that names a wanted column, or that says name over names or over a whole table.
fn named_heading(table: &RosterTable, block: Range<usize>, wanted: &[String]) -> Option<usize> {
    let mut widest_above = 0;
    let mut has_names_above = false;
    let mut weak = None;
    for row in table.rows(block.clone()).take(TITLE_ROWS) {
        let width = row.filled_count();
        // A heading with a blank row below it heads the next block.
        let below = table
            .rows(row.index + 1..if row.index + 1 == block.end { table.len() } else { block.end })
            .take(SAMPLE_ROWS);
        let is_first =
            if width == 1 { !has_names_above && widest_above <= 1 } else { widest_above < width };
        let heads_names = |column: usize| {
            let cells = below.clone().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            let (names, all) = cells.fold((0, 0), |(names, all), cell| {
                (names + usize::from(cells::looks_like_a_name(cell)), all + 1)
            });
            // One column can hold nothing but the players, whatever they look like.
            width == 1 || (names > 0 && names * 2 >= all)
        };
        let is_title = || width == 1 && usual_width(below.clone()) > 1;
        for (column, cell) in row.filled().take(SAMPLE_COLUMNS) {
            let is_wanted = wanted.iter().any(|wanted| is_called(cell, wanted));
            let says = headings::says(cell);
            if (!is_wanted && says.is_none()) || is_title() {
                continue;
            }
            let follows_notes =
                width > 1 && widest_above <= width && says.is_some_and(HeadingKind::is_sure);
            match says {
                _ if !is_first && !follows_notes => {}
                _ if is_wanted => return Some(row.index),
                Some(says)
                    if says.is_sure()
                        && (heads_names(column) || width >= usual_width(below.clone())) =>
                {
                    return Some(row.index);
                }
                Some(says)
                    if heads_names(column)
                        && (width > 1 || says == HeadingKind::Person || row.index == 0) =>
                {
                    weak = weak.or(Some(row.index))
                }
                _ => {}
            }
        }
        widest_above = widest_above.max(width);
        has_names_above |= width == 1
            && weak != Some(row.index)
            && !row.joined().contains(' ')
            && !cells::is_title(&row.joined(), usize::MAX);
    }
    weak
}

/// Whether `--column wanted` means this heading. A number means a place, and never a heading.
pub fn is_called(cell: &str, wanted: &str) -> bool {
    let key = headings::key(wanted);
    value::number(wanted).is_none()
        && (cell == wanted || (!key.is_empty() && headings::key(cell) == key))
}

fn settle(
    table: &RosterTable,
    rows: Range<usize>,
    heading: Option<usize>,
    titles_stand_out: bool,
) -> Part {
    if let Some(heading) = heading {
        let is_list = table.row(heading).filled_count() == 1;
        return Part { rows, heading: Some(heading), start: heading + 1, is_list };
    }
    let width = usual_width(table.rows(rows.clone()));
    if width == 1 && heads_empty_columns(table, rows.clone()) {
        return Part { heading: Some(rows.start), start: rows.start + 1, rows, is_list: false };
    }
    // `1팀` is a title over people, and a player beside `2팀` or `영업팀`.
    let has_its_like = |row: &RosterRow| {
        let last = |row: RosterRow| row.joined().pop().filter(|last| "반조팀".contains(*last));
        let others = table.rows(row.index + 1..rows.end).take(SAMPLE_ROWS);
        last(*row).is_some() && others.map(last).any(|other| other == last(*row))
    };
    let is_above = |row: &RosterRow| match width {
        1 => {
            titles_stand_out
                && !has_its_like(row)
                && cells::is_title(&row.joined(), rows.end - row.index - 1)
        }
        _ => {
            row.filled_count() * 2 <= width
                && (row.filled_count() == 1
                    || table.row((row.index + 1).min(rows.end - 1)).filled_count() >= width)
        }
    };
    let start = rows.start + table.rows(rows.clone()).take(TITLE_ROWS).take_while(is_above).count();
    let mut part = Part { rows, heading: None, start, is_list: width == 1 };
    if !part.is_list && stands_out(&part.sample(table)) {
        part.heading = Some(start);
        part.start = start + 1;
    }
    part
}

/// Whether the top row has several cells over columns that are still empty, as in a blank mark sheet.
fn heads_empty_columns(table: &RosterTable, rows: Range<usize>) -> bool {
    let top = table.row(rows.start);
    let mut below = table.rows(rows.start + 1..rows.end);
    let is_empty_beside =
        |row: RosterRow| row.filled_count() == 1 && (!table.is_split || row.width == top.width);
    top.filled_count() > 2 && rows.len() > 2 && below.all(is_empty_beside)
}

/// Whether the first row is a heading though it does not say name: it has words over figures, or a
/// usual heading's word that the rows below do not have.
fn stands_out(sample: &[Vec<&str>]) -> bool {
    let Some((top, below)) = sample.split_first().filter(|(_, below)| !below.is_empty()) else {
        return false;
    };
    let is_heading = |(column, cell): (usize, &&str)| {
        let cells =
            || below.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        let is_over_figures = cells().count() * 2 > below.len()
            && cells().all(|cell| cells::kind(cell) != Kind::Words);
        (cells::kind(cell) == Kind::Words && is_over_figures)
            || (headings::is_usual(cell) && cells().all(|other| other != cell))
    };
    top.iter().all(|cell| cells::kind(cell) != Kind::Address)
        && top.iter().enumerate().any(is_heading)
}
