//! A tabu search: make the best swap, even a bad one, and forbid going straight back.

use super::demand::{Cost, Demand};
use super::layout::{Layout, Tie};
use crate::game::coin::KeyedCoin;

const STEPS: usize = 4000;
/// In one step, so many people each try a swap with everyone.
const TRYING: usize = 20;
/// Nobody returns to a spot for this many steps, and up to as many more.
const FORBIDDEN_STEPS: usize = 4;
/// A stir tries so many swaps for each person.
const STIRS: usize = 40;

/// An arrangement, with tables that give the price of any swap at once.
struct Arrangement {
    /// For each person.
    spots: Vec<usize>,
    /// For each two spots.
    ties: Vec<Vec<Tie>>,
    /// For each two people, what they cost with each kind of tie.
    pair_costs: Vec<Vec<[Cost; 3]>>,
    /// For each person, what they would cost in each spot if nobody else moved.
    loads: Vec<Vec<Cost>>,
}

#[derive(Clone, Copy)]
struct Swap {
    one: usize,
    other: usize,
    change: Cost,
}

/// Gives the cheapest arrangement that it finds, as each person's spot.
pub fn improve(
    dealt: Vec<usize>,
    layout: &Layout,
    demands: &[Demand],
    coin: &mut KeyedCoin,
) -> Vec<usize> {
    let least: Cost = demands.iter().map(|demand| demand.least).sum();
    let mut cost: Cost = demands.iter().map(|demand| demand.cost(&dealt, layout)).sum();
    let mut best_cost = cost;
    let mut best = dealt.clone();
    let mut free_from = vec![vec![0; layout.spots()]; dealt.len()];
    let mut arrangement = Arrangement::new(dealt, layout, demands);
    for step in 0..STEPS {
        if best_cost == least {
            break;
        }
        // A swap that beats everything so far is never forbidden.
        let is_allowed = |swap: Swap, spots: &[usize]| {
            cost + swap.change < best_cost
                || (free_from[swap.one][spots[swap.other]] <= step
                    && free_from[swap.other][spots[swap.one]] <= step)
        };
        let Some(swap) = arrangement.best_swap(is_allowed, coin) else { continue };
        for person in [swap.one, swap.other] {
            let steps = FORBIDDEN_STEPS + coin.below(FORBIDDEN_STEPS + 1);
            free_from[person][arrangement.spots[person]] = step + steps;
        }
        arrangement.swap(swap.one, swap.other);
        cost += swap.change;
        if cost < best_cost {
            best_cost = cost;
            best.clone_from(&arrangement.spots);
        }
    }
    best
}

/// Swaps people at random, wherever that costs nothing. A swap is as likely as the swap back, so
/// the arrangements that are within reach become equally likely, whichever it started from.
pub fn stir(
    spots: Vec<usize>,
    layout: &Layout,
    demands: &[Demand],
    coin: &mut KeyedCoin,
) -> Vec<usize> {
    let people = spots.len();
    let mut arrangement = Arrangement::new(spots, layout, demands);
    for _ in 0..STIRS * people {
        let one = coin.below(people);
        let other = coin.below(people);
        if arrangement.spots[one] != arrangement.spots[other] && arrangement.change(one, other) <= 0
        {
            arrangement.swap(one, other);
        }
    }
    arrangement.spots
}

impl Arrangement {
    fn new(spots: Vec<usize>, layout: &Layout, demands: &[Demand]) -> Self {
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
            // An earlier room may have had more desks.
            for charge in demand.spots.iter().filter(|charge| charge.spot < layout.spots()) {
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

    fn swap(&mut self, one: usize, other: usize) {
        self.weigh(one, -1);
        self.weigh(other, -1);
        self.spots.swap(one, other);
        self.weigh(one, 1);
        self.weigh(other, 1);
    }

    fn change(&self, one: usize, other: usize) -> Cost {
        let here = self.spots[one];
        let there = self.spots[other];
        let moving = |person: usize, from: usize, to: usize| {
            self.loads[person][to] - self.loads[person][from]
        };
        // The loads suppose that the other one stays. In fact the two keep the tie that they have.
        let pair = |tie: Tie| self.pair_costs[one][other][tie as usize];
        let correction = 2 * (pair(self.ties[here][there]) - pair(self.ties[here][here]));
        moving(one, here, there) + moving(other, there, here) + correction
    }

    /// Among equally good swaps, the coin's starting points decide.
    fn best_swap(
        &self,
        is_allowed: impl Fn(Swap, &[usize]) -> bool,
        coin: &mut KeyedCoin,
    ) -> Option<Swap> {
        let people = self.spots.len();
        let round_from = |start: usize| (start..people).chain(0..start);
        let mut best: Option<Swap> = None;
        for one in round_from(coin.below(people)).take(TRYING) {
            for other in round_from(coin.below(people)) {
                if self.spots[one] == self.spots[other] {
                    continue;
                }
                let swap = Swap { one, other, change: self.change(one, other) };
                let is_better = best.is_none_or(|best| swap.change < best.change);
                if is_better && is_allowed(swap, &self.spots) {
                    best = Some(swap);
                }
            }
        }
        best
    }
}
