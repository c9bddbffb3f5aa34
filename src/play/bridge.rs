//! A series of bridges: how it starts, what a rematch is, and what is stored of it.
//!
//! A series is one bridge, the day's bridge, a party's games or a journey. The full screen and
//! plain mode both play through it.

use std::time::Duration;

use super::past::{Past, PastBridge, PastJourney};
use crate::game::bridge::{BridgeGame, Daily, Journey, Length, Plan, Scoreboard, Status};
use crate::game::names::Names;
use crate::game::seed::Seeds;

#[derive(Debug, Clone)]
pub enum BridgeSeries {
    Solo(BridgeGame),
    Daily(BridgeGame, Daily),
    Party(BridgeGame, Scoreboard),
    Journey(Journey),
}

impl BridgeSeries {
    /// A new bridge, for a party or for someone alone.
    pub fn new(length: Length, party: Option<Names>, seeds: &mut Seeds) -> Self {
        match party {
            Some(party) => Self::party(length, Scoreboard::new(party), seeds),
            None => Self::Solo(BridgeGame::new(seeds.take(), Plan { length, party: None })),
        }
    }

    pub fn of_day(day: Daily) -> Self {
        Self::Daily(day.game(), day)
    }

    pub fn journey(seeds: &mut Seeds) -> Self {
        Self::Journey(Journey::new(seeds.take()))
    }

    fn party(length: Length, board: Scoreboard, seeds: &mut Seeds) -> Self {
        let plan = Plan { length, party: Some(board.turn_order()) };
        Self::Party(BridgeGame::new(seeds.take(), plan), board)
    }

    /// A past game on its own, to be shown again.
    pub fn single(game: BridgeGame, daily: Option<Daily>) -> Self {
        match (game.plan().party.clone(), daily) {
            (Some(party), _) => Self::Party(game, Scoreboard::new(party)),
            (None, Some(day)) => Self::Daily(game, day),
            (None, None) => Self::Solo(game),
        }
    }

    /// The same kind of series once more. A party's points run on.
    pub fn again(&self, today: Daily, seeds: &mut Seeds) -> Self {
        match self {
            Self::Solo(game) => Self::new(game.plan().length, None, seeds),
            Self::Daily(..) => Self::of_day(today),
            Self::Journey(_) => Self::journey(seeds),
            Self::Party(game, board) => {
                let mut board = board.clone();
                board.finish_game(game.points());
                Self::party(game.plan().length, board, seeds)
            }
        }
    }

    pub fn game(&self) -> &BridgeGame {
        match self {
            Self::Solo(game) | Self::Daily(game, _) | Self::Party(game, _) => game,
            Self::Journey(journey) => journey.current(),
        }
    }

    pub fn game_mut(&mut self) -> &mut BridgeGame {
        match self {
            Self::Solo(game) | Self::Daily(game, _) | Self::Party(game, _) => game,
            Self::Journey(journey) => journey.current_mut(),
        }
    }

    pub fn daily(&self) -> Option<Daily> {
        if let Self::Daily(_, day) = self { Some(*day) } else { None }
    }

    pub fn is_over(&self) -> bool {
        if let Self::Journey(journey) = self {
            journey.is_over()
        } else {
            self.game().status() == Status::Crossed
        }
    }

    /// Moves a journey on to its next bridge if this one is crossed, and says whether it did.
    pub fn advance(&mut self) -> bool {
        if let Self::Journey(journey) = self { journey.advance() } else { false }
    }

    /// Who takes this turn. Members keep their colour while the starter rotates.
    pub fn member(&self, turn: usize) -> usize {
        if let Self::Party(_, board) = self { board.member(turn) } else { 0 }
    }

    /// What the history holds of this series. The full screen stores it at every result.
    pub fn past(&self, time: Option<Duration>) -> Past {
        match self {
            Self::Journey(journey) => Past::Journey(PastJourney {
                journey: journey.clone(),
                time: time.unwrap_or_default(),
            }),
            _ => Past::Bridge(PastBridge { game: self.game().clone(), time, daily: self.daily() }),
        }
    }

    /// What plain mode stores at a result. A single game there is the spec's, which leaves no
    /// trace, so a party is stored only if it was given a number of rounds.
    pub fn past_by_lines(&self, time: Duration, has_rounds: bool) -> Option<Past> {
        let is_stored = match self {
            Self::Solo(_) => false,
            Self::Party(..) => has_rounds,
            Self::Daily(..) | Self::Journey(_) => true,
        };
        is_stored.then(|| self.past(Some(time)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{UDD, names, play, seed};

    fn seeds() -> Seeds {
        Seeds::new(Some(seed(UDD)), [7; 32])
    }

    fn three_steps(party: Option<Names>, seeds: &mut Seeds) -> BridgeSeries {
        BridgeSeries::new(Length::new(3).unwrap(), party, seeds)
    }

    #[test]
    fn a_rematch_has_a_new_bridge_and_the_next_starter_and_keeps_the_points() {
        let mut seeds = seeds();
        let mut first = three_steps(Some(names("a,b")), &mut seeds);
        *first.game_mut() = play(first.game().clone(), "UDD");
        let BridgeSeries::Party(game, board) =
            first.again(Daily(jiff::civil::date(2026, 12, 25)), &mut seeds)
        else {
            panic!("the party has broken up")
        };
        assert_ne!(game.seed(), first.game().seed());
        assert_eq!(game.plan().party, Some(names("b,a")));
        assert_eq!(board.total(0, game.points()), 6);
    }

    #[test]
    fn plain_mode_stores_the_days_bridge_a_journey_and_a_party_with_rounds() {
        let stored = |series: BridgeSeries| {
            [false, true]
                .map(|has_rounds| series.past_by_lines(Duration::ZERO, has_rounds).is_some())
        };
        let day = Daily(jiff::civil::date(2026, 12, 25));
        assert_eq!(stored(three_steps(None, &mut seeds())), [false, false]);
        assert_eq!(stored(three_steps(Some(names("a,b")), &mut seeds())), [false, true]);
        assert_eq!(stored(BridgeSeries::of_day(day)), [true, true]);
        assert_eq!(stored(BridgeSeries::journey(&mut seeds())), [true, true]);
    }
}
