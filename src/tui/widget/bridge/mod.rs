//! The bridge as a scene: two cliffs, glass panels, and someone crossing them.

mod landscape;
mod layout;
pub mod map;
mod panels;
mod walker;

use ratatui::style::Color;

use crate::game::bridge::Step;
use crate::tui::canvas::Canvas;
use layout::Layout;

/// What the walker does once they have arrived, and how far along it is, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Act {
    Walk,
    Fall(f32),
    Cheer(f32),
}

pub struct BridgeScene<'a> {
    pub length: usize,
    pub trail: &'a [Step],
    /// 0 is the near cliff, 1 the first panel, and a fraction is a hop between two.
    pub position: f32,
    pub act: Act,
    /// Whether the next two panels are offered.
    pub is_choosing: bool,
    pub shirt: Color,
}

impl BridgeScene<'_> {
    /// The fewest rows on which the scene still shows both lanes.
    pub const LOWEST: i32 = 3;
    /// The fewest rows for the scene with its landscape.
    pub const FULL: i32 = 9;

    /// A bridge on which nobody has set foot.
    pub fn waiting(length: usize, shirt: Color) -> Self {
        Self { length, trail: &[], position: 0.0, act: Act::Walk, is_choosing: false, shirt }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if canvas.height < Self::LOWEST {
            return;
        }
        let layout = Layout::new(canvas, self.length as i32, self.position);
        landscape::draw(canvas, &layout);
        panels::draw(canvas, &layout, self);
        walker::draw(canvas, &layout, self);
    }
}

/// Scatters things the same way on every frame.
fn noise(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    (mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35) >> 12
}
