//! A draw before its audience: what may change under the cover, and what has been revealed since.

use super::draw::Draw;
use super::laid::Ladder;
use super::own_rungs::OwnRungs;
use super::paths::Paths;

use super::recipe::Recipe;
use super::rules::RuleError;
use crate::game::seed::{Seed, Word};

/// A draw of which nothing has been seen, so the players may still have a say in it.
#[derive(Debug, Clone)]
pub struct Covered {
    seed: Seed,
    recipe: Recipe,
    /// A raffle and a classic ladder have no strip.
    own_rungs: Option<OwnRungs>,
}

/// An uncovered ladder.
#[derive(Debug, Clone)]
pub struct Showing {
    ladder: Ladder,
    paths: Paths,
    /// For each top, whether its path has been traced.
    traced: Vec<bool>,
}

impl Covered {
    pub fn new(seed: Seed, recipe: Recipe) -> Self {
        let own_rungs =
            recipe.names().players().filter(|_| !recipe.is_classic()).map(OwnRungs::new);
        Self { seed, recipe, own_rungs }
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub fn own_rungs(&self) -> Option<&OwnRungs> {
        self.own_rungs.as_ref()
    }

    pub fn own_rungs_mut(&mut self) -> Option<&mut OwnRungs> {
        self.own_rungs.as_mut()
    }

    pub fn swap_names(&mut self, first: usize, second: usize) {
        self.recipe = self.recipe().arranged(|names| names.swap(first, second));
    }

    pub fn add_words(&mut self, words: &[Word]) {
        self.seed = self.seed().with_words(words);
    }

    /// A seed that was seen before it had its words must not be played.
    pub fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    /// The draw, with the names in the order in which they enter below their own rungs.
    pub fn draw(&self) -> Result<Draw, RuleError> {
        let entered = match &self.own_rungs {
            Some(own) => self.recipe().arranged(|names| own.rows().carry(names)),
            None => self.recipe().clone(),
        };
        Draw::new(self.seed().clone(), entered)
    }

    /// The ladder of [`Self::draw`], own rungs included.
    pub fn lift(&self, draw: &Draw) -> Option<Showing> {
        let ladder = Ladder::lay(draw)?;
        Some(Showing::new(match &self.own_rungs {
            Some(own) => ladder.below(own),
            None => ladder,
        }))
    }
}

impl Showing {
    pub fn new(ladder: Ladder) -> Self {
        let rails = ladder.tops().len();
        let paths = Paths::new(ladder.rows(), rails);
        Self { ladder, paths, traced: vec![false; rails] }
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    pub fn paths(&self) -> &Paths {
        &self.paths
    }

    pub fn player(&self, top: usize) -> usize {
        self.ladder().tops()[top]
    }

    pub fn is_traced(&self, top: usize) -> bool {
        self.traced[top]
    }

    pub fn trace(&mut self, tops: &[usize]) {
        for &top in tops {
            self.traced[top] = true;
        }
    }

    pub fn untraced(&self) -> impl Iterator<Item = usize> {
        (0..self.traced.len()).filter(|&top| !self.traced[top])
    }

    /// The paths to the last prize that is still to be won: one winner's, or a whole team's.
    pub fn next_to_reveal(&self, draw: &Draw) -> Vec<usize> {
        let prize = |top: usize| draw.prize_of(self.player(top));
        let hidden = self.untraced().filter(|&top| !prize(top).is_blank());
        match hidden.max_by_key(|&top| draw.places()[self.player(top)]) {
            Some(last) if prize(last).is_team() => {
                self.untraced().filter(|&top| prize(top) == prize(last)).collect()
            }
            last => last.into_iter().collect(),
        }
    }
}
