//! A list of which one entry is chosen. Only the entries in the window are ever worded.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, List, ListState};

use crate::tui::cursor::Cursor;
use crate::tui::event::Target;
use crate::tui::surface::Surface;
use crate::tui::theme;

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
    surface.scrollbar(area.outer(Margin::new(1, 0)), window.start, window.len(), places.len());
    area.rows().zip(shown).for_each(|(row, place)| surface.hotspot(row, Target::Item(place)));
}
