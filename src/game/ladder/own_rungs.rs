//! Rungs that the players lay themselves, in a strip above the cover.

use std::collections::BTreeSet;

use super::rows::{Rows, RungRow};
use crate::game::names::Players;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnRungs {
    players: Players,
    /// Each as its row and its gap.
    laid: BTreeSet<(usize, usize)>,
}

impl OwnRungs {
    pub const ROWS: usize = 2;

    pub fn new(players: Players) -> Self {
        Self { players, laid: BTreeSet::new() }
    }

    pub fn has(&self, row: usize, gap: usize) -> bool {
        self.laid.contains(&(row, gap))
    }

    /// Lays the rung right of rail `gap`, or takes it away. `false` if its neighbours leave no room.
    pub fn toggle(&mut self, gap: usize) -> bool {
        let is_free = |&row: &usize| !self.has(row, gap + 1) && !self.has(row, gap.wrapping_sub(1));
        if let Some(row) = (0..Self::ROWS).find(|&row| self.has(row, gap)) {
            return self.laid.remove(&(row, gap));
        }
        let free = (0..Self::ROWS).find(is_free).filter(|_| gap + 1 < self.players.get());
        free.is_some_and(|row| self.laid.insert((row, gap)))
    }

    /// The rows that have a rung.
    pub(super) fn rows(&self) -> Rows {
        let rows = (0..Self::ROWS).map(|row| RungRow::lay(self.players, |gap| self.has(row, gap)));
        rows.filter(|row| !row.is_empty()).collect()
    }
}
