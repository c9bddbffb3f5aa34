//! Text and files, as people type and save them, turned into the games' values.

mod error;
pub mod line;
pub mod list;
pub mod paste;
pub mod roster;
pub mod value;

pub use error::InputError;

/// The most that a line, a paste or a file may hold.
pub const MAX_BYTES: usize = 1 << 20;
