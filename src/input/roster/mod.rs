//! A list of people, in whatever form it was saved.
//!
//! A [`Document`] is a file's sheets as tables. A [`Reading`] is who stands in one of them, with a
//! reason for each row that was left out and a [`Question`] wherever structure does not decide.

mod cells;
mod choices;
mod headings;
mod plain;
mod shown;
#[cfg(test)]
mod tests;

pub use choices::{Blocks, Choices, Duplicates, Filter};

pub use plain::findings::{
    Alternative, Fault, FileError, Notice, Person, Question, Reason, Status,
};
pub use plain::reading::Reading;
pub use shown::document::{Document, Opening, read_up_to};
pub use shown::markup::needs_apostrophe;
pub use shown::range::{CellAddress, CellRange, column_letters};
pub use shown::table::{MAX_FILE_BYTES, MAX_ROWS};
