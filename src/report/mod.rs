//! The commands that ask nothing and print a result, as text or as JSON.

mod draw;
mod heat_map;
mod history;
mod odds;

use std::io::{self, Write};

pub use draw::draw;
pub use heat_map::Look;
pub use history::{clear_history, history};
pub use odds::odds;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

fn json_line(output: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    writeln!(output)
}
