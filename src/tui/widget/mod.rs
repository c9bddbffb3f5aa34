//! Things that draw themselves on a canvas from `&self`. They know no screen.

pub mod banner;
pub mod border;
pub mod bridge;
pub mod chrome;
pub mod field;
pub mod gauge;
pub mod ladder;
pub mod prompt;
pub mod questions;
pub mod scroll;
pub mod sheet;
pub mod showcase;
pub mod sprite;
