//! Who gets what. No rung is needed to know it.

use std::collections::{HashMap, HashSet};

use super::attempts::{self, Ranking};
use super::background::Placement;
use super::permutation::invert;
use super::prizes::{Prize, Prizes};
use super::recipe::Recipe;
use super::rows::Rows;
use super::rules::{ListRule, RuleError, Switch, fresh, one_loop};
use super::tickets::{self, Ticket};
use super::{forfeits, outright, swaps};
use crate::game::names::{self, Name, NameError, Names};
use crate::game::seed::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draw {
    seed: Seed,
    recipe: Recipe,
    ranking: Ranking,
    /// For each player, their prize as a place in the typed list.
    places: Vec<usize>,
    /// Whether the people were swapped after the tickets had dealt them.
    has_swaps: bool,
}

/// Whose result is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Query {
    Player(usize),
    Everyone,
}

impl Draw {
    pub fn new(seed: Seed, recipe: Recipe) -> Result<Self, RuleError> {
        if recipe.is_partial() {
            return Err(RuleError::Partial);
        }
        let seed = if recipe.has_private_input() { seed } else { seed.with_secret(None) };
        let ranking = match recipe.names().players() {
            Some(players) if recipe.is_classic() => {
                let mut rails: Vec<usize> = (0..players.get()).collect();
                Rows::flip(players, recipe.height(), &mut seed.coin()).carry(&mut rails);
                Ranking { attempt: 1, rails }
            }
            _ if recipe.rules().need_swaps(recipe.prizes()) => return Self::by_swaps(seed, recipe),
            _ => match attempts::first_allowed(&seed.in_full(), &recipe) {
                Err(RuleError::Unmet(_)) if !recipe.is_raffle() => {
                    return Self::by_swaps(seed, recipe);
                }
                ranking => ranking?,
            },
        };
        let favoured = recipe.rails_of(&recipe.exceptions().outright).into_iter().collect();
        let mut places = if recipe.rules().is_on(Switch::OneLoop) {
            one_loop::places(&ranking.rails)
        } else {
            outright::share_out(&ranking.rails, &favoured, recipe.prizes())
        };
        forfeits::pass_on(&recipe, &ranking.rails, &mut places)?;
        Ok(Self { seed, recipe, ranking, places, has_swaps: false })
    }

    fn by_swaps(seed: Seed, recipe: Recipe) -> Result<Self, RuleError> {
        let ranking =
            Ranking { attempt: 1, rails: tickets::ranking(&seed.in_full(), &recipe.weights()) };
        let mut places = swaps::places(&seed.in_full(), &recipe, &ranking.rails)?;
        forfeits::pass_on(&recipe, &ranking.rails, &mut places)?;
        Ok(Self { seed, recipe, ranking, places, has_swaps: true })
    }

    /// A draw whose `places` are taken on trust, because its recipe is partial. An `attempt` says
    /// that it had no swaps. `None` unless each player has a place of their own.
    pub fn told(
        seed: Seed,
        recipe: Recipe,
        places: Vec<usize>,
        attempt: Option<usize>,
    ) -> Option<Self> {
        let mut sorted = places.clone();
        sorted.sort_unstable();
        if !sorted.into_iter().eq(0..recipe.names().count()) {
            return None;
        }
        let has_swaps = attempt.is_none();
        // Its tickets are not known, and it has no reserves whom they would order.
        let (attempt, rails) = (attempt.unwrap_or(1), Vec::new());
        Some(Self { seed, recipe, ranking: Ranking { attempt, rails }, places, has_swaps })
    }

    pub(super) fn without_private_input(&self) -> Self {
        let mut draw = self.clone();
        if draw.recipe.has_private_input() {
            draw.recipe = draw.recipe.into_partial();
            draw.seed = draw.seed.with_secret(None);
        }
        draw
    }

    pub fn has_swaps(&self) -> bool {
        self.has_swaps
    }

    /// Which players are with each other, if these are teams or seats on a ladder.
    pub fn placement(&self) -> Option<Placement<usize>> {
        if !self.prizes().make_mates() || self.recipe.is_raffle() {
            return None;
        }
        let Some(room) = self.prizes().room() else {
            return Some(Placement { mates: self.by_prize(), desks: Vec::new() });
        };
        let sitters = invert(&self.places);
        let mates = (1..sitters.len()).filter(|&desk| room.are_mates(desk - 1, desk));
        Some(Placement {
            mates: mates.map(|desk| sitters[desk - 1..=desk].to_vec()).collect(),
            desks: sitters.iter().copied().zip(0..).collect(),
        })
    }

