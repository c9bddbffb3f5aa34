//! The fields of a bridge's record and of a journey's.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::error::{RecordError, valid};
use crate::game::bridge::{
    BridgeGame, Daily, Guesses, Journey, Length, Luck, Plan, Side, Status, Tries,
};
use crate::game::names::Names;
use crate::game::seed::Seed;
use crate::play::{PastBridge, PastJourney};

#[derive(Serialize, Deserialize)]
pub struct StoredBridge {
    length: usize,
    names: Vec<String>,
    crossed: bool,
    winner: Option<String>,
    attempts: usize,
    tries: Vec<String>,
    right_guesses: usize,
    wrong_guesses: usize,
    slips: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    millis: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredJourney {
    distance: usize,
    lives: usize,
    millis: u64,
    stages: Vec<StoredBridge>,
}

impl StoredBridge {
    pub fn of(bridge: &PastBridge) -> Self {
        let millis = bridge.time.map(|time| time.as_millis() as u64);
        Self { millis, daily: bridge.daily.map(|daily| daily.0), ..Self::of_game(&bridge.game) }
    }

    fn of_game(game: &BridgeGame) -> Self {
        let letters = |moves: &[Side]| moves.iter().map(|side| side.letter()).collect();
        let party = game.plan().party.as_ref();
        Self {
            length: game.plan().length.get(),
            names: party.into_iter().flat_map(Names::iter).map(String::from).collect(),
            crossed: game.status() == Status::Crossed,
            winner: game.winner().map(|name| name.as_str().to_owned()),
            attempts: game.attempts(),
            tries: game.tries().latest().map(letters).collect(),
            right_guesses: game.luck().guesses.right,
            wrong_guesses: game.luck().guesses.wrong,
            slips: game.luck().slips,
            millis: None,
            points: party.map(|party| {
                (0..party.count()).map(|turn| game.points().of(turn) as i32).collect()
            }),
            daily: None,
        }
    }

    pub fn check(self, seed: Seed) -> Result<PastBridge, RecordError> {
        Ok(PastBridge {
            game: self.game(seed)?,
            time: self.millis.map(Duration::from_millis),
            daily: self.daily.map(Daily),
        })
    }

    fn game(&self, seed: Seed) -> Result<BridgeGame, RecordError> {
        let party = (!self.names.is_empty())
            .then(|| valid("names", Names::restore(&self.names).ok()))
            .transpose()?;
        let plan = Plan { length: valid("length", Length::new(self.length))?, party };
        let moves: Option<_> = self
            .tries
            .iter()
            .map(|letters| letters.chars().map(Side::from_letter).collect())
            .collect();
        let tries = valid("tries", moves.and_then(|moves| Tries::new(self.attempts, moves)))?;
        let luck = Luck {
            guesses: Guesses { right: self.right_guesses, wrong: self.wrong_guesses },
            slips: self.slips,
        };
        let points =
            self.points.as_ref().map(|points| points.iter().copied().map(i64::from).collect());
        let game = valid("tries", BridgeGame::restore(seed, plan, (tries, luck), points))?;
        valid("crossed", ((game.status() == Status::Crossed) == self.crossed).then_some(game))
    }
}

impl StoredJourney {
    pub fn of(PastJourney { journey, time }: &PastJourney) -> Self {
        let stages = journey.bridges().map(StoredBridge::of_game).collect();
        Self {
            distance: journey.distance(),
            lives: journey.lives(),
            millis: time.as_millis() as u64,
            stages,
        }
    }

    pub fn check(self, seed: Seed) -> Result<PastJourney, RecordError> {
        let mut stages = self.stages.iter();
        let played = |fresh: &BridgeGame| {
            stages
                .next()?
                .game(fresh.seed().clone())
                .ok()
                .filter(|game| game.plan() == fresh.plan())
        };
        let journey = valid("stages", Journey::restore(seed, self.stages.len(), played))?;
        Ok(PastJourney { journey, time: Duration::from_millis(self.millis) })
    }
}
