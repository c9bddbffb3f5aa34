//! Deal, then mend: the way to teams and seats whose rules attempts would never meet.
//!
//! Here a *person* is a place in ticket order, so nothing below can tell a name or a rail. The
//! [`Layout`] says which *spots* there are: teams, desks, or places in Secret Santa's loop. Each
//! rule turns into a [`Demand`], which gives a cost to what it does not want, and the search swaps
//! people until the sum is as low as it can find.
//!
//! Every number and every order in this module is part of what a seed means.

mod demand;
mod layout;
mod search;
#[cfg(test)]
#[path = "../swaps/tests.rs"]
mod tests;

use std::collections::HashMap;

pub(super) use demand::{Cost, Demand, Tie};
pub(super) use layout::Layout;

use super::recipe::Recipe;
use super::rules::{RuleError, RuleName, Rules, apart, balance, fresh, front, one_loop, together};
use crate::game::names::Name;
use crate::game::seed::Seed;

/// Where rules that must hold do not, a class is small enough to be searched again.
const A_CLASS: usize = 60;
const SEARCHES: usize = 4;

/// Each player's place in ticket order.
pub(super) struct TicketOrder<'a>(HashMap<&'a Name, usize>);

impl TicketOrder<'_> {
    pub fn of(&self, name: &Name) -> Option<usize> {
        self.0.get(name).copied()
    }

    pub fn all(&self, names: &[Name]) -> Vec<usize> {
        names.iter().filter_map(|name| self.of(name)).collect()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

/// Each rail's place among the prizes. `ranking` has the rails from the smallest ticket up.
pub fn places(seed: &Seed, recipe: &Recipe, ranking: &[usize]) -> Result<Vec<usize>, RuleError> {
    #[cfg(test)]
    crate::testing::SEARCHES.set(crate::testing::SEARCHES.get() + 1);
    let names = recipe.names().as_slice();
    let order = TicketOrder(ranking.iter().map(|&rail| &names[rail]).zip(0..).collect());
    let layout = Layout::of(recipe.prizes());
    let values = balance::values(&recipe.background().columns, &order, &layout);
    let demands = demands(recipe, &values, &order, &layout);

    let dealt = layout.deal(&values);
    let searches = if ranking.len() <= A_CLASS { SEARCHES } else { 1 };
    let arrange = |demands: &[&Demand]| {
        let mut coin = seed.coin();
        let holds = |spots: &Vec<usize>| {
            demands.iter().all(|demand| demand.rule.is_none() || demand.is_met(spots, &layout))
        };
        (0..searches).map(|_| search::mend(dealt.clone(), &layout, demands, &mut coin)).find(holds)
    };
    let Some(spots) = arrange(&Vec::from_iter(&demands)) else {
        let mut rules: Vec<RuleName> = demands.iter().filter_map(|demand| demand.rule).collect();
        rules.dedup();
        // A rule is in the way if the others hold without it.
        let is_in_the_way = |rule: &RuleName| {
            let others =
                demands.iter().filter(|demand| demand.rule.is_some_and(|other| other != *rule));
            arrange(&Vec::from_iter(others)).is_some()
        };
        let in_the_way: Vec<RuleName> = rules.iter().copied().filter(is_in_the_way).collect();
        return Err(RuleError::InTheWay(if in_the_way.is_empty() { rules } else { in_the_way }));
    };

    // A team's prizes stand together, and its smallest ticket takes the first of them.
    let mut people: Vec<usize> = (0..ranking.len()).collect();
    people.sort_by_key(|&person| spots[person]);
    let holders: Vec<usize> = people.into_iter().map(|person| ranking[person]).collect();
    if recipe.prizes().is_santa() {
        Ok(one_loop::places(&holders))
    } else {
        Ok(super::permutation::invert(&holders))
    }
}

fn demands(
    recipe: &Recipe,
    values: &[Vec<usize>],
    order: &TicketOrder,
    layout: &Layout,
) -> Vec<Demand> {
    let Rules { apart, together, front, fresh, .. } = recipe.rules();
    let mut demands = Vec::new();
    if !apart.is_empty() {
        demands.push(apart::demand(apart, order));
    }
    if !together.is_empty() {
        demands.push(together::demand(together, order, layout));
    }
    if !front.is_empty() {
        demands.push(front::demand(front, order, layout));
    }
    demands.extend(values.iter().map(|values| balance::demand(values, layout)));
    if *fresh {
        demands.push(fresh::demand(&recipe.background().past, order));
    }
    demands
}
