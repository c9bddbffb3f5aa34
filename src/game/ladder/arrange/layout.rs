//! Where people can be put, and how close those spots are to each other.

use crate::game::ladder::prizes::{Prize, Prizes};
use crate::game::ladder::room::Room;

/// How close two people are. Mates, who share a team or a bench, also count as near.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    Far,
    Near,
    Mates,
}

pub enum Layout {
    /// The size of each team, the larger ones first.
    Teams(Vec<usize>),
    Room {
        room: Room,
        /// The number of the desk that each spot is.
        desks: Vec<usize>,
    },
    /// Secret Santa as one loop of so many people.
    Loop(usize),
}

impl Layout {
    pub fn of(prizes: &Prizes) -> Self {
        match prizes.room() {
            Some(room) => Self::Room { room: room.clone(), desks: prizes.desks() },
            None if prizes.is_santa() => Self::Loop(prizes.count()),
            None => Self::Teams(prizes.as_slice().chunk_by(Prize::eq).map(<[_]>::len).collect()),
        }
    }

    pub fn spots(&self) -> usize {
        match self {
            Self::Teams(sizes) => sizes.len(),
            Self::Room { desks, .. } => desks.len(),
            Self::Loop(count) => *count,
        }
    }

    /// `None` unless this is a room in which someone sits at that desk.
    pub fn spot_of(&self, desk: usize) -> Option<usize> {
        if let Self::Room { desks, .. } = self { desks.binary_search(&desk).ok() } else { None }
    }

    pub fn people(&self) -> usize {
        if let Self::Teams(sizes) = self { sizes.iter().sum() } else { self.spots() }
    }

    /// How many teams there are, or benches of desk-mates.
    pub fn units(&self) -> usize {
        match self {
            Self::Room { room, desks } => desks.len().div_ceil(room.widest_block()),
            Self::Teams(_) | Self::Loop(_) => self.spots(),
        }
    }

    /// The same number for the spots of one team or bench.
    pub(super) fn unit_of(&self, spot: usize) -> usize {
        match self {
            Self::Room { room, desks } => {
                room.row_of(desks[spot]) * room.blocks().len() + room.block_of(desks[spot])
            }
            Self::Teams(_) | Self::Loop(_) => spot,
        }
    }

    /// What two people in these spots are to each other.
    pub fn tie(&self, one: usize, other: usize) -> Tie {
        match self {
            Self::Teams(_) if one == other => Tie::Mates,
            Self::Room { room, desks } if room.are_mates(desks[one], desks[other]) => Tie::Mates,
            Self::Room { room, desks } if room.are_near(desks[one], desks[other]) => Tie::Near,
            Self::Loop(count) if [1, count - 1].contains(&one.abs_diff(other)) => Tie::Near,
            _ => Tie::Far,
        }
    }

    /// Each person's spot before any swap. People are placed in ticket order, and in teams those
    /// with the same value in a balanced column go to one team after the other.
    pub fn deal(&self, columns: &[&[usize]]) -> Vec<usize> {
        let mut people: Vec<usize> = (0..self.people()).collect();
        if matches!(self, Self::Teams(_)) {
            people.sort_by_cached_key(|&person| {
                columns.iter().map(|values| values[person]).collect::<Vec<_>>()
            });
        }
        let mut spots = vec![0; people.len()];
        for (turn, person) in people.into_iter().enumerate() {
            spots[person] = turn % self.spots();
        }
        spots
    }
}
