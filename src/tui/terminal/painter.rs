//! Our `Backend`, for what ratatui's crossterm backend loses. The tests below measure both.
//!
//! That one writes on every frame, even an unchanged one. It has no codes for a terminal with 16
//! colours, and it trusts the terminal to draw an emoji as wide as ratatui does.

use std::fmt::{self, Write as _};
use std::io::{self, Write};
use std::ops::Range;

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use super::colour::{self, Layer};
use crate::environment::Colours;

const ATTRIBUTES: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];
const SEEN_ON_A_SPACE: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

/// A family of four, on a terminal that draws each member. What it spills over is written again.
const WIDEST_EMOJI: u16 = 8;
/// This many spaces are no longer than the codes that erase them.
const SHORT_RUN: usize = 10;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

pub struct Painter<W> {
    output: W,
    /// What the terminal shows.
    shown: Buffer,
    codes: Codes,
}

/// Escape codes that are still to be sent, and the state in which they leave the terminal.
struct Codes {
    text: String,
    colours: Colours,
    is_multiplexed: bool,
    pen: Pen,
    cursor: Option<Position>,
    /// `None` while it is not known.
    shows_cursor: Option<bool>,
    /// The latest run of empty cells: its bytes in `text`, and how many cells it has.
    blanks: (Range<usize>, usize),
}

impl<W> Painter<W> {
    pub fn new(output: W, colours: Colours, is_multiplexed: bool) -> Self {
        let codes = Codes {
            text: String::new(),
            colours,
            is_multiplexed,
            pen: Pen::default(),
            cursor: None,
            shows_cursor: None,
            blanks: (0..0, 0),
        };
        Self { output, shown: Buffer::default(), codes }
    }

    /// Forgets all that it knew of the terminal. It is told the size, so that a frame never asks.
    pub fn start_over(&mut self, size: Size) {
        self.shown.resize(size.into());
        self.codes.clear();
        (self.codes.cursor, self.codes.shows_cursor) = (None, None);
    }

    fn set_cursor_shown(&mut self, shown: bool) -> io::Result<()> {
        if self.codes.shows_cursor.replace(shown) != Some(shown) {
            self.codes.text.push_str(if shown { "\x1b[?25h" } else { "\x1b[?25l" });
        }
        Ok(())
    }
}

/// Only `flush` writes, so a frame is one write and no other call can fail on a dead terminal.
impl<W: Write> Backend for Painter<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let mut stale = Vec::new();
        for (x, y, cell) in content {
            let Some(old) = self.shown.cell_mut((x, y)) else { continue };
            // Some terminals fill what is left of a wide character with the new background.
            let spill = if has_sure_width(old) && has_sure_width(cell) {
                old.cell_width()
            } else {
                WIDEST_EMOJI
            };
            stale.push((y, x..x + spill.max(1)));
            old.clone_from(cell);
            (x + 1..x + cell.cell_width()).for_each(|covered| {
                self.shown.cell_mut((covered, y)).into_iter().for_each(Cell::reset)
            });
        }
        let mut done = (0, 0);
        for (y, columns) in stale {
            // The diff also offers the right half of an emoji, and writing that would erase it.
            let (mut x, mut end) = (done.max((y, columns.start)).1, columns.end);
            while let Some(cell) = self.shown.cell((x, y)).filter(|_| x < end) {
                end = end.max(if has_sure_width(cell) { 0 } else { x + WIDEST_EMOJI });
                self.codes.write_cell(Position::new(x, y), cell).map_err(io::Error::other)?;
                x += cell.cell_width().max(1);
            }
            done = (y, x);
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(false)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(true)
    }

    /// As far as it is known. The terminal is never asked, because an answer may not come.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.codes.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.codes.move_to(position.into()).map_err(io::Error::other)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        let (cursor, width, all) = (
            self.get_cursor_position()?,
            usize::from(self.shown.area.width),
            self.shown.content.len(),
        );
        let (line, at) =
            (usize::from(cursor.y) * width, usize::from(cursor.y) * width + usize::from(cursor.x));
        let (code, cells) = match region {
            ClearType::All => ("2J", 0..all),
            ClearType::AfterCursor => ("J", at..all),
            ClearType::BeforeCursor => ("1J", 0..at + 1),
            ClearType::CurrentLine => ("2K", line..line + width),
            ClearType::UntilNewLine => ("K", at..line + width),
        };
        self.shown.content.iter_mut().take(cells.end).skip(cells.start).for_each(Cell::reset);
        self.codes.pen = Pen::default();
        write!(self.codes.text, "\x1b[m\x1b[{code}").map_err(io::Error::other)
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.shown.area.as_size())
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = self.output.write_all(self.codes.text.as_bytes());
        self.codes.clear();
        written.and_then(|()| self.output.flush())
    }
}

