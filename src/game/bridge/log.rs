//! What the players did on a bridge.

use std::collections::VecDeque;

use super::luck::Luck;
use super::panels::Side;
use super::party::Points;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Log {
    pub tries: Tries,
    pub luck: Luck,
    pub points: Points,
}

/// How many attempts there were, and the moves of the latest ones. The last is the current one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tries {
    count: usize,
    latest: VecDeque<Vec<Side>>,
}

impl Log {
    pub(super) fn starting_at(attempt: usize) -> Self {
        let tries = Tries { count: attempt, latest: VecDeque::from([Vec::new()]) };
        Self { tries, luck: Luck::default(), points: Points::default() }
    }
}

impl Tries {
    /// Enough to replay any real game, while endless retries use no more memory.
    pub const KEPT: usize = 100;

    pub fn new(count: usize, latest: Vec<Vec<Side>>) -> Option<Self> {
        let possible = (1..=count.min(Self::KEPT)).contains(&latest.len());
        possible.then(|| Self { count, latest: latest.into() })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn latest(&self) -> impl ExactSizeIterator<Item = &[Side]> {
        self.latest.iter().map(Vec::as_slice)
    }

    pub fn current(&self) -> &[Side] {
        self.latest.back().map_or(&[], Vec::as_slice)
    }

    pub(super) fn add_move(&mut self, side: Side) {
        if let Some(current) = self.latest.back_mut() {
            current.push(side);
        }
    }

    pub(super) fn begin_next(&mut self) {
        if self.latest.len() == Self::KEPT {
            self.latest.pop_front();
        }
        self.latest.push_back(Vec::new());
        self.count += 1;
    }
}
