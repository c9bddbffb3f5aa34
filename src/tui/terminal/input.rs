//! What wakes the event loop.

use ratatui::layout::Position;

use crate::tui::event::{Event, Exit};

/// In a flood, a frame is drawn after about this many inputs.
pub const BATCH: usize = 1024;

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
pub enum Input {
    Event(Event),
    Click(Position),
    PasteTooBig,
    Resize,
    Stop,
    Resume,
    Exit(Exit),
}
