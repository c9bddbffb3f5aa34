//! No repeats: those who have won in this round sit out. The group's round says who they are.

use std::collections::HashSet;

use super::{Exceptions, RuleError};
use crate::game::ladder::prizes::Prizes;
use crate::game::ladder::recipe::Recipe;
use crate::game::names::Name;

pub fn suits(prizes: &Prizes) -> bool {
    prizes.can_take_turns()
}

impl Recipe {
    /// Today's draw, made from the one for everyone who is present.
    pub fn in_turn(self, waiting: &HashSet<&Name>) -> Result<Self, RuleError> {
        let present = self.names().as_slice();
        let due: Vec<Name> =
            present.iter().filter(|name| waiting.contains(name)).cloned().collect();
        if !self.rules().no_repeat || due.is_empty() || due.len() == present.len() {
            return Ok(self);
        }
        if due.len() > self.prizes().winning() {
            return self.among(|name| waiting.contains(name));
        }
        // The last of a round win outright, and the tickets give out the other prizes.
        let exceptions = Exceptions { outright: due, ..self.exceptions().clone() };
        self.clone().with_rules(self.rules(), &exceptions)
    }
}
