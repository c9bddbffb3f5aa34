//! What wakes the event loop.

use ratatui::layout::Position;

use crate::tui::event::{Event, Exit};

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
