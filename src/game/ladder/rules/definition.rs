//! What each rule's own file says about it.

use crate::game::ladder::arrange::{Demand, Layout};
use crate::game::ladder::background::Placement;
use crate::game::ladder::prizes::Prizes;

pub struct Definition {
    /// Its flag, and with `_` for `-` its field in JSON.
    pub key: &'static str,
    /// Whether it has a meaning for these prizes.
    pub suits: fn(&Prizes) -> bool,
    /// Whether it goes by earlier draws, which only a group remembers.
    pub needs_group: bool,
    /// Whether drawing again has no hope of meeting it, so that people are dealt and swapped.
    pub needs_swaps: fn(&Prizes) -> bool,
    /// For a rule about people in sets, the largest set that these prizes allow.
    pub largest_set: Option<fn(&Prizes) -> usize>,
    /// What the swaps must pay for each breach of it.
    pub demands: fn(&Case) -> Vec<Demand>,
}

/// A draw as the swaps show it to one rule. A person is a place in ticket order.
pub struct Case<'a> {
    pub layout: &'a Layout,
    /// What this rule was given: the people of each list, or everyone's value in each column.
    pub inputs: Vec<&'a [usize]>,
    /// Each person who has a fixed desk, with its spot.
    pub fixed: Vec<(usize, usize)>,
    pub past: &'a [Placement<usize>],
}

impl Definition {
    /// A rule that needs neither a group nor the swaps.
    pub const fn new(key: &'static str, suits: fn(&Prizes) -> bool) -> Self {
        Self {
            key,
            suits,
            needs_group: false,
            needs_swaps: |_| false,
            largest_set: None,
            demands: |_| Vec::new(),
        }
    }
}
