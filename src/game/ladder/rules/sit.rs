//! Sit: someone has a fixed desk. It is private.

use super::definition::{Case, Definition};
use crate::game::ladder::arrange::Demand;

pub const RULE: Definition = Definition {
    needs_swaps: |_| true,
    demands,
    ..Definition::new("sit", |prizes| prizes.room().is_some())
};

fn demands(case: &Case) -> Vec<Demand> {
    let mut demand = Demand::that_must_hold();
    for &(person, own) in &case.fixed {
        for spot in (0..case.layout.spots()).filter(|&spot| spot != own) {
            demand.charge_spot(person, spot, Demand::FIXED);
        }
    }
    vec![demand]
}
