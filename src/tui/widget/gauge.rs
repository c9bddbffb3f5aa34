//! A bar that fills by eighths of a column.

use ratatui::style::Style;

use crate::tui::canvas::Canvas;
use crate::tui::theme;

const EIGHTHS: [char; 8] = ['▏', '▎', '▍', '▌', '▋', '▊', '▉', '█'];

pub fn draw(canvas: &mut Canvas, progress: f32, style: Style) {
    let filled = (progress * (canvas.width * 8) as f32) as i32;
    for x in 0..canvas.width {
        match (filled - x * 8).min(8) {
            ..=0 => canvas.put(x, 0, '·', theme::MUTED),
            eighths => canvas.put(x, 0, EIGHTHS[eighths as usize - 1], style),
        }
    }
}
