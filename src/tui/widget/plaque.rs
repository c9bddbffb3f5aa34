//! A winner for the back row: their name above their prize, in letters as large as there is room for.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};

use super::large::Large;
use crate::tui::surface::{self, Surface};
use crate::tui::theme::{self, Theme};

pub struct Plaque {
    name: Large,
    /// `None` if there is room for the name alone.
    prize: Option<Large>,
}

impl Plaque {
    pub fn fit(name: &str, prize: &str, room: Size, theme: Theme) -> Option<Self> {
        let within = |text: &str, height: u16| Large::fit(text, Size { height, ..room }, theme);
        let both = || {
            let mut prize = within(prize, room.height / 2)?;
            prize.plate = theme::PANE;
            Some(Self { name: within(name, room.height - prize.rows())?, prize: Some(prize) })
        };
        both().or_else(|| Some(Self { name: within(name, room.height)?, prize: None }))
    }

    pub fn rows(&self) -> u16 {
        self.name.rows() + self.prize.as_ref().map_or(0, Large::rows)
    }

    pub fn render(&self, surface: &mut Surface, area: Rect) {
        let width = self.name.columns().max(self.prize.as_ref().map_or(0, Large::columns));
        let rows = [self.name.rows(), self.rows() - self.name.rows()].map(Constraint::Length);
        let [upper, lower] =
            Layout::vertical(rows).flex(Flex::Center).areas(surface::middle(area, width));
        surface.show(&self.name, upper);
        if let Some(prize) = &self.prize {
            surface.show(prize, lower);
        }
    }
}
