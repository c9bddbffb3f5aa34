//! Confetti that is shot from both lower corners, and ends up lying on the floor.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::canvas::{Canvas, arc, noise};
use crate::tui::theme::{self, Theme};

pub struct Confetti {
    /// At 1 every piece is at rest.
    pub progress: f32,
    pub theme: Theme,
}

/// The part of a piece's flight in which it rises.
const RISE: f32 = 0.2;

impl Widget for Confetti {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, area, self.theme);
        let width = canvas.width as f32;
        let floor = 2.0 * canvas.height as f32 - 1.0;
        for piece in 0..canvas.width.min(160) {
            let chance = |kind: i32| (noise(piece, kind) % 1000) as f32 / 1000.0;
            let flight = ((self.progress - 0.3 * chance(1)) / 0.7).min(1.0);
            let goal = chance(2) * width;
            let peak = chance(3) * floor * 0.5;
            let rest = floor - 4.0 * chance(4) * chance(5);
            let (x, half_y) = match flight {
                ..=0.0 => continue,
                ..RISE => {
                    let start = if goal < width / 2.0 { 0.0 } else { width };
                    let risen = 1.0 - (1.0 - flight / RISE) * (1.0 - flight / RISE);
                    (start + (goal - start) * risen, floor + (peak - floor) * risen)
                }
                _ => {
                    let fallen = (flight - RISE) / (1.0 - RISE);
                    (
                        goal + 3.0 * arc(fallen * 3.0) * (chance(6) - 0.5),
                        peak + (rest - peak) * fallen,
                    )
                }
            };
            canvas.pixel(
                x as i32,
                half_y.round() as i32,
                theme::player(piece as usize),
                ['*', '·', '+', 'o'][piece as usize % 4],
            );
        }
    }
}
