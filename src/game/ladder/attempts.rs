//! Drawing again until no rule is broken, which leaves every allowed outcome equally likely.

use std::collections::HashSet;

use super::permutation::invert;
use super::recipe::Recipe;
use super::rules::{ListRule, RuleError, Switch, apart, one_loop};
use super::tickets;
use crate::game::seed::Seed;

/// About a second's work. It is part of what a seed means, so it may grow but never shrink.
const TICKETS: usize = 3_000_000;

/// The attempt that counts, and its rails from the smallest ticket to the largest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranking {
    pub attempt: usize,
    pub rails: Vec<usize>,
}

impl Ranking {
    pub fn first(seed: &Seed, recipe: &Recipe) -> Self {
        Self { attempt: 1, rails: tickets::ranking(&seed.in_full(), &recipe.weights()) }
    }
}

pub fn first_allowed(seed: &Seed, recipe: &Recipe) -> Result<Ranking, RuleError> {
    let weights = recipe.weights();
    let lists = recipe.rules().lists(ListRule::Apart);
    let mut rails = recipe.rails_of(lists.iter().flatten()).into_iter();
    let apart: Vec<HashSet<usize>> =
        lists.iter().map(|list| rails.by_ref().take(list.len()).collect()).collect();

    // A long seed is hashed in several blocks, and a long rule takes as long to check.
    let tickets: usize = weights.iter().map(|&weight| usize::from(weight)).sum();
    let blocks = 1 + seed.as_str().len() / 64;
    let given = earlier_gifts(recipe);
    let cost = tickets * blocks + lists.iter().map(Vec::len).sum::<usize>();
    let attempts = (TICKETS / cost).max(1);
    for attempt in 1..=attempts {
        let rails = tickets::ranking(&seed.nth(attempt), &weights);
        if is_allowed(&rails, &apart, recipe) && !repeats_a_gift(&rails, &given) {
            return Ok(Ranking { attempt, rails });
        }
    }
    Err(RuleError::Unmet(attempts))
}

/// The gifts of earlier years. Swapping recipients could split the one loop, so it is drawn again
/// until it has none of these.
fn earlier_gifts(recipe: &Recipe) -> HashSet<[usize; 2]> {
    let past = recipe.background().past.iter().filter(|_| recipe.rules().is_on(Switch::OneLoop));
    let rails = recipe.rails_of(past.flat_map(|placement| placement.gifts.as_flattened()));
    rails.as_chunks().0.iter().copied().collect()
}

fn repeats_a_gift(ranking: &[usize], given: &HashSet<[usize; 2]>) -> bool {
    let mut gifts = ranking.iter().zip(ranking.iter().cycle().skip(1));
    !given.is_empty() && gifts.any(|(&from, &to)| given.contains(&[from, to]))
}

fn is_allowed(ranking: &[usize], apart: &[HashSet<usize>], recipe: &Recipe) -> bool {
    let prizes = recipe.prizes();
    let places = if recipe.rules().is_on(Switch::OneLoop) {
        one_loop::places(ranking)
    } else {
        invert(ranking)
    };
    let gives_to_self = prizes.is_santa() && places.iter().zip(0..).any(|(&to, from)| to == from);
    !gives_to_self && apart.iter().all(|rails| apart::holds(rails, &places, prizes))
}
