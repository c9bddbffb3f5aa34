//! The first step: a file's tables, as their own program shows them.
//!
//! Bytes become text in [`decode`], and text becomes a table in [`split`]. Each kind of workbook has
//! a file that finds its cells and what it hides, and [`sheets`] puts those together.

mod addresses;
mod decode;
mod document;
mod error;
mod markup;
mod numbers;
mod ods;
mod range;
mod sheets;
mod split;
mod table;
mod workbook;
mod xls;
mod xlsx;
mod xml;

pub use decode::Opening;
pub use document::{Document, read_up_to};
pub use error::FileError;
pub use markup::{bare, could_be_formula, labelled};
pub use range::{CellAddress, CellRange, column_letters};
pub use table::{MAX_FILE_BYTES, MAX_ROWS, RosterRow, RosterTable};
pub use workbook::is_reading_workbook;
