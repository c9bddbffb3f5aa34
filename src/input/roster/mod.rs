//! A list of people, in whatever form it was saved. It is read in three steps, and each step's
//! folder imports only the one before it.
//!
//! 1. [`shown`] turns a file into a [`Document`]: its tables, as their own program shows them.
//! 2. [`plain`] makes a [`Reading`] of one table. A plain file gives its people. Of any other it
//!    gives a guess and the [`Doubt`]s about it, and such a reading is never drawn from.
//! 3. [`ask`] turns each doubt into a [`Question`], with the readings that would settle it.
//!
//! All three know what a cell or a heading looks like from [`cells`] and [`headings`].

mod ask;
mod cells;
mod headings;
mod plain;
mod shown;
#[cfg(test)]
mod tests;

pub use ask::{Answer, Cause, Offer, Question, questions};
pub use plain::{
    Blocks, Choices, Doubt, Duplicates, Fault, Filter, Notice, OddRows, Person, Reading, Reason,
    Status,
};
pub use shown::{
    CellAddress, CellRange, Document, FileError, MAX_FILE_BYTES, MAX_ROWS, Opening, RosterTable,
    column_letters, could_be_formula, is_reading_workbook, read_up_to,
};
