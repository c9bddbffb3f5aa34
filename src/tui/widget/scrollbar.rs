//! The scrollbar of every list and picture. It shows only if something is out of sight.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{self, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use crate::tui::theme;

/// It stands on the right edge of its area, or lies on the lower one.
pub struct Scrollbar {
    pub is_upright: bool,
    pub first: usize,
    pub page: usize,
    pub total: usize,
}

impl Widget for Scrollbar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { is_upright, first, page, total } = self;
        if total <= page || area.is_empty() {
            return;
        }
        let (edge, track, thumb) = if is_upright {
            (ScrollbarOrientation::VerticalRight, "│", "┃")
        } else {
            (ScrollbarOrientation::HorizontalBottom, "─", "━")
        };
        let bar = widgets::Scrollbar::new(edge)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some(track))
            .thumb_symbol(thumb);
        let mut state =
            ScrollbarState::new(total - page + 1).position(first).viewport_content_length(page);
        bar.track_style(theme::MUTED).thumb_style(theme::ACCENT).render(area, buffer, &mut state);
    }
}
