//! The spec's `[ O | X ]` grid, with a dot for each step that is still ahead.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::game::bridge::{BridgeGame, Side};
use crate::text::bridge::map_row;
use crate::tui::theme;

/// A step is a bar, a space, its mark and another space.
const STEP_COLUMNS: usize = 4;

/// It has a row for each lane. A third row, above them, numbers the steps.
pub struct Map<'a>(pub &'a BridgeGame);

impl Map<'_> {
    fn lane(&self, side: Side) -> Vec<(char, Style)> {
        let trail = self.0.trail();
        let taken = if trail.is_empty() { " ".to_owned() } else { map_row(&trail, side) };
        let ahead = " ·  ".repeat(self.0.plan().length.get() - trail.len());
        let glyphs: Vec<char> = taken.chars().chain(ahead.chars()).collect();
        let style = |column: usize| match glyphs.get(column / STEP_COLUMNS * STEP_COLUMNS + 2) {
            _ if column.is_multiple_of(STEP_COLUMNS) => theme::STRONG,
            Some('O') => theme::GOOD.reversed(),
            Some('X') => theme::BAD.reversed(),
            _ => theme::MUTED,
        };
        glyphs.iter().copied().zip((0..).map(style)).collect()
    }

    fn numbers(&self) -> Vec<(char, Style)> {
        let length = self.0.plan().length.get();
        let text: String = (1..=length).map(|step| format!("{step:3} ")).collect();
        let next = self.0.progress();
        let style =
            |column: usize| if column / STEP_COLUMNS == next { theme::GOLD } else { theme::MUTED };
        text.chars().chain([' ']).zip((0..).map(style)).collect()
    }
}

impl Widget for Map<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let length = self.0.plan().length.get();
        let whole = length * STEP_COLUMNS + 1;
        let room = usize::from(area.width);
        let is_narrow = whole > room + 1;
        let is_full = self.0.trail().len() == length;
        let is_kept = |column: usize| match column {
            // A narrow window does without the spaces, and the narrowest without the first bracket.
            0 => whole / 2 < room,
            _ if is_narrow => column.is_multiple_of(2),
            // Twenty steps are 81 columns. The last bracket takes the place of the space before it.
            _ => !(is_full && whole > room && column == whole - 2),
        };
        let numbers = if is_narrow { Vec::new() } else { self.numbers() };
        let lines = [self.lane(Side::Down), self.lane(Side::Up), numbers];
        let width = if is_narrow { whole / 2 + 1 } else { whole };
        let area = area.centered_horizontally(Constraint::Length(width as u16));
        for (line, row) in lines.into_iter().zip(area.rows().rev()) {
            let kept = line.into_iter().enumerate().filter(|(column, _)| is_kept(*column));
            for ((_, (glyph, style)), position) in kept.zip(row.positions()) {
                buffer[position].set_char(glyph).set_style(style);
            }
        }
    }
}
