//! The ladder: names, a shaft of rails and rungs, and prizes.

mod band;
mod geometry;
mod picture;
mod shaft;
mod still;

pub use band::Label;
pub use geometry::{Camera, Geometry};
pub use picture::{Inside, LadderPicture};
pub use shaft::{Traced, Trail};
pub use still::Still;
