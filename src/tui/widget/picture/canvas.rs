//! A window onto a buffer. All clipping happens here, so a picture may draw anywhere.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::text::measure;
use crate::tui::theme::{self, Theme};

/// Coordinates count from the canvas's own top left, and may be negative or past its size.
pub struct Canvas<'a> {
    pub width: i32,
    pub height: i32,
    pub theme: Theme,
    buffer: &'a mut Buffer,
    area: Rect,
}

/// Scatters things the same way on every frame.
pub fn noise(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    (mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35) >> 12
}

/// One bounce from 0 up to 1 and back for each whole `phase`.
pub fn arc(phase: f32) -> f32 {
    4.0 * phase.fract() * (1.0 - phase.fract())
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, area: Rect, theme: Theme) -> Self {
        let area = area.intersection(buffer.area);
        Self { width: area.width.into(), height: area.height.into(), theme, buffer, area }
    }

    /// The part above row `y`.
    pub fn above(&mut self, y: i32) -> Canvas<'_> {
        Canvas::new(
            self.buffer,
            Rect { height: y.clamp(0, self.height) as u16, ..self.area },
            self.theme,
        )
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        let whole = self.buffer.area;
        let own = self.area;
        let index = || {
            (usize::from(own.y - whole.y) + y as usize) * usize::from(whole.width)
                + usize::from(own.x - whole.x)
                + x as usize
        };
        is_inside.then(index).map(|index| &mut self.buffer.content[index])
    }

    fn set(&mut self, x: i32, y: i32, glyph: &str, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.set_symbol(glyph);
            cell.fg = style.fg.unwrap_or_default();
            cell.bg = style.bg.unwrap_or_default();
            cell.modifier = style.add_modifier;
        }
    }

    /// Draws one narrow character.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        self.set(x, y, glyph.encode_utf8(&mut [0; 4]), style);
    }

    pub fn repeat(&mut self, x: i32, y: i32, count: i32, glyph: char, style: Style) {
        for x in x.max(0)..(x + count).min(self.width) {
            self.put(x, y, glyph, style);
        }
    }

    /// A character that is partly outside is left out.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, style: Style) {
        for (glyph, width) in measure::glyphs(text).filter(|&(_, width)| width > 0) {
            let end = x + width as i32;
            if x >= 0 && end <= self.width {
                self.set(x, y, glyph, style);
                for covered in x + 1..end {
                    self.set(covered, y, " ", Style::new());
                }
            }
            x = end;
        }
    }

    /// Colours both halves of a cell.
    pub fn halves(&mut self, x: i32, y: i32, halves: [Color; 2]) {
        if let Some(cell) = self.cell(x, y) {
            set_halves(cell, halves);
        }
    }

    /// Colours half a cell: `half_y` counts two to a row. In line art the cell gets `glyph`.
    pub fn pixel(&mut self, x: i32, half_y: i32, colour: Color, glyph: char) {
        let y = half_y.div_euclid(2);
        if !self.theme.has_pixels() {
            return self.put(x, y, glyph, theme::ink(colour));
        }
        let Some(cell) = self.cell(x, y) else { return };
        let mut halves = match cell.symbol() {
            "▀" => [cell.fg, cell.bg],
            "▃" | "▄" | "▅" | "▆" => [cell.bg, cell.fg],
            _ => [cell.bg; 2],
        };
        halves[half_y.rem_euclid(2) as usize] = colour;
        set_halves(cell, halves);
    }
}

fn set_halves(cell: &mut Cell, halves: [Color; 2]) {
    const UPPER: Cell = Cell::new("▀");
    const LOWER: Cell = Cell::new("▄");
    let colours;
    (*cell, colours) = match halves {
        // A background fills the whole cell in any font, where a block may leave seams.
        [upper, lower] if upper == lower => (Cell::EMPTY, (Color::Reset, lower)),
        [Color::Reset, lower] => (LOWER, (lower, Color::Reset)),
        [upper, lower] => (UPPER, (upper, lower)),
    };
    (cell.fg, cell.bg) = colours;
}
