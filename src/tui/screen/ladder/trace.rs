//! The paths that are lit, and how far their runners have come.

use std::time::Instant;

use crate::game::ladder::{End, Run};
use crate::tui::clock::Clock;

pub struct Trace {
    pub players: Vec<usize>,
    pub from: End,
    /// `None` once the runners have arrived.
    pub running: Option<Clock>,
}

impl Trace {
    pub fn arrived(players: Vec<usize>) -> Self {
        Self { players, from: End::Names, running: None }
    }

    /// A runner sets off fast and slows before the last rungs.
    pub fn run(&self, now: Instant) -> Run {
        let left = self.running.map_or(0.0, |clock| 1.0 - clock.progress(now));
        Run { from: self.from, share: 1.0 - 0.3 * left - 0.7 * left * left * left }
    }
}
