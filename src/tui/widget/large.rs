//! Text in large letters made of half blocks, so that the back of a room can read a name.
//!
//! A **dot** is half a cell, or a quarter where a text is too long for that.
//! The letters are dark on a bright plate of their own, because no one
//! ink stands out on both a dark and a light terminal.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::environment::Colours;
use crate::text::{glyphs, measure};
use crate::tui::theme::{self, Theme};

/// The rows of one line at the smallest scale.
pub const ROWS: u16 = glyphs::HEIGHT as u16 / 2;

/// The plate reaches so many columns beyond the letters on each side, and a row below them.
const MARGIN: usize = 2;

/// How many dots two of the font's pixels take. Three across fits a Korean name to 80 columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale {
    across: usize,
    down: usize,
}

/// A cell that has ink.
pub struct Inked {
    pub x: usize,
    pub y: usize,
    /// A bit for each quarter: the upper left is 1, the upper right 2, and the lower ones 4 and 8.
    quarters: usize,
}

const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

pub struct Large {
    lines: Vec<String>,
    scale: Scale,
    theme: Theme,
    pub plate: Color,
}

impl Scale {
    /// Two of the font's pixels to a column.
    const NARROW: Self = Self { across: 1, down: 2 };
    pub const SMALLEST: Self = Self { across: 2, down: 2 };
    /// From this height on letters keep to whole cells. A half block leaves seams in some fonts.
    const WHOLE_CELLS: usize = 4;

    /// The largest within these. Letters grow a little taller than wide to reach whole cells.
    fn within(across: usize, down: usize) -> Self {
        if across == 1 && down >= 2 {
            return Self::NARROW;
        }
        let even = across.min(down);
        let is_stretched = even + 1 == Self::WHOLE_CELLS && down >= Self::WHOLE_CELLS;
        Self { across: even, down: even + usize::from(is_stretched) }
    }

    fn columns(self, pixels: usize) -> usize {
        pixels * self.across / 2
    }

    fn dots_down(self, pixels: usize) -> usize {
        pixels * self.down / 2
    }

    /// The rows of dots that one row of the font's pixels covers.
    fn rows_of_dots(self, y: usize) -> Range<usize> {
        if self.down < Self::WHOLE_CELLS {
            return self.dots_down(y)..self.dots_down(y) + self.down.div_ceil(2);
        }
        let top = self.dots_down(y) / 2;
        let least_rows = (self.down + 2) / 4;
        let bottom = (self.dots_down(y + 1) / 2).max(top + least_rows);
        2 * top..2 * bottom
    }

    /// The font's strokes are one pixel thin. They are drawn wider, but never close a gap.
    fn ink(self, text: &str) -> HashSet<(usize, usize)> {
        let pixels: HashSet<(usize, usize)> = glyphs::pixels(text).collect();
        let mut dots = HashSet::new();
        for &(x, y) in &pixels {
            let has_room = !pixels.contains(&(x + 2, y));
            let width = self.columns(1) + usize::from(self > Self::SMALLEST || has_room);
            for row in self.rows_of_dots(y) {
                dots.extend((0..width).map(|across| (self.columns(x) + across, row)));
            }
        }
        dots
    }
}

/// The cells of a text that starts `top` dots down.
pub fn cells(text: &str, scale: Scale, top: usize) -> Vec<Inked> {
    let mut cells: HashMap<(usize, usize), usize> = HashMap::new();
    let mut fill = |x: usize, y: usize, upper_quarters: usize| {
        let y = top + y;
        *cells.entry((x, y / 2)).or_default() |= upper_quarters << (y % 2 * 2);
    };
    if scale == Scale::NARROW {
        glyphs::pixels(text).for_each(|(x, y)| fill(x / 2, y, 1 << (x % 2)));
    } else {
        scale.ink(text).into_iter().for_each(|(x, y)| fill(x, y, 3));
    }
    cells.into_iter().map(|((x, y), quarters)| Inked { x, y, quarters }).collect()
}

