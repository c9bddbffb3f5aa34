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

/// What the threads send.
pub enum Message {
    /// Keys, still to be decoded.
    #[cfg(unix)]
    Bytes(Vec<u8>),
    Ready(Box<Input>),
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Ready(Box::new(input))
    }
}
