//! Input on Windows, where the console gives events instead of bytes and there is no job control.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Instant;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, KeyEventKind, MouseButton, MouseEventKind,
};
use crossterm::execute;
use ratatui::layout::Position;

use super::Input;
use crate::tui::event::Event;

pub type Message = Input;

pub struct Listener;

impl Listener {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// The thread is never joined. When it ends, the closed channel reads as a hang-up.
    pub fn start(self, sender: SyncSender<Message>) -> io::Result<()> {
        let events = std::iter::from_fn(|| event::read().ok());
        thread::Builder::new()
            .spawn(move || events.filter_map(input).all(|input| sender.send(input).is_ok()))?;
        Ok(())
    }
}

/// Key releases and mouse movements are dropped here, so that they wake nothing.
fn input(event: event::Event) -> Option<Input> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(Input::Event(Event::Key(key.into())))
        }
        event::Event::Resize(..) => Some(Input::Resize),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Input::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Input::Event(Event::Wheel(-1))),
            MouseEventKind::ScrollDown => Some(Input::Event(Event::Wheel(1))),
            _ => None,
        },
        _ => None,
    }
}

/// Events arrive whole, so nothing is ever held back.
pub struct Translator;

impl Translator {
    pub fn new() -> Self {
        Self
    }

    pub fn translate(&mut self, message: Message, _now: Instant) -> Vec<Input> {
        vec![message]
    }

    pub fn deadline(&self) -> Option<Instant> {
        None
    }

    pub fn expire(&mut self, _now: Instant) -> Option<Input> {
        None
    }
}

pub fn take_mouse(take: bool) -> io::Result<()> {
    if take {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

pub fn has_job_control() -> bool {
    false
}

pub fn ask_job_to_stop() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn stop() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
