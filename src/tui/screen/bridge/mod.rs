//! The bridge game: Setup → Playing → RetryPrompt → Result.

mod crossing;
mod record;
mod result;
mod screen;
mod setup;
mod stage;

pub use crossing::Crossing;
pub use result::{BridgeResult, Next};
pub use screen::BridgeScreen;
pub use stage::Stage;
