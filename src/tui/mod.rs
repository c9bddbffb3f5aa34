//! The full-screen front end.
//!
//! [`app`] turns events into state and effects without any I/O, [`event_loop`] performs the
//! effects and paints, [`archive`] is all that touches files, and [`terminal`] is all that touches
//! the device.

mod app;
mod archive;
mod banner;
mod browsing;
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

pub use run::{Settings, run};
