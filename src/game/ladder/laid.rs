//! The rungs that show a draw. They are laid only when something is to be seen.

use super::draw::Draw;
use super::fair;
use super::own_rungs::OwnRungs;
use super::permutation::invert;
use super::rows::{Height, Rows};
use crate::game::names::Players;

/// When only finalists are shown, their ladder has at least this many rails, and room for this many
/// who are next in line.
const FINALISTS: usize = 12;
const RESERVES: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ladder {
    rows: Rows,
    /// The player on top of each rail.
    tops: Vec<usize>,
}

impl Ladder {
    /// The ladder of everyone. `None` for a raffle, which has too many for one.
    pub fn lay(draw: &Draw) -> Option<Self> {
        let recipe = draw.recipe();
        let players = draw.names().players()?;
        let mut coin = draw.seed().coin();
        let rows = if recipe.is_classic() || recipe.shuffles_prizes() {
            Rows::flip(players, recipe.height(), &mut coin)
        } else {
            fair::lay(draw.places(), players, recipe.height(), &mut coin)
        };
        Some(Self { rows, tops: (0..players.get()).collect() })
    }

    /// A ladder that an audience can follow. With more than 60 players it holds only the finalists:
    /// the winners and the next in line. `None` if even those are too many.
    pub fn for_audience(draw: &Draw) -> Option<Self> {
        if !draw.recipe().is_crowd() {
            return Self::lay(draw);
        }
        let mut tops = draw.winners();
        tops.extend(draw.reserves().take(FINALISTS.saturating_sub(tops.len()).max(RESERVES)));
        tops.sort_unstable();
        let players = Players::new(tops.len()).filter(|_| tops.len() <= Players::MOST_SHOWN)?;
        Some(Self { rows: Rows::flip(players, Height::USUAL, &mut draw.seed().coin()), tops })
    }

    /// The same ladder below the rungs that decided where each player enters it.
    pub(super) fn below(mut self, own: &OwnRungs) -> Self {
        let above = own.rows();
        let mut entries: Vec<usize> = (0..self.tops.len()).collect();
        above.carry(&mut entries);
        self.tops = invert(&entries).into_iter().map(|rail| self.tops[rail]).collect();
        self.rows = above.as_slice().iter().chain(self.rows.as_slice()).cloned().collect();
        self
    }

    pub fn rows(&self) -> &Rows {
        &self.rows
    }

    pub fn tops(&self) -> &[usize] {
        &self.tops
    }

    /// The player who arrives at the foot of each rail, and whose prize therefore lies there.
    pub fn feet(&self) -> Vec<usize> {
        let mut feet = self.tops.clone();
        self.rows.carry(&mut feet);
        feet
    }
}