impl Codes {
    fn clear(&mut self) {
        self.text.clear();
        self.blanks = (0..0, 0);
    }

    /// A long run is erased instead of overwritten, except on what may be a VT100.
    fn write_blank(&mut self) -> fmt::Result {
        let (start, count) = match &self.blanks {
            (bytes, count) if bytes.end == self.text.len() => (bytes.start, count + 1),
            _ => (self.text.len(), 1),
        };
        if count > SHORT_RUN && self.colours != Colours::None {
            self.text.truncate(start);
            write!(self.text, "\x1b[{count}X\x1b[{count}C")?;
        } else {
            self.text.push(' ');
        }
        self.blanks = (start..self.text.len(), count);
        Ok(())
    }

    fn write_cell(&mut self, position: Position, cell: &Cell) -> fmt::Result {
        self.move_to(position)?;
        self.take_pen(cell)?;
        if has_sure_width(cell) {
            self.cursor = Some(Position::new(position.x + cell.cell_width(), position.y));
            let is_empty = cell.symbol() == " "
                && cell.bg == Color::Reset
                && !cell.modifier.intersects(SEEN_ON_A_SPACE);
            return if is_empty { self.write_blank() } else { self.text.write_str(cell.symbol()) };
        }
        // Blanking its cells first and placing the next one anew keeps the row straight.
        write!(self.text, "{:1$}", "", cell.cell_width().into())?;
        self.cursor = None;
        self.move_to(position)?;
        self.cursor = None;
        self.text.write_str(if self.is_multiplexed {
            base_emoji(cell.symbol())
        } else {
            cell.symbol()
        })
    }

