//! What holds for one draw alone.

use crate::game::names::{Name, NameError, Names};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exceptions<P = Name> {
    pub outright: Vec<P>,
    /// In the order in which they gave up their prizes.
    pub forfeits: Vec<P>,
    /// Those who were made to change places afterwards, in that order.
    pub swaps: Vec<[P; 2]>,
}

impl<P> Default for Exceptions<P> {
    fn default() -> Self {
        Self { outright: Vec::new(), forfeits: Vec::new(), swaps: Vec::new() }
    }
}

impl<P> Exceptions<P> {
    pub fn is_empty(&self) -> bool {
        let Self { outright, forfeits, swaps } = self;
        outright.is_empty() && forfeits.is_empty() && swaps.is_empty()
    }

    /// The same exceptions with each person replaced by what `find` gives.
    pub fn map<Q>(&self, find: impl Fn(&P) -> Option<Q>) -> Exceptions<Q> {
        let Self { outright, forfeits, swaps } = self;
        Exceptions {
            outright: outright.iter().filter_map(&find).collect(),
            forfeits: forfeits.iter().filter_map(&find).collect(),
            swaps: swaps
                .iter()
                .filter_map(|[one, other]| Some([find(one)?, find(other)?]))
                .collect(),
        }
    }
}

impl Exceptions {
    pub(in crate::game::ladder) fn spelled_as(&self, names: &Names) -> Result<Self, NameError> {
        let Self { outright, forfeits, swaps } = self;
        let speller = names.speller();
        let pair = |pair| speller.spell_all(pair).map(|both| [both[0].clone(), both[1].clone()]);
        Ok(Self {
            outright: speller.spell_all(outright)?,
            forfeits: speller.spell_all(forfeits)?,
            swaps: swaps.iter().map(pair).collect::<Result<_, _>>()?,
        })
    }
}
