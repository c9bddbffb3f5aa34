//! The bridge: at each step one of two panels holds.

mod daily;
mod game;
mod journey;
mod log;
mod luck;
mod panels;
mod party;
mod record;
mod stopwatch;

pub use daily::{Daily, Streak};
pub use game::{BridgeGame, Plan, Status, Step};
pub use journey::Journey;
pub use log::Tries;
pub use luck::{Guesses, Luck};
pub use panels::{Length, Side};
pub use party::{Points, Scoreboard};
pub use record::Distance;
pub use stopwatch::Stopwatch;
