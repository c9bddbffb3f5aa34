//! A draw of which nothing has been seen, so that the players may still have a say in it.

use super::draw::Draw;
use super::own_rungs::OwnRungs;
use super::recipe::Recipe;
use super::rules::RuleError;
use crate::game::seed::{Seed, Word};

#[derive(Debug, Clone)]
pub struct Covered {
    seed: Seed,
    recipe: Recipe,
    /// The rungs that players lay themselves. A classic ladder has none, and neither has a draw too
    /// large to be shown on one ladder.
    own_rungs: Option<OwnRungs>,
    /// The draw as it was last worked out, since rules can make that a long search.
    known: Option<Draw>,
    say: Say,
}

/// How far the players have had their say, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Say {
    Nothing,
    /// They have laid a rung or moved a name.
    Arranged,
    /// They have added hidden words to the seed, which can be done only once.
    Worded,
    /// The draw counts already, and is covered only for the show.
    Closed,
}

impl Covered {
    pub fn new(seed: Seed, recipe: Recipe) -> Self {
        let has_strip = !recipe.is_classic() && !recipe.is_crowd();
        let own_rungs = recipe.names().players().filter(|_| has_strip).map(OwnRungs::new);
        Self { seed, recipe, own_rungs, known: None, say: Say::Nothing }
    }

    /// A draw that has been made, to be revealed once more.
    pub fn again(draw: Draw) -> Self {
        Self {
            seed: draw.seed().clone(),
            recipe: draw.recipe().clone(),
            own_rungs: None,
            known: Some(draw),
            say: Say::Closed,
        }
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

    /// The draw, if it counts already.
    pub fn counted(&self) -> Option<&Draw> {
        self.known.as_ref().filter(|_| self.say == Say::Closed)
    }

    pub fn say(&self) -> Say {
        self.say
    }

    /// Lays the rung right of rail `gap`, or takes it away. `false` if there is no room for it.
    pub fn toggle_rung(&mut self, gap: usize) -> bool {
        self.say = self.say.max(Say::Arranged);
        self.own_rungs.as_mut().is_some_and(|own| own.toggle(gap))
    }

    pub fn swap_names(&mut self, first: usize, second: usize) {
        self.say = self.say.max(Say::Arranged);
        self.recipe = self.recipe.arranged(|names| names.swap(first, second));
    }

    pub fn add_words(&mut self, words: &[Word]) {
        self.say = self.say.max(Say::Worded);
        self.seed = self.seed.with_words(words);
    }

    /// A seed that was seen before it had its words must not be played.
    pub fn reseed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    /// The draw, with the names in the order in which they enter below their own rungs.
    pub fn draw(&mut self) -> Result<Draw, RuleError> {
        let entered = match &self.own_rungs {
            Some(own) => self.recipe.arranged(|names| own.rows().carry(names)),
            None => self.recipe.clone(),
        };
        let draw = match self.known.take() {
            Some(known)
                if known.seed().as_str() == self.seed.as_str() && *known.recipe() == entered =>
            {
                known
            }
            _ => Draw::new(self.seed.clone(), entered)?,
        };
        Ok(self.known.insert(draw).clone())
    }
}
