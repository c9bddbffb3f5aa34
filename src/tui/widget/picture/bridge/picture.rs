//! The widget that draws a scene: the scenery, the deck and the walker.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::deck::{self, Place};
use super::scene::Scene;
use super::site::Site;
use super::{scenery, walker};
use crate::game::bridge::Side;
use crate::tui::theme::Theme;
use crate::tui::widget::picture::canvas::Canvas;

pub struct BridgePicture<'a> {
    pub scene: &'a Scene,
    pub theme: Theme,
}

impl BridgePicture<'_> {
    fn site(&self, area: Rect) -> Site {
        Site::new(area.as_size(), self.scene, self.theme)
    }

    /// Where the next panel on this side is.
    pub fn next_panel(&self, area: Rect, side: Side) -> Rect {
        let site = self.site(area);
        let place = Place::of(&site, self.scene.trail.len(), side);
        Rect::new(
            area.x + (place.x + site.slant(place.y + place.rows / 2)).max(0) as u16,
            area.y + place.y.max(0) as u16,
            place.width as u16,
            place.rows as u16,
        )
        .intersection(area)
    }
}

impl Widget for &BridgePicture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.height >= Scene::LOWEST {
            let canvas = &mut Canvas::new(buffer, area, self.theme);
            let site = self.site(area);
            scenery::paint(canvas, &site, self.scene);
            deck::paint(canvas, &site, self.scene);
            walker::paint(canvas, &site, self.scene);
        }
    }
}
