//! A list of people, in whatever form it was saved.
//!
//! A [`Document`] is a file's sheets as tables. A [`Reading`] is who stands in one of them, with a
//! reason for each row that was left out and a [`Question`] wherever structure does not decide.

mod addresses;
mod cells;
mod choices;
mod columns;
mod decode;
mod document;
mod findings;
mod headings;
mod layout;
mod markers;
mod markup;
mod parts;
mod people;
mod profiles;
mod range;
mod reading;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod twins;
mod workbook;

pub use choices::{Blocks, Choices, Duplicates, Filter};

pub use document::{Document, Opening, read_up_to};
pub use findings::{Alternative, Fault, FileError, Notice, Person, Question, Reason, Status};
pub use markup::needs_apostrophe;
pub use range::{CellAddress, CellRange, column_letters};
pub use reading::Reading;
pub use table::{MAX_FILE_BYTES, MAX_ROWS};
