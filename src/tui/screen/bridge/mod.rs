//! The bridge game: Setup → Playing → RetryPrompt → Result.

mod crossing;
mod record;
mod result;
mod screen;
mod setup;
mod view;
mod walk;

pub use screen::BridgeScreen;
