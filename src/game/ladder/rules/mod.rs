//! What a draw may have besides its tickets, with a file for each rule.
//!
//! [`Rules`] last from one draw to the next, so a group remembers them. [`Exceptions`] belong to
//! one draw alone. Both are taken apart without `..` wherever they are checked, stored, replayed or
//! edited, so that a new rule does not compile until each of those places handles it.

pub(super) mod apart;
pub(super) mod balance;
mod error;
pub(super) mod fresh;
pub(super) mod front;
mod leaders;
mod no_repeat;
pub(super) mod one_loop;
pub(super) mod together;
pub(super) mod weights;

use std::collections::HashSet;
use std::hash::Hash;

pub use error::{RuleError, RuleName};
pub use weights::Weight;

use super::prizes::Prizes;
use crate::game::names::{Directory, Name, NameError, Names, Players};

/// `P` stands for a person: a name in a draw, and a member in what a group remembers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules<P = Name> {
    pub no_repeat: bool,
    pub leaders: bool,
    pub apart: Vec<Vec<P>>,
    pub weights: Vec<(P, Weight)>,
    /// The headings of columns.
    pub balance: Vec<String>,
    pub fresh: bool,
    pub together: Vec<Vec<P>>,
    pub front: Vec<P>,
    pub one_loop: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exceptions<P = Name> {
    pub outright: Vec<P>,
    /// In the order in which they gave up their prizes.
    pub forfeits: Vec<P>,
}

impl<P> Default for Rules<P> {
    fn default() -> Self {
        Self {
            no_repeat: false,
            leaders: false,
            apart: Vec::new(),
            weights: Vec::new(),
            balance: Vec::new(),
            fresh: false,
            together: Vec::new(),
            front: Vec::new(),
            one_loop: false,
        }
    }
}

impl<P> Default for Exceptions<P> {
    fn default() -> Self {
        Self { outright: Vec::new(), forfeits: Vec::new() }
    }
}

impl<P: Clone> Rules<P> {
    /// The rules that are set, in the order in which they are offered.
    pub fn names(&self) -> Vec<RuleName> {
        let Self { no_repeat, leaders, apart, weights, balance, fresh, together, front, one_loop } =
            self;
        let all = [
            (RuleName::NoRepeat, *no_repeat),
            (RuleName::Balance, !balance.is_empty()),
            (RuleName::Fresh, *fresh),
            (RuleName::Apart, !apart.is_empty()),
            (RuleName::Together, !together.is_empty()),
            (RuleName::Front, !front.is_empty()),
            (RuleName::Leaders, *leaders),
            (RuleName::OneLoop, *one_loop),
            (RuleName::Weights, !weights.is_empty()),
        ];
        all.into_iter().filter(|(_, is_set)| *is_set).map(|(rule, _)| rule).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.names().is_empty()
    }

    /// Whether attempts have no hope of meeting them, so that the people are dealt and swapped.
    pub fn need_swaps(&self, prizes: &Prizes) -> bool {
        self.names().into_iter().any(|rule| match rule {
            RuleName::Balance | RuleName::Fresh | RuleName::Together | RuleName::Front => true,
            RuleName::Apart => prizes.room().is_some(),
            RuleName::NoRepeat | RuleName::Leaders | RuleName::OneLoop | RuleName::Weights => false,
        })
    }

    /// Whether they say something about particular people that a room must not hear.
    pub fn are_private(&self) -> bool {
        !(self.apart.is_empty()
            && self.together.is_empty()
            && self.front.is_empty()
            && self.balance.is_empty())
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.iter().any(|(_, weight)| *weight != Weight::ONE)
    }

    /// The same rules about what `find` makes of each person. They forget those it does not find.
    pub fn map<Q>(&self, find: impl Fn(&P) -> Option<Q>) -> Rules<Q> {
        let Self { no_repeat, leaders, apart, weights, balance, fresh, together, front, one_loop } =
            self;
        Rules {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart::map(apart, &find),
            weights: weights::map(weights, &find),
            balance: balance.clone(),
            fresh: *fresh,
            together: apart::map(together, &find),
            front: front.iter().filter_map(&find).collect(),
            one_loop: *one_loop,
        }
    }

