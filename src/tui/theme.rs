//! Every colour, and what stands in for colours and glyphs that a terminal lacks.
//!
//! The background is always the terminal's own, so text colours are mid-tones that read on both
//! dark and light. No meaning rests on colour alone.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::environment::Colours;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub colours: Colours,
    pub ascii: bool,
}

impl Theme {
    /// Pixel art needs both half blocks and colours. Without either, pictures are line art.
    pub fn has_pixels(self) -> bool {
        self.colours != Colours::None && !self.ascii
    }

    /// The last step of a frame, so that ratatui's own widgets obey `--ascii` too.
    pub fn finish(self, buffer: &mut Buffer) {
        if !self.ascii {
            return;
        }
        for cell in &mut buffer.content {
            if let Ok(glyph) = cell.symbol().parse() {
                cell.set_char(to_ascii(glyph));
            }
        }
    }
}

/// Each colour with its stand-ins: an index among 256, and a foreground code among 16.
macro_rules! palette {
    ($($name:ident = $rgb:literal, $indexed:literal, $basic:literal;)+) => {
        $(pub const $name: Color = Color::from_u32($rgb);)+
        const STAND_INS: &[(Color, u8, u8)] = &[$(($name, $indexed, $basic)),+];
    };
}

palette! {
    GREY = 0x808080, 244, 39;
    SKY = 0x1e90c8, 32, 36;
    RED = 0xe4505a, 167, 31;
    BLUE = 0x4682eb, 33, 94;
    GREEN = 0x249c58, 28, 32;
    FLAME = 0xe8601c, 202, 91;
    INDIGO = 0x6868f0, 63, 34;
    COCOA = 0xa87860, 137, 33;
    SLATE = 0x6c8ca0, 66, 90;
    AMBER = 0xc47c0e, 166, 33;
    VIOLET = 0xa06ae6, 98, 35;
    TEAL = 0x1098a0, 30, 36;
    PINK = 0xdc50aa, 169, 95;
    OLIVE = 0x809218, 64, 32;
    GLASS = 0x5a8ca5, 67, 34;
    STEEL = 0xc8503c, 167, 31;
    GRASS = 0x58a04c, 71, 32;
    MOSS = 0x468a42, 65, 32;
    ROCK = 0x8a6e58, 95, 90;
    SHADE = 0x6e5747, 239, 90;
    WATER = 0x2f74b5, 25, 34;
    FOAM = 0x64a8dc, 74, 36;
    CLOUD = 0x9aa7b8, 248, 90;
    SKIN = 0xecb082, 216, 33;
    HAIR = 0x7a4a2a, 94, 90;
    EYE = 0x30262a, 235, 30;
    DENIM = 0x4a5fa0, 61, 34;
    WHITE = 0xffffff, 231, 97;
    GIRDER = 0x56606e, 240, 90;
    PANE = 0x9fd3ea, 153, 36;
    GLINT = 0xdff4fc, 195, 96;
    PANE_OFFERED = 0xf6cf6b, 221, 33;
    GLINT_OFFERED = 0xfdeebe, 230, 93;
    PANE_HELD = 0x74d19b, 78, 32;
    GLINT_HELD = 0xbdf0d2, 158, 92;
    PANE_PASSED = 0x7f9aa8, 109, 37;
    PLATE = 0xffd23f, 220, 93;
}

/// Ordered so that neighbours differ the most.
const PLAYERS: [Color; 12] =
    [RED, BLUE, GREEN, VIOLET, AMBER, TEAL, PINK, OLIVE, INDIGO, FLAME, SLATE, COCOA];

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = ink(GREY);
pub const ACCENT: Style = ink(SKY).bold();
pub const SELECTED: Style = ACCENT.reversed();
pub const GOOD: Style = ink(GREEN).bold();
pub const BAD: Style = ink(RED).bold();
pub const GOLD: Style = ink(AMBER).bold();

pub const fn ink(colour: Color) -> Style {
    Style::new().fg(colour)
}

pub fn player(index: usize) -> Color {
    PLAYERS[index % PLAYERS.len()]
}

/// The colour halfway to white, which stands out from a path in the colour itself.
pub fn pale(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    Color::Rgb(red.midpoint(255), green.midpoint(255), blue.midpoint(255))
}

/// How a player's name is written.
pub fn name(index: usize) -> Style {
    ink(player(index)).bold()
}

/// A colour's index among 256 and its foreground code among 16.
pub fn stand_ins(colour: Color) -> Option<(u8, u8)> {
    STAND_INS
        .iter()
        .find(|(known, ..)| *known == colour)
        .map(|&(_, indexed, basic)| (indexed, basic))
}

/// The ASCII for a drawing character. Letters of any script stay as they are.
fn to_ascii(glyph: char) -> char {
    match glyph {
        '─' | '┄' | '▁' => '-',
        '━' | '═' => '=',
        '│' | '┆' | '║' => '|',
        '┃' | '┝'..='┣' | '┥'..='┫' | '▓' | '█'..='▏' => '#',
        '╱' => '/',
        '╲' => '\\',
        '─'..='╿' => '+',
        '↔' => '/',
        '░' => ':',
        '▒' => '%',
        '·' | '…' => '.',
        '●' => '@',
        '○' => 'o',
        '★' | '◆' | '▪' | '♥' => '*',
        '×' => 'x',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◀' => '<',
        '→' | '▶' => '>',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(colour: Color) -> f64 {
        let Color::Rgb(red, green, blue) = colour else { unreachable!() };
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    #[test]
    fn large_letters_stand_out_from_their_plate() {
        assert!((luminance(PLATE) + 0.05) / (luminance(EYE) + 0.05) >= 7.0);
    }

    #[test]
    fn twelve_players_have_twelve_colours_also_among_256() {
        let indices = (0..12).map(|index| stand_ins(player(index)).unwrap().0);
        assert_eq!(indices.collect::<std::collections::HashSet<_>>().len(), 12);
    }

    #[test]
    fn text_colours_read_on_dark_and_on_light() {
        let [dark, light] = [0x15171c, 0xfafafa].map(|rgb| luminance(Color::from_u32(rgb)) + 0.05);
        for colour in PLAYERS.into_iter().chain([GREY, SKY, GLASS]) {
            let text = luminance(colour) + 0.05;
            assert!(text / dark >= 3.0 && light / text >= 3.0, "{colour}");
        }
    }
}
