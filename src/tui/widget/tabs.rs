//! Titles in a row, of which one is chosen.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::tui::event::Target;
use crate::tui::surface::{self, Surface, columns};
use crate::tui::theme;

/// The first ones give way, until the chosen one and the next are in sight.
pub fn render(titles: &[String], chosen: usize, surface: &mut Surface, area: Rect) {
    let mut rest = surface::row(area, 0);
    let widths = Vec::from_iter(titles.iter().map(|title| usize::from(columns(title)) + 2));
    let fits = |&first: &usize| {
        widths[first..].iter().take(chosen + 2 - first).sum::<usize>() <= rest.width.into()
    };
    let first = (chosen.saturating_sub(rest.width.into())..chosen).find(fits).unwrap_or(chosen);
    for (place, title) in titles.iter().enumerate().skip(first) {
        let tab = Rect { width: columns(title).saturating_add(2).min(rest.width), ..rest };
        let style = if place == chosen { theme::SELECTED } else { theme::MUTED };
        surface.show(Span::styled(format!(" {title} "), style), tab);
        surface.hotspot(tab, Target::Tab(place));
        rest = Rect { x: tab.right(), width: rest.width - tab.width, ..rest };
    }
}
