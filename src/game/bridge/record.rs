//! Records: the fewest attempts and the best time for a length, and the farthest journey.

use std::cmp::Reverse;
use std::time::Duration;

use super::game::{BridgeGame, Status};
use super::journey::Journey;

/// A journey's score. As with the others, the lesser is the better: the farther, then the faster.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    pub steps: Reverse<usize>,
    pub time: Duration,
}

impl BridgeGame {
    /// A supplied seed's bridge may be known, so it sets no record.
    pub fn counts_for_records(&self) -> bool {
        self.status() == Status::Crossed && !self.seed().is_supplied()
    }
}

impl Journey {
    pub fn score(&self, time: Duration) -> Option<Distance> {
        let counts = !self.seed().is_supplied() && self.distance() > 0;
        counts.then_some(Distance { steps: Reverse(self.distance()), time })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::seed::{Seed, Source};
    use crate::testing::{UDD, bridge_game, play};

    #[test]
    fn only_a_crossing_from_a_random_seed_counts() {
        let fresh = BridgeGame::new(
            Seed::new(UDD, Source::Random).unwrap(),
            bridge_game(None).plan().clone(),
        );
        let games = [play(fresh.clone(), "UDD"), play(fresh, "UD"), play(bridge_game(None), "UDD")];
        assert_eq!(games.map(|game| game.counts_for_records()), [true, false, false]);
    }

    #[test]
    fn a_journey_is_judged_by_distance_and_then_by_time() {
        let score = |source: Source, letters: &str, seconds: u64| {
            let mut journey = Journey::new(Seed::new(UDD, source).unwrap());
            *journey.current_mut() = play(journey.current().clone(), letters);
            journey.score(Duration::from_secs(seconds))
        };
        assert!(score(Source::Random, "UD", 9) < score(Source::Random, "U", 1));
        assert!(score(Source::Random, "U", 1) < score(Source::Random, "U", 2));
        assert_eq!([score(Source::Supplied, "U", 1), score(Source::Random, "D", 1)], [None; 2]);
    }
}
