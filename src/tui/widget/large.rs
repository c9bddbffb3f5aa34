//! Text in large letters made of half blocks, so that the back of a room can read a name.
//!
//! A **dot** is half a cell. The letters are dark on a bright plate of their own, because no one
//! ink stands out on both a dark and a light terminal.

use std::collections::HashSet;
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::environment::Colours;
use crate::text::{glyphs, measure};
use crate::tui::theme::{self, Theme};

/// The rows of one line at the smallest scale.
pub const ROWS: u16 = glyphs::HEIGHT as u16 / 2;

/// The font's pixels between two phrases on one line.
const BETWEEN_PHRASES: usize = 2 * glyphs::COLUMN;
/// The plate reaches so many columns beyond the letters on each side, and a row below them.
const MARGIN: usize = 2;

/// How many dots two of the font's pixels take. Three across fits a Korean name to 80 columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale {
    across: usize,
    down: usize,
}

/// A cell that has ink in one half or in both.
pub struct Inked {
    pub x: usize,
    pub y: usize,
    upper: bool,
    lower: bool,
}

pub struct Large {
    /// Each line is one or more phrases.
    lines: Vec<Vec<String>>,
    scale: Scale,
    theme: Theme,
}

impl Scale {
    pub const SMALLEST: Self = Self { across: 2, down: 2 };
    /// From this height on letters keep to whole cells. A half block leaves seams in some fonts.
    const WHOLE_CELLS: usize = 4;

    /// The largest within these. Letters grow a little taller than wide to reach whole cells.
    fn within(across: usize, down: usize) -> Self {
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
    let dots: HashSet<(usize, usize)> =
        scale.ink(text).into_iter().map(|(x, y)| (x, top + y)).collect();
    let cell = |&(x, y): &(usize, usize)| Inked {
        x,
        y: y / 2,
        upper: dots.contains(&(x, y / 2 * 2)),
        lower: dots.contains(&(x, y / 2 * 2 + 1)),
    };
    dots.iter().map(cell).collect()
}

impl Inked {
    /// Its glyph and style in `ink`, on `paper`.
    pub fn look(&self, ink: Color, paper: Color, theme: Theme) -> (char, Style) {
        let style = Style::reset().fg(ink).bg(paper);
        match (self.upper, self.lower) {
            (true, false) => ('▀', style),
            (false, true) => ('▄', style),
            _ if theme.colours == Colours::None || ink == Color::Reset => ('█', Style::reset()),
            // A background fills the whole cell in any font, where a block may leave seams.
            _ => (' ', Style::reset().bg(ink)),
        }
    }
}

/// In the font's pixels.
fn width(line: &[String]) -> usize {
    line.iter().map(|text| glyphs::width(text) + BETWEEN_PHRASES).sum::<usize>() - BETWEEN_PHRASES
}

fn widest(lines: &[Vec<String>]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(1).max(1)
}

/// The ways to break the phrases into lines. One name may also break between its words.
fn settings(phrases: &[&str]) -> Vec<Vec<Vec<String>>> {
    let mut settings = Vec::new();
    if let [text] = phrases {
        for width in measure::widest(text.split(' '))..measure::width(text) {
            let lines = measure::wrap(text, width).into_iter();
            settings.push(lines.map(|line| vec![line.to_owned()]).collect());
        }
    }
    let phrases: Vec<String> = phrases.iter().map(|&text| text.to_owned()).collect();
    for abreast in 1..=phrases.len() {
        settings.push(phrases.chunks(abreast).map(<[String]>::to_vec).collect());
    }
    settings
}

impl Large {
    /// The largest setting of all the phrases within `room`, if there is one.
    pub fn fit(phrases: &[&str], room: Size, theme: Theme) -> Option<Self> {
        if theme.ascii || !phrases.iter().all(|text| glyphs::can_enlarge(text)) {
            return None;
        }
        let across = usize::from(room.width).saturating_sub(2 * MARGIN);
        let down = 2 * usize::from(room.height.saturating_sub(1));
        let scaled = settings(phrases).into_iter().map(|lines| {
            let by_width = 2 * across / widest(&lines);
            let by_height = 2 * down / (glyphs::HEIGHT * lines.len());
            Self { lines, scale: Scale::within(by_width, by_height), theme }
        });
        scaled.max_by_key(|large| large.scale).filter(|large| large.scale >= Scale::SMALLEST)
    }

    pub fn rows(&self) -> u16 {
        self.scale.dots_down(self.lines.len() * glyphs::HEIGHT) as u16 / 2 + 1
    }
}

impl Widget for &Large {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let columns = self.scale.columns(widest(&self.lines)) + 2 * MARGIN;
        let plate = Rect { height: self.rows().min(area.height), ..area }
            .centered_horizontally(Constraint::Length(columns as u16));
        let (ink, paper) = match self.theme.colours {
            Colours::None => (Color::Reset, Color::Reset),
            _ => (theme::EYE, theme::PLATE),
        };
        for position in plate.intersection(buffer.area).positions() {
            buffer[position].set_char(' ').set_style(Style::reset().bg(paper));
        }
        for (number, line) in self.lines.iter().enumerate() {
            let top = self.scale.dots_down(number * glyphs::HEIGHT);
            let mut left = (columns - self.scale.columns(width(line))) / 2;
            for text in line {
                for inked in cells(text, self.scale, top) {
                    let (glyph, style) = inked.look(ink, paper, self.theme);
                    let position = (plate.x + (left + inked.x) as u16, plate.y + inked.y as u16);
                    if let Some(cell) = buffer.cell_mut(position) {
                        cell.set_char(glyph).set_style(style);
                    }
                }
                left += self.scale.columns(glyphs::width(text) + BETWEEN_PHRASES);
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
