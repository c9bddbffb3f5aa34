//! What is being played: one bridge, the day's, a party's or a journey.

use std::time::Duration;

use crate::game::bridge::{BridgeGame, Daily, Journey, Length, Plan, Scoreboard, Status};
use crate::game::seed::Seeds;
use crate::store::{Past, PastBridge, PastJourney};
use crate::text::{Lang, bridge as wording};

#[derive(Debug, Clone)]
pub enum BridgeSeries {
    Solo(BridgeGame),
    Daily(BridgeGame, Daily),
    Party(BridgeGame, Scoreboard),
    Journey(Journey),
}

impl BridgeSeries {
    pub fn party(length: Length, board: Scoreboard, seeds: &mut Seeds) -> Self {
        Self::Party(
            BridgeGame::new(seeds.take(), Plan { length, party: Some(board.turn_order()) }),
            board,
        )
    }

    pub fn single(game: BridgeGame, daily: Option<Daily>) -> Self {
        match (game.plan().party.clone(), daily) {
            (Some(party), _) => Self::Party(game, Scoreboard::new(party)),
            (None, Some(day)) => Self::Daily(game, day),
            (None, None) => Self::Solo(game),
        }
    }

    /// The same kind of series once more. A party's points run on.
    pub fn again(&self, seeds: &mut Seeds) -> Self {
        match self {
            Self::Solo(game) => Self::Solo(BridgeGame::new(seeds.take(), game.plan().clone())),
            Self::Daily(_, day) => Self::Daily(day.game(), *day),
            Self::Journey(_) => Self::Journey(Journey::new(seeds.take())),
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

    /// Who takes this turn. Members keep their colour while the starter rotates.
    pub fn member(&self, turn: usize) -> usize {
        if let Self::Party(_, board) = self { board.member(turn) } else { 0 }
    }

    pub fn past(&self, time: Option<Duration>) -> Past {
        match self {
            Self::Journey(journey) => Past::Journey(PastJourney {
                journey: journey.clone(),
                time: time.unwrap_or_default(),
            }),
            _ => Past::Bridge(PastBridge { game: self.game().clone(), time, daily: self.daily() }),
        }
    }

    /// The text for others, which gives no panel away.
    pub fn shared(&self, time: Option<Duration>, lang: Lang) -> String {
        match self {
            Self::Journey(journey) => {
                wording::shared_journey(journey, time.unwrap_or_default(), lang)
            }
            _ => wording::shared(self.game(), self.daily(), time, lang),
        }
    }

    pub fn exit_text(&self, time: Option<Duration>, lang: Lang) -> String {
        match self {
            Self::Solo(game) | Self::Party(game, _) => wording::summary(game, lang),
            Self::Daily(..) | Self::Journey(_) => self.shared(time, lang),
        }
    }

    pub fn title(&self, lang: Lang) -> &'static str {
        match self {
            Self::Solo(_) | Self::Party(..) => lang.bridge_title(),
            Self::Daily(..) => lang.daily_title(),
            Self::Journey(_) => lang.journey_title(),
        }
    }
}
