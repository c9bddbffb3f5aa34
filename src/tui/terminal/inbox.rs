//! Keys and signals, from the threads that block on them, through one channel.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Instant;

use ratatui::layout::Position;

use super::platform::{Listener, Message, Translator};
use crate::tui::event::{Event, Exit};

/// A full channel makes the reader wait, so a flood of input costs no memory.
const CAPACITY: usize = 16;
/// In a flood, a frame is drawn after about this many inputs.
const BATCH: usize = 1024;

#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control and pastes"))]
pub enum Input {
    Event(Event),
    Click(Position),
    PasteTooBig,
    Resize,
    Stop,
    Resume,
    Exit(Exit),
}

pub struct Inbox {
    receiver: Receiver<Message>,
    translator: Translator,
    /// The threads start at the first wait, which is after the first frame.
    unstarted: Option<(Listener, SyncSender<Message>)>,
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(CAPACITY);
        Ok(Self {
            receiver,
            translator: Translator::new(),
            unstarted: Some((Listener::new()?, sender)),
        })
    }

    /// Sleeps until there is input or until `deadline`, then takes all that is waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Input>> {
        if let Some((listener, sender)) = self.unstarted.take() {
            listener.start(sender)?;
        }
        let first = match deadline.into_iter().chain(self.translator.deadline()).min() {
            Some(deadline) => {
                self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => self.receiver.recv().map_err(RecvTimeoutError::from),
        };
        let now = Instant::now();
        Ok(match first {
            Ok(first) => {
                let messages =
                    std::iter::once(first).chain(self.receiver.try_iter()).take(CAPACITY);
                let mut inputs = Vec::new();
                for message in messages {
                    inputs.extend(self.translator.translate(message, now));
                    if inputs.len() >= BATCH {
                        break;
                    }
                }
                inputs
            }
            Err(RecvTimeoutError::Timeout) => self.translator.expire(now).into_iter().collect(),
            Err(RecvTimeoutError::Disconnected) => vec![Input::Exit(Exit::HANG_UP)],
        })
    }
}
