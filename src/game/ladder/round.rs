//! Taking turns: nobody wins twice until all who are present have won.

use std::collections::BTreeSet;

use super::draw::Draw;
use super::recipe::Recipe;
use super::rules::{Exceptions, RuleError};
use crate::game::names::{Name, Names};

/// Those who have won in this round.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Round(BTreeSet<Name>);

impl FromIterator<Name> for Round {
    fn from_iter<I: IntoIterator<Item = Name>>(won: I) -> Self {
        Self(won.into_iter().collect())
    }
}

impl Round {
    pub fn won(&self) -> impl Iterator<Item = &Name> {
        self.0.iter()
    }

    pub fn has(&self, name: &Name) -> bool {
        self.0.contains(name)
    }

    pub fn waiting<'a>(&'a self, names: &'a Names) -> impl Iterator<Item = &'a Name> {
        names.as_slice().iter().filter(|name| !self.0.contains(name))
    }

    /// Today's draw, given the recipe for everyone who is present.
    pub fn next(&self, everyone: &Recipe) -> Result<Recipe, RuleError> {
        if !everyone.rules().no_repeat {
            return Ok(everyone.clone());
        }
        let waiting: Vec<Name> = self.waiting(everyone.names()).cloned().collect();
        if waiting.is_empty() || waiting.len() == everyone.names().count() {
            return Ok(everyone.clone());
        }
        if waiting.len() <= everyone.prizes().winning() {
            let exceptions = Exceptions { outright: waiting, ..everyone.exceptions().clone() };
            return everyone.clone().with_rules(everyone.rules(), &exceptions);
        }
        let prizes = everyone.prizes().for_only(waiting.len());
        let rules = everyone.rules().map(|name| (!self.has(name)).then(|| name.clone()));
        Recipe::new(Names::new(waiting)?, prizes, everyone.height(), everyone.method())?
            .with_rules(&rules, everyone.exceptions())
    }

    /// Takes in a draw among some of `members`. Whoever wins a second time opens the next round.
    pub fn record(&mut self, draw: &Draw, members: &Names) {
        let winners = draw.winners().into_iter().map(|player| draw.name(player).clone());
        let (again, first_time): (BTreeSet<Name>, BTreeSet<Name>) =
            winners.partition(|name| self.0.contains(name));
        if again.is_empty() {
            self.0.extend(first_time);
        } else {
            self.0 = again;
        }
        self.close_if_done(members);
    }

    /// While a member who was away still waits, the round stays open for them.
    pub fn close_if_done(&mut self, members: &Names) {
        if self.waiting(members).next().is_none() {
            self.0.clear();
        }
    }
}
