//! A draw or a bridge, from its set-up to what is to be stored. It does no I/O.
//!
//! Every front end describes a draw as a [`LineUp`] and a [`DrawSetup`], and hands them to a [`DrawSeries`], which
//! settles the defaults, says who plays, counts the draw and builds its record. The front ends only
//! ask and show, and `store` only writes.

mod background;
mod bridge;
mod counted;
mod error;
mod forfeit;
mod line_up;
mod past;
mod series;
mod setup;
#[cfg(test)]
mod tests;

pub use bridge::BridgeSeries;
pub use counted::bring_back;
pub use error::PlayError;
pub use line_up::LineUp;
pub use past::{Discrepancy, Past, PastBridge, PastDraw, PastJourney};
pub use series::{DrawSeries, DrawStep};
pub use setup::{DrawSetup, Medium};
