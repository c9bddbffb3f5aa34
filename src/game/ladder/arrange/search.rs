//! A tabu search: make the best swap, even a bad one, and forbid going straight back.

use super::arrangement::Arrangement;
use super::demand::{Cost, Demand};
use super::layout::Layout;
use crate::game::coin::KeyedCoin;

const STEPS: usize = 4000;
/// In one step, so many people each try a swap with everyone.
const TRYING: usize = 20;
/// Nobody returns to a spot for this many steps, and up to as many more.
const FORBIDDEN_STEPS: usize = 4;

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
        let Some(swap) = best_swap(&arrangement, is_allowed, coin) else { continue };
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

/// Among equally good swaps, the coin's starting points decide.
fn best_swap(
    arrangement: &Arrangement,
    is_allowed: impl Fn(Swap, &[usize]) -> bool,
    coin: &mut KeyedCoin,
) -> Option<Swap> {
    let people = arrangement.spots.len();
    let round_from = |start: usize| (start..people).chain(0..start);
    let mut best: Option<Swap> = None;
    for one in round_from(coin.below(people)).take(TRYING) {
        for other in round_from(coin.below(people)) {
            if arrangement.spots[one] == arrangement.spots[other] {
                continue;
            }
            let swap = Swap { one, other, change: arrangement.change(one, other) };
            let is_better = best.is_none_or(|best| swap.change < best.change);
            if is_better && is_allowed(swap, &arrangement.spots) {
                best = Some(swap);
            }
        }
    }
    best
}
