//! Our `Backend`, for what ratatui's crossterm backend loses. The tests below measure both.
//!
//! That one writes on every frame, even an unchanged one. It has no codes for a terminal with 16
//! colours, and it trusts the terminal to draw an emoji as wide as ratatui does.

use std::io::{self, Write};
use std::ops::Range;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};

use super::codes::Codes;
use super::emoji::{WIDEST_EMOJI, has_sure_width};
use crate::environment::Colours;

pub struct Painter<W> {
    output: W,
    /// What the terminal shows.
    shown: Buffer,
    codes: Codes,
}

/// Neighbouring cells that have to be written again.
struct Stale {
    row: u16,
    columns: Range<u16>,
}

impl<W> Painter<W> {
    pub fn new(output: W, colours: Colours, is_multiplexed: bool) -> Self {
        Self { output, shown: Buffer::default(), codes: Codes::new(colours, is_multiplexed) }
    }

    /// Forgets all that it knew of the terminal. It is told the size, so that a frame never asks.
    pub fn start_over(&mut self, size: Size) {
        self.shown.resize(size.into());
        self.codes.start_over();
    }

    /// Stores a changed cell, and gives the cells that the change may disturb on the terminal.
    fn store(&mut self, position: Position, cell: &Cell) -> Option<Stale> {
        let Position { x, y } = position;
        let old = self.shown.cell_mut(position)?;
        // Some terminals fill what is left of a wide character with the new background.
        let reach = if has_sure_width(old) && has_sure_width(cell) {
            old.cell_width().max(1)
        } else {
            WIDEST_EMOJI
        };
        old.clone_from(cell);
        for column in x + 1..x + cell.cell_width() {
            if let Some(covered) = self.shown.cell_mut((column, y)) {
                covered.reset();
            }
        }
        Some(Stale { row: y, columns: x..x + reach })
    }

    /// Writes the cells, and all that an emoji among them may spill over. Gives the place after.
    fn repaint(&mut self, stale: Stale) -> io::Result<Position> {
        let mut position = Position::new(stale.columns.start, stale.row);
        let mut end = stale.columns.end;
        while position.x < end
            && let Some(cell) = self.shown.cell(position)
        {
            if !has_sure_width(cell) {
                end = end.max(position.x + WIDEST_EMOJI);
            }
            self.codes.write_cell(position, cell)?;
            position.x += cell.cell_width().max(1);
        }
        Ok(position)
    }
}

/// Only `flush` writes, so a frame is one write and no other call can fail on a dead terminal.
impl<W: Write> Backend for Painter<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let mut changes: Vec<Stale> = Vec::new();
        for (x, y, cell) in content {
            if let Some(stale) = self.store(Position::new(x, y), cell) {
                changes.push(stale);
            }
        }
        let mut painted_up_to = Position::ORIGIN;
        for mut stale in changes {
            // The diff also offers the right half of an emoji, and writing that would erase it.
            if stale.row == painted_up_to.y {
                stale.columns.start = stale.columns.start.max(painted_up_to.x);
            }
            painted_up_to = self.repaint(stale)?;
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.codes.set_cursor_shown(false)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.codes.set_cursor_shown(true)
    }

    /// As far as it is known. The terminal is never asked, because an answer may not come.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.codes.cursor().unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.codes.move_to(position.into())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        let position = self.get_cursor_position()?;
        let width = usize::from(self.shown.area.width);
        let line_start = usize::from(position.y) * width;
        let line_end = line_start + width;
        let cursor = line_start + usize::from(position.x);
        let screen_end = self.shown.content.len();
        let (code, cells) = match region {
            ClearType::All => ("2J", 0..screen_end),
            ClearType::AfterCursor => ("J", cursor..screen_end),
            ClearType::BeforeCursor => ("1J", 0..cursor + 1),
            ClearType::CurrentLine => ("2K", line_start..line_end),
            ClearType::UntilNewLine => ("K", cursor..line_end),
        };
        for cell in self.shown.content.iter_mut().take(cells.end).skip(cells.start) {
            cell.reset();
        }
        self.codes.erase(code)
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.shown.area.as_size())
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        self.codes.send(&mut self.output)
    }
}

