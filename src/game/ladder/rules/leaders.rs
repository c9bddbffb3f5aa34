//! Leaders: the smallest ticket of each team leads it. It changes nobody's team.

use std::collections::HashSet;

use super::definition::Definition;
use crate::game::ladder::prizes::{Prize, Prizes};

pub const RULE: Definition = Definition::new("leaders", suits);

/// A typed list makes teams too, if everyone gets something and some get the same.
fn suits(prizes: &Prizes) -> bool {
    let are_typed = prizes.as_slice().iter().all(|prize| matches!(prize, Prize::Typed(_)));
    let are_shared = || prizes.as_slice().iter().collect::<HashSet<_>>().len() < prizes.count();
    prizes.teams().is_some() || (are_typed && are_shared())
}
