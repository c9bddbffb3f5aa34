//! Who gets what. No rung is needed to know it.

use std::collections::{HashMap, HashSet};

use super::attempts::{self, Ranking};
use super::background::Placement;
use super::permutation::invert;
use super::prizes::{Prize, Prizes};
use super::recipe::Recipe;
use super::rows::Rows;
use super::rules::{Exceptions, ListRule, RuleError, Switch, fresh, leaders, one_loop};
use super::tickets::Ticket;
use super::{forfeits, outright, rotation, swaps};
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
        let places = if recipe.rules().is_on(Switch::OneLoop) {
            one_loop::places(&ranking.rails)
        } else {
            outright::share_out(&ranking.rails, &favoured, recipe.prizes())
        };
        Self { seed, recipe, ranking, places, has_swaps: false }.finished()
    }

    fn by_swaps(seed: Seed, recipe: Recipe) -> Result<Self, RuleError> {
        let ranking = Ranking::first(&seed, &recipe);
        let places = swaps::places(&seed.in_full(), &recipe, &ranking.rails)?;
        Self { seed, recipe, ranking, places, has_swaps: true }.finished()
    }

    /// The steps after everyone has a prize: duties and leaders rotate by the earlier draws, and
    /// then come the forfeits and the swaps.
    fn finished(mut self) -> Result<Self, RuleError> {
        let Self { seed, recipe, ranking, places, has_swaps } = &mut self;
        let (rules, past) = (recipe.rules(), &recipe.background().past);
        if !(past.is_empty() || recipe.prizes().make_mates() || rules.is_on(Switch::OneLoop)) {
            rotation::rotate(&seed.in_full(), recipe, &ranking.rails, places);
            *has_swaps = true;
        }
        if self.recipe.rules().is_on(Switch::Leaders) {
            let least_led = leaders::least_led(&self.recipe.background().past);
            for team in self.by_prize() {
                let leader = least_led(&Vec::from_iter(team.iter().map(|&one| self.name(one))));
                self.places.swap(team[0], team[leader]);
            }
        }
        forfeits::pass_on(&self.recipe, &self.ranking.rails, &mut self.places)?;
        for pair in self.recipe.rails_of(self.recipe.exceptions().swaps.as_flattened()).chunks(2) {
            self.places.swap(pair[0], pair[1]);
        }
        Ok(self)
    }

    /// A draw as its group has stored it: with its result, but without the columns and earlier
    /// draws that led to it. The tickets still say who is next in line.
    pub fn remembered(seed: Seed, recipe: Recipe, places: Vec<usize>) -> Option<Self> {
        let ranking = Ranking::first(&seed, &recipe);
        Some(Self { ranking, ..Self::told(seed, recipe.into_partial(), places, None)? })
    }

    /// A draw whose result is taken on trust, because its private rules are not at hand. An
    /// `attempt` means that the tickets alone decided it. `None` unless each player has a place of
    /// their own.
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
        // Its tickets are not known, so nobody is next in line.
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

    /// Who ended up with whom or with what, for later draws to avoid. `None` for a raffle, and
    /// where all who win get the same.
    pub fn placement(&self) -> Option<Placement<usize>> {
        let prizes = self.prizes();
        let mut placement = Placement::default();
        if self.recipe.is_raffle() {
            return None;
        } else if let Some(room) = prizes.room() {
            placement.desks = invert(&self.places).into_iter().zip(prizes.desks()).collect();
            let mates = placement.desks.windows(2).filter(|two| room.are_mates(two[0].1, two[1].1));
            placement.mates = mates.map(|two| vec![two[0].0, two[1].0]).collect();
        } else if prizes.teams().is_some() {
            placement.mates = self.by_prize();
        } else if prizes.is_santa() {
            placement.gifts =
                self.places.iter().enumerate().map(|(from, &to)| [from, to]).collect();
        } else if prizes.can_rotate() {
            let held = |player: usize| (player, self.prize_of(player).clone());
            placement.prizes = self.winners().into_iter().map(held).collect();
        } else {
            return None;
        }
        Some(Placement { leaders: self.leaders(), ..placement })
    }

    /// How many pairs meet again, if the draw was to be fresh.
    pub fn repeats(&self) -> Option<usize> {
        let has_pairs = self.prizes().make_mates() || self.prizes().is_santa();
        if !(has_pairs && self.recipe.rules().is_on(Switch::Fresh)) || self.recipe.is_partial() {
            return None;
        }
        let players: HashMap<&Name, usize> = self.names().as_slice().iter().zip(0..).collect();
        let by_player = |earlier: &Placement| earlier.map(|name| players.get(name).copied());
        let past: Vec<_> = self.recipe.background().past.iter().map(by_player).collect();
        let lists = self.recipe.rules().lists(ListRule::Together);
        let together = lists.iter().map(|list| self.recipe.rails_of(list));
        let wanted = Placement { mates: together.collect(), ..Placement::default() };
        Some(fresh::repeats(&self.placement()?, &past, &wanted))
    }

    /// The same draw after one more winner has given up their prize.
    pub fn forfeited_by(&self, player: usize) -> Result<Self, RuleError> {
        let name = self.name(player).clone();
        if self.prize_of(player).is_blank() {
            return Err(RuleError::NotAWinner(name));
        }
        let heir = self.reserves().next().ok_or_else(|| RuleError::NoReserve(name.clone()))?;
        self.exchanging([player, heir], |exceptions| exceptions.forfeits.push(name))
    }

    /// The same teams or seats after two players were made to change places.
    pub fn swapped(&self, players: [usize; 2]) -> Result<Self, RuleError> {
        let names = players.map(|player| self.name(player).clone());
        let swapped = self.exchanging(players, |exceptions| exceptions.swaps.push(names))?;
        let are_teammates = self.prize_of(players[0]) == self.prize_of(players[1]);
        if are_teammates && swapped.leaders() == self.leaders() {
            return Err(RuleError::SameTeam);
        }
        Ok(swapped)
    }

    fn exchanging(
        &self,
        [one, other]: [usize; 2],
        note: impl FnOnce(&mut Exceptions),
    ) -> Result<Self, RuleError> {
        let mut exceptions = self.recipe.exceptions().clone();
        note(&mut exceptions);
        let mut draw = self.clone();
        draw.recipe = draw.recipe.with_rules(self.recipe.rules(), &exceptions)?;
        draw.places.swap(one, other);
        Ok(draw)
    }

    /// Whether it keeps the rules of `recipe`, which has the same players, less well than `before`.
    pub fn is_worse_than(&self, before: &Self, recipe: &Recipe) -> bool {
        !recipe.is_raffle()
            && swaps::breaks_a_rule(&self.seed.in_full(), recipe, &before.places, &self.places)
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

    /// All who got something, from the first prize to the last.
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
