//! A result on its way out. Every output reads one [`Summary`], and each has a file of its own.
//!
//! [`FORMATS`] is the table of those that can be saved.

mod answer;
pub mod chat;
mod figure;
mod file;
mod film;
mod formats;
pub mod history_line;
pub mod json;
pub mod lines;
mod notes;
mod picture;
mod raster;
mod seat_map;
mod seat_picture;
mod spreadsheet;
mod summary;
#[cfg(test)]
mod tests;
mod turns;
mod typeface;
mod workbook;

pub use file::{OutFile, write_new};
pub use formats::{FORMATS, FileFormat, Subject};
pub use notes::{claim_folder, write_new_notes, write_notes};
pub use seat_map::{SeatMap, Sitter, Spot};
pub use summary::{Holder, Summary};
pub use turns::TurnReport;
