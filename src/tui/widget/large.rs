//! Text in large letters made of half blocks, so that the back of a room can read a name.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use crate::environment::Colours;
use crate::text::{glyphs, measure};
use crate::tui::theme::Theme;

/// The rows of one line at scale 1, where a cell holds two pixels.
pub const ROWS: u16 = glyphs::HEIGHT as u16 / 2;

pub struct Large {
    /// Each line is one or more phrases, each in its colour.
    lines: Vec<Vec<(String, Color)>>,
    scale: u16,
    theme: Theme,
}

const BETWEEN_PHRASES: usize = 2 * glyphs::COLUMN;

fn width(line: &[(String, Color)]) -> usize {
    line.iter().map(|(text, _)| glyphs::width(text) + BETWEEN_PHRASES).sum::<usize>()
        - BETWEEN_PHRASES
}

impl Large {
    /// The largest setting of all the phrases within `room`, if there is one.
    pub fn fit(phrases: &[(&str, Color)], room: Size, theme: Theme) -> Option<Self> {
        (!theme.ascii && phrases.iter().all(|(text, _)| glyphs::can_show(text))).then_some(())?;
        let owned: Vec<(String, Color)> =
            phrases.iter().map(|&(text, colour)| (text.to_owned(), colour)).collect();
        let mut settings: Vec<Vec<Vec<_>>> = (1..=owned.len())
            .map(|abreast| owned.chunks(abreast).map(<[_]>::to_vec).collect())
            .collect();
        if let [(text, colour)] = phrases {
            // One name may break between its words, into lines of any length.
            let widths = measure::widest(text.split(' '))..measure::width(text);
            let broken = |width: usize| {
                measure::wrap(text, width)
                    .into_iter()
                    .map(|line| vec![(line.to_owned(), *colour)])
                    .collect()
            };
            settings.splice(..0, widths.map(broken));
        }
        let scaled = settings.into_iter().map(|lines| {
            let widest = lines.iter().map(|line| width(line)).max().unwrap_or(1).max(1);
            let scale = (usize::from(room.width) / widest)
                .min(usize::from(room.height / ROWS) / lines.len());
            Self { lines, scale: scale as u16, theme }
        });
        scaled.max_by_key(|large| large.scale).filter(|large| large.scale > 0)
    }

    pub fn rows(&self) -> u16 {
        self.lines.len() as u16 * ROWS * self.scale
    }

    /// Which halves of each cell of a phrase are inked: 1 is the upper, and 2 the lower.
    pub(super) fn cells(text: &str, scale: usize) -> impl Iterator<Item = (usize, usize, u8)> {
        let width = glyphs::width(text) * scale;
        let mut halves = vec![0_u8; width * usize::from(ROWS) * scale];
        for ((x, y), dot) in
            glyphs::pixels(text).flat_map(|pixel| (0..scale * scale).map(move |dot| (pixel, dot)))
        {
            let x = x * scale + dot % scale;
            let y = y * scale + dot / scale;
            halves[y / 2 * width + x] |= 1 << (y % 2);
        }
        halves
            .into_iter()
            .enumerate()
            .filter(|&(_, halves)| halves > 0)
            .map(move |(index, halves)| (index % width, index / width, halves))
    }

    pub(super) fn cell(halves: u8, colour: Color, theme: Theme) -> (char, Style) {
        match halves {
            1 => ('▀', Style::reset().fg(colour)),
            2 => ('▄', Style::reset().fg(colour)),
            _ if theme.colours == Colours::None || colour == Color::Reset => ('█', Style::reset()),
            // A background fills the whole cell in any font, where a block may leave seams.
            _ => (' ', Style::reset().bg(colour)),
        }
    }
}

impl Widget for &Large {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let scale = usize::from(self.scale);
        for (line, top) in self.lines.iter().zip((area.y..).step_by(usize::from(ROWS) * scale)) {
            let mut left = usize::from(area.x)
                + usize::from(area.width).saturating_sub(width(line) * scale) / 2;
            for (text, colour) in line {
                for (x, y, halves) in Large::cells(text, scale) {
                    let (glyph, style) = Large::cell(halves, *colour, self.theme);
                    buffer
                        .cell_mut(((left + x) as u16, top + y as u16))
                        .map(|cell| cell.set_char(glyph).set_style(style));
                }
                left += (glyphs::width(text) + BETWEEN_PHRASES) * scale;
            }
        }
    }
}
