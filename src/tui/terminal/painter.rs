//! Turns a frame into bytes, through ratatui's diff and its `CrosstermBackend`.
//!
//! The two buffers are kept here and not by ratatui's `Terminal`, which asks the terminal for its
//! size on a resize, and aborts when it is dropped after the window has closed.

use std::io::{self, Write};
use std::num::NonZero;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::Modifier;

use super::{colour, emoji};
use crate::environment::Colours;

/// Spares the diff from measuring a cell, which would be its dearest part.
const NARROW: CellDiffOption = CellDiffOption::ForcedWidth(NonZero::<u16>::MIN);

pub struct Painter {
    colours: Colours,
    is_multiplexed: bool,
    /// What the terminal shows.
    shown: Buffer,
    next: Buffer,
    /// Whether the terminal may show anything else, and has to be erased.
    is_garbled: bool,
}

impl Painter {
    pub fn new(colours: Colours, is_multiplexed: bool) -> Self {
        // `colours` has obeyed `NO_COLOR` already. crossterm's own way would cancel bold and reverse.
        crossterm::style::force_color_output(true);
        let shown = Buffer::default();
        Self { colours, is_multiplexed, next: shown.clone(), shown, is_garbled: true }
    }

    /// The next frame has this size, and is painted whole.
    pub fn start_over(&mut self, size: Size) {
        self.next = Buffer::empty(size.into());
        self.shown = Buffer::filled(size.into(), Cell::default().set_diff_option(NARROW).clone());
        self.is_garbled = true;
    }

    pub fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    /// Shows what `render` draws, with the cursor where it says.
    pub fn frame(
        &mut self,
        output: &mut impl Write,
        render: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        let caret = render(&mut self.next);
        self.suit_the_terminal();

        let mut bytes = Vec::new();
        if std::mem::take(&mut self.is_garbled) {
            queue!(bytes, Clear(ClearType::All))?;
        }
        CrosstermBackend::new(&mut bytes).draw(self.shown.diff_iter(&self.next))?;
        match caret {
            Some(caret) => queue!(bytes, MoveTo(caret.x, caret.y), Show)?,
            None => queue!(bytes, Hide)?,
        }
        output.write_all(&bytes)?;
        output.flush()?;
        std::mem::swap(&mut self.shown, &mut self.next);
        self.next.reset();
        Ok(())
    }

    fn suit_the_terminal(&mut self) {
        let width = usize::from(self.next.area.width).max(1);
        let rows = self.next.content.chunks_mut(width).zip(self.shown.content.chunks_mut(width));
        for (row, shown) in rows {
            for (column, cell) in row.iter_mut().enumerate() {
                // How many cells a change here may disturb on the terminal.
                let mut reach = usize::from(shown[column].cell_width());
                if is_narrow(cell) {
                    cell.set_diff_option(NARROW);
                } else if !emoji::has_sure_width(cell) {
                    emoji::pin(cell, column as u16, &shown[column..], self.is_multiplexed);
                    reach = emoji::WIDEST;
                }
                colour::reduce(cell, self.colours);
                if reach > 1 && *cell != shown[column] {
                    shown.iter_mut().skip(column + 1).take(reach - 1).for_each(forget);
                }
            }
        }
    }
}

/// Whether it is ASCII, a line or a block, by its UTF-8.
fn is_narrow(cell: &Cell) -> bool {
    matches!(cell.symbol().as_bytes(), [_] | [0xE2, 0x94..=0x96, _])
}

/// No screen hides a cell, so the diff now takes this one for changed.
fn forget(cell: &mut Cell) {
    cell.modifier = Modifier::HIDDEN;
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Style};
    use ratatui::text::Span;
    use ratatui::widgets::Widget;

    use super::*;
    use crate::tui::theme;

    /// What is written for the last of these frames, with `^` for Esc and without the closing reset.
    fn written(colours: Colours, frames: &[Span]) -> String {
        let mut painter = Painter::new(colours, false);
        painter.start_over(Size::new(8, 1));
        let mut bytes = Vec::new();
        for span in [&Span::default()].into_iter().chain(frames) {
            let render = |buffer: &mut Buffer| {
                span.render(buffer.area, buffer);
                None
            };
            bytes.clear();
            painter.frame(&mut bytes, render).unwrap();
        }
        let text = String::from_utf8(bytes).unwrap().replace('\x1b', "^");
        text.rsplit_once("^[39m^[49m").unwrap().0.to_owned()
    }

    #[test]
    fn each_terminal_gets_its_own_colour_codes_and_keeps_the_attributes() {
        for (colours, coloured) in [
            (Colours::True, "^[1m^[38;2;30;144;200;49ma"),
            (Colours::Indexed, "^[1m^[38;5;32;49ma"),
            (Colours::Basic, "^[36;49ma^[39;49m"),
            (Colours::None, "^[1ma"),
        ] {
            let frame = Span::styled("a", theme::SELECTED);
            assert_eq!(written(colours, &[frame]), format!("^[1;1H^[7m{coloured}"));
        }
    }

    #[test]
    fn a_colour_without_a_stand_in_gets_the_nearest() {
        let style = Style::new().fg(Color::Rgb(0, 200, 10)).bg(Color::Rgb(70, 70, 70));
        let frames = [Span::styled("a", style)];
        assert_eq!(written(Colours::Basic, &frames), "^[1;1H^[32;100ma^[39;49m");
        assert_eq!(written(Colours::Indexed, &frames), "^[1;1H^[38;5;40;48;5;59ma");
    }

    #[test]
    fn an_unchanged_frame_writes_no_cell() {
        assert_eq!(written(Colours::True, &["가♻️─a".into(), "가♻️─a".into()]), "");
    }

    #[test]
    fn the_first_frame_writes_no_blank_cell() {
        assert_eq!(written(Colours::True, &[]), "^[2J");
    }

    #[test]
    fn a_symbol_leaves_no_half_of_a_wide_character_beside_it() {
        let erased = |old: &'static str, new: &'static str| {
            written(Colours::None, &[old.into(), new.into()])
        };
        assert!(erased("ab", "★,").contains("^[1X★"));
        assert!(erased("가", "★,").contains("^[2X★"));
        assert!(erased("a가", "😀,").contains("^[3X😀"));
    }

    #[test]
    fn both_halves_of_a_wide_character_are_written_over() {
        assert_eq!(written(Colours::None, &["가".into(), "a".into()]), "^[1;1Ha ");
    }

    #[test]
    fn the_cells_after_an_emoji_are_placed_and_written_anew() {
        let frames = ["ab|defgh".into(), "♻️|defgh".into()];
        assert_eq!(written(Colours::None, &frames), "^[1;1H^[2X♻️^[3G^[1;3H|defgh");
    }
}
