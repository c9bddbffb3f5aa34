//! Leaders: the smallest ticket of each team leads it. Under fresh, the smallest of those who have led
//! least does. It changes nobody's team.

use std::collections::{HashMap, HashSet};

use super::definition::Definition;
use crate::game::ladder::background::Placement;
use crate::game::ladder::prizes::{Prize, Prizes};
use crate::game::names::Name;

pub const RULE: Definition = Definition::new("leaders", suits);

/// A typed list makes teams too, if everyone gets something and some get the same.
fn suits(prizes: &Prizes) -> bool {
    let are_typed = prizes.as_slice().iter().all(|prize| matches!(prize, Prize::Typed(_)));
    let are_shared = || prizes.as_slice().iter().collect::<HashSet<_>>().len() < prizes.count();
    prizes.teams().is_some() || (are_typed && are_shared())
}

/// Which of a team leads it. They stand in the order of their tickets.
pub fn least_led(past: &[Placement]) -> impl Fn(&[&Name]) -> usize {
    let mut leads: HashMap<&Name, usize> = HashMap::new();
    for leader in past.iter().flat_map(|placement| &placement.leaders) {
        *leads.entry(leader).or_default() += 1;
    }
    move |team| (0..team.len()).min_by_key(|&nth| leads.get(team[nth])).unwrap_or(0)
}
