//! The roster screen: who was read from a file, who was left out, and who is here today.

mod answers;
mod browser;
mod dialog;
mod draft;
mod list;
mod saving;
mod screen;
mod table;

pub use screen::RosterScreen;
