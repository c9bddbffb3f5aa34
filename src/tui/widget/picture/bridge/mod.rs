//! The bridge as a scene: two cliffs, glass panels, and someone crossing them.

mod deck;
mod landscape;
mod map;
mod picture;
mod scene;
mod scenery;
mod site;
mod walker;

pub use landscape::Landscape;
pub use map::Map;
pub use picture::BridgePicture;
pub use scene::{Act, Scene};