impl Inked {
    /// Its glyph and style in `ink`, on `paper`.
    pub fn look(&self, ink: Color, paper: Color) -> (char, Style) {
        match QUARTERS[self.quarters] {
            // A background fills the whole cell in any font, where a block may leave seams.
            '█' if ink != Color::Reset => (' ', Style::reset().bg(ink)),
            glyph => (glyph, Style::reset().fg(ink).bg(paper)),
        }
    }
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| glyphs::width(line)).max().unwrap_or(1).max(1)
}

impl Large {
    /// The largest setting of the text within `room`, if there is one. It may break between words.
    pub fn fit(text: &str, room: Size, theme: Theme) -> Option<Self> {
        if theme.ascii || !glyphs::can_enlarge(text) {
            return None;
        }
        let across = usize::from(room.width).saturating_sub(2 * MARGIN);
        let down = 2 * usize::from(room.height.saturating_sub(1));
        let scaled = (measure::widest(text.split(' '))..=measure::width(text)).map(|width| {
            let lines: Vec<String> =
                measure::wrap(text, width).into_iter().map(String::from).collect();
            let by_width = 2 * across / widest(&lines);
            let by_height = 2 * down / (glyphs::HEIGHT * lines.len());
            Self { lines, scale: Scale::within(by_width, by_height), theme, plate: theme::PLATE }
        });
        scaled.max_by_key(|large| large.scale).filter(|large| large.scale >= Scale::NARROW)
    }

    /// With its plate.
    pub fn columns(&self) -> u16 {
        (self.scale.columns(widest(&self.lines)) + 2 * MARGIN) as u16
    }

    pub fn rows(&self) -> u16 {
        self.scale.dots_down(self.lines.len() * glyphs::HEIGHT) as u16 / 2 + 1
    }
}

/// The plate is as wide as `area`.
impl Widget for &Large {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let plate = Rect { height: self.rows().min(area.height), ..area };
        let (ink, paper) = match self.theme.colours {
            Colours::None => (Color::Reset, Color::Reset),
            _ => (theme::EYE, self.plate),
        };
        for position in plate.intersection(buffer.area).positions() {
            buffer[position].set_char(' ').set_style(Style::reset().bg(paper));
        }
        for (number, line) in self.lines.iter().enumerate() {
            let top = self.scale.dots_down(number * glyphs::HEIGHT);
            let left =
                usize::from(area.width).saturating_sub(self.scale.columns(glyphs::width(line))) / 2;
            for inked in cells(line, self.scale, top) {
                let (glyph, style) = inked.look(ink, paper);
                let position = (plate.x + (left + inked.x) as u16, plate.y + inked.y as u16);
                if let Some(cell) = buffer.cell_mut(position) {
                    cell.set_char(glyph).set_style(style);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The runs of ink along one row of dots.
    fn strokes(text: &str, scale: Scale, y: usize) -> Vec<usize> {
        let dots = scale.ink(text);
        let row: Vec<bool> = (0..100).map(|x| dots.contains(&(x, y))).collect();
        row.split(|inked| !inked).map(<[bool]>::len).filter(|&length| length > 0).collect()
    }

    #[test]
    fn strokes_are_wider_than_the_fonts_and_stay_apart() {
        for scale in (2..8).map(|across| Scale::within(across, 99)) {
            let widths = strokes("빼", scale, scale.dots_down(3));
            assert_eq!(widths.len(), strokes("빼", Scale::SMALLEST, 3).len(), "{scale:?}");
            assert!(widths.len() >= 4 && widths.iter().any(|&width| 2 * width > scale.across));
        }
    }

    #[test]
    fn one_empty_row_of_the_font_keeps_two_strokes_apart() {
        for scale in (2..20).map(|down| Scale::within(99, down)) {
            for y in 0..glyphs::HEIGHT {
                let [upper, next, lower] = [y, y + 1, y + 2].map(|y| scale.rows_of_dots(y));
                assert!(next.start <= upper.end && upper.end < lower.start, "{scale:?} at {y}");
            }
        }
    }
}
