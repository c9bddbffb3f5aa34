//! The bridge game: Setup → Playing → RetryPrompt → Result.

mod crossing;
mod result;
mod screen;
mod series;
mod setup;
mod stage;

pub use crossing::Crossing;
pub use result::{BridgeResult, Next};
pub use screen::BridgeScreen;
pub use series::BridgeSeries;
pub use stage::Stage;
