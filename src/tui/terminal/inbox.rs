//! Keys, signals and the worker's replies, from the threads that wait for them, through one channel.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Instant;

use super::input::{Input, Message};
use super::platform::{self, Translator};
use crate::tui::event::Event;
use crate::tui::job::Reply;

/// A full channel makes the reader wait, so a flood of input costs no memory.
const CAPACITY: usize = 16;
/// In a flood, a frame is drawn after about this many inputs.
const BATCH: usize = 1024;

pub struct Inbox {
    channel: (SyncSender<Message>, Receiver<Message>),
    translator: Translator,
    /// The reader starts at the first wait, which is after the first frame.
    is_reading: bool,
}

pub struct Postbox(SyncSender<Message>);

impl Postbox {
    /// A reply that comes after the end has no reader, and needs none.
    pub fn post(&self, reply: Reply) {
        let _ = self.0.send(Input::Event(Event::Reply(reply)).into());
    }
}

impl Inbox {
    pub fn open() -> io::Result<Self> {
        let channel = mpsc::sync_channel(CAPACITY);
        platform::catch_signals(channel.0.clone())?;
        Ok(Self { channel, translator: Translator::new(), is_reading: false })
    }

    pub fn postbox(&self) -> Postbox {
        Postbox(self.channel.0.clone())
    }

    /// Sleeps until there is input or until `deadline`, then takes all that is waiting.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Input>> {
        let (sender, receiver) = &self.channel;
        if !std::mem::replace(&mut self.is_reading, true) {
            platform::read_keys(sender.clone())?;
        }
        let first = match deadline.into_iter().chain(self.translator.deadline()).min() {
            Some(deadline) => {
                receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => receiver.recv().map_err(RecvTimeoutError::from),
        };
        let now = Instant::now();
        let Ok(first) = first else { return Ok(self.translator.expire(now)) };
        let mut inputs = Vec::new();
        for message in std::iter::once(first).chain(receiver.try_iter()).take(CAPACITY) {
            match message {
                #[cfg(unix)]
                Message::Bytes(bytes) => inputs.extend(self.translator.feed(&bytes, now)),
                Message::Ready(input) => inputs.push(*input),
            }
            if inputs.len() >= BATCH {
                break;
            }
        }
        Ok(inputs)
    }
}
