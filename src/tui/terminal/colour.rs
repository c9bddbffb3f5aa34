//! Any of ratatui's colours as the nearest code that a terminal has.

use std::fmt::{self, Write};

use ratatui::style::Color;

use crate::environment::Colours;
use crate::tui::theme;

#[derive(Debug, Clone, Copy)]
pub enum Layer {
    Foreground = 0,
    /// A background's code is its foreground's plus 10.
    Background = 10,
}

const NAMED: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};
const DEFAULT: u8 = 39;

/// Writes the parameters of an SGR sequence, each with a `;` behind it.
pub fn write(text: &mut String, colour: Color, layer: Layer, colours: Colours) -> fmt::Result {
    let layer = layer as u8;
    let (indexed, basic) = match colour {
        Color::Rgb(red, green, blue) if colours == Colours::True => {
            return write!(text, "{};2;{red};{green};{blue};", 38 + layer);
        }
        Color::Rgb(red, green, blue) => theme::stand_ins(colour)
            .map_or_else(|| nearest([red, green, blue]), |(indexed, basic)| (Some(indexed), basic)),
        Color::Indexed(index @ 16..232) => {
            (Some(index), nearest([36, 6, 1].map(|step| (index - 16) / step % 6 * 51)).1)
        }
        Color::Indexed(index @ 232..) => (Some(index), nearest([8 + (index - 232) * 10; 3]).1),
        Color::Indexed(index) => (None, code(index)),
        named => (
            None,
            NAMED
                .iter()
                .position(|known| *known == named)
                .map_or(DEFAULT, |index| code(index as u8)),
        ),
    };
    match indexed.filter(|_| colours != Colours::Basic) {
        Some(index) => write!(text, "{};5;{index};", 38 + layer),
        None => write!(text, "{};", basic + layer),
    }
}

/// The foreground code of one of the 16 colours.
fn code(index: u8) -> u8 {
    if index < 8 { 30 + index } else { 82 + index }
}

/// The nearest in the cube of 216, and the code of the nearest hue.
fn nearest(channels: [u8; 3]) -> (Option<u8>, u8) {
    let [red, green, blue] =
        channels.map(|channel| if channel < 48 { 0 } else { ((channel - 35) / 40).max(1) });
    let (least, most) =
        (channels.into_iter().min().unwrap_or(0), channels.into_iter().max().unwrap_or(0));
    let hue = channels
        .into_iter()
        .zip([1, 2, 4])
        .filter(|&(channel, _)| channel > least.midpoint(most))
        .map(|(_, bit)| bit)
        .sum();
    let grey = [0, 8, 7, 15][usize::from(most / 64)];
    (Some(16 + 36 * red + 6 * green + blue), code(if most - least < 40 { grey } else { hue }))
}
