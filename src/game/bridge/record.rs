//! The record for a length: the fewest attempts in which it was crossed.

use super::{BridgeGame, Status};

/// How a game stands against the record that was there before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    NoRecord,
    First,
    Broke(usize),
    Tied(usize),
    Stands(usize),
}

impl BridgeGame {
    /// The attempts that count for a record. A supplied seed's bridge may be known, so it has none.
    pub fn score(&self) -> Option<usize> {
        (self.status() == Status::Crossed && !self.seed().is_supplied()).then(|| self.attempts())
    }

    pub fn standing(&self, record: Option<usize>) -> Standing {
        match (self.score(), record) {
            (None, None) => Standing::NoRecord,
            (Some(_), None) => Standing::First,
            (Some(score), Some(record)) if score < record => Standing::Broke(record),
            (Some(score), Some(record)) if score == record => Standing::Tied(record),
            (_, Some(record)) => Standing::Stands(record),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::seed::{Seed, Source};
    use crate::testing::{UDD, bridge_game, play};

    #[test]
    fn fewer_attempts_break_the_record() {
        let seed = Seed::new(UDD, Source::Random).unwrap();
        let game = BridgeGame::new(seed, bridge_game(None).plan().clone());
        assert_eq!(play(game.clone(), "D").standing(None), Standing::NoRecord);
        let game = play(game, "DRUDD");
        assert_eq!(game.standing(None), Standing::First);
        assert_eq!(game.standing(Some(3)), Standing::Broke(3));
        assert_eq!(game.standing(Some(2)), Standing::Tied(2));
        assert_eq!(game.standing(Some(1)), Standing::Stands(1));
    }

    #[test]
    fn a_supplied_seed_sets_no_record() {
        assert_eq!(play(bridge_game(None), "UDD").standing(Some(3)), Standing::Stands(3));
    }
}
