//! The bridge: at each step one of two panels holds.

mod game;
mod log;
mod luck;
mod panels;
mod record;

pub use game::{BridgeGame, Plan, Status, Step};
pub use log::{Log, Tries};
pub use luck::{Guesses, Luck};
pub use panels::{Bridge, Length, Side};
pub use record::Standing;
