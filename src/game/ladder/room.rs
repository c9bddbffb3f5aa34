//! A classroom: blocks of desks with aisles between them, and as many rows as are needed.
//!
//! Desks are numbered from 0, row by row from the front, and from the left of those who face the
//! board. People get the first desks that are not left empty, so spare ones are at the back.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room {
    /// How many desks stand across in each block.
    blocks: Arc<[usize]>,
    empty: Arc<BTreeSet<Seat>>,
}

/// A desk as people name it: `5-1` is the left one of the fifth row. Both count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat {
    row: u16,
    place: u16,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Desk {
    pub room: Room,
    pub number: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomError {
    /// The first desk is not in the room, whose last desk is the second.
    Outside(Seat, Seat),
    TooFewDesks {
        desks: usize,
        people: usize,
    },
    FixedTwice(Seat),
    FixedAndEmpty(Seat),
}

impl Seat {
    pub fn new(row: usize, place: usize) -> Option<Self> {
        let from_one = |number: usize| u16::try_from(number).ok().filter(|&number| number > 0);
        Some(Self { row: from_one(row)?, place: from_one(place)? })
    }

    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn place(self) -> usize {
        self.place.into()
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.row, self.place)
    }
}

impl Room {
    pub const MOST_ACROSS: usize = 24;

    pub fn new(blocks: Vec<usize>) -> Option<Self> {
        let are_possible = blocks.iter().all(|desks| (1..=Self::MOST_ACROSS).contains(desks));
        (are_possible && (1..=Self::MOST_ACROSS).contains(&blocks.iter().sum()))
            .then(|| Self { blocks: blocks.into(), empty: Arc::default() })
    }

    /// Three blocks of two.
    pub fn usual() -> Self {
        Self { blocks: [2, 2, 2].into(), empty: Arc::default() }
    }

    /// The same blocks, in which nobody sits at these desks.
    pub fn with_empty(&self, empty: BTreeSet<Seat>) -> Self {
        Self { blocks: self.blocks.clone(), empty: empty.into() }
    }

    /// The same blocks, with those of another room's empty desks that they have too.
    pub fn with_empty_of(&self, other: &Self) -> Self {
        self.with_empty(
            other.empty.iter().copied().filter(|seat| seat.place() <= self.across()).collect(),
        )
    }

    pub fn empty(&self) -> &BTreeSet<Seat> {
        &self.empty
    }

    pub fn seat(&self, desk: usize) -> Seat {
        Seat { row: (self.row_of(desk) + 1) as u16, place: self.column_of(desk) as u16 + 1 }
    }

    pub fn desk(&self, seat: Seat) -> usize {
        (seat.row() - 1) * self.across() + seat.place() - 1
    }

    /// The rows that so many people fill, or all of them if the room has an end.
    pub fn rows(&self, people: usize) -> usize {
        self.last_row(people).unwrap_or(self.rows_needed(people))
    }

    /// Empty desks at the very back say where the room ends.
    fn last_row(&self, people: usize) -> Option<usize> {
        let row = self.empty.last()?.row();
        (row * self.across() >= people).then(|| row.min(self.most_rows(people)))
    }

    /// How many rows a room of so many people can have: one more than they fill.
    pub fn most_rows(&self, people: usize) -> usize {
        self.rows_needed(people) + 1
    }

    fn rows_needed(&self, people: usize) -> usize {
        (people + self.empty.len()).div_ceil(self.across())
    }

    /// The desks that so many people get, from the front. The `fixed` ones are among them.
    pub fn desks(&self, people: usize, fixed: &[Seat]) -> Result<Vec<usize>, RoomError> {
        let rows = self.last_row(people).unwrap_or(self.most_rows(people));
        let corner = self.seat(rows * self.across() - 1);
        let is_outside = |seat: &&Seat| seat.row > corner.row || seat.place > corner.place;
        if let Some(&seat) = self.empty.iter().chain(fixed).find(is_outside) {
            return Err(RoomError::Outside(seat, corner));
        }
        let mut taken = BTreeSet::new();
        for &seat in fixed {
            if self.empty.contains(&seat) {
                return Err(RoomError::FixedAndEmpty(seat));
            } else if !taken.insert(self.desk(seat)) {
                return Err(RoomError::FixedTwice(seat));
            }
        }
        let mut free = (0..rows * self.across()).filter(|&at| !self.empty.contains(&self.seat(at)));
        while taken.len() < people {
            let desks = rows * self.across() - self.empty.len();
            taken.insert(free.next().ok_or(RoomError::TooFewDesks { desks, people })?);
        }
        Ok(taken.into_iter().collect())
    }

    pub fn blocks(&self) -> &[usize] {
        &self.blocks
    }

    pub fn across(&self) -> usize {
        self.blocks.iter().sum()
    }

    pub fn widest_block(&self) -> usize {
        self.blocks.iter().copied().max().unwrap_or(1)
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
        self.blocks.iter().take_while(is_left_of_desk).count()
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
    pub fn seat(&self) -> Seat {
        self.room.seat(self.number)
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