    /// How many pairs meet again, if the draw was to be fresh.
    pub fn repeats(&self) -> Option<usize> {
        if !self.recipe.rules().is_on(Switch::Fresh) || self.recipe.is_partial() {
            return None;
        }
        let players: HashMap<&Name, usize> = self.names().as_slice().iter().zip(0..).collect();
        let by_player = |earlier: &Placement| earlier.map(|name| players.get(name).copied());
        let past: Vec<_> = self.recipe.background().past.iter().map(by_player).collect();
        let lists = self.recipe.rules().lists(ListRule::Together);
        let together = lists.iter().map(|list| self.recipe.rails_of(list));
        let wanted = Placement { mates: together.collect(), desks: Vec::new() };
        Some(fresh::repeats(&self.placement()?, &past, &wanted))
    }

    /// The same draw after one more winner has given up their prize.
    pub fn forfeited_by(&self, player: usize) -> Result<Self, RuleError> {
        let mut exceptions = self.recipe.exceptions().clone();
        if self.prize_of(player).is_blank() {
            return Err(RuleError::NotAWinner(self.name(player).clone()));
        }
        exceptions.forfeits.push(self.name(player).clone());
        let recipe = self.recipe.clone().with_rules(self.recipe.rules(), &exceptions)?;
        Self::new(self.seed.clone(), recipe)
    }

    pub fn has_forfeited(&self, player: usize) -> bool {
        self.recipe.exceptions().forfeits.contains(self.name(player))
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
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
        let may_repeat = self.prizes().is_santa() || self.recipe.has_private_input();
        (may_repeat && !self.has_swaps).then_some(self.ranking.attempt)
    }

    /// The seed of the attempt that counted, which the tickets are made from.
    pub fn ticket_seed(&self) -> Seed {
        self.seed.in_full().nth(self.ranking.attempt)
    }

    /// The players from the smallest ticket to the largest.
    pub fn ranking(&self) -> &[usize] {
        &self.ranking.rails
    }

    /// Each ticket with its holder, from the smallest but `skipped`. A classic draw has none.
    pub fn tickets(&self, skipped: usize) -> impl Iterator<Item = (Ticket, usize)> {
        let seed = self.ticket_seed();
        let weights = self.recipe.weights();
        let holders = if self.recipe().is_classic() { &[] } else { self.ranking() };
        holders
            .iter()
            .skip(skipped)
            .map(move |&rail| (Ticket::held(&seed, rail, weights[rail]), rail))
    }

    /// For each player, their prize as a place in the typed list.
    pub fn places(&self) -> &[usize] {
        &self.places
    }

    pub fn prize_of(&self, player: usize) -> &Prize {
        self.prizes().at(self.places[player])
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

    /// The winners whose win counts. In teams, an order and Secret Santa nobody's does.
    pub fn wins(&self) -> Vec<usize> {
        let is_win = self.prizes().wins();
        self.winners().into_iter().filter(|&player| is_win(self.prize_of(player))).collect()
    }

    /// Who would inherit a forfeited prize, in turn.
    pub fn reserves(&self) -> impl Iterator<Item = usize> {
        let gone: HashSet<&Name> = self.recipe.exceptions().forfeits.iter().collect();
        let is_in_line = move |&player: &usize| {
            self.prize_of(player).is_blank() && !gone.contains(self.name(player))
        };
        self.ranking().iter().copied().filter(is_in_line)
    }

    /// The holders of each different prize, in the order typed but with the blanks last.
    pub fn by_prize(&self) -> Vec<Vec<usize>> {
        self.holders_of(|_| true)
    }

    /// The same for some of the prizes.
    pub fn holders_of(&self, is_wanted: impl Fn(&Prize) -> bool) -> Vec<Vec<usize>> {
        let mut holders: Vec<Vec<usize>> = Vec::new();
        let mut known = HashMap::new();
        let held = self.prizes().as_slice().iter().zip(invert(self.places()));
        for (prize, player) in held.filter(|(prize, _)| is_wanted(prize)) {
            let place = *known.entry(prize).or_insert(holders.len());
            if place == holders.len() {
                holders.push(Vec::new());
            }
            holders[place].push(player);
        }
        holders.sort_by_key(|players| self.prize_of(players[0]).is_blank());
        holders
    }

    /// The first of each team, if teams have leaders.
    pub fn leaders(&self) -> Vec<usize> {
        let teams =
            if self.recipe.rules().is_on(Switch::Leaders) { self.by_prize() } else { Vec::new() };
        teams.iter().map(|team| team[0]).collect()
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
