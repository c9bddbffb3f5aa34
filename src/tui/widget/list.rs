//! A list or a table with one chosen entry. Only the shown entries' text is made.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, List, ListState, Table, TableState};

use crate::tui::cursor::Cursor;
use crate::tui::event::Target;
use crate::tui::surface::Surface;
use crate::tui::theme;

/// Which of all the entries a table's rows are.
pub struct TableRows {
    pub shown: Range<usize>,
    pub total: usize,
    pub chosen: usize,
    pub has_header: bool,
}

/// Draws the entries at `places`, with a scrollbar right of `area`. The cursor may be elsewhere.
pub fn render<'a>(
    surface: &mut Surface,
    area: Rect,
    places: Range<usize>,
    cursor: Cursor,
    entry: impl Fn(usize) -> Line<'a>,
) {
    let chosen = places.contains(&cursor.chosen).then(|| cursor.chosen - places.start);
    let window =
        Cursor { chosen: chosen.unwrap_or(0), ..cursor }.window(places.len(), area.height.into());
    let shown = window.clone().map(|index| places.start + index);
    let list = List::new(shown.clone().map(entry))
        .highlight_style(theme::SELECTED)
        .highlight_symbol("▶ ")
        .highlight_spacing(HighlightSpacing::Always);
    surface.show_with(
        list,
        area,
        ListState::default().with_selected(chosen.map(|chosen| chosen - window.start)),
    );
    surface.scrollbar(beside(area), window.start, window.len(), places.len());
    click_rows(surface, area, shown);
}

/// Draws a table the way a list is drawn: with its choice, its scrollbar and its clicks.
pub fn render_table(surface: &mut Surface, area: Rect, table: Table, rows: TableRows) {
    let TableRows { shown, total, chosen, has_header } = rows;
    let state = TableState::new().with_selected(chosen.saturating_sub(shown.start));
    surface.show_with(table.row_highlight_style(theme::SELECTED), area, state);
    surface.scrollbar(beside(area), shown.start, shown.len(), total);
    let header = u16::from(has_header).min(area.height);
    click_rows(surface, Rect { y: area.y + header, height: area.height - header, ..area }, shown);
}

/// The area whose right edge is the column right of `area`.
fn beside(area: Rect) -> Rect {
    area.outer(Margin::new(1, 0))
}

fn click_rows(surface: &mut Surface, area: Rect, places: impl Iterator<Item = usize>) {
    for (row, place) in area.rows().zip(places) {
        surface.hotspot(row, Target::Item(place));
    }
}
