//! Draw, sleep until something happens, take in all that has, and draw again.

use std::io;
use std::time::{Duration, Instant};

use super::app::App;
use super::banner::Banner;
use super::event::{Effect, Event, Exit};
use super::job::Reply;
use super::surface::Hotspots;
use super::terminal::{Console, Inbox, Input};
use super::worker::Worker;
use crate::input::InputError;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A shell does not tell a job that runs in the background when it is brought back.
const LOOK_FOR_FOREGROUND: Duration = Duration::from_millis(200);

struct Loop<'a> {
    app: &'a mut App,
    console: &'a mut Console,
    worker: &'a mut Worker,
    /// Those of the latest frame, unless an event has come since.
    hotspots: Option<Hotspots>,
    exit: Option<Exit>,
}

pub fn run(
    app: &mut App,
    console: &mut Console,
    mut inbox: Inbox,
    worker: &mut Worker,
) -> io::Result<Exit> {
    let mut state = Loop { app, console, worker, hotspots: None, exit: None };
    let mut next_frame: Option<Instant> = None;
    loop {
        let now = Instant::now();
        state.paint(now)?;
        next_frame = match next_frame {
            _ if !state.console.is_entered() => Some(now + LOOK_FOR_FOREGROUND),
            _ if !state.app.is_moving() => None,
            // Counting from the last deadline and not from now keeps the rate at 60 a second.
            Some(due) if due > now => Some(due),
            Some(due) if due + FRAME > now => Some(due + FRAME),
            _ => Some(now + FRAME),
        };
        let inputs = if state.exit.is_none() { inbox.wait(next_frame)? } else { Vec::new() };
        if inputs.is_empty() && !state.console.is_entered() {
            state.console.resume()?;
        }
        for input in inputs {
            if state.exit.is_none() {
                state.take(input, Instant::now())?;
            }
        }
        if let Some(exit) = state.exit {
            return Ok(exit);
        }
    }
}

impl Loop<'_> {
    fn paint(&mut self, now: Instant) -> io::Result<()> {
        self.app.resize(self.console.size());
        self.perform(Event::Tick, now)?;
        self.hotspots =
            self.console.paint(self.app.takes_mouse(), |frame| self.app.render(frame))?;
        Ok(())
    }

    fn take(&mut self, input: Input, now: Instant) -> io::Result<()> {
        match input {
            Input::Event(event) => self.perform(event, now),
            Input::PasteTooBig => {
                self.perform(Event::Reply(Reply::Told(Banner::error(&InputError::TooBig))), now)
            }
            Input::Click(position) => {
                // An input just before this one may have changed what is under the pointer.
                if self.hotspots.is_none() {
                    self.paint(now)?;
                }
                let target = self.hotspots.as_ref().and_then(|hotspots| hotspots.at(position));
                target.map_or(Ok(()), |target| self.perform(Event::Click(target), now))
            }
            Input::Stop => self.console.stop(),
            Input::Resume => self.console.resume(),
            Input::Resize => self.console.measure().map(|()| self.hotspots = None),
            Input::Exit(exit) => {
                self.exit = Some(exit);
                Ok(())
            }
        }
    }

    /// Gives the app an event, and does what it asks.
    fn perform(&mut self, event: Event, now: Instant) -> io::Result<()> {
        self.hotspots = None;
        for effect in self.app.update(event, now) {
            match effect {
                Effect::Exit(exit) => self.exit = Some(exit),
                Effect::Suspend => self.console.suspend()?,
                Effect::Copy(text) => self.console.copy(&text)?,
                Effect::Work(job) => self.worker.ask(job)?,
            }
        }
        Ok(())
    }
}
