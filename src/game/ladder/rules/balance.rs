//! Balance: the teams' counts of each value differ by at most one, and desk-mates differ. It is
//! private.

use std::collections::HashMap;

use super::definition::Definition;
use crate::game::ladder::arrange::{Cost, Demand, Layout, Tie};
use crate::game::ladder::background::{Values, pairs};
use crate::game::ladder::prizes::Prizes;
use crate::game::names::Name;

pub const RULE: Definition = Definition {
    needs_swaps: |_| true,
    demands: |case| case.inputs.iter().map(|values| demand(values, case.layout)).collect(),
    ..Definition::new("balance", Prizes::make_mates)
};

pub const MOST_COLUMNS: usize = 8;
const FEW_LEVELS: usize = 8;

/// The value of each of the `people`, who stand in ticket order. A score's value is its band.
pub fn values(column: &Values, people: &[&Name], layout: &Layout) -> Vec<usize> {
    let mut values: Vec<usize> = people.iter().map(|&name| column.of[name]).collect();
    // Numbers that many people share, like levels from 1 to 5, are values and not scores.
    let are_scores = column.scores > people.len().div_ceil(layout.units())
        && (column.scores > FEW_LEVELS || column.scores * 2 > people.len());
    if are_scores {
        values = bands(&values, column.scores, layout.units());
    }
    by_first_ticket(&values)
}

/// Cuts the scores, from the highest, into bands of `size`. The tickets order equal scores.
fn bands(values: &[usize], scores: usize, size: usize) -> Vec<usize> {
    let mut scored: Vec<usize> = (0..values.len()).filter(|&one| values[one] < scores).collect();
    scored.sort_by_key(|&person| scores - values[person]);
    // Those without a score keep their values, which no band has.
    let mut bands = values.to_vec();
    for (rank, person) in scored.into_iter().enumerate() {
        bands[person] = rank / size;
    }
    bands
}

/// Numbers each value by its smallest ticket, so that the roster's order leaves no trace.
fn by_first_ticket(values: &[usize]) -> Vec<usize> {
    let mut first = HashMap::new();
    values.iter().zip(0..).map(|(value, person)| *first.entry(value).or_insert(person)).collect()
}

/// Each two mates with the same value cost something. That is least when the value is spread
/// evenly.
fn demand(values: &[usize], layout: &Layout) -> Demand {
    // A room mixes desk-mates only as far as the counts allow.
    let is_room = matches!(layout, Layout::Room { .. });
    let cost = if is_room { Demand::SHOULD } else { Demand::MUST };
    let mut demand = if is_room { Demand::default() } else { Demand::that_must_hold() };
    let mut people: Vec<usize> = (0..values.len()).collect();
    people.sort_by_key(|&person| values[person]);
    for alike in people.chunk_by(|&one, &other| values[one] == values[other]) {
        for (&one, &other) in pairs(alike) {
            demand.charge_pair([one, other], Tie::Mates, cost);
        }
        if !is_room {
            // Five dealt round two teams find 0, 0, 1, 1 and 2 of their kind there: four pairs.
            let fewest: usize = (0..alike.len()).map(|turn| turn / layout.spots()).sum();
            demand.least += fewest as Cost * cost;
        }
    }
    demand
}
