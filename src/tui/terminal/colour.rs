//! The screens are drawn in true colour. This brings a cell down to the colours that a terminal has.

use std::num::NonZero;

use ratatui::buffer::{Cell, CellDiffOption, CellWidth};
use ratatui::style::{Color, Modifier};

use crate::environment::Colours;
use crate::tui::theme;

/// The code for the terminal's own foreground. That of a background is always ten more.
const OWN_FOREGROUND: u8 = 39;

#[inline]
pub fn reduce(cell: &mut Cell, colours: Colours) {
    match colours {
        Colours::True => {}
        _ if cell.fg == Color::Reset && cell.bg == Color::Reset => {}
        Colours::Indexed => {
            cell.fg = among_256(cell.fg);
            cell.bg = among_256(cell.bg);
        }
        Colours::Basic => {
            // crossterm spells even these 16 with the codes for 256, so they travel in the symbol.
            let width = NonZero::new(cell.cell_width()).unwrap_or(NonZero::<u16>::MIN);
            let foreground = among_16(cell.fg);
            // Bold brightens green, yellow and cyan until a light background swallows them.
            if matches!(foreground, 32 | 33 | 36) {
                cell.modifier.remove(Modifier::BOLD);
            }
            let background = among_16(cell.bg) + 10;
            let symbol = format!("\x1b[{foreground};{background}m{}\x1b[39;49m", cell.symbol());
            cell.set_symbol(&symbol).set_diff_option(CellDiffOption::ForcedWidth(width));
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
        Colours::None => {
            cell.set_fg(Color::Reset).set_bg(Color::Reset);
        }
    }
}

fn among_256(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    if let Some((index, _)) = theme::stand_ins(colour) {
        return Color::Indexed(index);
    }
    // From 16 on they are a cube, whose levels are 0, and then 95 to 255 in steps of 40.
    let level = |channel: u8| if channel < 48 { 0 } else { ((channel - 35) / 40).max(1) };
    Color::Indexed(16 + 36 * level(red) + 6 * level(green) + level(blue))
}

fn among_16(colour: Color) -> u8 {
    let Color::Rgb(red, green, blue) = colour else { return OWN_FOREGROUND };
    if let Some((_, code)) = theme::stand_ins(colour) {
        return code;
    }
    let least = red.min(green).min(blue);
    let most = red.max(green).max(blue);
    if most - least < 40 {
        let greys_from_black = [30, 90, 37, 97];
        return greys_from_black[usize::from(most / 64)];
    }
    // The codes from 30 on have one bit each for red, green and blue.
    let bit = |channel: u8| u8::from(channel > least.midpoint(most));
    30 + bit(red) + 2 * bit(green) + 4 * bit(blue)
}
