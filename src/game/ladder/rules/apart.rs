//! Keep apart: no two people of a list share a team, sit near each other, or give to each other in
//! Secret Santa. It is private.

use std::collections::{BTreeSet, HashSet};

use super::definition::{Case, Definition};
use crate::game::ladder::arrange::{Demand, Tie};
use crate::game::ladder::background::pairs;
use crate::game::ladder::prizes::Prizes;

pub const RULE: Definition = Definition {
    needs_swaps: |prizes| prizes.room().is_some(),
    largest_set: Some(largest_set),
    demands,
    ..Definition::new("apart", |prizes| prizes.make_mates() || prizes.is_santa())
};

fn largest_set(prizes: &Prizes) -> usize {
    match prizes.room() {
        Some(room) => room.across().div_ceil(2) * room.rows(prizes.count()).div_ceil(2),
        None => prizes.teams().unwrap_or(prizes.count() / 2),
    }
}

/// Whether these rails are apart, given each rail's place among the prizes.
pub fn holds(rails: &HashSet<usize>, places: &[usize], prizes: &Prizes) -> bool {
    if prizes.is_santa() {
        // The prizes are the names in order, so a prize's place is its recipient's rail.
        return rails.iter().all(|&rail| !rails.contains(&places[rail]));
    }
    let mut teams: Vec<_> = rails.iter().map(|&rail| prizes.at(places[rail])).collect();
    teams.sort_unstable();
    teams.windows(2).all(|pair| pair[0] != pair[1])
}

fn demands(case: &Case) -> Vec<Demand> {
    let mut apart = BTreeSet::new();
    for list in &case.inputs {
        apart.extend(pairs(list).map(|(&one, &other)| [one.min(other), one.max(other)]));
    }
    let mut demand = Demand::that_must_hold();
    for people in apart {
        demand.charge_pair(people, Tie::Near, Demand::MUST);
    }
    vec![demand]
}
