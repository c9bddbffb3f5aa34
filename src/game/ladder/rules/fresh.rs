//! Fresh: not what they had before. In teams and seats, as few as can be found meet again, and nobody
//! has a desk twice. It may fall short, and the past that it goes by is private.
//!
//! What it does to duties and to Secret Santa is in [`rotation`](crate::game::ladder::rotation), and
//! to leaders in [`leaders`](super::leaders).

use std::collections::{BTreeMap, HashSet};

use super::definition::{Case, Definition};
use crate::game::ladder::arrange::{Cost, Demand, Tie};
use crate::game::ladder::background::Placement;
use crate::game::ladder::prizes::Prizes;

pub const RULE: Definition = Definition {
    needs_group: true,
    needs_swaps: Prizes::make_mates,
    demands,
    ..Definition::new("fresh", |prizes| {
        prizes.make_mates() || prizes.is_santa() || prizes.can_rotate()
    })
};

/// What a second meeting costs. The square of the times met makes a third cost four times that.
const REPEAT: Cost = 100;
/// What the very latest meeting adds. It is a small part of a repeat, so the count matters most.
const LATEST: Cost = 20;
/// Further meetings add nothing, so that no sum of them outweighs a rule that must hold.
const MOST_TIMES: Cost = 10;

#[derive(Default)]
struct Meetings {
    times: Cost,
    /// The number of the draw in which they last met, from 1.
    latest: Cost,
}

impl Meetings {
    fn add(&mut self, draw: Cost) {
        self.times += 1;
        self.latest = draw;
    }

    fn cost(&self, draws: usize) -> Cost {
        self.times.min(MOST_TIMES).pow(2) * REPEAT + LATEST * self.latest / draws as Cost
    }
}

fn demands(case: &Case) -> Vec<Demand> {
    let past = case.past;
    let mut pairs: BTreeMap<[usize; 2], Meetings> = BTreeMap::new();
    let mut desks: BTreeMap<(usize, usize), Meetings> = BTreeMap::new();
    for (placement, draw) in past.iter().zip(1..) {
        for (&one, &other) in placement.pairs().filter(|(one, other)| one != other) {
            pairs.entry([one.min(other), one.max(other)]).or_default().add(draw);
        }
        for &taken in &placement.desks {
            desks.entry(taken).or_default().add(draw);
        }
    }
    let mut demand = Demand::default();
    // The search knows only who are neighbours in Secret Santa's loop, and not who gives.
    for &people in past.iter().flat_map(|placement| &placement.gifts) {
        demand.charge_pair(people, Tie::Near, REPEAT);
    }
    for (people, meetings) in pairs {
        demand.charge_pair(people, Tie::Mates, meetings.cost(past.len()));
    }
    // A new neighbour matters more than a new desk.
    for ((person, desk), meetings) in desks {
        if let Some(spot) = case.layout.spot_of(desk) {
            demand.charge_spot(person, spot, meetings.cost(past.len()) / 4);
        }
    }
    vec![demand]
}

/// How many pairs of `now` have met before, apart from those that are `wanted` together.
pub fn repeats(
    now: &Placement<usize>,
    past: &[Placement<usize>],
    wanted: &Placement<usize>,
) -> usize {
    let ordered = |(&one, &other): (&usize, &usize)| [one.min(other), one.max(other)];
    let mut met: HashSet<[usize; 2]> =
        past.iter().flat_map(Placement::pairs).map(ordered).collect();
    for pair in wanted.pairs() {
        met.remove(&ordered(pair));
    }
    let given: HashSet<&[usize; 2]> = past.iter().flat_map(|earlier| &earlier.gifts).collect();
    let gifts = now.gifts.iter().filter(|gift| given.contains(gift));
    now.pairs().map(ordered).filter(|pair| met.contains(pair)).count() + gifts.count()
}
