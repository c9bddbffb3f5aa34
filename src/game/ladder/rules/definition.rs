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
    /// Whether it is too unlikely to hold by chance, so that people are dealt and then swapped
    /// until it does.
    pub needs_swaps: fn(&Prizes) -> bool,
    /// For a rule about people in sets, the largest set that these prizes allow.
    pub largest_set: Option<fn(&Prizes) -> usize>,
    /// What each breach of it costs in the search that swaps people.
    pub demands: fn(&Case) -> Vec<Demand>,
}

/// What one rule needs to know of a draw in order to state its costs. People are numbered in ticket
/// order.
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