#[cfg(test)]
mod tests {
    use ratatui::backend::CrosstermBackend;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style, Stylize};
    use ratatui::text::Span;
    use ratatui::{Terminal, TerminalOptions, Viewport};

    use super::*;
    use crate::tui::theme;

    /// In place of the colours of our painter, this asks for ratatui's crossterm backend.
    const STOCK: Option<Colours> = None;
    const ONE_ROW: Size = Size::new(8, 1);

    fn paint(backend: impl Backend, frames: &[Span]) {
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::from(ONE_ROW)) };
        let mut terminal = Terminal::with_options(backend, options).unwrap();
        for span in frames {
            terminal.draw(|frame| frame.render_widget(span, frame.area())).unwrap();
        }
        // Dropping it would show the cursor.
        std::mem::forget(terminal);
    }

    fn output(colours: Option<Colours>, frames: &[Span]) -> String {
        let mut output = Vec::new();
        if let Some(colours) = colours {
            let mut painter = Painter::new(&mut output, colours, false);
            painter.start_over(ONE_ROW);
            paint(painter, frames);
        } else {
            paint(CrosstermBackend::new(&mut output), frames);
        }
        String::from_utf8(output).unwrap()
    }

    /// What a backend writes for the last of these frames, with `^` for Esc.
    fn written(colours: Option<Colours>, frames: &[Span]) -> String {
        let before = output(colours, &frames[..frames.len() - 1]);
        let after = output(colours, frames);
        after[before.len()..].replace('\x1b', "^").replace("^[?25l", "")
    }

    #[test]
    fn each_terminal_gets_its_own_colour_codes() {
        for (colours, code) in [
            (Colours::True, "^[38;2;30;144;200m"),
            (Colours::Indexed, "^[38;5;32m"),
            (Colours::Basic, "^[36m"),
            (Colours::None, ""),
        ] {
            assert_eq!(
                written(Some(colours), &[Span::styled("가a", theme::SELECTED)]),
                format!("^[1;1H^[0;1;7m{code}가a")
            );
        }
    }

    #[test]
    fn a_colour_is_sent_again_after_a_change_of_attributes() {
        let frames = ["a".red().bold(), "b".red()];
        assert_eq!(written(Some(Colours::Basic), &frames), "^[1;1H^[0m^[31mb");
    }

    #[test]
    fn every_style_of_ratatuis_is_painted() {
        assert_eq!(written(Some(Colours::Basic), &["a".red().italic()]), "^[1;1H^[0;3m^[31ma");
        assert!(
            !written(STOCK, &["a".red()]).contains("31m"),
            "the stock backend has no codes for 16 colours"
        );
        let style = Style::new().fg(Color::Rgb(0, 200, 10)).bg(Color::Indexed(21));
        let frames = [Span::styled("a", style)];
        assert_eq!(written(Some(Colours::Basic), &frames), "^[1;1H^[32m^[44ma");
        assert_eq!(written(Some(Colours::Indexed), &frames), "^[1;1H^[38;5;40m^[48;5;21ma");
    }

    #[test]
    fn an_unchanged_frame_costs_nothing() {
        let frames = ["same".into(), "same".into()];
        assert_eq!(written(Some(Colours::True), &frames), "");
        assert_ne!(written(STOCK, &frames), "");
    }

    #[test]
    fn both_halves_of_a_wide_character_are_written_over() {
        assert_eq!(written(Some(Colours::None), &["가".into(), "a".into()]), "^[1;1Ha ");
    }

    #[test]
    fn the_cells_after_an_emoji_are_placed_and_written_anew() {
        let frames = ["ab|defgh".into(), "♻️|defgh".into(), "ab|defgh".into()];
        assert_eq!(written(Some(Colours::None), &frames[..2]), "^[1;1H  ^[1;1H♻️^[1;3H|defgh");
        assert_eq!(written(Some(Colours::None), &frames), "^[1;1Hab|defgh");
        assert!(!written(STOCK, &frames[..2]).contains("|defgh"));
    }
}
