//! Animation is a function of elapsed time, so a late or a skipped frame changes nothing.

use std::time::{Duration, Instant};

use crate::request::Speed;

/// The stretch of time that one motion takes.
#[derive(Debug, Clone, Copy)]
pub struct Clock {
    start: Instant,
    length: Duration,
}

/// How many times as long as at normal speed a motion takes.
pub fn slowness(speed: Speed) -> f32 {
    match speed {
        Speed::Slow => 2.0,
        Speed::Normal => 1.0,
        Speed::Fast => 0.4,
        Speed::Instant => 0.0,
    }
}

impl Clock {
    /// `seconds` is the length at normal speed.
    pub fn new(start: Instant, seconds: f32, speed: Speed) -> Self {
        Self { start, length: Duration::from_secs_f32(seconds * slowness(speed)) }
    }

    pub fn over(now: Instant) -> Self {
        Self { start: now, length: Duration::ZERO }
    }

    pub fn end(self) -> Instant {
        self.start + self.length
    }

    pub fn has_begun(self, now: Instant) -> bool {
        now >= self.start
    }

    pub fn is_over(self, now: Instant) -> bool {
        now >= self.end()
    }

    /// From 0 at its start to 1 at its end.
    pub fn progress(self, now: Instant) -> f32 {
        if self.is_over(now) {
            return 1.0;
        }
        now.checked_duration_since(self.start)
            .map_or(0.0, |elapsed| elapsed.div_duration_f32(self.length))
    }
}
