//! A classroom: blocks of desks with aisles between them, and as many rows as are needed.
//!
//! Desks are numbered from 0, row by row from the front, and from the left of those who face the
//! board. So the empty ones are at the back.

use std::sync::Arc;

/// How many desks stand across in each block.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room(Arc<[usize]>);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Desk {
    pub room: Room,
    pub number: usize,
}

impl Room {
    pub const MOST_ACROSS: usize = 24;

    pub fn new(blocks: Vec<usize>) -> Option<Self> {
        let are_possible = blocks.iter().all(|desks| (1..=Self::MOST_ACROSS).contains(desks));
        (are_possible && (1..=Self::MOST_ACROSS).contains(&blocks.iter().sum()))
            .then(|| Self(blocks.into()))
    }

    /// Three blocks of two.
    pub fn usual() -> Self {
        Self([2, 2, 2].into())
    }

    pub fn blocks(&self) -> &[usize] {
        &self.0
    }

    pub fn across(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn widest_block(&self) -> usize {
        self.0.iter().copied().max().unwrap_or(1)
    }

    pub fn row_of(&self, desk: usize) -> usize {
        desk / self.across()
    }

    pub fn column_of(&self, desk: usize) -> usize {
        desk % self.across()
    }

    pub fn block_of(&self, desk: usize) -> usize {
        let mut edge = 0;
        let is_left_of_desk = |&&desks: &&usize| {
            edge += desks;
            edge <= self.column_of(desk)
        };
        self.0.iter().take_while(is_left_of_desk).count()
    }

    /// Desk-mates are neighbours within a block.
    pub fn are_mates(&self, one: usize, other: usize) -> bool {
        one.abs_diff(other) == 1
            && self.row_of(one) == self.row_of(other)
            && self.block_of(one) == self.block_of(other)
    }

    /// Whether one is among the eight desks around the other, aisles or not.
    pub fn are_near(&self, one: usize, other: usize) -> bool {
        one != other
            && self.row_of(one).abs_diff(self.row_of(other)) <= 1
            && self.column_of(one).abs_diff(self.column_of(other)) <= 1
    }
}

impl Desk {
    /// Counted from 1, as people do.
    pub fn row(&self) -> usize {
        self.room.row_of(self.number) + 1
    }

    pub fn column(&self) -> usize {
        self.room.column_of(self.number) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_aisle_parts_mates_but_not_neighbours() {
        let room = Room::new(vec![2, 3]).unwrap();
        let next_is_mate = [0, 1, 2, 3, 4].map(|desk| room.are_mates(desk, desk + 1));
        assert_eq!(next_is_mate, [true, false, true, true, false]);
        let around = |desk| (0..15).filter(|&other| room.are_near(desk, other)).collect::<Vec<_>>();
        assert_eq!(around(6), [0, 1, 2, 5, 7, 10, 11, 12]);
        assert_eq!(around(4), [3, 8, 9]);
    }

    #[test]
    fn every_block_has_a_desk() {
        for blocks in [vec![], vec![2, 0, 2], vec![20, 5], vec![usize::MAX, 2]] {
            assert_eq!(Room::new(blocks), None);
        }
    }
}
