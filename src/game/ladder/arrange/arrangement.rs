//! Who is where, kept so that the price of a swap is known without adding everything up.

use super::demand::{Cost, Demand};
use super::layout::{Layout, Tie};

pub struct Arrangement {
    /// For each person.
    pub spots: Vec<usize>,
    /// For each two spots.
    ties: Vec<Vec<Tie>>,
    /// For each two people, what they cost with each kind of tie.
    pair_costs: Vec<Vec<[Cost; 3]>>,
    /// For each person, what they would cost in each spot if nobody else moved.
    loads: Vec<Vec<Cost>>,
}

impl Arrangement {
    pub fn new(spots: Vec<usize>, layout: &Layout, demands: &[Demand]) -> Self {
        let people = spots.len();
        let ties_of =
            |one: usize| (0..layout.spots()).map(|other| layout.tie(one, other)).collect();
        let ties = (0..layout.spots()).map(ties_of).collect();
        let mut pair_costs = vec![vec![[0; 3]; people]; people];
        let mut loads = vec![vec![0; layout.spots()]; people];
        for demand in demands {
            for pair in &demand.pairs {
                let [one, other] = pair.people;
                for cost in &mut pair_costs[one][other][pair.tie as usize..] {
                    *cost += pair.cost;
                }
                pair_costs[other][one] = pair_costs[one][other];
            }
            for charge in &demand.spots {
                loads[charge.person][charge.spot] += charge.cost;
            }
        }
        let mut arrangement = Self { spots, ties, pair_costs, loads };
        for person in 0..people {
            arrangement.weigh(person, 1);
        }
        arrangement
    }

    /// Adds to everyone's loads what this person causes, or with a `sign` of -1 takes it away.
    fn weigh(&mut self, person: usize, sign: Cost) {
        let ties = self.ties[self.spots[person]].iter().enumerate();
        for (spot, &tie) in ties.filter(|(_, tie)| **tie != Tie::Far) {
            for (loads, costs) in self.loads.iter_mut().zip(&self.pair_costs[person]) {
                loads[spot] += sign * costs[tie as usize];
            }
        }
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.weigh(one, -1);
        self.weigh(other, -1);
        self.spots.swap(one, other);
        self.weigh(one, 1);
        self.weigh(other, 1);
    }

    /// What a swap would add to the cost.
    pub fn change(&self, one: usize, other: usize) -> Cost {
        let here = self.spots[one];
        let there = self.spots[other];
        let moving = |person: usize, from: usize, to: usize| {
            self.loads[person][to] - self.loads[person][from]
        };
        // Each load was worked out as if the other person stayed put. Since both move, they stay as
        // close as they were.
        let pair = |tie: Tie| self.pair_costs[one][other][tie as usize];
        let correction = 2 * (pair(self.ties[here][there]) - pair(self.ties[here][here]));
        moving(one, here, there) + moving(other, there, here) + correction
    }
}
