//! The one rule behind every fair draw: rail `i` holds the SHA-256 of `SEED:i`.

use std::fmt::{self, Write};

use sha2::{Digest, Sha256};

use crate::game::seed::Seed;

/// A hash as two big-endian halves, which sort as its hexadecimal text does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u128, u128);

impl Ticket {
    fn of(text: &str) -> Self {
        let hash = Sha256::digest(text);
        let (halves, _) = hash.as_chunks::<16>();
        Self(u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1]))
    }

    /// The smallest of `SEED:i`, `SEED:i:2` … `SEED:i:weight`. `rail` counts from 0, and `i` from 1.
    pub fn held(seed: &Seed, rail: usize, weight: u8) -> Self {
        Self::held_using(&mut String::new(), seed, rail, weight)
    }

    fn held_using(text: &mut String, seed: &Seed, rail: usize, weight: u8) -> Self {
        text.clear();
        // Writing to a string cannot fail.
        let _ = write!(text, "{}:{}", seed.as_str(), rail + 1);
        let first = Self::of(text);
        let stem = text.len();
        let extra = (2..=weight).map(|number| {
            text.truncate(stem);
            let _ = write!(text, ":{number}");
            Self::of(text)
        });
        extra.fold(first, Self::min)
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&format!("{:032x}{:032x}", self.0, self.1))
    }
}

/// The rails from the smallest ticket to the largest, given each rail's weight.
pub fn ranking(seed: &Seed, weights: &[u8]) -> Vec<usize> {
    let mut text = String::new();
    ranked(weights.len(), |rail| Ticket::held_using(&mut text, seed, rail, weights[rail]))
}

fn ranked(rails: usize, mut ticket: impl FnMut(usize) -> Ticket) -> Vec<usize> {
    // The first 64 bits nearly always decide, and are quicker to sort than whole tickets.
    let start = |rail: usize| ((ticket(rail).0 >> 64) as u64, rail);
    let mut starts = Vec::from_iter((0..rails).map(start));
    starts.sort_unstable_by_key(|&(start, _)| start);
    for tied in starts.chunk_by_mut(|one, other| one.0 == other.0) {
        tied.sort_unstable_by_key(|&(_, rail)| ticket(rail));
    }
    starts.into_iter().map(|(_, rail)| rail).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seed;

    #[test]
    fn tickets_are_what_sha256sum_prints() {
        let starts =
            [0, 1, 2, 3].map(|rail| format!("{:.12}", Ticket::held(&seed("friday"), rail, 1)));
        assert_eq!(starts, ["304e5c6de77d", "47555ae209bf", "42ca4adcd292", "70f7a7b7bd6e"]);
        assert_eq!(ranking(&seed("friday"), &[1; 4]), [0, 2, 1, 3]);
    }

    #[test]
    fn a_weight_adds_tickets_and_the_smallest_counts() {
        let all = ["friday:4", "friday:4:2", "friday:4:3"].map(Ticket::of);
        assert_eq!(Some(Ticket::held(&seed("friday"), 3, 3)), all.into_iter().min());
    }

    #[test]
    fn tickets_that_begin_alike_are_ranked_by_their_ends() {
        let tickets = [Ticket(1 << 64, 0), Ticket(7, 2), Ticket(7, 1), Ticket(6, 9)];
        assert_eq!(ranked(4, |rail| tickets[rail]), [3, 2, 1, 0]);
    }
}
