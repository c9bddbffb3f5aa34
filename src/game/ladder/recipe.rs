//! What is settled before a draw: everything but its seed.

use std::collections::HashMap;

use super::prizes::{PrizeError, Prizes};
use super::rows::Height;
use super::rules::{Rule, RuleError, Rules};
use crate::game::names::{Name, Names};

/// Names from left to right, and as many prizes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LineUp {
    names: Names,
    prizes: Prizes,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Method {
    /// The tickets decide, and the ladder shows what they decided.
    #[default]
    Fair,
    /// A coin for each rung decides, which favours the prize below one's own name.
    Classic,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub height: Height,
    pub method: Method,
}

/// A line-up with rules that name only its players and suit its prizes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipe {
    line_up: LineUp,
    manner: (Shape, Rules),
}

impl LineUp {
    pub fn new(names: Names, prizes: Prizes) -> Result<Self, PrizeError> {
        if names.count() != prizes.count() {
            return Err(PrizeError::Mismatch { names: names.count(), prizes: prizes.count() });
        }
        Ok(Self { names, prizes })
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn prizes(&self) -> &Prizes {
        &self.prizes
    }
}

impl Shape {
    /// Without a height, the ladder takes the default for its players.
    pub fn new(height: Option<Height>, method: Method, names: &Names) -> Self {
        Self { height: height.unwrap_or(Height::default_for(names.players())), method }
    }
}

impl Recipe {
    pub fn new(line_up: LineUp, shape: Shape, rules: &Rules) -> Result<Self, RuleError> {
        if shape.method == Method::Classic {
            line_up.names.players().ok_or(RuleError::ClassicRaffle)?;
            if !rules.is_empty() || line_up.prizes.is_santa() {
                return Err(RuleError::Classic);
            }
        }
        let rules = rules.spelled_as(&line_up.names)?;
        rules.check(&line_up.prizes)?;
        Ok(Self { line_up, manner: (shape, rules) })
    }

    pub fn line_up(&self) -> &LineUp {
        &self.line_up
    }

    pub fn names(&self) -> &Names {
        &self.line_up.names
    }

    pub fn prizes(&self) -> &Prizes {
        &self.line_up.prizes
    }

    pub fn shape(&self) -> Shape {
        self.manner.0
    }

    pub fn rules(&self) -> &Rules {
        &self.manner.1
    }

    pub fn is_classic(&self) -> bool {
        self.shape().method == Method::Classic
    }

    pub fn is_raffle(&self) -> bool {
        self.names().players().is_none()
    }

    /// A fair ladder that is too low to reach every order moves the prizes instead.
    pub fn shuffles_prizes(&self) -> bool {
        let is_low = |players| !self.shape().height.reaches_every_order(players);
        !self.is_classic() && self.names().players().is_some_and(is_low)
    }

    pub fn with_height(mut self, height: Height) -> Self {
        self.manner.0.height = height;
        self
    }

    /// The same for a next draw, in which nobody has forfeited or wins outright.
    pub fn lasting(&self) -> Self {
        Self { line_up: self.line_up.clone(), manner: (self.shape(), self.rules().lasting()) }
    }

    pub fn with_rule(&self, rule: Rule) -> Result<Self, RuleError> {
        Self::new(self.line_up.clone(), self.shape(), &self.rules().with(rule))
    }

    /// Tickets belong to rails, so players who change places change prizes too.
    pub(super) fn arranged(&self, arrange: impl FnOnce(&mut [Name])) -> Self {
        let line_up =
            LineUp { names: self.names().arranged(arrange), prizes: self.prizes().clone() };
        Self { line_up, manner: self.manner.clone() }
    }

    /// Finds the rail of a name in the rules.
    pub(super) fn rails(&self) -> impl Fn(&Name) -> usize {
        let named = if self.rules().is_empty() { &[] } else { self.names().as_slice() };
        let rails: HashMap<&Name, usize> = named.iter().zip(0..).collect();
        move |name| rails[name]
    }

    /// How many tickets each rail holds.
    pub fn weights(&self) -> Vec<u8> {
        let mut weights = vec![1; self.names().count()];
        if self.rules().is_weighted() {
            let rail = self.rails();
            self.rules().weights().for_each(|(name, weight)| weights[rail(name)] = weight.get());
        }
        weights
    }
}
