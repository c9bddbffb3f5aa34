//! What holds for one draw alone.

use crate::game::names::{Name, NameError, Names};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exceptions<P = Name> {
    pub outright: Vec<P>,
    /// In the order in which they gave up their prizes.
    pub forfeits: Vec<P>,
}

impl<P> Default for Exceptions<P> {
    fn default() -> Self {
        Self { outright: Vec::new(), forfeits: Vec::new() }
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
    pub(in crate::game::ladder) fn spelled_as(&self, names: &Names) -> Result<Self, NameError> {
        let Self { outright, forfeits } = self;
        let speller = names.speller();
        Ok(Self { outright: speller.spell_all(outright)?, forfeits: speller.spell_all(forfeits)? })
    }
}
