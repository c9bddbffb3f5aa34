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
    let Layout::Room { room, desks } = case.layout else { return Vec::new() };
    let cost = |desk: usize| room.row_of(desk) as Cost * Demand::MUST;
    let people = BTreeSet::from_iter(case.inputs.concat());
    let mut demand = Demand::that_must_hold();
    for &person in &people {
        for desk in 0..*desks {
            demand.charge_spot(person, desk, cost(desk));
        }
    }
    demand.least = (0..people.len()).map(cost).sum();
    vec![demand]
}
