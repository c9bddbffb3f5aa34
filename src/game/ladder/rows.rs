//! Rungs, and where they lead.

use crate::game::coin::Coin;
use crate::game::names::Players;

/// From 1 to 1,000 rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Height(usize);

impl Height {
    pub const MIN: usize = 1;
    pub const MAX: usize = 1000;
    /// What a screen shows whole. Under more players than this, the prizes are shuffled.
    pub const USUAL: Self = Self(12);

    pub fn new(rows: usize) -> Option<Self> {
        (Self::MIN..=Self::MAX).contains(&rows).then_some(Self(rows))
    }

    pub fn default_for(players: Option<Players>) -> Self {
        Self(players.map_or(0, Players::get).max(Self::USUAL.0))
    }

    /// For a window with room for so many `rows`: up to the usual height, but enough for the
    /// prizes to lie as typed.
    pub fn fitting(rows: usize, players: usize) -> Self {
        Self(rows.max(players).clamp(Self::MIN, Self::USUAL.0))
    }

    /// Whether rungs alone can lead this many players into any order.
    pub fn reaches_every_order(self, players: Players) -> bool {
        self.0 >= players.get()
    }

    pub fn get(self) -> usize {
        self.0
    }
}

/// For each gap between two rails, whether it has a rung. No two rungs are side by side.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RungRow(Vec<bool>);

impl RungRow {
    #[cfg(test)]
    pub fn new(rungs: Vec<bool>) -> Option<Self> {
        Self::is_valid(&rungs).then_some(Self(rungs))
    }

    fn is_valid(rungs: &[bool]) -> bool {
        !rungs.is_empty() && !rungs.windows(2).any(|pair| pair[0] && pair[1])
    }

    /// Asks `wanted` about each gap from the left, except the gap after a rung.
    pub(super) fn lay(players: Players, mut wanted: impl FnMut(usize) -> bool) -> Self {
        let rungs = (0..players.get() - 1).scan(false, |rung, gap| {
            *rung = !*rung && wanted(gap);
            Some(*rung)
        });
        let rungs: Vec<bool> = rungs.collect();
        debug_assert!(Self::is_valid(&rungs));
        Self(rungs)
    }

    pub(super) fn flip(players: Players, coin: &mut impl Coin) -> Self {
        Self::lay(players, |_| coin.flip())
    }

    pub fn rungs(&self) -> &[bool] {
        &self.0
    }

    /// The gaps that have a rung.
    pub(super) fn gaps(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().filter_map(|(gap, &rung)| rung.then_some(gap))
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.0.contains(&true)
    }

    /// The rail on which someone who comes down `rail` leaves this row.
    pub fn follow(&self, rail: usize) -> usize {
        if self.0.get(rail) == Some(&true) {
            rail + 1
        } else if rail > 0 && self.0[rail - 1] {
            rail - 1
        } else {
            rail
        }
    }

    /// Moves what stands on each rail across this row's rungs.
    pub fn carry<T>(&self, on_rails: &mut [T]) {
        for gap in self.gaps() {
            on_rails.swap(gap, gap + 1);
        }
    }
}

/// The rows from top to bottom.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rows(Vec<RungRow>);

impl Rows {
    /// The classic ladder: a coin for each gap, and none after a rung.
    pub fn flip(players: Players, height: Height, coin: &mut impl Coin) -> Self {
        (0..height.0).map(|_| RungRow::flip(players, coin)).collect()
    }

    /// A pattern like brickwork, for an illustration. The first path goes one rail right in each row.
    pub fn staggered(players: Players, rows: usize) -> Self {
        (0..rows).map(|row| RungRow::lay(players, |gap| gap % 2 == row % 2)).collect()
    }

    pub fn as_slice(&self) -> &[RungRow] {
        &self.0
    }

    /// Moves what stands on top of each rail to the foot that it reaches.
    pub(super) fn carry<T>(&self, on_rails: &mut [T]) {
        for row in &self.0 {
            row.carry(on_rails);
        }
    }

    /// The rail at whose foot the path from the top of `rail` ends.
    #[cfg(test)]
    pub fn follow(&self, rail: usize) -> usize {
        self.0.iter().fold(rail, |rail, row| row.follow(rail))
    }
}

impl FromIterator<RungRow> for Rows {
    fn from_iter<I: IntoIterator<Item = RungRow>>(rows: I) -> Self {
        Self(rows.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::spec_rows;

    #[test]
    fn height_runs_from_one_to_a_thousand() {
        let heights = [0, 1, 1000, 1001].map(|rows| Height::new(rows).map(Height::get));
        assert_eq!(heights, [None, Some(1), Some(1000), None]);
    }

    #[test]
    fn the_default_height_is_twelve_or_the_players() {
        assert_eq!([4, 30].map(|count| Height::default_for(Players::new(count)).get()), [12, 30]);
    }

    #[test]
    fn a_row_is_not_empty_and_has_no_rungs_side_by_side() {
        assert_eq!(RungRow::new(vec![true, false, true]).unwrap().rungs(), [true, false, true]);
        assert_eq!(RungRow::new(vec![]), None);
        assert_eq!(RungRow::new(vec![false, true, true]), None);
    }

    #[test]
    fn a_rung_moves_both_its_ends() {
        let row = RungRow::new(vec![false, true, false]).unwrap();
        assert_eq!([0, 1, 2, 3].map(|rail| row.follow(rail)), [0, 2, 1, 3]);
    }

    #[test]
    fn no_coin_is_flipped_after_a_rung() {
        let mut coin = [1, 1, 1].iter();
        let row = RungRow::flip(Players::new(5).unwrap(), &mut coin);
        assert_eq!(row.rungs(), [true, false, true, false]);
        assert_eq!(coin.len(), 1);
    }

    #[test]
    fn rows_come_from_the_height_the_players_and_the_coin() {
        let mut coin = [1, 1, 0, 1, 1, 0, 0, 1, 1, 1].iter();
        assert_eq!(Rows::flip(Players::new(4).unwrap(), Height(5), &mut coin), spec_rows());
    }

    #[test]
    fn a_path_leads_from_any_rail_to_a_foot() {
        assert_eq!([0, 1, 2, 3].map(|rail| spec_rows().follow(rail)), [0, 3, 2, 1]);
    }
}
