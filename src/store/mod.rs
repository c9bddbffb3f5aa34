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
mod history;
mod history_file;
mod home;
mod ladder_format;
mod ledger_format;
mod record;
mod rules_format;
#[cfg(test)]
mod tests;
mod turn_format;
mod writer;

pub use error::StoreError;
pub use format::{MAX_RECORD_BYTES, read, write};
pub use highlights::Bests;
pub use history::{Fate, History, Row};
pub use home::Home;
pub use ladder_format::RaffleSummary;
pub use record::{NamedPrize, Record};
pub use rules_format::StoredRules;
pub use writer::Store;
