//! Everyone's path at once, so that any piece of the ladder can be asked who passes it.

use super::Rows;

/// Someone on a stretch of rail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Passage {
    player: u16,
    rungs_behind: u16,
}

impl Passage {
    /// The rail on which this player started.
    pub fn player(self) -> usize {
        self.player.into()
    }

    pub fn rungs_behind(self) -> usize {
        self.rungs_behind.into()
    }
}

/// Level 0 is the stretch above the first row, and the last level is the one above the prizes.
#[derive(Debug, Clone)]
pub struct Paths {
    levels: Vec<Vec<Passage>>,
    /// For each player, the rail on which they arrive.
    ends: Vec<usize>,
}

impl Paths {
    pub fn new(rows: &Rows, players: usize) -> Self {
        let start = |player| Passage { player: player as u16, rungs_behind: 0 };
        let mut level: Vec<Passage> = (0..players).map(start).collect();
        let mut levels = vec![level.clone()];
        for row in rows.as_slice() {
            for (rail, passage) in level.iter_mut().enumerate() {
                passage.rungs_behind += u16::from(row.follow(rail) != rail);
            }
            row.carry(&mut level);
            levels.push(level.clone());
        }
        let arrivals: Vec<usize> = level.into_iter().map(Passage::player).collect();
        Self { levels, ends: super::fair::invert(&arrivals) }
    }

    pub fn at(&self, level: usize, rail: usize) -> Passage {
        self.levels[level][rail]
    }

    /// Who arrives at the foot of `rail`.
    pub fn arrival(&self, rail: usize) -> Passage {
        self.at(self.levels.len() - 1, rail)
    }

    pub fn end_of(&self, player: usize) -> usize {
        self.ends[player]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::spec_rows;

    #[test]
    fn paths_agree_with_following_the_rows() {
        let paths = Paths::new(&spec_rows(), 4);
        for player in 0..4 {
            assert_eq!(paths.end_of(player), spec_rows().follow(player));
            assert_eq!(paths.arrival(paths.end_of(player)).player(), player);
        }
        assert_eq!(paths.at(2, 2), Passage { player: 0, rungs_behind: 2 });
    }
}
