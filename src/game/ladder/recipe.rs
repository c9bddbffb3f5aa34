//! What is settled before a draw: everything but its seed.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::background::Background;
use super::outright;
use super::prizes::{PrizeError, Prizes};
use super::rows::Height;
use super::rules::{Exceptions, RuleError, Rules, Switch};
use super::stakes::Stakes;
use crate::game::names::{Name, Names, Players};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Method {
    /// The tickets decide, and the ladder shows what they decided.
    #[default]
    Fair,
    /// A coin for each rung decides, which favours the prize below one's own name.
    Classic,
}

/// Names from left to right, as many prizes, and rules that name only these players and suit these
/// prizes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipe {
    names: Names,
    stakes: Stakes,
    /// How many people the prizes were counted for. That includes those who sat out after their
    /// turn.
    present: usize,
    prizes: Prizes,
    height: Height,
    method: Method,
    rules: Arc<Rules>,
    exceptions: Exceptions,
    background: Arc<Background>,
    /// Whether its private rules and what they went by have been taken out, so that it cannot be
    /// drawn again.
    is_partial: bool,
    keeps_deal: bool,
}

impl Recipe {
    pub fn new(
        names: Names,
        stakes: Stakes,
        height: Height,
        method: Method,
    ) -> Result<Self, RuleError> {
        let present = names.count();
        Self::for_some(names, present, stakes, height, method)
    }

    /// A draw for some of those who are `present`. For each of the others, one losing prize is
    /// dropped.
    pub fn for_some(
        names: Names,
        present: usize,
        stakes: Stakes,
        height: Height,
        method: Method,
    ) -> Result<Self, RuleError> {
        let mut prizes = stakes.prizes_for(present, &names)?;
        if names.count() < present {
            prizes = prizes.for_only(names.count());
        }
        if names.count() != prizes.count() {
            return Err(
                PrizeError::Mismatch { names: names.count(), prizes: prizes.count() }.into()
            );
        }
        if method == Method::Classic && names.players().is_none() {
            return Err(RuleError::ClassicRaffle);
        }
        if method == Method::Classic && prizes.is_santa() {
            return Err(RuleError::Classic);
        }
        Ok(Self {
            names,
            stakes,
            present,
            prizes,
            height,
            method,
            rules: Arc::default(),
            exceptions: Exceptions::default(),
            background: Arc::default(),
            is_partial: false,
            keeps_deal: false,
        })
    }

    /// Checks that the rules suit the prizes and name only players. In a room it chooses the desks
    /// anew, so that the fixed ones are among them.
    pub fn with_rules(self, rules: &Rules, exceptions: &Exceptions) -> Result<Self, RuleError> {
        if self.is_classic() && !(rules.is_empty() && exceptions.is_empty()) {
            return Err(RuleError::Classic);
        }
        let rules = rules.spelled_as(&self.names)?;
        let exceptions = exceptions.spelled_as(&self.names)?;
        rules.check(&self.prizes)?;
        outright::check(exceptions.outright.len(), &self.prizes)?;
        if !exceptions.swaps.is_empty() && !self.prizes.make_mates() {
            return Err(RuleError::NothingToSwap);
        }
        let fixed = Vec::from_iter(rules.seats().into_iter().map(|(_, seat)| seat));
        let prizes = match self.prizes.room() {
            Some(room) if !fixed.is_empty() => Prizes::seats(room, self.names.count(), &fixed)?,
            _ => self.prizes,
        };
        Ok(Self { prizes, rules: rules.into(), exceptions, ..self })
    }

    /// What the rules about balance and freshness go by.
    pub fn with_background(self, background: Background) -> Self {
        Self { background: background.into(), ..self }
    }

    pub fn background(&self) -> &Background {
        &self.background
    }

    /// Whether more than the seed and the open rules decide it: private rules, a balanced column,
    /// or earlier draws.
    pub fn has_private_input(&self) -> bool {
        self.is_partial
            || !self.rules.private.is_empty()
            || self.rules.need_swaps(&self.prizes)
            || (self.prizes.is_santa() && self.rules.is_on(Switch::Fresh))
            || *self.background != Background::default()
    }

    /// The same without its private rules, columns and earlier draws, and with a mark that there
    /// were some.
    pub fn into_partial(self) -> Self {
        let rules = Rules { private: Vec::new(), ..Rules::clone(&self.rules) };
        Self {
            rules: rules.into(),
            background: Arc::default(),
            is_partial: true,
            keeps_deal: false,
            ..self
        }
    }

    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// The method of records up to version 3: after swaps, the first tickets still order each team.
    pub fn keeping_deal(self) -> Self {
        Self { keeps_deal: true, ..self }
    }

