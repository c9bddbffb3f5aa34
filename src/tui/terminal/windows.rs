//! Input on Windows, where the console gives events instead of bytes and there is no job control.

use std::io;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::Instant;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use ratatui::layout::Size;

use super::burst::Burst;
use super::input::{BATCH, Input};
use super::sender::InputSender;
use crate::tui::event::Exit;

/// crossterm could not receive one, and asking turns off the terminal's own warning.
pub const HAS_BRACKETED_PASTE: bool = false;

pub struct Inbox {
    input_sender: InputSender,
    posted: Receiver<Input>,
    /// The reader starts at the first wait, when the console is in raw mode.
    is_reading: bool,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (input_sender, posted) = InputSender::new(|| {});
        Ok(Self { input_sender, posted, is_reading: false })
    }

    pub fn input_sender(&self) -> InputSender {
        self.input_sender.clone()
    }

    /// Sleeps until there is input or until `deadline`, then takes all that is waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Input>> {
        if !self.is_reading {
            self.is_reading = true;
            read_keys(self.input_sender())?;
        }
        let first = match deadline {
            Some(deadline) => {
                self.posted.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => self.posted.recv().ok(),
        };
        let mut inputs = Vec::new();
        if let Some(first) = first {
            inputs.push(first);
            inputs.extend(self.posted.try_iter().take(BATCH - 1));
        }
        Ok(inputs)
    }
}

/// The thread is never joined: it blocks until the process ends.
fn read_keys(input_sender: InputSender) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut burst = Burst::default();
        while let Ok(event) = event::read() {
            burst.add(event);
            if !event::poll(burst.pause()).unwrap_or(false) {
                for input in burst.end() {
                    input_sender.send(input);
                }
            }
        }
        input_sender.send(Input::Exit(Exit::HANG_UP));
    })?;
    Ok(())
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn size() -> Option<Size> {
    crossterm::terminal::size().ok().map(Size::from)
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
