//! One loop: in Secret Santa, each gives to the holder of the next ticket, and the last to the first.

use super::definition::Definition;
use crate::game::ladder::prizes::Prizes;

pub const RULE: Definition = Definition::new("one-loop", Prizes::is_santa);

/// Each rail's recipient, given the rails in the order of the loop.
pub fn places(rails: &[usize]) -> Vec<usize> {
    let mut places = vec![0; rails.len()];
    for (&giver, &recipient) in rails.iter().zip(rails.iter().cycle().skip(1)) {
        places[giver] = recipient;
    }
    places
}
