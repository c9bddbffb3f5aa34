//! Six bridges, each longer than the last, on three lives.

use super::game::{BridgeGame, Plan, Status};
use super::panels::Length;
use crate::game::seed::Seed;

/// The bridges reached so far. The last is the current one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Journey {
    behind: Vec<BridgeGame>,
    current: BridgeGame,
}

impl Journey {
    pub const STAGES: usize = Length::JOURNEY.len();
    pub const LIVES: usize = 3;

    pub fn new(seed: Seed) -> Self {
        Self { behind: Vec::new(), current: Self::bridge(&seed, 0) }
    }

    fn bridge(seed: &Seed, stage: usize) -> BridgeGame {
        BridgeGame::new(seed.nth(stage + 1), Plan { length: Length::JOURNEY[stage], party: None })
    }

    /// A past journey. `played` gives each stage's game, from the untouched bridge of that stage.
    pub fn restore(
        seed: Seed,
        stages: usize,
        mut played: impl FnMut(&BridgeGame) -> Option<BridgeGame>,
    ) -> Option<Self> {
        let mut journey = Self::new(seed);
        journey.current = played(&journey.current)?;
        for _ in 1..stages {
            if !journey.advance() {
                return None;
            }
            journey.current = played(&journey.current)?;
        }
        Some(journey)
    }

    pub fn seed(&self) -> &Seed {
        self.behind.first().unwrap_or(&self.current).seed()
    }

    pub fn bridges(&self) -> impl Iterator<Item = &BridgeGame> {
        self.behind.iter().chain([&self.current])
    }

    pub fn current(&self) -> &BridgeGame {
        &self.current
    }

    pub fn current_mut(&mut self) -> &mut BridgeGame {
        &mut self.current
    }

    /// Counted from 0.
    pub fn stage(&self) -> usize {
        self.behind.len()
    }

    /// A wrong guess is free, and a slip costs a life.
    pub fn lives(&self) -> usize {
        self.bridges().fold(Self::LIVES, |lives, game| lives.saturating_sub(game.luck().slips))
    }

    /// The panels that were crossed, out of [`Self::whole_distance`].
    pub fn distance(&self) -> usize {
        self.bridges().map(|game| game.points().frontier()).sum()
    }

    pub fn whole_distance() -> usize {
        Length::JOURNEY.iter().map(|length| length.get()).sum()
    }

    pub fn is_complete(&self) -> bool {
        self.distance() == Self::whole_distance()
    }

    pub fn is_over(&self) -> bool {
        self.lives() == 0 || self.is_complete()
    }

    /// Goes on to the next bridge if this one is crossed, and says whether it did.
    pub fn advance(&mut self) -> bool {
        let goes_on = self.current.status() == Status::Crossed && !self.is_over();
        if goes_on {
            let next = Self::bridge(self.seed(), self.stage() + 1);
            self.behind.push(std::mem::replace(&mut self.current, next));
        }
        goes_on
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{UDD, play, seed, way_across};

    fn walk(journey: &mut Journey, letters: &str) {
        journey.current = play(journey.current.clone(), letters);
    }

    #[test]
    fn a_wrong_guess_is_free_and_three_slips_end_it() {
        let mut journey = Journey::new(seed(UDD));
        walk(&mut journey, "UUR");
        assert_eq!((journey.lives(), journey.distance(), journey.advance()), (3, 1, false));
        walk(&mut journey, "DRDR");
        assert_eq!((journey.lives(), journey.is_over()), (1, false));
        walk(&mut journey, "D");
        assert!(journey.is_over() && !journey.is_complete());
    }

    #[test]
    fn six_bridges_make_sixty_four_steps() {
        let mut journey = Journey::new(seed(UDD));
        loop {
            let way = way_across(journey.current());
            walk(&mut journey, &way);
            if !journey.advance() {
                break;
            }
        }
        let lengths: Vec<usize> = journey.bridges().map(|game| game.plan().length.get()).collect();
        assert_eq!((lengths, journey.distance()), (vec![3, 5, 8, 12, 16, 20], 64));
        assert!(journey.is_complete() && journey.is_over() && journey.seed() == &seed(UDD));
        assert_eq!((journey.stage(), journey.current().seed().as_str()), (5, "udd1#6"));
    }
}
