//! A game that has been played, as the history and a saved record hold it.

use std::time::Duration;

use crate::game::bridge::{BridgeGame, Daily, Journey};
use crate::game::group::RoutineKey;
use crate::game::ladder::{Draw, Prize, PublicDraw, Recipe, RuleError};
use crate::game::names::Name;
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Past {
    Bridge(PastBridge),
    Journey(PastJourney),
    Ladder(PastDraw),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastBridge {
    pub game: BridgeGame,
    /// From the first move to the last. A record may lack it.
    pub time: Option<Duration>,
    pub daily: Option<Daily>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastJourney {
    pub journey: Journey,
    pub time: Duration,
}

/// What a draw is said to have given. Only [`Self::redraw`] shows that it did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastDraw {
    pub seed: Seed,
    pub recipe: Recipe,
    pub routine: Option<RoutineKey>,
    /// Whether it takes the place of the same draw from before a forfeit.
    pub amends: bool,
    /// Whether its result was still hidden from the audience when it was stored.
    pub is_staged: bool,
    /// What each name won, in name order.
    pub won: Vec<Prize>,
    /// Each player's place in the list of prizes, if the private rules that gave it were left out.
    pub places: Vec<usize>,
    pub attempt: Option<usize>,
    pub leaders: Vec<String>,
    /// The first winners of a raffle, as its summary names them.
    pub first: Vec<String>,
}

/// The first thing in a record that its seed does not give.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Discrepancy {
    Rules(RuleError),
    Result { name: Name, stored: Prize, drawn: Prize },
    Field(&'static str),
}

impl Past {
    pub fn seed(&self) -> &Seed {
        match self {
            Self::Bridge(bridge) => bridge.game.seed(),
            Self::Journey(journey) => journey.journey.seed(),
            Self::Ladder(draw) => &draw.seed,
        }
    }
}

impl PastDraw {
    /// A raffle's summary names this many winners.
    const FIRST: usize = 20;

    /// What the history may hold.
    pub fn of(draw: &PublicDraw, routine: Option<RoutineKey>) -> Self {
        Self::whole(draw, routine)
    }

    /// With the private input, for a record that the user saves.
    pub fn whole(draw: &Draw, routine: Option<RoutineKey>) -> Self {
        let named = |players: Vec<usize>, most: usize| {
            players
                .into_iter()
                .take(most)
                .map(|player| draw.name(player).as_str().to_owned())
                .collect()
        };
        Self {
            seed: draw.seed().clone(),
            recipe: draw.recipe().clone(),
            routine,
            amends: false,
            is_staged: false,
            won: draw.results().map(|(_, prize)| prize.clone()).collect(),
            places: if draw.recipe().is_partial() { draw.places().to_vec() } else { Vec::new() },
            attempt: draw.attempt(),
            leaders: named(draw.leaders(), usize::MAX),
            first: named(draw.winners(), if draw.recipe().is_raffle() { Self::FIRST } else { 0 }),
        }
    }

    pub fn results(&self) -> impl Iterator<Item = (&str, &Prize)> {
        self.recipe.names().iter().zip(&self.won)
    }

    /// The draw that the seed gives, if that is what the record says.
    pub fn redraw(&self) -> Result<Draw, Discrepancy> {
        self.compare(Draw::new(self.seed.clone(), self.recipe.clone()).map_err(Discrepancy::Rules)?)
    }

    /// The same, but a record whose private rules were left out is taken at its word.
    pub fn open(&self) -> Option<Draw> {
        if !self.recipe.is_partial() {
            return self.redraw().ok();
        }
        let told =
            Draw::told(self.seed.clone(), self.recipe.clone(), self.places.clone(), self.attempt);
        self.compare(told?).ok()
    }

    fn compare(&self, draw: Draw) -> Result<Draw, Discrepancy> {
        let drawn = Self::whole(&draw, None);
        // A file holds only the text of a result, which `pass, pass*` gives to two roles.
        let differs = |&player: &usize| {
            self.won[player].clone().into_blank() != drawn.won[player].clone().into_blank()
        };
        if let Some(player) = (0..self.won.len()).find(differs) {
            let stored = self.won[player].clone();
            let drawn = drawn.won[player].clone();
            return Err(Discrepancy::Result { name: draw.name(player).clone(), stored, drawn });
        }
        let fields = [
            ("attempt", self.attempt == drawn.attempt),
            ("leaders", self.leaders == drawn.leaders),
            ("raffle", self.first == drawn.first),
        ];
        fields
            .into_iter()
            .find(|(_, holds)| !holds)
            .map_or(Ok(draw), |(field, _)| Err(Discrepancy::Field(field)))
    }
}
