//! One past game.

use jiff::Timestamp;

use crate::game::bridge::BridgeGame;
use crate::game::ladder::{Draw, Prizes, Recipe};
use crate::game::names::Names;
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub time: Timestamp,
    pub game: Past,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Past {
    Bridge(BridgeGame),
    Ladder(PastDraw),
}

/// A draw without its rungs, which take long to lay and follow from the seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PastDraw {
    pub seed: Seed,
    pub recipe: Recipe,
    /// What each name won, in name order.
    pub(super) won: Prizes,
}

impl Past {
    pub fn seed(&self) -> &Seed {
        match self {
            Self::Bridge(game) => game.seed(),
            Self::Ladder(draw) => &draw.seed,
        }
    }

    pub fn names(&self) -> Option<&Names> {
        match self {
            Self::Bridge(game) => game.plan().party.as_ref(),
            Self::Ladder(draw) => Some(draw.recipe.line_up.names()),
        }
    }
}

impl PastDraw {
    pub fn of(draw: &Draw) -> Self {
        let won: Vec<&str> = draw.results().into_iter().map(|(_, prize)| prize).collect();
        let won = Prizes::from_texts(&won).expect("a draw's prizes are valid prizes");
        Self { seed: draw.seed().clone(), recipe: draw.recipe().clone(), won }
    }

    pub fn results(&self) -> impl Iterator<Item = (&str, &str)> {
        self.recipe.line_up.names().iter().zip(self.won.iter())
    }

    /// The ladder again, or `None` if the seed does not give the stored result.
    pub fn redraw(&self) -> Option<Draw> {
        let draw = Draw::new(self.seed.clone(), self.recipe.clone());
        self.results().eq(draw.results()).then_some(draw)
    }
}
