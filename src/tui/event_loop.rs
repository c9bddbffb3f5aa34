//! The event loop: it draws, sleeps until there is input, handles all of it, and draws again.

use std::io;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::app::App;
use super::banner::Banner;
use super::event::{Effect, Event, Exit, Job, Reply};
use super::surface::Hotspots;
use super::terminal::{Console, Inbox, Input};
use super::worker::Worker;
use crate::input::InputError;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A shell does not tell a job that runs in the background when it is brought back.
const LOOK_FOR_FOREGROUND: Duration = Duration::from_millis(200);

struct EventLoop<'a> {
    app: &'a mut App,
    console: &'a mut Console,
    worker: &'a mut Worker,
    /// What can be clicked in the latest frame. `None` once an event may have changed it.
    hotspots: Option<Hotspots>,
    exit: Option<Exit>,
}

pub fn run(
    app: &mut App,
    console: &mut Console,
    mut inbox: Inbox,
    worker: &mut Worker,
) -> io::Result<Exit> {
    let mut event_loop = EventLoop { app, console, worker, hotspots: None, exit: None };
    let mut next_frame: Option<Instant> = None;
    loop {
        let now = Instant::now();
        event_loop.paint(now)?;
        if let Some(exit) = event_loop.exit {
            return Ok(exit);
        }

        next_frame = event_loop.next_frame(next_frame, now);
        let inputs = inbox.wait(next_frame)?;
        if inputs.is_empty() && !event_loop.console.is_entered() {
            event_loop.console.resume()?;
        }
        for input in inputs {
            event_loop.handle(input, Instant::now())?;
            if let Some(exit) = event_loop.exit {
                return Ok(exit);
            }
        }
    }
}

impl EventLoop<'_> {
    fn paint(&mut self, now: Instant) -> io::Result<()> {
        self.app.resize(self.console.size());
        self.perform(Event::Tick, now)?;
        let takes_mouse = self.app.takes_mouse();
        self.console.paint(takes_mouse, |buffer| {
            let (hotspots, caret) = self.app.render(buffer);
            self.hotspots = Some(hotspots);
            caret
        })
    }

    /// When to wake without any input. A still screen never does.
    fn next_frame(&self, last_due: Option<Instant>, now: Instant) -> Option<Instant> {
        if !self.console.is_entered() {
            return Some(now + LOOK_FOR_FOREGROUND);
        }
        if !self.app.is_moving() {
            return None;
        }
        // Counting from the last deadline and not from now keeps the rate at 60 a second.
        match last_due {
            Some(due) if due > now => Some(due),
            Some(due) if due + FRAME > now => Some(due + FRAME),
            _ => Some(now + FRAME),
        }
    }

    fn handle(&mut self, input: Input, now: Instant) -> io::Result<()> {
        match input {
            Input::Event(event) => self.perform(event, now)?,
            Input::PasteTooBig => {
                let banner = Banner::error(&InputError::TooBig);
                self.perform(Event::Reply(Reply::Told(banner)), now)?;
            }
            Input::Click(position) => self.click(position, now)?,
            Input::Stop => self.console.stop()?,
            Input::Resume => self.console.resume()?,
            Input::Resize => {
                self.console.measure();
                self.hotspots = None;
            }
            Input::Exit(exit) => self.exit = Some(exit),
        }
        Ok(())
    }

    fn click(&mut self, position: Position, now: Instant) -> io::Result<()> {
        // An input just before this one may have changed what is under the pointer.
        if self.hotspots.is_none() {
            self.paint(now)?;
        }
        if let Some(hotspots) = &self.hotspots
            && let Some(target) = hotspots.at(position)
        {
            self.perform(Event::Click(target), now)?;
        }
        Ok(())
    }

    /// Gives the app an event, and does what it asks.
    fn perform(&mut self, event: Event, now: Instant) -> io::Result<()> {
        self.hotspots = None;
        for effect in self.app.update(event, now) {
            match effect {
                Effect::Exit(exit) => self.exit = Some(exit),
                Effect::Suspend => self.console.suspend()?,
                Effect::Copy(text) => {
                    self.console.copy(&text)?;
                    self.worker.ask(Job::Copy(text))?;
                }
                Effect::Work(job) => self.worker.ask(job)?,
            }
        }
        Ok(())
    }
}
