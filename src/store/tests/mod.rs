//! The stored files, in real folders.

mod groups;
mod history;
mod history_file;
mod records;

use crate::game::ladder::Stakes;
use crate::play::{Past, PastDraw};
use crate::testing::Rule;
use crate::testing::drawn;

fn ladder(names: &str, stakes: Stakes, rules: impl IntoIterator<Item = Rule>) -> Past {
    Past::Ladder(PastDraw::whole(&drawn(names, stakes, rules), None))
}

fn coffee(names: &str) -> Past {
    ladder(names, Stakes::Coffee(1), [])
}
