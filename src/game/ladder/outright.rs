//! Outright: the last of a round take the first winning prizes, whatever their tickets.

use std::collections::HashSet;

use super::permutation::invert;
use super::prizes::Prizes;
use super::rules::RuleError;

pub fn check(count: usize, prizes: &Prizes) -> Result<(), RuleError> {
    let most = if prizes.make_mates() || prizes.is_santa() { 0 } else { prizes.winning() };
    if count > most { Err(RuleError::TooManyOutright) } else { Ok(()) }
}

/// Each rail's place in the list of prizes. The rails in `outright` win without a ticket, and of
/// the others the smallest ticket takes the next prize.
pub fn share_out(ranking: &[usize], outright: &HashSet<usize>, prizes: &Prizes) -> Vec<usize> {
    let mut first = ranking.iter().filter(|rail| outright.contains(rail));
    let mut others = ranking.iter().filter(|rail| !outright.contains(rail));
    let mut holders = Vec::with_capacity(ranking.len());
    for prize in prizes.as_slice() {
        let favoured = if prize.is_blank() { None } else { first.next() };
        holders.extend(favoured.or_else(|| others.next()));
    }
    invert(&holders)
}
