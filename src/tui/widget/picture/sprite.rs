//! The art in `assets/`: a letter for each pixel, and a blank line between frames.

use ratatui::style::Color;

use super::canvas::Canvas;
use crate::tui::theme;

pub const TITLE: Sprite = Sprite(include_str!("../../../../assets/title.txt"));
pub const FLAG: Sprite = Sprite(include_str!("../../../../assets/flag.txt"));
pub const CLOUD: Sprite = Sprite(include_str!("../../../../assets/cloud.txt"));
pub const SMALL_WALKER: Sprite = Sprite(include_str!("../../../../assets/walker-small.txt"));
pub const LARGE_WALKER: Sprite = Sprite(include_str!("../../../../assets/walker-large.txt"));
pub const FRIEND: Sprite = Sprite(include_str!("../../../../assets/friend.txt"));
/// One frame for each landscape.
pub const PLANTS: Sprite = Sprite(include_str!("../../../../assets/plants.txt"));
pub const SKY_LIGHTS: Sprite = Sprite(include_str!("../../../../assets/sky-lights.txt"));
/// The runner of a ghost leg: two small frames, then two large ones.
pub const GHOST: Sprite = Sprite(include_str!("../../../../assets/ghost.txt"));
/// This one is drawn as the characters that it is.
pub const LINE_WALKER: Sprite = Sprite(include_str!("../../../../assets/walker-line.txt"));

#[derive(Debug, Clone, Copy)]
pub struct Sprite(&'static str);

impl Sprite {
    pub fn frame(self, index: usize) -> Self {
        Self(self.0.split("\n\n").nth(index).unwrap_or(self.0))
    }

    pub fn width(self) -> i32 {
        self.0.lines().map(str::len).max().unwrap_or(0) as i32
    }

    pub fn height(self) -> i32 {
        self.0.lines().count() as i32
    }

    fn letters(self) -> impl Iterator<Item = (i32, i32, char)> {
        self.0.lines().zip(0..).flat_map(|(line, y)| {
            line.bytes().zip(0..).map(move |(letter, x)| (x, y, char::from(letter)))
        })
    }

    /// Draws with the top left pixel at column `x` and half row `half_y`. `tint` is for clothes.
    pub fn paint(self, canvas: &mut Canvas, (x, half_y): (i32, i32), scale: i32, tint: Color) {
        if x >= canvas.width || (x < 0 && x + self.width() * scale <= 0) {
            return;
        }
        for (column, row, letter) in self.letters().filter(|&(.., letter)| letter != '.') {
            let Some((colour, glyph)) = shade(letter, tint) else { continue };
            for down in 0..scale {
                for across in 0..scale {
                    canvas.pixel(
                        x + column * scale + across,
                        half_y + row * scale + down,
                        colour,
                        glyph,
                    );
                }
            }
        }
    }

    pub fn paint_letters(self, canvas: &mut Canvas, (x, y): (i32, i32), tint: Color) {
        for (column, row, letter) in self.letters().filter(|&(.., letter)| letter != ' ') {
            canvas.put(x + column, y + row, letter, theme::ink(tint).bold());
        }
    }
}

/// A letter's colour, and its glyph in line art.
fn shade(letter: char, tint: Color) -> Option<(Color, char)> {
    Some(match letter {
        '1' => (theme::TEAL, '█'),
        '2' => (theme::SKY, '█'),
        '3' => (theme::BLUE, '█'),
        '4' => (theme::VIOLET, '█'),
        '5' => (theme::PINK, '█'),
        'c' => (tint, '█'),
        'e' => (theme::EYE, '█'),
        'f' => (theme::RED, '▶'),
        'g' => (theme::CLOUD, '│'),
        'h' => (theme::HAIR, '█'),
        'p' => (theme::DENIM, '█'),
        's' => (theme::SKIN, '█'),
        'W' => (theme::WHITE, '█'),
        'w' => (theme::CLOUD, '·'),
        _ => return None,
    })
}
