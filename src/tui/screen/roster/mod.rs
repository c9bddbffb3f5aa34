//! The roster screen: who was read from a file, who was left out, and who is here today.

mod answers;
mod browser;
mod dialog;
mod draft;
mod edits;
mod list;
mod saving;
mod screen;
mod sheet;
mod table;

pub use screen::RosterScreen;
