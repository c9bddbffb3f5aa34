//! Leaders: the smallest ticket of each team leads it. It changes nobody's team.

use crate::game::ladder::prizes::Prizes;

pub fn suits(prizes: &Prizes) -> bool {
    prizes.teams().is_some()
}
