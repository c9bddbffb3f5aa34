//! Past full-screen games: the stored file, and what is derived from it.

mod entry;
mod format;
mod store;
mod summary;
#[cfg(test)]
mod tests;

pub use entry::{Entry, Past, PastDraw};
pub use format::NamedPrize;
pub use store::{HistoryError, Store};
pub use summary::{Digest, Got, Tally, line_up_key};
