//! Deal, swap and stir: the way to teams and seats whose rules attempts would never meet.
//!
//! People are dealt in ticket order, and swapped until the rules hold. That leaves traces of the
//! deal, such as which value came first. So they are then stirred, by swaps that cost nothing, and
//! fresh tickets name the teams and order each of them.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;

use super::arrange::{self, Demand, Layout};
use super::background::Placement;
use super::permutation::invert;
use super::recipe::Recipe;
use super::rules::definition::Case;
use super::rules::{Private, RuleError, RuleName, balance, one_loop};
use super::tickets;
use crate::game::names::Name;
use crate::game::seed::Seed;

/// Where rules that must hold do not, a class is small enough to be searched again.
const A_CLASS: usize = 60;
const SEARCHES: usize = 4;
/// Finding out which rules are in the way takes a search for each guess. So many people may be
/// searched in all, which is a second or two.
const PEOPLE_TO_BLAME: usize = 1200;

/// A draw as the search sees it.
struct Problem<'a> {
    seed: &'a Seed,
    layout: Layout,
    /// One for each of the private rules: a list's people, a person and their spot, or everyone's
    /// value in a column.
    inputs: Vec<(RuleName, Vec<usize>)>,
    past: Vec<Placement<usize>>,
}

/// Each rail's place among the prizes. `ranking` has the rails from the smallest ticket up.
pub fn places(seed: &Seed, recipe: &Recipe, ranking: &[usize]) -> Result<Vec<usize>, RuleError> {
    #[cfg(test)]
    crate::testing::SEARCHES.set(crate::testing::SEARCHES.get() + 1);
    let problem = Problem::new(seed, recipe, ranking);
    let all: Vec<usize> = (0..problem.inputs.len()).collect();
    let demands = problem.demands(&all, &problem.past);
    let Some(mut spots) = problem.solve(&all, &demands) else {
        let culprits = problem.in_the_way().into_iter().map(|place| recipe.rules().culprit(place));
        return Err(RuleError::InTheWay(culprits.collect()));
    };

    let mut order = ranking.to_vec();
    if !recipe.keeps_deal() {
        let fresh_seed = seed.after_swaps();
        // In a room a weight only brings someone forward in the deal, which the stir would undo.
        if !(recipe.rules().is_weighted() && recipe.prizes().room().is_some()) {
            spots = arrange::stir(spots, &problem.layout, &demands, &mut fresh_seed.coin());
        }
        order = tickets::ranking(&fresh_seed, &recipe.weights());
    }

    let person_on = invert(ranking);
    let mut by_spot = vec![Vec::new(); problem.layout.spots()];
    for &rail in &order {
        by_spot[spots[person_on[rail]]].push(rail);
    }
    if !recipe.keeps_deal() && recipe.prizes().teams().is_some() {
        let rank_of = invert(&order);
        by_spot.sort_by_key(|team| (Reverse(team.len()), rank_of[team[0]]));
    }
    let holders = by_spot.concat();
    Ok(if recipe.prizes().is_santa() { one_loop::places(&holders) } else { invert(&holders) })
}

/// Whether the private rules of `recipe` hold less well with the places `after` than `before`.
pub fn breaks_a_rule(seed: &Seed, recipe: &Recipe, before: &[usize], after: &[usize]) -> bool {
    let ranking = tickets::ranking(seed, &recipe.weights());
    let problem = Problem::new(seed, recipe, &ranking);
    let demands = problem.demands(&Vec::from_iter(0..problem.inputs.len()), &[]);
    let spot = |place: usize| recipe.prizes().at(place).team().map_or(place, |team| team - 1);
    let spots = |places: &[usize]| Vec::from_iter(ranking.iter().map(|&rail| spot(places[rail])));
    let (before, after) = (spots(before), spots(after));
    demands.iter().any(|one| one.cost(&after, &problem.layout) > one.cost(&before, &problem.layout))
}

impl<'a> Problem<'a> {
    fn new(seed: &'a Seed, recipe: &Recipe, ranking: &[usize]) -> Self {
        let people: Vec<&Name> =
            ranking.iter().map(|&rail| &recipe.names().as_slice()[rail]).collect();
        let order: HashMap<&Name, usize> = people.iter().copied().zip(0..).collect();
        let person = |name: &Name| order.get(name).copied();
        let layout = Layout::of(recipe.prizes());
        let mut columns = recipe.background().columns.iter();
        let mut inputs = Vec::new();
        for private in &recipe.rules().private {
            let input = match private {
                Private::List(_, names) => names.iter().filter_map(person).collect(),
                Private::Sit(name, seat) => {
                    let spot =
                        recipe.prizes().room().and_then(|room| layout.spot_of(room.desk(*seat)));
                    person(name).into_iter().chain(spot).collect()
                }
                Private::Balance(_) => match columns.next() {
                    Some(column) => balance::values(column, &people, &layout),
                    // A record may name a column twice, and has its values once.
                    None => Vec::new(),
                },
            };
            inputs.push((private.name(), input));
        }
        let past = recipe.background().past.iter().map(|earlier| earlier.map(person)).collect();
        Self { seed, layout, inputs, past }
    }

    /// The inputs of one rule, among those at the `chosen` places.
    fn inputs_of(&self, wanted: RuleName, chosen: &[usize]) -> Vec<&[usize]> {
        let inputs = chosen.iter().map(|&place| &self.inputs[place]);
        let own = inputs.filter(|(rule, input)| *rule == wanted && !input.is_empty());
        own.map(|(_, input)| input.as_slice()).collect()
    }

    /// The costs of those rules that have any of the chosen inputs.
    fn demands(&self, chosen: &[usize], past: &[Placement<usize>]) -> Vec<Demand> {
        let demands_of = |rule: RuleName| {
            let fixed = self.inputs_of(RuleName::Sit, chosen);
            let fixed = fixed.iter().map(|fixed| (fixed[0], fixed[1])).collect();
            let case =
                Case { layout: &self.layout, inputs: self.inputs_of(rule, chosen), fixed, past };
            (rule.definition().demands)(&case)
        };
        RuleName::ALL.into_iter().flat_map(demands_of).collect()
    }

    /// Each person's spot, if the demands that must hold can be met.
    fn solve(&self, chosen: &[usize], demands: &[Demand]) -> Option<Vec<usize>> {
        let dealt = self.layout.deal(&self.inputs_of(RuleName::Balance, chosen));
        let searches = if dealt.len() <= A_CLASS { SEARCHES } else { 1 };
        let mut coin = self.seed.coin();
        let search = |_| arrange::improve(dealt.clone(), &self.layout, demands, &mut coin);
        let holds = |spots: &Vec<usize>| demands.iter().all(|one| one.holds(spots, &self.layout));
        (0..searches).map(search).find(holds)
    }

    /// The places of as few inputs as were found to fail together. Runs of them are left out, ever
    /// shorter ones, and stay out if the rest fail without them.
    fn in_the_way(&self) -> Vec<usize> {
        let mut suspects: Vec<usize> = (0..self.inputs.len()).collect();
        let mut run = suspects.len().div_ceil(2);
        let mut start = 0;
        for _ in 0..PEOPLE_TO_BLAME / self.layout.people() {
            let mut others = suspects.clone();
            others.drain(start..suspects.len().min(start + run));
            if self.solve(&others, &self.demands(&others, &[])).is_none() {
                suspects = others;
            } else {
                start += run;
            }
            if start >= suspects.len() {
                if run == 1 {
                    break;
                }
                run = run.div_ceil(2);
                start = 0;
            }
        }
        suspects
    }
}
