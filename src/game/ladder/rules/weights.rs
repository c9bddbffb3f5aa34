//! Weights: some hold more than one ticket, and their smallest counts.

use super::definition::Definition;

pub const RULE: Definition = Definition::new("weights", |prizes| !prizes.is_santa());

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
