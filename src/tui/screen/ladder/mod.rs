//! The ladder game: Setup → Playing → RetryPrompt → Result.

mod board;
mod playing;
mod result;
mod reveal;
mod room;
mod screen;
mod setup;

pub use board::Board;
pub use playing::view::{Foot, SKIP, regions, render_stage};
pub use result::{LadderResult, Next};
pub use screen::{LadderScreen, marks};
