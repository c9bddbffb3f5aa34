//! Drawing again until no rule is broken, which leaves every allowed outcome equally likely.

use std::collections::HashSet;

use super::permutation::invert;
use super::prizes::Prize;
use super::recipe::Recipe;
use super::rules::RuleError;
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

pub fn first_allowed(seed: &Seed, recipe: &Recipe) -> Result<Ranking, RuleError> {
    let (weights, rail) = (recipe.weights(), recipe.rails());
    let apart: Vec<HashSet<usize>> =
        recipe.rules().apart().map(|names| names.iter().map(&rail).collect()).collect();
    // A long seed is hashed in several blocks, and a long rule takes as long to check.
    let tickets = weights.iter().map(|&weight| usize::from(weight)).sum::<usize>();
    let cost =
        tickets * (1 + seed.as_str().len() / 64) + apart.iter().map(HashSet::len).sum::<usize>();
    let attempts = (TICKETS / cost).max(1);
    (1..=attempts)
        .map(|attempt| Ranking { attempt, rails: tickets::ranking(&seed.nth(attempt), &weights) })
        .find(|ranking| is_allowed(&ranking.rails, &apart, recipe))
        .ok_or(RuleError::Unmet(attempts))
}

fn is_allowed(ranking: &[usize], apart: &[HashSet<usize>], recipe: &Recipe) -> bool {
    let is_santa = recipe.prizes().is_santa();
    if !is_santa && apart.is_empty() {
        return true;
    }
    let places = invert(ranking);
    if is_santa {
        // The prizes are the names in order, so a prize's place is its recipient's rail.
        let gives_within =
            |rails: &HashSet<usize>| rails.iter().any(|&rail| rails.contains(&places[rail]));
        return places.iter().zip(0..).all(|(&place, rail)| place != rail)
            && !apart.iter().any(gives_within);
    }
    apart.iter().all(|rails| {
        let mut teams: Vec<&Prize> =
            rails.iter().map(|&rail| recipe.prizes().at(places[rail])).collect();
        teams.sort_unstable();
        teams.windows(2).all(|pair| pair[0] != pair[1])
    })
}
