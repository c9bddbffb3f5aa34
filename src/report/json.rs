//! JSON on standard output.

use std::io::{self, Write};

use crate::game::label;

pub fn line(output: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}

/// The same JSON without a character that could steer a terminal.
pub fn harmless(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for character in json.chars() {
        match character {
            // Valid JSON has these only between its values, and the others only in its strings.
            '\t' | '\r' => text.push(' '),
            _ if label::is_forbidden(character) => {
                text.push_str(&format!("\\u{:04x}", u32::from(character)))
            }
            _ => text.push(character),
        }
    }
    text
}
