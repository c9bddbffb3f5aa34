//! A result on its way out: as a file, as notes for Secret Santa, or as a line of the history.

mod file;
pub mod history_line;
mod notes;
mod picture;
mod raster;
mod spreadsheet;
#[cfg(test)]
mod tests;

pub use file::{Export, FileKind};
pub use notes::write_notes;
