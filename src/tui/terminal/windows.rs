//! Input on Windows, where the console gives events instead of bytes and there is no job control.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;

use super::burst::Burst;
use super::input::{Input, Message};
use crate::tui::event::Exit;

/// crossterm could not receive one, and asking turns off the terminal's own warning.
pub const HAS_BRACKETED_PASTE: bool = false;
/// The keys of a paste follow each other more closely than this.
const BURST_GAP: Duration = Duration::from_millis(5);

pub fn catch_signals(_sender: SyncSender<Message>) -> io::Result<()> {
    Ok(())
}

/// The thread is never joined: it blocks until the process ends.
pub fn read_keys(sender: SyncSender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut burst = Burst::default();
        while let Ok(event) = event::read() {
            burst.add(event);
            if !event::poll(BURST_GAP).unwrap_or(false) {
                burst.end().into_iter().for_each(|input| drop(sender.send(input.into())));
            }
        }
        drop(sender.send(Input::Exit(Exit::HANG_UP).into()));
    })?;
    Ok(())
}

/// Events arrive whole, so nothing is ever held back.
pub struct Translator;

impl Translator {
    pub fn new() -> Self {
        Self
    }

    pub fn deadline(&self) -> Option<Instant> {
        None
    }

    pub fn expire(&mut self, _now: Instant) -> Vec<Input> {
        Vec::new()
    }
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn size() -> Option<(u16, u16)> {
    crossterm::terminal::size().ok()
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
