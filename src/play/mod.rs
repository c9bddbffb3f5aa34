mod bridge;
mod past;

pub use bridge::BridgeSeries;
pub use past::{Discrepancy, Past, PastBridge, PastDraw, PastJourney};