    pub fn keeps_deal(&self) -> bool {
        self.keeps_deal
    }

    /// Today's draw under no repeats, made from the one for everyone who is present.
    pub fn in_turn(self, waiting: &HashSet<&Name>) -> Result<Self, RuleError> {
        let present = self.names.as_slice();
        let due: Vec<Name> =
            present.iter().filter(|name| waiting.contains(name)).cloned().collect();
        if !self.rules.is_on(Switch::NoRepeat) || due.is_empty() || due.len() == present.len() {
            return Ok(self);
        }
        if due.len() > self.prizes.winning() {
            return self.among(|name| waiting.contains(name));
        }
        // The last who wait for a turn win without a ticket, and the tickets give out the other
        // prizes.
        let exceptions = Exceptions { outright: due, ..self.exceptions.clone() };
        self.clone().with_rules(&self.rules, &exceptions)
    }

    /// The same draw for only those who `play`, with as many losing prizes fewer.
    pub fn among(&self, plays: impl Fn(&Name) -> bool) -> Result<Self, RuleError> {
        let players: Vec<Name> =
            self.names.as_slice().iter().filter(|name| plays(name)).cloned().collect();
        let prizes = self.prizes.for_only(players.len());
        if players.len() < prizes.count().max(Players::MIN) || !prizes.can_take_turns() {
            return Err(RuleError::TooFewLeft(players));
        }
        let rules = self.rules.map(|name| plays(name).then(|| name.clone()));
        Self::for_some(
            Names::new(players)?,
            self.present,
            self.stakes.clone(),
            self.height,
            self.method,
        )?
        .with_rules(&rules, &self.exceptions)
    }

    /// Whether it has the same players, and the same who win without a ticket, in whatever order.
    pub fn has_players_of(&self, other: &Self) -> bool {
        let are_same = |ours: &[Name], theirs: &[Name]| {
            ours.iter().collect::<HashSet<_>>() == theirs.iter().collect()
        };
        are_same(self.names.as_slice(), other.names.as_slice())
            && are_same(&self.exceptions.outright, &other.exceptions.outright)
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn stakes(&self) -> &Stakes {
        &self.stakes
    }

    pub fn present(&self) -> usize {
        self.present
    }

    pub fn prizes(&self) -> &Prizes {
        &self.prizes
    }

    pub fn height(&self) -> Height {
        self.height
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn exceptions(&self) -> &Exceptions {
        &self.exceptions
    }

    pub fn is_classic(&self) -> bool {
        self.method == Method::Classic
    }

    pub fn is_raffle(&self) -> bool {
        self.names.players().is_none()
    }

    /// Whether the players are too many to be followed on one ladder.
    pub fn is_crowd(&self) -> bool {
        self.names.count() > Players::MOST_SHOWN
    }

    pub fn can_forfeit(&self) -> bool {
        self.prizes.can_take_turns() && !self.is_classic()
    }

    pub fn can_swap(&self) -> bool {
        self.prizes.make_mates() && !self.is_classic()
    }

    /// A fair ladder that is too low to reach every order moves the prizes instead.
    pub fn shuffles_prizes(&self) -> bool {
        let is_low = |players| !self.height.reaches_every_order(players);
        !self.is_classic() && self.names.players().is_some_and(is_low)
    }

    /// Tickets belong to rails, so players who change places change prizes too.
    pub(super) fn arranged(&self, arrange: impl FnOnce(&mut [Name])) -> Self {
        Self { names: self.names.arranged(arrange), ..self.clone() }
    }

    /// The rails of names that stand in the rules.
    pub(in crate::game) fn rails_of<'a>(
        &self,
        named: impl IntoIterator<Item = &'a Name>,
    ) -> Vec<usize> {
        let mut named = named.into_iter().peekable();
        if named.peek().is_none() {
            return Vec::new();
        }
        let rails: HashMap<&Name, usize> = self.names.as_slice().iter().zip(0..).collect();
        named.map(|name| rails[name]).collect()
    }

    /// How many tickets each rail holds.
    pub fn weights(&self) -> Vec<u8> {
        let mut tickets = vec![1; self.names.count()];
        let weights = &self.rules.weights;
        let rails = self.rails_of(weights.iter().map(|(name, _)| name));
        for (rail, (_, weight)) in rails.into_iter().zip(weights) {
            tickets[rail] = weight.get();
        }
        tickets
    }
}
