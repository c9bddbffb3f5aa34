//! No repeats: those who have won in this round sit out. The group's round says who they are.

use crate::game::ladder::prizes::Prizes;

pub fn suits(prizes: &Prizes) -> bool {
    prizes.can_take_turns()
}
