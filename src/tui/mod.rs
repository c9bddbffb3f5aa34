//! The full-screen front end.
//!
//! [`event_loop`] draws, waits for an event, and gives it to the [`app`], whose screens change
//! their state and call the store. What else they want comes back as an effect: [`terminal`] is all
//! that touches the device, and the [`worker`] opens and saves the user's files on a thread.

mod app;
mod banner;
mod browsing;
mod clipboard;
mod clock;
mod context;
mod cursor;
mod event;
mod event_loop;
mod hangul;
mod job;
mod key;
mod keymap;
mod letters;
mod overlay;
mod run;
mod screen;
mod surface;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widget;
mod worker;

pub use context::Settings;
pub use run::run;