    /// Those that have a meaning for these prizes.
    pub fn suiting(&self, prizes: &Prizes) -> Self {
        let Self { no_repeat, leaders, apart, weights, balance, fresh, together, front, one_loop } =
            self;
        Self {
            no_repeat: if_it_suits(RuleName::NoRepeat, no_repeat, prizes),
            leaders: if_it_suits(RuleName::Leaders, leaders, prizes),
            apart: if_it_suits(RuleName::Apart, apart, prizes),
            weights: if_it_suits(RuleName::Weights, weights, prizes),
            balance: if_it_suits(RuleName::Balance, balance, prizes),
            fresh: if_it_suits(RuleName::Fresh, fresh, prizes),
            together: if_it_suits(RuleName::Together, together, prizes),
            front: if_it_suits(RuleName::Front, front, prizes),
            one_loop: if_it_suits(RuleName::OneLoop, one_loop, prizes),
        }
    }
}

fn if_it_suits<T: Clone + Default>(rule: RuleName, setting: &T, prizes: &Prizes) -> T {
    if rule.suits(prizes) { setting.clone() } else { T::default() }
}

fn add_new<T: Clone + PartialEq>(known: &mut Vec<T>, further: &[T]) {
    for item in further {
        if !known.contains(item) {
            known.push(item.clone());
        }
    }
}

impl RuleName {
    /// Whether the rule has a meaning for these prizes.
    pub fn suits(self, prizes: &Prizes) -> bool {
        match self {
            Self::NoRepeat => no_repeat::suits(prizes),
            Self::Leaders => leaders::suits(prizes),
            Self::Apart => apart::suits(prizes),
            Self::Weights => weights::suits(prizes),
            Self::Balance | Self::Fresh | Self::Together => prizes.make_mates(),
            Self::Front => prizes.room().is_some(),
            Self::OneLoop => prizes.is_santa(),
        }
    }

    /// What is wrong when it does not suit.
    fn misfit(self) -> RuleError {
        match self {
            Self::NoRepeat => RuleError::NoRepeatNeedsBlanks,
            Self::Leaders => RuleError::LeadersNeedTeams,
            Self::Apart => RuleError::ApartNeedsTeams,
            Self::Weights => RuleError::SantaIsUnweighted,
            Self::Balance | Self::Fresh | Self::Together => RuleError::NeedsTeamsOrSeats(self),
            Self::Front => RuleError::FrontNeedsSeats,
            Self::OneLoop => RuleError::LoopNeedsSanta,
        }
    }
}

impl<P: Clone + Eq + Hash> Rules<P> {
    /// Takes in further rules, and loses none.
    pub fn add(&mut self, further: &Self) {
        let Self { no_repeat, leaders, apart, weights, balance, fresh, together, front, one_loop } =
            further;
        self.no_repeat |= no_repeat;
        self.leaders |= leaders;
        apart::add(&mut self.apart, apart);
        weights::add(&mut self.weights, weights);
        add_new(&mut self.balance, balance);
        self.fresh |= fresh;
        apart::add(&mut self.together, together);
        add_new(&mut self.front, front);
        self.one_loop |= one_loop;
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
        let Self { no_repeat, leaders, apart, weights, balance, fresh, together, front, one_loop } =
            self;
        let speller = names.speller();
        let weighted = speller.spell_all(weights.iter().map(|(name, _)| name))?;
        Ok(Self {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart.iter().map(|list| speller.spell_all(list)).collect::<Result<_, _>>()?,
            weights: weighted.into_iter().zip(weights.iter().map(|&(_, weight)| weight)).collect(),
            balance: balance.clone(),
            fresh: *fresh,
            together: together
                .iter()
                .map(|list| speller.spell_all(list))
                .collect::<Result<_, _>>()?,
            front: speller.spell_all(front)?,
            one_loop: *one_loop,
        })
    }

    pub(super) fn check(&self, prizes: &Prizes) -> Result<(), RuleError> {
        if let Some(rule) = self.names().into_iter().find(|rule| !rule.suits(prizes)) {
            return Err(rule.misfit());
        }
        if prizes.count() > Players::MAX && (self.need_swaps(prizes) || prizes.room().is_some()) {
            return Err(RuleError::TooManyToArrange);
        }
        if self.balance.len() > balance::MOST_COLUMNS {
            return Err(RuleError::TooManyColumns(balance::MOST_COLUMNS));
        }
        apart::check(&self.apart, prizes)?;
        together::check(&self.together, &self.apart, prizes)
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
