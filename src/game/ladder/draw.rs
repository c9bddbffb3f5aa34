//! Who gets what. No rung is needed to know it.

use std::collections::{HashMap, HashSet};

use super::attempts::{self, Ranking};
use super::permutation::invert;
use super::prizes::{Prize, Prizes};
use super::recipe::Recipe;
use super::rows::Rows;
use super::rules::{Rule, RuleError};
use super::tickets::Ticket;
use crate::game::names::{self, Name, NameError, Names};
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draw {
    origin: (Seed, Recipe),
    outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Outcome {
    ranking: Ranking,
    /// For each player, their prize as a place in the typed list.
    places: Vec<usize>,
}

/// One prize, and all who hold it in the order of their tickets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Award<'a> {
    pub prize: &'a Prize,
    pub players: Vec<usize>,
}

/// Whose result is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Player(usize),
    Everyone,
}

impl Outcome {
    fn new(seed: &Seed, recipe: &Recipe) -> Result<Self, RuleError> {
        if let Some(players) = recipe.names().players().filter(|_| recipe.is_classic()) {
            let mut rails: Vec<usize> = (0..players.get()).collect();
            Rows::flip(players, recipe.shape().height, &mut seed.coin()).carry(&mut rails);
            return Ok(Self { places: invert(&rails), ranking: Ranking { attempt: 1, rails } });
        }
        let ranking = attempts::first_allowed(seed, recipe)?;
        let rail = recipe.rails();
        let outright: HashSet<usize> = recipe.rules().outright().map(&rail).collect();
        let mut outcome =
            Self { places: share_out(&ranking.rails, &outright, recipe.prizes()), ranking };
        let mut reserves = outcome.blank_holders(recipe.prizes()).collect::<Vec<_>>().into_iter();
        for name in recipe.rules().forfeits() {
            if recipe.prizes().at(outcome.places[rail(name)]).is_blank() {
                return Err(RuleError::NotAWinner(name.clone()));
            }
            let heir = reserves.next().ok_or_else(|| RuleError::NoReserve(name.clone()))?;
            outcome.places.swap(rail(name), heir);
        }
        Ok(outcome)
    }

    fn blank_holders(&self, prizes: &Prizes) -> impl Iterator<Item = usize> {
        self.ranking.rails.iter().copied().filter(|&rail| prizes.at(self.places[rail]).is_blank())
    }
}

/// The smallest ticket takes the first prize, once those who win outright have theirs.
fn share_out(ranking: &[usize], outright: &HashSet<usize>, prizes: &Prizes) -> Vec<usize> {
    if outright.is_empty() {
        return invert(ranking);
    }
    let (first, others): (Vec<usize>, Vec<usize>) =
        ranking.iter().partition(|rail| outright.contains(rail));
    let (mut first, mut others) = (first.into_iter(), others.into_iter());
    let holder = |prize: &Prize| {
        if prize.is_blank() { others.next() } else { first.next().or_else(|| others.next()) }
    };
    invert(&prizes.as_slice().iter().filter_map(holder).collect::<Vec<_>>())
}

impl Draw {
    pub fn new(seed: Seed, recipe: Recipe) -> Result<Self, RuleError> {
        Ok(Self { outcome: Outcome::new(&seed, &recipe)?, origin: (seed, recipe) })
    }

    /// The same draw after one more winner has given up their prize.
    pub fn forfeited_by(&self, player: usize) -> Result<Self, RuleError> {
        let recipe = self.recipe().with_rule(Rule::Forfeit(self.name(player).clone()))?;
        Self::new(self.seed().clone(), recipe)
    }

    pub fn seed(&self) -> &Seed {
        &self.origin.0
    }

    pub fn recipe(&self) -> &Recipe {
        &self.origin.1
    }

    pub fn names(&self) -> &Names {
        self.recipe().names()
    }

    pub fn name(&self, player: usize) -> &Name {
        &self.names().as_slice()[player]
    }

    pub fn prizes(&self) -> &Prizes {
        self.recipe().prizes()
    }

    /// Which attempt counted, if a rule could have called for more than one.
    pub fn attempt(&self) -> Option<usize> {
        let may_repeat = self.prizes().is_santa() || self.recipe().rules().apart().next().is_some();
        may_repeat.then_some(self.outcome.ranking.attempt)
    }

    /// The seed of the attempt that counted, which the tickets are made from.
    pub fn ticket_seed(&self) -> Seed {
        self.seed().nth(self.outcome.ranking.attempt)
    }

    /// The players from the smallest ticket to the largest.
    pub fn ranking(&self) -> &[usize] {
        &self.outcome.ranking.rails
    }

    /// Each ticket with its holder, from the smallest but `skipped`. A classic draw has none.
    pub fn tickets(&self, skipped: usize) -> impl Iterator<Item = (Ticket, usize)> {
        let (seed, weights) = (self.ticket_seed(), self.recipe().weights());
        let holders = if self.recipe().is_classic() { &[] } else { self.ranking() };
        holders
            .iter()
            .skip(skipped)
            .map(move |&rail| (Ticket::held(&seed, rail, weights[rail]), rail))
    }

    /// For each player, their prize as a place in the typed list.
    pub fn places(&self) -> &[usize] {
        &self.outcome.places
    }

    pub fn prize_of(&self, player: usize) -> &Prize {
        self.prizes().at(self.outcome.places[player])
    }

    /// Each name with its prize, in name order.
    pub fn results(&self) -> impl Iterator<Item = (&str, &Prize)> {
        self.names().iter().enumerate().map(|(player, name)| (name, self.prize_of(player)))
    }

    /// All who hold no blank, from the first prize to the last.
    pub fn winners(&self) -> Vec<usize> {
        let mut holders = invert(self.places());
        holders.retain(|&player| !self.prize_of(player).is_blank());
        holders
    }

    /// Who would inherit a forfeited prize, in turn.
    pub fn reserves(&self) -> impl Iterator<Item = usize> {
        let gone: HashSet<&Name> = self.recipe().rules().forfeits().collect();
        self.outcome
            .blank_holders(self.prizes())
            .filter(move |&player| !gone.contains(self.name(player)))
    }

    /// The different prizes in the order typed, but with the blanks last.
    pub fn awards(&self) -> Vec<Award<'_>> {
        let (mut awards, mut known) = (Vec::<Award>::new(), HashMap::new());
        for (prize, player) in self.prizes().as_slice().iter().zip(invert(self.places())) {
            let place = *known.entry(prize).or_insert(awards.len());
            if place == awards.len() {
                awards.push(Award { prize, players: Vec::new() });
            }
            awards[place].players.push(player);
        }
        awards.sort_by_key(|award| award.prize.is_blank());
        awards
    }

    /// The smallest ticket of each team, if teams have leaders.
    pub fn leaders(&self) -> Vec<usize> {
        let teams =
            if self.recipe().rules().has(&Rule::Leaders) { self.awards() } else { Vec::new() };
        teams.iter().map(|team| team.players[0]).collect()
    }

    pub fn query(&self, text: &str) -> Result<Query, NameError> {
        Query::among(self.names(), text)
    }
}

impl Query {
    pub fn among(names: &Names, text: &str) -> Result<Self, NameError> {
        if names::means_everyone(text) {
            Ok(Self::Everyone)
        } else {
            names.find(text).map(Self::Player)
        }
    }
}
