//! Moving people at random, wherever that costs nothing.
//!
//! Each move is as likely as the move back. So the arrangements that are within reach become
//! equally likely, whichever of them the search had found.

use super::arrangement::Arrangement;
use super::demand::Demand;
use super::layout::Layout;
use crate::game::coin::KeyedCoin;

/// So many swaps are tried for each person.
const SWAPS: usize = 40;
/// So many of those are followed by an exchange of several people, of whom up to `SEVERAL` go.
const EXCHANGES: usize = 1500;
const SEVERAL: usize = 4;

pub fn stir(
    spots: Vec<usize>,
    layout: &Layout,
    demands: &[Demand],
    coin: &mut KeyedCoin,
) -> Vec<usize> {
    let people = spots.len();
    let mut arrangement = Arrangement::new(spots, layout, demands);
    // No single swap can move those who must stay together.
    let has_bonds = demands.iter().flat_map(|demand| &demand.pairs).any(|pair| pair.cost < 0);
    for step in 0..SWAPS * people {
        let one = coin.below(people);
        let other = coin.below(people);
        if arrangement.spots[one] != arrangement.spots[other] && arrangement.change(one, other) <= 0
        {
            arrangement.swap(one, other);
        }
        if has_bonds && step < EXCHANGES {
            exchange(&mut arrangement, layout, coin);
        }
    }
    arrangement.spots
}

/// Several people of one team or bench change places with as many of another.
fn exchange(arrangement: &mut Arrangement, layout: &Layout, coin: &mut KeyedCoin) {
    let unit_of = |person: usize| layout.unit_of(arrangement.spots[person]);
    let everyone = 0..arrangement.spots.len();
    let units = [unit_of(coin.below(everyone.len())), unit_of(coin.below(everyone.len()))];
    if units[0] == units[1] {
        return;
    }
    let [mut ours, mut theirs] = units
        .map(|unit| Vec::from_iter(everyone.clone().filter(|&person| unit_of(person) == unit)));
    let mut swapped = Vec::new();
    let mut change = 0;
    for _ in 0..=coin.below(SEVERAL.min(ours.len()).min(theirs.len())) {
        let one = ours.swap_remove(coin.below(ours.len()));
        let other = theirs.swap_remove(coin.below(theirs.len()));
        change += arrangement.change(one, other);
        arrangement.swap(one, other);
        swapped.push((one, other));
    }
    if change > 0 {
        for (one, other) in swapped {
            arrangement.swap(one, other);
        }
    }
}
