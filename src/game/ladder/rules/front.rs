//! Front: these people sit in the first row, and in the next once that is full. It is private.

use std::collections::BTreeSet;

use super::definition::{Case, Definition};
use crate::game::ladder::arrange::{Cost, Demand, Layout};

pub const RULE: Definition = Definition {
    needs_swaps: |_| true,
    demands,
    ..Definition::new("front", |prizes| prizes.room().is_some())
};

fn demands(case: &Case) -> Vec<Demand> {
    near_row(case, |_| 0)
}

/// The people of the lists sit as near as they can to the row that `wanted` picks, given the last.
pub fn near_row(case: &Case, wanted: fn(usize) -> usize) -> Vec<Demand> {
    let Layout::Room { room, desks } = case.layout else { return Vec::new() };
    let wanted = wanted(room.row_of(desks[desks.len() - 1]));
    let cost = |spot: usize| room.row_of(desks[spot]).abs_diff(wanted) as Cost * Demand::MUST;
    let people = BTreeSet::from_iter(case.inputs.concat());
    let mut demand = Demand::that_must_hold();
    for &person in &people {
        for spot in 0..desks.len() {
            demand.charge_spot(person, spot, cost(spot));
        }
    }
    let is_anothers =
        |spot: usize| case.fixed.iter().any(|fixed| fixed.1 == spot && !people.contains(&fixed.0));
    let mut costs = Vec::from_iter((0..desks.len()).filter(|&spot| !is_anothers(spot)).map(cost));
    costs.sort_unstable();
    demand.least = costs.iter().take(people.len()).sum();
    vec![demand]
}
