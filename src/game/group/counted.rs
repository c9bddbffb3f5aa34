//! A draw as its group keeps it: enough to count it, and to make it again for a forfeit.

use super::members::{MemberId, Members};
use crate::game::ladder::{
    Draw, Exceptions, Height, Method, Placement, Recipe, RuleError, Rules, Stakes,
};
use crate::game::names::Names;
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CountedDraw {
    pub seed: Seed,
    pub stakes: Stakes,
    /// How many people the stakes were for, those who sat out included.
    pub present: usize,
    /// From the left rail to the right.
    pub players: Vec<MemberId>,
    pub height: Height,
    pub method: Method,
    pub rules: Rules<MemberId>,
    pub exceptions: Exceptions<MemberId>,
    /// Too few were waiting, so those who had had their turn played as well.
    pub opens_round: bool,
    pub winners: Vec<MemberId>,
    /// Only teams and seats have one.
    pub placement: Option<Placement<MemberId>>,
    pub learned: Learned,
}

/// What a draw did to the rules that are remembered, so that an undo can take it back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Learned {
    pub added: Rules<MemberId>,
    /// The weights that its own have replaced.
    pub displaced: Rules<MemberId>,
}

impl CountedDraw {
    /// The draw again, with the names that its players have today.
    pub fn redraw(&self, members: &Members) -> Result<Draw, RuleError> {
        let name = &members.past_name_finder();
        let names = Names::new(self.players.iter().filter_map(name).collect())?;
        let stakes = self.stakes.clone();
        let recipe = Recipe::for_some(names, self.present, stakes, self.height, self.method)?
            .with_rules(&self.rules.map(name), &self.exceptions.map(name))?;
        Draw::new(self.seed.clone(), recipe)
    }

    /// Counts the winners of `amended`, which is this draw after further forfeits.
    pub(super) fn amend(&mut self, amended: &Draw) {
        let member = |player: usize| self.players[player];
        let forfeits = amended.recipe().rails_of(&amended.recipe().exceptions().forfeits);
        self.exceptions.forfeits = forfeits.into_iter().map(member).collect();
        self.winners = amended.wins().into_iter().map(member).collect();
    }
}
