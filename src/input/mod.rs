//! Text and files, as people type and save them, turned into the games' values.

mod error;
pub mod line;
pub mod list;
pub mod paste;
pub mod roster;
mod thousands;
pub mod value;

pub use error::InputError;
pub use line::MAX_BYTES;
