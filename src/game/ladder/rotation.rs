//! Fresh duties, places and Secret Santas: those who hold a prize swap them, until each has what they
//! have had least.
//!
//! It is the search of the teams, in which each different prize is a spot.

use std::collections::{BTreeMap, HashMap};

use super::arrange::{self, Cost, Demand, Layout};
use super::background::pairs;
use super::prizes::Prize;
use super::recipe::Recipe;
use super::rules::ListRule;
use crate::game::names::Name;
use crate::game::seed::Seed;

/// Changes `places`, which has each rail's place among the prizes. `ranking` has the rails from the
/// smallest ticket up.
pub fn rotate(seed: &Seed, recipe: &Recipe, ranking: &[usize], places: &mut [usize]) {
    let prizes = recipe.prizes();
    let mut places_of: BTreeMap<&Prize, Vec<usize>> = BTreeMap::new();
    for (place, prize) in prizes.as_slice().iter().enumerate().filter(|(_, own)| !own.is_blank()) {
        places_of.entry(prize).or_default().push(place);
    }
    let rails =
        Vec::from_iter(ranking.iter().copied().filter(|&at| !prizes.at(places[at]).is_blank()));
    let holders = Holders {
        people: rails.iter().map(|&rail| &recipe.names().as_slice()[rail]).zip(0..).collect(),
        spots: places_of.keys().copied().zip(0..).collect(),
    };
    let layout = Layout::Teams(places_of.values().map(Vec::len).collect());
    let dealt = rails.iter().map(|&rail| holders.spots[prizes.at(places[rail])]).collect();
    let demands = [holders.repeats(recipe), holders.forbidden_gifts(recipe)];
    let spots = arrange::improve(dealt, &layout, &demands, &mut seed.after_swaps().coin());
    let mut free = Vec::from_iter(places_of.into_values().map(Vec::into_iter));
    for (rail, spot) in rails.into_iter().zip(spots) {
        places[rail] = free[spot].next().unwrap_or(places[rail]);
    }
}

/// The search's numbers for those who hold a prize, and for the prizes.
struct Holders<'a> {
    people: HashMap<&'a Name, usize>,
    spots: HashMap<&'a Prize, usize>,
}

impl Holders<'_> {
    fn find(&self, name: &Name, prize: &Prize) -> Option<(usize, usize)> {
        Some((*self.people.get(name)?, *self.spots.get(prize)?))
    }

    /// A prize costs the square of the times that it was had. Among equals, the latest costs most.
    fn repeats(&self, recipe: &Recipe) -> Demand {
        let past = &recipe.background().past;
        let mut had = vec![vec![(0, 0); self.spots.len()]; self.people.len()];
        for (placement, draw) in past.iter().zip(1..) {
            let gifts = placement
                .gifts
                .iter()
                .map(|[from, to]| (from.clone(), Prize::Recipient(to.clone())));
            let held = placement.prizes.iter().cloned().chain(gifts);
            for (person, spot) in held.filter_map(|(name, prize)| self.find(&name, &prize)) {
                had[person][spot] = (had[person][spot].0 + 1, draw);
            }
        }
        // The count of repeats matters most, so one costs more than all that is added for how
        // recent they are.
        let repeat = (self.people.len() * past.len() + 1) as Cost;
        let mut demand = Demand::default();
        for (person, own) in had.into_iter().enumerate() {
            let costs = own
                .into_iter()
                .map(|(times, latest): (Cost, Cost)| times * times * repeat + latest);
            demand.least += costs.clone().min().unwrap_or(0);
            for (spot, cost) in costs.enumerate().filter(|&(_, cost)| cost > 0) {
                demand.charge_spot(person, spot, cost);
            }
        }
        demand
    }

    /// Nobody gives to themselves, or to someone from whom they are kept apart.
    fn forbidden_gifts(&self, recipe: &Recipe) -> Demand {
        let lists = recipe.rules().lists(ListRule::Apart);
        let apart = lists
            .iter()
            .flat_map(|list| pairs(list))
            .flat_map(|(one, other)| [(one, other), (other, one)]);
        let oneself = recipe.names().as_slice().iter().map(|name| (name, name));
        let gifts =
            oneself.chain(apart).map(|(from, to)| self.find(from, &Prize::Recipient(to.clone())));
        let mut demand = Demand::that_must_hold();
        for (person, spot) in gifts.flatten() {
            demand.charge_spot(person, spot, Demand::MUST);
        }
        demand
    }
}
