//! The menu's title, the word 다리 in pixel art.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::canvas::Canvas;
use super::sprite::TITLE;
use crate::tui::theme::{self, Theme};

pub struct Title {
    pub scale: u16,
    pub theme: Theme,
}

impl Title {
    pub fn size(&self) -> Size {
        Size::new(TITLE.width() as u16 * self.scale, TITLE.height() as u16 * self.scale / 2)
    }
}

impl Widget for Title {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        TITLE.paint(
            &mut Canvas::new(buffer, area, self.theme),
            (0, 0),
            self.scale.into(),
            theme::SKY,
        );
    }
}
