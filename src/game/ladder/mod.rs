//! The ladder: names on top, prizes below, and rungs between them.

mod draw;
mod fair;
mod line_up;
mod odds;
mod paths;
mod prizes;
mod rows;

pub use draw::{Draw, Query};
pub use line_up::{LineUp, Method, Recipe, Style};
pub use odds::{Chance, Odds};
pub use paths::{Passage, Paths};
pub use prizes::{Prize, PrizeError, Prizes, Share, team_sizes};
pub use rows::{Height, Row, Rows};
