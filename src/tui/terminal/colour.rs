//! Any of ratatui's colours as the nearest code that a terminal has.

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
pub fn write(text: &mut String, colour: Color, layer: Layer, colours: Colours) {
    let layer = layer as u8;
    let (indexed, basic) = match colour {
        // The theme's greys are exactly among the 256, whose codes are half as long.
        Color::Rgb(red, green, blue)
            if colours == Colours::True && ![theme::GREY, theme::WHITE].contains(&colour) =>
        {
            return parameters(text, &[38 + layer, 2, red, green, blue]);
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
        Some(index) => parameters(text, &[38 + layer, 5, index]),
        None => parameters(text, &[basic + layer]),
    }
}

/// A picture takes hundreds of these, which `write!` would make a sixth of its frame.
fn parameters(text: &mut String, numbers: &[u8]) {
    for &number in numbers {
        let places = [100, 10, 1].into_iter().filter(|&place| number >= place || place == 1);
        text.extend(places.map(|place| char::from(b'0' + number / place % 10)));
        text.push(';');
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
