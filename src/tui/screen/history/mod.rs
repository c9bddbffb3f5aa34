//! Past games: the list, and replays.

mod replay;
mod screen;

pub use screen::HistoryScreen;
