//! The difference between two frames, as escape codes.
//!
//! ratatui's crossterm backend would write on every frame, even an unchanged one, and it has no
//! codes for a terminal with 16 colours. This writes nothing that the terminal already shows.

use std::fmt::{self, Write};

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use crate::environment::Colours;
use crate::tui::canvas::Frame;
use crate::tui::theme;

const ATTRIBUTES: [(Modifier, u8); 2] = [(Modifier::BOLD, 1), (Modifier::REVERSED, 7)];

/// A family of four, on a terminal that draws each member. What it spills over is written again.
const WIDEST_EMOJI: u16 = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

pub struct Painter {
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
    codes: Codes,
}

/// Escape codes, and the state in which they leave the terminal.
struct Codes {
    text: String,
    colours: Colours,
    is_multiplexed: bool,
    pen: Pen,
    cursor: Option<Position>,
    shows_caret: bool,
}

impl Painter {
    pub fn new(colours: Colours, is_multiplexed: bool) -> Self {
        let codes = Codes {
            text: String::new(),
            colours,
            is_multiplexed,
            pen: Pen::default(),
            cursor: None,
            shows_caret: false,
        };
        Self { shown: None, codes }
    }

    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// The codes that bring the terminal to `frame`, whose buffer is swapped for a spare one.
    pub fn paint(&mut self, frame: &mut Frame) -> &str {
        self.codes.text.clear();
        let shown = self.shown.get_or_insert_with(|| {
            self.codes.text.push_str("\x1b[m\x1b[2J");
            (self.codes.pen, self.codes.cursor) = (Pen::default(), None);
            Buffer::empty(frame.buffer.area)
        });
        self.codes.change(shown, frame).expect("writing to a string cannot fail");
        std::mem::swap(shown, &mut frame.buffer);
        &self.codes.text
    }
}

impl Codes {
    fn change(&mut self, shown: &Buffer, frame: &Frame) -> fmt::Result {
        let mut done_until = (0, 0);
        for (mut x, y, _) in shown.diff_iter(&frame.buffer) {
            // The diff also offers the right half of an emoji, and writing that would erase it.
            if (y, x) < done_until {
                continue;
            }
            let mut end = x + 1;
            while x < end.min(frame.buffer.area.width) {
                let (old, cell) = (&shown[(x, y)], &frame.buffer[(x, y)]);
                let is_sure = has_sure_width(old) && has_sure_width(cell);
                // Some terminals fill what is left of a wide character with the new background.
                end = end.max(x + if is_sure { old.cell_width() } else { WIDEST_EMOJI });
                self.write_cell(Position::new(x, y), cell)?;
                x += cell.cell_width().max(1);
            }
            done_until = (y, x);
        }
        frame.caret.map_or(Ok(()), |caret| self.move_to(caret))?;
        if frame.caret.is_some() != self.shows_caret {
            self.shows_caret = frame.caret.is_some();
            self.text.push_str(if self.shows_caret { "\x1b[?25h" } else { "\x1b[?25l" });
        }
        Ok(())
    }

    fn write_cell(&mut self, position: Position, cell: &Cell) -> fmt::Result {
        self.move_to(position)?;
        self.take_pen(cell)?;
        if has_sure_width(cell) {
            self.cursor = Some(Position::new(position.x + cell.cell_width(), position.y));
            return self.text.write_str(cell.symbol());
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
            Some(from) if from.y == to.y => write!(self.text, "\x1b[{}G", to.x + 1),
            _ => write!(self.text, "\x1b[{};{}H", to.y + 1, to.x + 1),
        }
    }

    fn take_pen(&mut self, cell: &Cell) -> fmt::Result {
        let shown =
            |colour: Color| if self.colours == Colours::None { Color::Reset } else { colour };
        let mut pen =
            Pen { foreground: shown(cell.fg), background: shown(cell.bg), modifier: cell.modifier };
        if cell.symbol() == " " && !(pen.modifier | self.pen.modifier).contains(Modifier::REVERSED)
        {
            // A space shows only its background.
            pen = Pen { background: pen.background, ..self.pen };
        }
        if pen == self.pen {
            return Ok(());
        }
        self.text.push_str("\x1b[");
        if pen.modifier != self.pen.modifier {
            self.pen = Pen::default();
            self.text.push_str("0;");
            for (_, code) in
                ATTRIBUTES.iter().filter(|(attribute, _)| pen.modifier.contains(*attribute))
            {
                write!(self.text, "{code};")?;
            }
        }
        if pen.foreground != self.pen.foreground {
            self.write_colour(pen.foreground, 0)?;
        }
        if pen.background != self.pen.background {
            self.write_colour(pen.background, 10)?;
        }
        self.text.pop();
        self.pen = pen;
        self.text.write_char('m')
    }

    /// A background's code is its foreground's plus a `layer` of 10.
    fn write_colour(&mut self, colour: Color, layer: u8) -> fmt::Result {
        match (self.colours, colour, theme::stand_ins(colour)) {
            (Colours::True, Color::Rgb(red, green, blue), _) => {
                write!(self.text, "{};2;{red};{green};{blue};", 38 + layer)
            }
            (Colours::Indexed, _, Some((indexed, _))) => {
                write!(self.text, "{};5;{indexed};", 38 + layer)
            }
            (Colours::Basic, _, Some((_, basic))) => write!(self.text, "{};", basic + layer),
            _ => write!(self.text, "{};", 39 + layer),
        }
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
    use ratatui::layout::Size;

    use super::*;
    use crate::tui::theme::Theme;

    fn paint(painter: &mut Painter, text: &str) -> String {
        let mut frame = Frame::new(Size::new(8, 1));
        frame.begin(Theme { colours: Colours::True, ascii: false }).text(
            0,
            0,
            text,
            theme::SELECTED,
        );
        painter.paint(&mut frame).replace("\x1b", "^")
    }

    #[test]
    fn each_terminal_gets_its_own_colour_codes() {
        for (colours, code) in [
            (Colours::True, ";38;2;30;144;200"),
            (Colours::Indexed, ";38;5;32"),
            (Colours::Basic, ";36"),
            (Colours::None, ""),
        ] {
            assert_eq!(
                paint(&mut Painter::new(colours, false), "가a"),
                format!("^[m^[2J^[1;1H^[0;1;7{code}m가a")
            );
        }
    }

    #[test]
    fn an_unchanged_frame_costs_nothing() {
        let mut painter = Painter::new(Colours::True, false);
        paint(&mut painter, "same");
        assert_eq!(paint(&mut painter, "same"), "");
    }

    #[test]
    fn both_halves_of_a_wide_character_are_written_over() {
        let mut painter = Painter::new(Colours::None, false);
        paint(&mut painter, "가");
        assert_eq!(paint(&mut painter, "a"), "^[1Ga^[0m ");
    }

    #[test]
    fn the_cells_after_an_emoji_are_placed_and_written_anew() {
        let mut painter = Painter::new(Colours::None, false);
        paint(&mut painter, "ab|defgh");
        assert_eq!(paint(&mut painter, "♻️|defgh"), "^[1G  ^[1;1H♻️^[1;3H|defgh");
        assert_eq!(paint(&mut painter, "ab|defgh"), "^[1Gab|defgh");
    }

    #[test]
    fn a_multiplexer_gets_the_base_of_a_joined_emoji() {
        assert_eq!(
            ["👨‍👩‍👧", "♻️", "👍🏽", "🇰🇷", "e\u{331}"].map(base_emoji),
            ["👨", "♻", "👍", "🇰🇷", "e\u{331}"]
        );
    }
}
