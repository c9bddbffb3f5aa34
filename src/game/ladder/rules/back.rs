//! Back: these people sit in the last row, and in the one before once that is full. It is private.

use super::definition::Definition;
use super::front::near_row;

pub const RULE: Definition = Definition {
    needs_swaps: |_| true,
    demands: |case| near_row(case, |last| last),
    ..Definition::new("back", |prizes| prizes.room().is_some())
};
