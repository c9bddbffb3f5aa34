//! A room's result as a map. The screen, the text, the picture and the table all show this one.

use std::collections::HashMap;

use crate::game::ladder::{Draw, Room, Seat};
use crate::game::names::Name;
use crate::text::{Lang, measure};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeatMap {
    /// From the top row, and from the left.
    pub rows: Vec<Vec<Spot>>,
    /// How many desks stand across in each block.
    pub blocks: Vec<usize>,
    /// Whether it is seen from the board, which is then at the bottom.
    pub is_turned: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spot {
    pub seat: Seat,
    /// Whether the room has a desk here. One that is to stay empty is not drawn.
    pub has_desk: bool,
    pub sitter: Option<Sitter>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sitter {
    pub player: usize,
    pub name: Name,
}

impl Spot {
    pub fn label(&self) -> &str {
        self.sitter.as_ref().map_or("", |sitter| sitter.name.label())
    }
}

impl SeatMap {
    /// `None` unless the draw was for seats.
    pub fn of(draw: &Draw) -> Option<Self> {
        let (room, desks) = (draw.prizes().room()?, draw.prizes().desks());
        let sitter = |(player, &place): (usize, &usize)| {
            (room.seat(desks[place]), Sitter { player, name: draw.name(player).clone() })
        };
        let sitters = draw.places().iter().enumerate().map(sitter).collect();
        Some(Self::new(room, room.row_of(*desks.last()?) + 1, sitters))
    }

    pub fn new(room: &Room, rows: usize, mut sitters: HashMap<Seat, Sitter>) -> Self {
        let spot = |seat: Seat| Spot {
            seat,
            has_desk: !room.empty().contains(&seat),
            sitter: sitters.remove(&seat),
        };
        let spots = Vec::from_iter((0..rows * room.across()).map(|desk| room.seat(desk)).map(spot));
        let rows = spots.chunks(room.across()).map(<[_]>::to_vec).collect();
        Self { rows, blocks: room.blocks().to_vec(), is_turned: false }
    }

    pub fn turned(mut self) -> Self {
        self.rows.reverse();
        for row in &mut self.rows {
            row.reverse();
        }
        self.blocks.reverse();
        self.is_turned = !self.is_turned;
        self
    }

    /// How many rows are above the board.
    pub fn board_row(&self) -> usize {
        if self.is_turned { self.rows.len() } else { 0 }
    }

    pub fn across(&self) -> usize {
        self.blocks.iter().sum()
    }

    /// For each column of desks, how many aisles are on its left.
    pub fn aisles(&self) -> Vec<usize> {
        self.blocks.iter().zip(0..).flat_map(|(&desks, block)| vec![block; desks]).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flatten().map(Spot::label).filter(|label| !label.is_empty())
    }

    /// Each row's names, with an empty cell for an aisle or an empty desk.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let aisles = self.aisles();
        let mut rows = Vec::new();
        for row in &self.rows {
            let mut cells = vec![String::new(); self.across() + self.blocks.len() - 1];
            for (column, spot) in row.iter().enumerate() {
                cells[column + aisles[column]] = spot.label().to_owned();
            }
            rows.push(cells);
        }
        rows
    }

    /// A chat does not keep columns in line, so a bar marks each aisle.
    pub fn lines(&self, lang: Lang) -> Vec<String> {
        let width = measure::widest(self.names());
        let aisles = self.aisles();
        let mut lines = Vec::new();
        for row in &self.rows {
            let mut line = String::new();
            for (column, spot) in row.iter().enumerate() {
                if column > 0 {
                    line += if aisles[column] == aisles[column - 1] { "  " } else { "  |  " };
                }
                line += &measure::pad(spot.label(), width);
            }
            lines.push(line.trim_end_matches([' ', '|']).to_owned());
        }
        lines.insert(self.board_row(), format!("[ {} ]", lang.board()));
        lines
    }
}
