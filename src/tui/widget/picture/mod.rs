//! The pictures. They scroll, so they draw on a canvas with signed coordinates, which is theirs alone.

pub mod bridge;
mod canvas;
mod confetti;
pub mod ladder;
mod sprite;
mod title;

pub use confetti::Confetti;
pub use title::Title;
