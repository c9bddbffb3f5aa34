//! How the other threads reach the event loop.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

use super::input::Input;
use crate::tui::event::{Event, Reply};

/// A full channel makes its senders wait, so a flood costs no memory.
const CAPACITY: usize = 16;

#[derive(Clone)]
pub struct InputSender {
    sender: SyncSender<Input>,
    /// Wakes a loop that sleeps on something other than the channel.
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl InputSender {
    pub(super) fn new(wake: impl Fn() + Send + Sync + 'static) -> (Self, Receiver<Input>) {
        let (sender, receiver) = mpsc::sync_channel(CAPACITY);
        (Self { sender, wake: Arc::new(wake) }, receiver)
    }

    /// An input that is sent after the loop has ended is dropped.
    pub(super) fn send(&self, input: Input) {
        if self.sender.send(input).is_ok() {
            (self.wake)();
        }
    }

    pub fn post(&self, reply: Reply) {
        self.send(Input::Event(Event::Reply(reply)));
    }
}
