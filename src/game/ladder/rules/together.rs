//! Together: the people of a list share a team, or sit side by side in one block. It is private.

use std::collections::BTreeSet;

use super::definition::{Case, Definition};
use crate::game::ladder::arrange::{Cost, Demand, Layout, Tie};
use crate::game::ladder::background::pairs;
use crate::game::ladder::prizes::Prizes;
use crate::game::names::Name;

pub const RULE: Definition = Definition {
    needs_swaps: |_| true,
    largest_set: Some(largest_set),
    demands,
    ..Definition::new("together", Prizes::make_mates)
};

fn largest_set(prizes: &Prizes) -> usize {
    match prizes.room() {
        Some(room) => room.widest_block(),
        None => prizes.count().div_ceil(prizes.teams().unwrap_or(1)),
    }
}

/// Whether two who are to be `together` are also to be `apart`.
pub fn contradicts(together: &[Name], apart: &[Name]) -> bool {
    together.iter().filter(|name| apart.contains(name)).count() > 1
}

/// Lists that share someone are one list.
fn merged(lists: &[&[usize]]) -> Vec<Vec<usize>> {
    let mut sets: Vec<BTreeSet<usize>> = Vec::new();
    for list in lists {
        let mut set: BTreeSet<usize> = list.iter().copied().collect();
        for touched in sets.extract_if(.., |other| list.iter().any(|one| other.contains(one))) {
            set.extend(touched);
        }
        sets.push(set);
    }
    sets.into_iter().map(Vec::from_iter).collect()
}

/// Each two of a list who are mates lower the cost. The rule holds when the cost is as low as it
/// can be.
fn demands(case: &Case) -> Vec<Demand> {
    let mut demand = Demand::that_must_hold();
    for people in merged(&case.inputs) {
        for (&one, &other) in pairs(&people) {
            demand.charge_pair([one, other], Tie::Mates, -Demand::MUST);
        }
        let most_mates = match case.layout {
            Layout::Room { .. } => people.len().saturating_sub(1),
            Layout::Teams(_) | Layout::Loop(_) => pairs(&people).count(),
        };
        demand.least -= most_mates as Cost * Demand::MUST;
    }
    vec![demand]
}
