//! Past games: the list, the tally of a line-up, and replays.

mod detail;
mod list;
mod replay;
mod screen;

pub use screen::HistoryScreen;
