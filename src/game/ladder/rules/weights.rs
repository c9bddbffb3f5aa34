//! Weights: some hold more than one ticket, and their smallest counts.

use std::collections::HashSet;
use std::hash::Hash;

use crate::game::ladder::prizes::Prizes;

/// From 1 to 100 tickets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Weight(u8);

impl Weight {
    pub const MAX: usize = 100;
    pub const ONE: Self = Self(1);

    pub fn new(tickets: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&tickets).then_some(Self(tickets as u8))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

pub fn suits(prizes: &Prizes) -> bool {
    !prizes.is_santa()
}

pub fn map<P, Q>(weights: &[(P, Weight)], find: impl Fn(&P) -> Option<Q>) -> Vec<(Q, Weight)> {
    weights.iter().filter_map(|(person, weight)| Some((find(person)?, *weight))).collect()
}

/// A further weight replaces that person's own, and nobody else's.
pub fn add<P: Clone + Eq + Hash>(weights: &mut Vec<(P, Weight)>, further: &[(P, Weight)]) {
    let replaced: HashSet<&P> = further.iter().map(|(person, _)| person).collect();
    weights.retain(|(person, _)| !replaced.contains(person));
    weights.extend_from_slice(further);
}
