//! The ladder game: Setup → Playing → RetryPrompt → Result.

mod board;
mod listing;
mod playing;
mod raffle;
mod result;
mod reveal;
mod room;
mod rules;
mod santa;
mod screen;
mod setup;
mod stage;
mod stakes;
mod tickets;
mod words;

pub use board::Board;
pub use result::{LadderResult, Next};
pub use rules::rule_names;
pub use screen::{LadderScreen, marks};
pub use stage::{Foot, SKIP, regions, render_stage};
