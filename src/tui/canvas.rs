//! A window onto a ratatui buffer. All clipping happens here, so a widget may draw anywhere.

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::event::Target;
use super::theme::{self, Theme};
use crate::game::label;
use crate::text::measure;

/// One drawn screen.
pub struct Frame {
    pub buffer: Buffer,
    pub caret: Option<Position>,
    pub takes_mouse: bool,
    hotspots: Vec<(Rect, Target)>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self {
            buffer: Buffer::empty(size.into()),
            caret: None,
            takes_mouse: false,
            hotspots: Vec::new(),
        }
    }

    /// Blanks the frame and gives a canvas over all of it.
    pub fn begin(&mut self, theme: Theme) -> Canvas<'_> {
        self.buffer.reset();
        self.caret = None;
        self.hotspots.clear();
        let clip = self.buffer.area;
        Canvas {
            width: clip.width.into(),
            height: clip.height.into(),
            theme,
            frame: self,
            origin: (0, 0),
            clip,
        }
    }

    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.hotspots
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, target)| target)
    }
}

/// Coordinates count from the canvas's own top left, and may be negative or past its size.
pub struct Canvas<'a> {
    pub width: i32,
    pub height: i32,
    pub theme: Theme,
    frame: &'a mut Frame,
    origin: (i32, i32),
    clip: Rect,
}

/// The width of `text` as a coordinate.
pub fn columns(text: &str) -> i32 {
    measure::width(text) as i32
}

pub fn line_columns(line: &Line) -> i32 {
    line.iter().map(|span| columns(&span.content)).sum()
}

impl Canvas<'_> {
    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Canvas<'_> {
        let clip = self.visible(x, y, width, height);
        let origin = (self.origin.0 + x, self.origin.1 + y);
        Canvas {
            width: width.max(0),
            height: height.max(0),
            theme: self.theme,
            frame: self.frame,
            origin,
            clip,
        }
    }

    /// A part as wide as the canvas.
    pub fn rows(&mut self, y: i32, height: i32) -> Canvas<'_> {
        self.part(0, y, self.width, height)
    }

    /// A part as high as the canvas, at most `width` wide and in its middle.
    pub fn middle(&mut self, width: i32) -> Canvas<'_> {
        let width = width.min(self.width);
        self.part((self.width - width) / 2, 0, width, self.height)
    }

    fn visible(&self, x: i32, y: i32, width: i32, height: i32) -> Rect {
        let across = |x: i32| {
            (self.origin.0 + x).clamp(self.clip.left().into(), self.clip.right().into()) as u16
        };
        let down = |y: i32| {
            (self.origin.1 + y).clamp(self.clip.top().into(), self.clip.bottom().into()) as u16
        };
        let (left, top) = (across(x), down(y));
        Rect::new(left, top, across(x + width.max(0)) - left, down(y + height.max(0)) - top)
    }

    fn position(&self, x: i32, y: i32) -> Option<Position> {
        let position = Position::new(
            (self.origin.0 + x).try_into().ok()?,
            (self.origin.1 + y).try_into().ok()?,
        );
        self.clip.contains(position).then_some(position)
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.position(x, y).and_then(|position| self.frame.buffer.cell_mut(position))
    }

    fn set(&mut self, x: i32, y: i32, glyph: &str, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.set_symbol(glyph);
            (cell.fg, cell.bg) = (style.fg.unwrap_or_default(), style.bg.unwrap_or_default());
            cell.modifier = style.add_modifier;
        }
    }

    /// Draws one narrow drawing character.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        let glyph = if self.theme.ascii { theme::to_ascii(glyph) } else { glyph };
        self.set(x, y, glyph.encode_utf8(&mut [0; 4]), style);
    }

    pub fn repeat(&mut self, x: i32, y: i32, count: i32, glyph: char, style: Style) {
        (x.max(0)..(x + count).min(self.width)).for_each(|x| self.put(x, y, glyph, style));
    }

    /// Draws text, and returns the column after it.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        self.mend_left_of(x, y);
        for (glyph, width) in measure::glyphs(text).filter(|&(_, width)| width > 0) {
            let last = x + width as i32 - 1;
            let is_whole = self.position(x, y).and(self.position(last, y)).is_some();
            match glyph.parse::<char>() {
                _ if !is_whole || glyph.contains(label::is_forbidden) => {}
                Ok(narrow) if width == 1 => self.put(x, y, narrow, style),
                _ => self.set(x, y, glyph, style),
            }
            (x + 1..=last).for_each(|covered| self.set(covered, y, " ", Style::new()));
            x = last + 1;
        }
        x
    }

    pub fn line(&mut self, x: i32, y: i32, line: &Line) -> i32 {
        line.iter().fold(x, |x, span| self.text(x, y, &span.content, line.style.patch(span.style)))
    }

    pub fn centred(&mut self, y: i32, text: &str, style: Style) {
        let text = measure::clip(text, self.width as usize);
        self.text((self.width - columns(&text)) / 2, y, &text, style);
    }

    pub fn centred_lines(&mut self, top: i32, lines: &[&str], style: Style) {
        lines.iter().zip(top..).for_each(|(line, y)| self.centred(y, line, style));
    }

    pub fn centred_line(&mut self, y: i32, line: &Line) {
        self.line(((self.width - line_columns(line)) / 2).max(0), y, line);
    }

    /// The lines into which `text` breaks on this canvas.
    pub fn wrap<'t>(&self, text: &'t str) -> Vec<&'t str> {
        measure::wrap(text, self.width as usize)
    }

    pub fn clear(&mut self) {
        for y in 0..self.height {
            self.mend_left_of(0, y);
            self.repeat(0, y, self.width, ' ', Style::new());
        }
    }

    /// Blanks a wide character whose right half is about to be drawn over.
    fn mend_left_of(&mut self, x: i32, y: i32) {
        let left =
            self.position(x, y).and_then(|position| Some((position.x.checked_sub(1)?, position.y)));
        if let Some(cell) = left
            .and_then(|left| self.frame.buffer.cell_mut(left))
            .filter(|cell| cell.cell_width() > 1)
        {
            cell.reset();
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
            "▃" | "▄" | "▅" | "▆" => [Color::Reset, cell.fg],
            _ => [cell.bg; 2],
        };
        halves[half_y.rem_euclid(2) as usize] = colour;
        match halves {
            [Color::Reset, lower] => self.set(x, y, "▄", theme::ink(lower)),
            // A background fills the whole cell in any font, where a block may leave seams.
            [upper, lower] if upper == lower => self.set(x, y, " ", Style::new().bg(lower)),
            [upper, lower] => self.set(x, y, "▀", theme::ink(upper).bg(lower)),
        }
    }

    /// Puts the terminal's own cursor here, which is where an input method shows its syllable.
    pub fn caret(&mut self, x: i32, y: i32) {
        self.frame.caret = self.position(x, y);
    }

    /// Makes this whole canvas clickable.
    pub fn hotspot(&mut self, target: Target) {
        self.frame.hotspots.push((self.clip, target));
    }

    /// Takes the clicks and the caret away from everything drawn so far.
    pub fn begin_layer(&mut self) {
        self.frame.hotspots.clear();
        self.frame.caret = None;
    }
}
