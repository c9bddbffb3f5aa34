//! Where the parts of the scene are, in a window that follows the walker.

use ratatui::layout::Size;

use super::scene::Scene;
use crate::game::bridge::Side;
use crate::tui::theme::Theme;

pub struct Site {
    /// 0 for the strip that a very low window gets, 1 at 80×24, and 2 in a large window.
    pub scale: i32,
    pub length: i32,
    /// Columns from one panel to the next.
    pub pitch: i32,
    pub panel_rows: i32,
    /// The column where the panels start. It is negative once the near cliff has scrolled away.
    pub near_edge: i32,
    /// The top row of the upper lane.
    pub deck: i32,
    /// The top row of the water.
    pub water: i32,
    /// Whether the scene is pixel art, with a landscape and a deck that is seen from the side.
    pub has_detail: bool,
}

impl Site {
    pub fn new(size: Size, scene: &Scene, theme: Theme) -> Self {
        let width = i32::from(size.width);
        let height = i32::from(size.height);
        let length = scene.length as i32;
        let position = scene.position;
        let (scale, panel_rows, narrowest, widest, shore) = match (width, size.height) {
            (_, ..Scene::FULL) => (0, 1, 4, 6, 4),
            (100.., 24..) => (2, if height < 36 { 5 } else { 7 }, 12, 22, 24),
            _ => (1, 3, 6, 12, 15),
        };
        // An even pitch leaves each panel a middle column.
        let pitch = ((width - 2 * shore) / length / 2 * 2).clamp(narrowest, widest);
        let cliff = shore.max((width - length * pitch) / 2);
        let water = height - (height / 7).max(1);
        let spare = water - 2 * panel_rows;
        // Above the deck there must be room for the walker's head.
        let deck = (spare * 5 / 8).max(spare.min(2 * scale + 1));
        let has_detail = scale > 0 && theme.has_pixels();
        let mut site =
            Self { scale, length, pitch, panel_rows, near_edge: cliff, deck, water, has_detail };
        let overflow = (2 * cliff + length * pitch - width).max(0);
        site.near_edge -= (site.column_at(position) - width * 2 / 5).clamp(0, overflow);
        site
    }

    pub fn far_edge(&self) -> i32 {
        self.near_edge + self.length * self.pitch + 1
    }

    /// The row below the lower lane.
    pub fn below_deck(&self) -> i32 {
        self.deck + 2 * self.panel_rows
    }

    /// How far right row `y` is pushed. The slant makes the deck a floor instead of a wall.
    pub fn slant(&self, y: i32) -> i32 {
        if self.has_detail {
            self.deck + self.panel_rows - y.clamp(self.deck, self.below_deck() - 1)
        } else {
            0
        }
    }

    /// The middle column of a place: 0 is the near cliff, and `length + 1` the far one.
    pub fn column(&self, place: i32) -> i32 {
        let inland = 2 + 3 * self.scale;
        match place {
            ..=0 => self.near_edge - inland,
            _ if place > self.length => self.far_edge() + inland - 1,
            _ => self.near_edge + (place - 1) * self.pitch + self.pitch / 2,
        }
    }

    pub fn column_at(&self, position: f32) -> i32 {
        let from = self.column(position as i32);
        let to = self.column(position as i32 + 1);
        from + ((to - from) as f32 * position.fract()).round() as i32
    }

    pub fn lane_top(&self, side: Side) -> i32 {
        if side == Side::Up { self.deck } else { self.deck + self.panel_rows }
    }
}
