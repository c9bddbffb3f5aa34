//! What outlives a run: the record of a game, the history of records, and the groups.
//!
//! `docs/formats.md` describes each file.

mod background_format;
mod bridge_format;
mod error;
mod format;
mod groups;
mod groups_format;
mod groups_v1;
mod highlights;
mod history_file;
mod home;
mod index;
mod ladder_format;
mod ledger_format;
mod record;
mod rules_format;
mod tally;
#[cfg(test)]
mod tests;
mod writer;

pub use error::StoreError;
pub use format::{MAX_RECORD_BYTES, Skimmed, read, write};

pub use highlights::Highlights;

pub use home::Home;
pub use index::Index;
pub use record::{Fate, NamedPrize, Record};
pub use rules_format::StoredRules;
pub use tally::{Gain, Tally, TallyKey};
pub use writer::Store;
