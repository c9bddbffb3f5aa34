//! What a draw may have besides its tickets, with a file for each rule.
//!
//! [`Rules`] last from one draw to the next, so a group remembers them. [`Exceptions`] belong to
//! one draw alone. Both are taken apart without `..` wherever they are checked, stored, replayed or
//! edited, so that a new rule does not compile until each of those places handles it.

pub(super) mod apart;
mod error;
pub(super) mod forfeits;
mod leaders;
mod no_repeat;
pub(super) mod outright;
pub(super) mod weights;

use std::collections::HashSet;
use std::hash::Hash;

pub use error::RuleError;
pub use weights::Weight;

use super::prizes::Prizes;
use crate::game::names::{Directory, Name, NameError, Names};

/// `P` stands for a person: a name in a draw, and a member in what a group remembers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules<P = Name> {
    pub no_repeat: bool,
    pub leaders: bool,
    pub apart: Vec<Vec<P>>,
    pub weights: Vec<(P, Weight)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exceptions<P = Name> {
    pub outright: Vec<P>,
    /// In the order in which they gave up their prizes.
    pub forfeits: Vec<P>,
}

impl<P> Default for Rules<P> {
    fn default() -> Self {
        Self { no_repeat: false, leaders: false, apart: Vec::new(), weights: Vec::new() }
    }
}

impl<P> Default for Exceptions<P> {
    fn default() -> Self {
        Self { outright: Vec::new(), forfeits: Vec::new() }
    }
}

impl<P: Clone> Rules<P> {
    pub fn is_empty(&self) -> bool {
        let Self { no_repeat, leaders, apart, weights } = self;
        !no_repeat && !leaders && apart.is_empty() && weights.is_empty()
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.iter().any(|(_, weight)| *weight != Weight::ONE)
    }

    /// The same rules about what `find` makes of each person. They forget those it does not find.
    pub fn map<Q>(&self, find: impl Fn(&P) -> Option<Q>) -> Rules<Q> {
        let Self { no_repeat, leaders, apart, weights } = self;
        Rules {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart::map(apart, &find),
            weights: weights::map(weights, &find),
        }
    }

    /// Those that have a meaning for these prizes.
    pub fn suiting(&self, prizes: &Prizes) -> Self {
        let Self { no_repeat, leaders, apart, weights } = self;
        Self {
            no_repeat: *no_repeat && no_repeat::suits(prizes),
            leaders: *leaders && leaders::suits(prizes),
            apart: if apart::suits(prizes) { apart.clone() } else { Vec::new() },
            weights: if weights::suits(prizes) { weights.clone() } else { Vec::new() },
        }
    }
}

impl<P: Clone + Eq + Hash> Rules<P> {
    /// Takes in further rules, and loses none.
    pub fn add(&mut self, further: &Self) {
        let Self { no_repeat, leaders, apart, weights } = further;
        self.no_repeat |= no_repeat;
        self.leaders |= leaders;
        apart::add(&mut self.apart, apart);
        weights::add(&mut self.weights, weights);
    }
}

impl Rules {
    /// The rules among those who are `present`. A name that is neither there nor `absent` stays, to
    /// be refused.
    pub fn among(&self, present: &Names, absent: &[String]) -> Self {
        if absent.is_empty() || self.is_empty() {
            return self.clone();
        }
        let present: HashSet<&Name> = present.as_slice().iter().collect();
        let absent = Directory::new(absent.iter().map(String::as_str));
        let is_away = |name: &Name| !present.contains(name) && absent.find(name.as_str()).is_ok();
        self.map(|name| (!is_away(name)).then(|| name.clone()))
    }

    /// The same rules with each name as `names` spells it.
    pub fn spelled_as(&self, names: &Names) -> Result<Self, NameError> {
        let Self { no_repeat, leaders, apart, weights } = self;
        let speller = names.speller();
        let weighted = speller.spell_all(weights.iter().map(|(name, _)| name))?;
        Ok(Self {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart.iter().map(|list| speller.spell_all(list)).collect::<Result<_, _>>()?,
            weights: weighted.into_iter().zip(weights.iter().map(|&(_, weight)| weight)).collect(),
        })
    }

    /// Whether the rules can hold for these prizes, as far as that shows without drawing.
    pub(super) fn check(&self, prizes: &Prizes) -> Result<(), RuleError> {
        let Self { no_repeat, leaders, apart, weights } = self;
        if *no_repeat && !no_repeat::suits(prizes) {
            return Err(RuleError::NoRepeatNeedsBlanks);
        }
        if *leaders && !leaders::suits(prizes) {
            return Err(RuleError::LeadersNeedTeams);
        }
        if !weights.is_empty() && !weights::suits(prizes) {
            return Err(RuleError::SantaIsUnweighted);
        }
        apart::check(apart, prizes)
    }
}

impl<P> Exceptions<P> {
    pub fn is_empty(&self) -> bool {
        let Self { outright, forfeits } = self;
        outright.is_empty() && forfeits.is_empty()
    }

    /// The same exceptions for what `find` makes of each person.
    pub fn map<Q>(&self, find: impl Fn(&P) -> Option<Q>) -> Exceptions<Q> {
        let Self { outright, forfeits } = self;
        Exceptions {
            outright: outright.iter().filter_map(&find).collect(),
            forfeits: forfeits.iter().filter_map(&find).collect(),
        }
    }
}

impl Exceptions {
    pub(super) fn spelled_as(&self, names: &Names) -> Result<Self, NameError> {
        let Self { outright, forfeits } = self;
        let speller = names.speller();
        Ok(Self { outright: speller.spell_all(outright)?, forfeits: speller.spell_all(forfeits)? })
    }
}
