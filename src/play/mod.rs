mod bridge;

pub use bridge::BridgeSeries;
