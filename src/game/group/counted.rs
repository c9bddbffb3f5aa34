//! A draw as its group keeps it: enough to count it, to show it again, and to amend it.

use std::collections::HashMap;

use jiff::civil::Date;

use super::members::{MemberId, Members};
use super::turn::{Turn, TurnKind};
use crate::game::ladder::{
    Draw, Exceptions, Height, Method, Placement, Recipe, RuleError, Rules, Stakes,
};
use crate::game::names::{Name, Names};
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CountedDraw {
    pub seed: Seed,
    /// Version 2 of the groups kept none.
    pub date: Option<Date>,
    pub stakes: Stakes,
    /// How many people the prizes were counted for. That includes those who sat out after their
    /// turn.
    pub present: usize,
    /// From the left rail to the right.
    pub players: Vec<MemberId>,
    pub height: Height,
    pub method: Method,
    pub rules: Rules<MemberId>,
    pub exceptions: Exceptions<MemberId>,
    /// Too few were waiting, so those who had had their turn played as well.
    pub opens_round: bool,
    /// Each player's place in the list of prizes. It is kept only if the seed alone does not give
    /// it, because private rules or earlier draws had a say.
    pub places: Vec<usize>,
    pub turns: Vec<Turn>,
    pub placement: Option<Placement<MemberId>>,
    pub learned: Learned,
}

/// What a draw did to the rules that are remembered, so that an undo can take it back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Learned {
    pub added: Rules<MemberId>,
    /// The remembered weights and fixed desks that this draw's own have replaced.
    pub displaced: Rules<MemberId>,
}

impl CountedDraw {
    pub fn winners(&self) -> impl Iterator<Item = MemberId> {
        self.turns.iter().filter(|turn| turn.kind == TurnKind::Won).map(|turn| turn.member)
    }

    /// The draw's set-up, with the names that its players have today. It lacks the columns and the
    /// earlier draws that its rules went by.
    pub fn recipe(&self, members: &Members) -> Result<Recipe, RuleError> {
        let name = &members.past_name_finder();
        let names = Names::new(self.players.iter().filter_map(name).collect())?;
        Recipe::for_some(names, self.present, self.stakes.clone(), self.height, self.method)?
            .with_rules(&self.rules.map(name), &self.exceptions.map(name))
    }

    /// Its result again, without a search. If private rules or earlier draws had a say, the result
    /// can be shown but not verified.
    pub fn result(&self, members: &Members) -> Result<Draw, RuleError> {
        let (seed, recipe) = (self.seed.clone(), self.recipe(members)?);
        if self.places.is_empty() {
            return Draw::new(seed, recipe);
        }
        Draw::remembered(seed, recipe, self.places.clone()).ok_or(RuleError::Partial)
    }

    /// Stores the result of `draw`, which is this draw as it was made, or as a forfeit or a swap
    /// has changed it.
    pub(super) fn store_result(&mut self, draw: &Draw) {
        let recipe = draw.recipe();
        let member = |&player: &usize| self.players.get(player).copied();
        let players: HashMap<&Name, usize> = draw.names().as_slice().iter().zip(0..).collect();
        self.exceptions = recipe.exceptions().map(|name| member(players.get(name)?));
        self.placement = draw.placement().map(|placement| placement.map(member));
        self.turns = Turn::all_of(draw, &self.players, self.date);
        if recipe.has_private_input() {
            self.places = draw.places().to_vec();
        }
    }
}