    fn move_to(&mut self, to: Position) -> fmt::Result {
        match self.cursor.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x + 1 == to.x => self.text.write_str("\x1b[C"),
            Some(from) if from.y == to.y => write!(self.text, "\x1b[{}G", to.x + 1),
            _ => write!(self.text, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn take_pen(&mut self, cell: &Cell) -> fmt::Result {
        let shown =
            |colour: Color| if self.colours == Colours::None { Color::Reset } else { colour };
        let mut pen =
            Pen { foreground: shown(cell.fg), background: shown(cell.bg), modifier: cell.modifier };
        if cell.symbol() == " " && !pen.modifier.intersects(SEEN_ON_A_SPACE) {
            // A space shows only its background, and reversing is the short way to the pen's colour.
            let modifier = self.pen.modifier - SEEN_ON_A_SPACE;
            pen = match pen.background {
                solid
                    if solid == self.pen.foreground
                        && solid != Color::Reset
                        && modifier.is_empty() =>
                {
                    Pen { modifier: Modifier::REVERSED, ..self.pen }
                }
                background => Pen { background, modifier, ..self.pen },
            };
        }
        if pen == self.pen {
            return Ok(());
        }
        self.text.push_str("\x1b[");
        if pen.modifier ^ self.pen.modifier == Modifier::REVERSED {
            self.text.push_str(if pen.modifier.contains(Modifier::REVERSED) {
                "7;"
            } else {
                "27;"
            });
        } else if pen.modifier != self.pen.modifier {
            self.pen = Pen::default();
            self.text.push_str("0;");
            ATTRIBUTES
                .iter()
                .filter(|(attribute, _)| pen.modifier.contains(*attribute))
                .try_for_each(|(_, code)| write!(self.text, "{code};"))?;
        }
        if pen.foreground != self.pen.foreground {
            colour::write(&mut self.text, pen.foreground, Layer::Foreground, self.colours);
        }
        if pen.background != self.pen.background {
            colour::write(&mut self.text, pen.background, Layer::Background, self.colours);
        }
        self.text.pop();
        self.pen = pen;
        self.text.write_char('m')
    }
}

/// Terminals disagree on the width of emoji and of clusters.
fn has_sure_width(cell: &Cell) -> bool {
    cell.symbol().parse::<char>().is_ok_and(|glyph| glyph <= '◿' || ('가'..='힣').contains(&glyph))
}

/// tmux and screen place the cursor by their own idea of width, which we cannot correct. They
/// agree with the terminal around them on an emoji without its joiner, selector or skin tone.
fn base_emoji(symbol: &str) -> &str {
    let is_addition = |c: char| matches!(c, '\u{200D}' | '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}');
    let base = symbol.split(is_addition).next();
    base.filter(|base| !base.is_empty() && !base.starts_with(char::is_alphabetic)).unwrap_or(symbol)
}

#[cfg(test)]
mod tests {
    use ratatui::backend::CrosstermBackend;
    use ratatui::layout::Rect;
    use ratatui::style::{Style, Stylize};
    use ratatui::text::Span;
    use ratatui::{Terminal, TerminalOptions, Viewport};

    use super::*;
    use crate::tui::theme;

    /// What a backend writes for the last of these frames, with `^` for Esc.
    fn written(colours: Option<Colours>, frames: &[Span]) -> String {
        fn paint(backend: impl Backend, frames: &[Span]) {
            let mut terminal = Terminal::with_options(
                backend,
                TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 8, 1)) },
            )
            .unwrap();
            frames.iter().for_each(|span| {
                _ = terminal.draw(|frame| frame.render_widget(span, frame.area())).unwrap()
            });
            // Dropping it would show the cursor.
            std::mem::forget(terminal);
        }
        let bytes = |frames: &[Span]| {
            let mut output = Vec::new();
            match colours {
                None => paint(CrosstermBackend::new(&mut output), frames),
                Some(colours) => {
                    let mut painter = Painter::new(&mut output, colours, false);
                    painter.start_over(Size::new(8, 1));
                    paint(painter, frames);
                }
            }
            String::from_utf8(output).unwrap()
        };
        bytes(frames)[bytes(&frames[..frames.len() - 1]).len()..]
            .replace('\x1b', "^")
            .replace("^[?25l", "")
    }

    const STOCK: Option<Colours> = None;

    #[test]
    fn each_terminal_gets_its_own_colour_codes() {
        for (colours, code) in [
            (Colours::True, ";38;2;30;144;200"),
            (Colours::Indexed, ";38;5;32"),
            (Colours::Basic, ";36"),
            (Colours::None, ""),
        ] {
            assert_eq!(
                written(Some(colours), &[Span::styled("가a", theme::SELECTED)]),
                format!("^[1;1H^[0;1;7{code}m가a")
            );
        }
    }

    #[test]
    fn a_solid_cell_in_the_pens_colour_is_a_reversed_space() {
        let mut painter = Painter::new(Vec::new(), Colours::Basic, false);
        painter.start_over(Size::new(4, 1));
        let row = Buffer::with_lines([vec!["▀".red(), " ".on_red(), " ".on_blue(), "▄".red()]]);
        painter.draw(row.content.iter().zip(0..).map(|(cell, x)| (x, 0, cell))).unwrap();
        assert_eq!(painter.codes.text.replace('\x1b', "^"), "^[1;1H^[31m▀^[7m ^[27;44m ^[49m▄");
    }

    #[test]
    fn a_long_run_of_empty_cells_is_erased() {
        let mut painter = Painter::new(Vec::new(), Colours::Basic, false);
        painter.start_over(Size::new(20, 1));
        let row = Buffer::with_lines([format!("a  b{:15}c", "")]);
        painter.draw(row.content.iter().zip(0..).map(|(cell, x)| (x, 0, cell))).unwrap();
        assert_eq!(painter.codes.text.replace('\x1b', "^"), "^[1;1Ha  b^[15X^[15Cc");
    }

    #[test]
    fn every_style_of_ratatuis_is_painted() {
        assert_eq!(written(Some(Colours::Basic), &["a".red().italic()]), "^[1;1H^[0;3;31ma");
        assert!(
            !written(STOCK, &["a".red()]).contains("31m"),
            "the stock backend has no codes for 16 colours"
        );
        let any = Span::styled("a", Style::new().fg(Color::Rgb(0, 200, 10)).bg(Color::Indexed(21)));
        assert_eq!(written(Some(Colours::Basic), std::slice::from_ref(&any)), "^[1;1H^[32;44ma");
        assert_eq!(written(Some(Colours::Indexed), &[any]), "^[1;1H^[38;5;40;48;5;21ma");
    }

    #[test]
    fn an_unchanged_frame_costs_nothing() {
        let frames = ["same".into(), "same".into()];
        assert_eq!(written(Some(Colours::True), &frames), "");
        assert_ne!(written(STOCK, &frames), "");
    }

    #[test]
    fn both_halves_of_a_wide_character_are_written_over() {
        assert_eq!(written(Some(Colours::None), &["가".into(), "a".into()]), "^[1Ga ");
    }

    #[test]
    fn the_cells_after_an_emoji_are_placed_and_written_anew() {
        let frames = ["ab|defgh".into(), "♻️|defgh".into(), "ab|defgh".into()];
        assert_eq!(written(Some(Colours::None), &frames[..2]), "^[1G  ^[1;1H♻️^[1;3H|defgh");
        assert_eq!(written(Some(Colours::None), &frames), "^[1Gab|defgh");
        assert!(!written(STOCK, &frames[..2]).contains("|defgh"));
    }

    #[test]
    fn a_multiplexer_gets_the_base_of_a_joined_emoji() {
        assert_eq!(
            ["👨‍👩‍👧", "♻️", "👍🏽", "🇰🇷", "e\u{331}"].map(base_emoji),
            ["👨", "♻", "👍", "🇰🇷", "e\u{331}"]
        );
    }
}
