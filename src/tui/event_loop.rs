//! Draw, sleep until something happens, take in all that has, and draw again.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use super::app::App;
use super::archive::Archive;
use super::canvas::Frame;
use super::event::{Effect, Event, Exit};
use super::terminal::{Inbox, Input, Terminal};
use super::widget::banner::Banner;
use crate::input::InputError;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub fn run(
    app: &mut App,
    terminal: &mut Terminal,
    mut inbox: Inbox,
    archive: &mut Archive,
) -> io::Result<Exit> {
    let mut frame = Frame::new(terminal.measure());
    let mut next_frame: Option<Instant> = None;
    loop {
        let now = Instant::now();
        perform(Event::Tick, now, app, terminal, archive)?;
        let is_moving = app.draw(&mut frame, terminal.theme, now);
        terminal.show(&mut frame)?;
        // Counting from the last deadline and not from now keeps the rate at 60 a second.
        next_frame = is_moving.then(|| match next_frame {
            Some(due) if due > now => due,
            Some(due) if due + FRAME > now => due + FRAME,
            _ => now + FRAME,
        });
        for input in inbox.wait(next_frame)? {
            let now = Instant::now();
            let event = match input {
                Input::Event(event) => Some(event),
                Input::PasteTooBig => Some(Event::Announce(Banner::error(&InputError::TooBig))),
                Input::Click(position) => {
                    // An input just before this one may have changed what is under the pointer.
                    app.draw(&mut frame, terminal.theme, now);
                    frame.target_at(position).map(Event::Click)
                }
                Input::Stop => terminal.stop().map(|()| None)?,
                Input::Resize | Input::Resume => {
                    if matches!(input, Input::Resume) {
                        terminal.resume()?;
                    }
                    frame = Frame::new(terminal.measure());
                    None
                }
                Input::Exit(exit) => return Ok(exit),
            };
            if let Some(exit) =
                event.map_or(Ok(None), |event| perform(event, now, app, terminal, archive))?
            {
                return Ok(exit);
            }
        }
    }
}

/// Gives the app an event, does what it asks, and feeds the answers back before anything else.
fn perform(
    event: Event,
    now: Instant,
    app: &mut App,
    terminal: &mut Terminal,
    archive: &mut Archive,
) -> io::Result<Option<Exit>> {
    let mut events = VecDeque::from([event]);
    while let Some(event) = events.pop_front() {
        for effect in app.update(event, now) {
            match effect {
                Effect::Exit(exit) => return Ok(Some(exit)),
                Effect::Suspend => terminal.suspend()?,
                Effect::Copy(text) => terminal.copy(&text)?,
                Effect::Save(game) => events.extend(archive.save(game)),
                Effect::Recall => events.extend(archive.recall()),
                Effect::LoadHistory => events.extend(archive.load()),
            }
        }
    }
    Ok(None)
}
