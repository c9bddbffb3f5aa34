//! The escape codes of one frame.
//!
//! The cursor and the style that they leave behind are remembered, so neither is sent again.

use std::io::{self, Write};

use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::colour::{Code, Layer};
use super::emoji::{base_emoji, has_sure_width};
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

/// The style in which the terminal writes the next character.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

pub struct Codes {
    unsent: Vec<u8>,
    colours: Colours,
    is_multiplexed: bool,
    pen: Pen,
    /// `None` while it is not known.
    cursor: Option<Position>,
    /// `None` while it is not known.
    shows_cursor: Option<bool>,
}

impl Codes {
    pub fn new(colours: Colours, is_multiplexed: bool) -> Self {
        Self {
            unsent: Vec::new(),
            colours,
            is_multiplexed,
            pen: Pen::default(),
            cursor: None,
            shows_cursor: None,
        }
    }

    pub fn cursor(&self) -> Option<Position> {
        self.cursor
    }

    /// Drops what was not sent, and forgets the cursor.
    pub fn start_over(&mut self) {
        self.unsent.clear();
        self.cursor = None;
        self.shows_cursor = None;
    }

    pub fn send(&mut self, output: &mut impl Write) -> io::Result<()> {
        let written = output.write_all(&self.unsent);
        self.unsent.clear();
        written?;
        output.flush()
    }

    pub fn set_cursor_shown(&mut self, is_shown: bool) -> io::Result<()> {
        if self.shows_cursor == Some(is_shown) {
            return Ok(());
        }
        self.shows_cursor = Some(is_shown);
        self.unsent.write_all(if is_shown { b"\x1b[?25h" } else { b"\x1b[?25l" })
    }

    pub fn move_to(&mut self, position: Position) -> io::Result<()> {
        if self.cursor == Some(position) {
            return Ok(());
        }
        self.cursor = Some(position);
        write!(self.unsent, "\x1b[{};{}H", position.y + 1, position.x + 1)
    }

    /// The style is reset first, because most terminals erase with the current background.
    pub fn erase(&mut self, code: &str) -> io::Result<()> {
        self.pen = Pen::default();
        write!(self.unsent, "\x1b[m\x1b[{code}")
    }

    pub fn write_cell(&mut self, position: Position, cell: &Cell) -> io::Result<()> {
        self.move_to(position)?;
        self.set_pen(self.pen_for(cell))?;
        if has_sure_width(cell) {
            self.cursor = Some(Position::new(position.x + cell.cell_width(), position.y));
            self.unsent.write_all(cell.symbol().as_bytes())
        } else {
            self.write_emoji(position, cell)
        }
    }

    /// Blanking its cells first and placing the next one anew keeps the row straight.
    fn write_emoji(&mut self, position: Position, cell: &Cell) -> io::Result<()> {
        let blanks = " ".repeat(cell.cell_width().into());
        self.unsent.write_all(blanks.as_bytes())?;
        self.cursor = None;
        self.move_to(position)?;

        let symbol = if self.is_multiplexed { base_emoji(cell.symbol()) } else { cell.symbol() };
        self.cursor = None;
        self.unsent.write_all(symbol.as_bytes())
    }

    fn pen_for(&self, cell: &Cell) -> Pen {
        if self.colours == Colours::None {
            Pen { modifier: cell.modifier, ..Pen::default() }
        } else {
            Pen { foreground: cell.fg, background: cell.bg, modifier: cell.modifier }
        }
    }

    fn set_pen(&mut self, pen: Pen) -> io::Result<()> {
        if pen.modifier != self.pen.modifier {
            // The code 0 turns every attribute off, and the colours with them.
            self.pen = Pen::default();
            write!(self.unsent, "\x1b[0")?;
            for (attribute, code) in ATTRIBUTES {
                if pen.modifier.contains(attribute) {
                    write!(self.unsent, ";{code}")?;
                }
            }
            write!(self.unsent, "m")?;
        }
        if pen.foreground != self.pen.foreground {
            Code::of(pen.foreground, self.colours).write(Layer::Foreground, &mut self.unsent)?;
        }
        if pen.background != self.pen.background {
            Code::of(pen.background, self.colours).write(Layer::Background, &mut self.unsent)?;
        }
        self.pen = pen;
        Ok(())
    }
}
