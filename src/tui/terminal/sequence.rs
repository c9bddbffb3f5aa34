//! What one key's or one click's bytes mean, as xterm and its kin send them.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Position;

use super::input::Input;
use crate::tui::event::Event;
use crate::tui::key::Key;

pub const ESC: u8 = 0x1b;
/// No sequence that we know is nearly this long.
const LONGEST: usize = 64;
/// An answer may hold a clipboard.
const LONGEST_ANSWER: usize = 1 << 20;

pub enum Parsed {
    Incomplete,
    Whole(Input),
    /// Whole, and of no use to us.
    Unknown,
    PasteStart,
    /// The last byte cannot continue the ones before it, and starts something of its own.
    Broken,
}

fn key(key: Key) -> Parsed {
    Parsed::Whole(Input::Event(Event::Key(key)))
}

/// Judges the bytes so far. It is asked again with each further byte while they are incomplete.
pub fn parse(bytes: &[u8]) -> Parsed {
    match bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => Parsed::Incomplete,
        // A terminal's answer to someone's question, such as its colours. It ends with BEL or `Esc \`.
        [ESC, b']'] => Parsed::Incomplete,
        [ESC, b']', b'0'..=b'9', .., 0x07] | [ESC, b']', b'0'..=b'9', .., ESC, b'\\'] => {
            Parsed::Unknown
        }
        [ESC, b']', b'0'..=b'9', .., ESC, _] | [ESC, b']', b'0'..=b'9', .., 0..ESC] => {
            Parsed::Broken
        }
        [ESC, b']', b'0'..=b'9', ..] if bytes.len() < LONGEST_ANSWER => Parsed::Incomplete,
        [ESC, b']', ..] => Parsed::Broken,
        // The keypad's Enter.
        [ESC, b'O', b'M'] => key(Key::ENTER),
        // The Linux console's Shift-Tab, and Alt-Enter.
        [ESC, b'\t'] => key(Key::BACK_TAB),
        [ESC, b'\r'] => key(Key::ENTER.with(KeyModifiers::ALT)),
        // Alt with an arrow, where Alt is an Esc before the key.
        [ESC, ESC] => Parsed::Incomplete,
        [ESC, rest @ ..] if matches!(rest, [ESC, b'[' | b'O', ..]) => match parse(rest) {
            Parsed::Whole(Input::Event(Event::Key(pressed))) => {
                key(pressed.with(pressed.modifiers | KeyModifiers::ALT))
            }
            other => other,
        },
        [ESC, ESC, _] | [ESC, .., 0..0x20] => Parsed::Broken,
        // The legacy mouse report, whose bytes are high from column 95 on.
        [ESC, b'[', b'M', report @ ..] => match *report {
            [button, column, row] => {
                let number = |byte: u8| u16::from(byte) - 32;
                mouse(number(button), number(column), number(row))
            }
            _ => Parsed::Incomplete,
        },
        [ESC, b'[' | b'O', .., 0x7f..=0xff] => Parsed::Broken,
        // The Linux console's function keys.
        [ESC, b'[', b'[', letter @ b'A'..=b'E'] => key(Key::function(letter - b'A' + 1)),
        // rxvt's arrows with Ctrl and with Shift, and its other keys with Shift.
        [ESC, lead @ (b'O' | b'['), letter @ b'a'..=b'd'] => {
            let arrow = [Key::UP, Key::DOWN, Key::RIGHT, Key::LEFT][usize::from(letter - b'a')];
            let held = if *lead == b'O' { KeyModifiers::CONTROL } else { KeyModifiers::SHIFT };
            key(arrow.with(held))
        }
        [ESC, b'[', digits @ .., b'$'] if digits.iter().all(u8::is_ascii_digit) => Parsed::Unknown,
        [ESC, b'[' | b'O', parameters @ .., last @ 0x40..=0x7e] => {
            control_sequence(parameters, *last)
        }
        [ESC, b'[' | b'O', ..] if bytes.len() < LONGEST => Parsed::Incomplete,
        [ESC, b'[' | b'O', ..] => Parsed::Unknown,
        [ESC, rest @ ..] => character(rest, KeyModifiers::ALT),
        _ => character(bytes, KeyModifiers::NONE),
    }
}

fn character(bytes: &[u8], modifiers: KeyModifiers) -> Parsed {
    let pressed = match str::from_utf8(bytes).map(|text| text.chars().next()) {
        Ok(Some('\r' | '\n')) => Key::ENTER,
        Ok(Some('\t')) => Key::TAB,
        Ok(Some('\x7f' | '\x08')) => Key::plain(KeyCode::Backspace),
        Ok(Some(control @ ..' ')) => {
            Key::control(char::from(control as u8 + b'@').to_ascii_lowercase())
        }
        Ok(Some(character)) => Key::char(character),
        Err(error) if error.error_len().is_none() => return Parsed::Incomplete,
        _ if bytes.len() > 1 => return Parsed::Broken,
        _ => return Parsed::Unknown,
    };
    key(pressed.with(pressed.modifiers | modifiers))
}

fn control_sequence(parameters: &[u8], last: u8) -> Parsed {
    let text = String::from_utf8_lossy(parameters);
    let numbers: Vec<u16> =
        text.trim_start_matches('<').split(';').map(|number| number.parse().unwrap_or(0)).collect();
    let number = |index: usize| numbers.get(index).copied().unwrap_or(0);
    let code = match (last, number(0)) {
        (b'M', button) if text.starts_with('<') => return mouse(button, number(1), number(2)),
        (b'~', 200) => return Parsed::PasteStart,
        (b'Z', _) => return key(Key::BACK_TAB),
        (b'A', _) => KeyCode::Up,
        (b'B', _) => KeyCode::Down,
        (b'C', _) => KeyCode::Right,
        (b'D', _) => KeyCode::Left,
        (b'H', _) | (b'~', 1 | 7) => KeyCode::Home,
        (b'F', _) | (b'~', 4 | 8) => KeyCode::End,
        (b'P'..=b'S', 0 | 1) => KeyCode::F(last - b'P' + 1),
        (b'~', number @ 11..=15) => KeyCode::F(number as u8 - 10),
        (b'~', 3) => KeyCode::Delete,
        (b'~', 5) => KeyCode::PageUp,
        (b'~', 6) => KeyCode::PageDown,
        _ => return Parsed::Unknown,
    };
    key(Key::plain(code).with(held_modifiers(number(1))))
}

/// xterm's parameter is one more than a set of bits.
fn held_modifiers(parameter: u16) -> KeyModifiers {
    let bits = parameter.saturating_sub(1);
    let mut held = KeyModifiers::NONE;
    held.set(KeyModifiers::SHIFT, bits & 1 != 0);
    held.set(KeyModifiers::ALT, bits & 2 != 0);
    held.set(KeyModifiers::CONTROL, bits & 4 != 0);
    held.set(KeyModifiers::META, bits & 8 != 0);
    held
}

/// The terminal counts columns and rows from 1.
fn mouse(button: u16, column: u16, row: u16) -> Parsed {
    let position = Position::new(column.saturating_sub(1), row.saturating_sub(1));
    match button {
        0 => Parsed::Whole(Input::Click(position)),
        64 => Parsed::Whole(Input::Event(Event::Wheel(-1))),
        65 => Parsed::Whole(Input::Event(Event::Wheel(1))),
        _ => Parsed::Unknown,
    }
}
