//! Boxes.

use ratatui::style::Style;
use ratatui::symbols::line;

use crate::text::measure;
use crate::tui::canvas::Canvas;
use crate::tui::theme;

/// Draws along the canvas's edge.
pub fn draw(canvas: &mut Canvas, lines: line::Set, style: Style) {
    let glyph = |symbol: &str| symbol.chars().next().unwrap_or(' ');
    let (right, bottom) = (canvas.width - 1, canvas.height - 1);
    for y in 1..bottom {
        canvas.put(0, y, glyph(lines.vertical), style);
        canvas.put(right, y, glyph(lines.vertical), style);
    }
    for (y, left_end, right_end) in
        [(0, lines.top_left, lines.top_right), (bottom, lines.bottom_left, lines.bottom_right)]
    {
        canvas.put(0, y, glyph(left_end), style);
        canvas.repeat(1, y, right - 1, glyph(lines.horizontal), style);
        canvas.put(right, y, glyph(right_end), style);
    }
}

/// Sets a title into the top edge.
pub fn title(canvas: &mut Canvas, title: &str, style: Style) {
    let title = measure::clip(title, (canvas.width - 6).max(0) as usize);
    canvas.text(2, 0, &format!(" {title} "), style);
}

/// Clears a titled box in the middle of the canvas, and gives its inside.
pub fn popup<'a>(canvas: &'a mut Canvas, width: i32, height: i32, heading: &str) -> Canvas<'a> {
    let (width, height) = (width.min(canvas.width), height.min(canvas.height));
    let (x, y) = ((canvas.width - width) / 2, (canvas.height - height) / 2);
    canvas.part(x - 1, y, width + 2, height).clear();
    let mut outside = canvas.part(x, y, width, height);
    draw(&mut outside, line::ROUNDED, theme::ink(theme::SKY));
    title(&mut outside, heading, theme::ACCENT);
    canvas.part(x + 2, y + 1, width - 4, height - 2)
}
