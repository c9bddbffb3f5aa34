//! The games by lines, for scripts and screen readers. The output is the specs' transcripts.

mod bridge;
mod console;
mod ladder;
mod menu;

pub use console::Console;
pub use menu::play;
