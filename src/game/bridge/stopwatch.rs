//! The time of a game: from its first move to its latest, so that it never ticks.

use std::time::{Duration, Instant};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stopwatch {
    first_move: Option<Instant>,
    time: Duration,
}

impl Stopwatch {
    pub fn note_move(&mut self, now: Instant) {
        let time = now.saturating_duration_since(*self.first_move.get_or_insert(now));
        // As exact as it is stored, so that a game can tie with itself.
        self.time = Duration::from_millis(time.as_millis() as u64);
    }

    pub fn time(self) -> Duration {
        self.time
    }
}
