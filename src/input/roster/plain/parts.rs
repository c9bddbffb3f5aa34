//! Where a sheet's tables and lists begin, and which of their rows is the heading.

use std::ops::Range;

use super::part::{Column, Part, SAMPLE_COLUMNS, SAMPLE_ROWS, is_called, usual_width, width_of};
use crate::input::roster::cells::{self, Kind};
use crate::input::roster::headings::{self, HeadingKind, TITLE_ROWS};
use crate::input::roster::shown::{RosterRow, RosterTable};

/// A block begins a new part if it has a heading or a title of its own. Any other goes on.
pub fn parts<'a>(
    table: &'a RosterTable,
    wanted: &[&String],
) -> impl Iterator<Item = Part<'a>> + use<'a> {
    let first_rows = table.all_rows().take(SAMPLE_ROWS);
    let titles = first_rows.clone().filter(|row| cells::is_title(&row.joined(), usize::MAX));
    let titles_stand_out = titles.count() * 2 <= first_rows.count();
    let mut parts: Vec<(Range<usize>, Option<usize>)> = Vec::new();
    for block in table.blocks() {
        let heading = named_heading(table, block.clone(), wanted);
        let top = table.row(block.start);
        let is_titled = titles_stand_out
            && width_of(top) == 1
            && cells::is_title(&top.joined(), block.len() - 1);
        // A title with a blank row below it belongs to what follows.
        let is_a_title = |start: usize| start + 1 == block.start;
        match parts.last_mut().filter(|_| heading.is_none()) {
            Some((rows, own)) if !is_titled || is_a_title(own.unwrap_or(rows.start)) => {
                rows.end = block.end
            }
            _ => parts.push((block, heading)),
        }
    }
    parts.into_iter().map(move |(rows, heading)| match heading {
        Some(heading) => Part::new(table, rows, heading, true),
        None => unnamed(table, rows, titles_stand_out),
    })
}

/// The row that names a wanted column, or that says name over names or over a whole table.
///
/// Only titles may stand above it, so it must be the block's first wide row, or the top of a list. A
/// row that says name beyond doubt may also follow notes of its own width. One that says only
/// `Student` or `Team name` is weak, and counts if no better one follows.
fn named_heading(table: &RosterTable, block: Range<usize>, wanted: &[&String]) -> Option<usize> {
    let mut widest_above = 0;
    let mut has_names_above = false;
    let mut weak = None;
    for row in table.rows(block.clone()).take(TITLE_ROWS) {
        let width = width_of(row);
        // A heading with a blank row below it heads the next block.
        let end = if row.index + 1 == block.end { table.row_count() } else { block.end };
        let is_first =
            if width == 1 { !has_names_above && widest_above <= 1 } else { widest_above < width };
        for (place, cell) in row.filled().take_while(|&(place, _)| place < SAMPLE_COLUMNS) {
            let is_wanted = wanted.iter().any(|wanted| is_called(cell, wanted));
            let says = headings::says(cell);
            let is_sure = headings::surely_says_name(cell);
            let follows_notes = is_sure && width > 1 && widest_above <= width;
            if !(is_first || follows_notes) || (!is_wanted && says.is_none()) {
                continue;
            }
            let below = table.rows(row.index + 1..end).take(SAMPLE_ROWS);
            let width_below = usual_width(below.clone());
            // One column can hold nothing but the players, whatever they look like.
            let heads_names = width == 1 || Column::new(place, cell, below).has_names();
            if width == 1 && width_below > 1 {
                continue;
            } else if is_wanted || (is_sure && (heads_names || width >= width_below)) {
                return Some(row.index);
            } else if heads_names
                && (width > 1 || says == Some(HeadingKind::Person) || row.index == 0)
            {
                weak = weak.or(Some(row.index));
            }
        }
        widest_above = widest_above.max(width);
        let is_a_name = |line: String| !line.contains(' ') && !cells::is_title(&line, usize::MAX);
        has_names_above |= width == 1 && weak != Some(row.index) && is_a_name(row.joined());
    }
    weak
}

/// A part in which no heading says name.
fn unnamed(table: &RosterTable, rows: Range<usize>, titles_stand_out: bool) -> Part<'_> {
    let width = usual_width(table.rows(rows.clone()));
    let below = |row: RosterRow| table.rows(row.index + 1..rows.end);
    // `1팀` is a title over people, and a player beside `2팀` or `영업팀`.
    let unit = |row: RosterRow| row.joined().pop().filter(|last| "반조팀".contains(*last));
    let is_title = |row: RosterRow| {
        let mut others = below(row).take(SAMPLE_ROWS);
        let has_its_like = unit(row).is_some() && others.any(|other| unit(other) == unit(row));
        !has_its_like && cells::is_title(&row.joined(), rows.end - row.index - 1)
    };
    let is_above = |&row: &RosterRow| match (width, width_of(row)) {
        (1, _) => titles_stand_out && is_title(row),
        (_, own) => {
            own == 1 || (own * 2 <= width && below(row).next().map(width_of) >= Some(width))
        }
    };
    // A blank mark sheet has several headings over columns that are still empty.
    let first = table.row(rows.start);
    let is_empty_beside = |row: RosterRow| {
        width_of(row) == 1 && (!table.is_split || row.facts.width == first.facts.width)
    };
    if width_of(first) > 2 && rows.len() > 2 && below(first).all(is_empty_beside) {
        return Part::new(table, rows.clone(), rows.start, true);
    }
    let top = rows.start + table.rows(rows.clone()).take(TITLE_ROWS).take_while(is_above).count();
    let headed =
        (width > 1 && top + 1 < rows.end).then(|| Part::new(table, rows.clone(), top, true));
    headed.filter(stands_out).unwrap_or_else(|| Part::new(table, rows, top, false))
}

/// Whether the top row is a heading though it does not say name: it has words over figures, or a
/// usual heading's word that the rows below do not have.
fn stands_out(part: &Part) -> bool {
    let is_heading = |Column { heading, cells: below, .. }: &Column| {
        let is_over_figures = below.len() * 2 > part.sample_size()
            && below.iter().all(|cell| cells::kind(cell) != Kind::Words);
        (cells::kind(heading) == Kind::Words && is_over_figures)
            || (headings::is_usual(heading) && !below.contains(heading))
    };
    !part.columns.iter().any(|column| cells::is_address(column.heading))
        && part.columns.iter().any(is_heading)
}
