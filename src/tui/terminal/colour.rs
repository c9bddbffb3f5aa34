//! Any of ratatui's colours as the nearest code that a terminal has.

use std::io::{self, Write};

use ratatui::style::Color;

use crate::environment::Colours;
use crate::tui::theme;

/// The foreground code of the terminal's own colour.
const DEFAULT: u8 = 39;

#[derive(Debug, Clone, Copy)]
pub enum Layer {
    Foreground,
    Background,
}

#[derive(Debug, Clone, Copy)]
pub enum Code {
    /// The foreground code of one of the 16 colours, or of the default.
    Basic(u8),
    /// An index among 256.
    Indexed(u8),
    True(Rgb),
}

#[derive(Debug, Clone, Copy)]
pub struct Rgb {
    red: u8,
    green: u8,
    blue: u8,
}

impl Code {
    pub fn of(colour: Color, colours: Colours) -> Self {
        match colour {
            Color::Reset => Self::Basic(DEFAULT),
            Color::Black => Self::Basic(30),
            Color::Red => Self::Basic(31),
            Color::Green => Self::Basic(32),
            Color::Yellow => Self::Basic(33),
            Color::Blue => Self::Basic(34),
            Color::Magenta => Self::Basic(35),
            Color::Cyan => Self::Basic(36),
            Color::Gray => Self::Basic(37),
            Color::DarkGray => Self::Basic(90),
            Color::LightRed => Self::Basic(91),
            Color::LightGreen => Self::Basic(92),
            Color::LightYellow => Self::Basic(93),
            Color::LightBlue => Self::Basic(94),
            Color::LightMagenta => Self::Basic(95),
            Color::LightCyan => Self::Basic(96),
            Color::White => Self::Basic(97),
            Color::Indexed(index) => Self::of_index(index, colours),
            Color::Rgb(red, green, blue) => Self::of_rgb(Rgb { red, green, blue }, colours),
        }
    }

    /// The 256 are the 16 basic colours, a cube of 6 × 6 × 6, and 24 greys.
    fn of_index(index: u8, colours: Colours) -> Self {
        match index {
            0..8 => Self::Basic(30 + index),
            8..16 => Self::Basic(90 + index - 8),
            _ if colours != Colours::Basic => Self::Indexed(index),
            16..232 => {
                let channel = |step: u8| (index - 16) / step % 6 * 51;
                Rgb { red: channel(36), green: channel(6), blue: channel(1) }.nearest_basic()
            }
            232.. => {
                let level = 8 + (index - 232) * 10;
                Rgb { red: level, green: level, blue: level }.nearest_basic()
            }
        }
    }

    /// The theme chooses stand-ins for its own colours. Any other gets the nearest.
    fn of_rgb(rgb: Rgb, colours: Colours) -> Self {
        if colours == Colours::True {
            return Self::True(rgb);
        }
        let has_only_16 = colours == Colours::Basic;
        match theme::stand_ins(Color::Rgb(rgb.red, rgb.green, rgb.blue)) {
            Some((_, basic)) if has_only_16 => Self::Basic(basic),
            Some((index, _)) => Self::Indexed(index),
            None if has_only_16 => rgb.nearest_basic(),
            None => rgb.nearest_in_cube(),
        }
    }

    pub fn write(self, layer: Layer, output: &mut impl Write) -> io::Result<()> {
        let offset: u8 = match layer {
            Layer::Foreground => 0,
            Layer::Background => 10,
        };
        match self {
            Self::Basic(code) => write!(output, "\x1b[{}m", code + offset),
            Self::Indexed(index) => write!(output, "\x1b[{};5;{index}m", 38 + offset),
            Self::True(Rgb { red, green, blue }) => {
                write!(output, "\x1b[{};2;{red};{green};{blue}m", 38 + offset)
            }
        }
    }
}

impl Rgb {
    fn nearest_in_cube(self) -> Code {
        // The cube's levels are 0, and then 95 to 255 in steps of 40.
        let level = |channel: u8| if channel < 48 { 0 } else { ((channel - 35) / 40).max(1) };
        Code::Indexed(16 + 36 * level(self.red) + 6 * level(self.green) + level(self.blue))
    }

    fn nearest_basic(self) -> Code {
        let least = self.red.min(self.green).min(self.blue);
        let most = self.red.max(self.green).max(self.blue);
        if most - least < 40 {
            let greys_from_black: [u8; 4] = [30, 90, 37, 97];
            return Code::Basic(greys_from_black[usize::from(most / 64)]);
        }
        // The codes from 30 on have one bit each for red, green and blue.
        let bit = |channel: u8| u8::from(channel > least.midpoint(most));
        Code::Basic(30 + bit(self.red) + 2 * bit(self.green) + 4 * bit(self.blue))
    }
}
