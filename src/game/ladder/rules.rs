//! The rules that a draw may have besides its tickets, and when they can hold.

use std::collections::HashSet;

use super::prizes::Prizes;
use crate::game::names::{Directory, Name, NameError, Names};

/// From 1 to 100 tickets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weight(u8);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rule {
    /// Those who have won in this round sit out. A [`Round`](super::Round) applies it.
    NoRepeat,
    Leaders,
    Apart(Vec<Name>),
    Weights(Vec<(Name, Weight)>),
    /// The last of a round, who take the first winning prizes whatever their tickets.
    Outright(Vec<Name>),
    Forfeit(Name),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Rules(Vec<Rule>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RuleError {
    Name(NameError),
    Classic,
    ClassicRaffle,
    NoRepeatNeedsBlanks,
    LeadersNeedTeams,
    ApartNeedsTeams,
    ApartNeedsTwo,
    /// So many are to be kept apart, and only `most` can be.
    ApartTooMany {
        count: usize,
        most: usize,
    },
    SantaIsUnweighted,
    TooManyOutright,
    /// None of this many attempts kept everyone apart.
    Unmet(usize),
    NotAWinner(Name),
    NoReserve(Name),
}

impl From<NameError> for RuleError {
    fn from(error: NameError) -> Self {
        Self::Name(error)
    }
}

impl Weight {
    pub const MAX: usize = 100;
    pub const ONE: Self = Self(1);

    pub fn new(tickets: usize) -> Option<Self> {
        (1..=Self::MAX).contains(&tickets).then_some(Self(tickets as u8))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

impl FromIterator<Rule> for Rules {
    /// A rule about nobody is no rule.
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        let says_something = |rule: &Rule| match rule {
            Rule::Apart(names) | Rule::Outright(names) => !names.is_empty(),
            Rule::Weights(weights) => !weights.is_empty(),
            Rule::NoRepeat | Rule::Leaders | Rule::Forfeit(_) => true,
        };
        Self(rules.into_iter().filter(says_something).collect())
    }
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, rule: &Rule) -> bool {
        self.0.contains(rule)
    }

    pub fn with(&self, rule: Rule) -> Self {
        self.0.iter().cloned().chain([rule]).collect()
    }

    /// Those that hold for a next draw too.
    pub fn lasting(&self) -> Self {
        let lasts = |rule: &&Rule| !matches!(rule, Rule::Outright(_) | Rule::Forfeit(_));
        self.0.iter().filter(lasts).cloned().collect()
    }

    pub fn apart(&self) -> impl Iterator<Item = &[Name]> {
        self.0.iter().filter_map(|rule| match rule {
            Rule::Apart(names) => Some(names.as_slice()),
            _ => None,
        })
    }

    pub fn weights(&self) -> impl Iterator<Item = &(Name, Weight)> {
        self.0.iter().flat_map(|rule| match rule {
            Rule::Weights(weights) => weights.as_slice(),
            _ => &[],
        })
    }

    pub fn outright(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().flat_map(|rule| match rule {
            Rule::Outright(names) => names.as_slice(),
            _ => &[],
        })
    }

    pub fn forfeits(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().filter_map(|rule| match rule {
            Rule::Forfeit(name) => Some(name),
            _ => None,
        })
    }

    pub fn is_weighted(&self) -> bool {
        self.weights().any(|(_, weight)| *weight != Weight::ONE)
    }

    /// The rules for a day on which some are away. One who is left of a pair is apart already.
    pub fn without(&self, is_away: impl Fn(&Name) -> bool) -> Self {
        let present = |names: &[Name]| {
            names.iter().filter(|name| !is_away(name)).cloned().collect::<Vec<_>>()
        };
        let rules = self.0.iter().filter_map(|rule| match rule {
            Rule::Apart(names) => {
                let left = present(names);
                (left.len() > 1 || left.len() == names.len()).then_some(Rule::Apart(left))
            }
            Rule::Weights(weights) => Some(Rule::Weights(
                weights.iter().filter(|(name, _)| !is_away(name)).cloned().collect(),
            )),
            other => Some(other.clone()),
        });
        rules.collect()
    }

    /// The rules among those who are `present`. A name that is neither there nor `absent` stays, to
    /// be refused.
    pub fn among(&self, present: &Names, absent: &[String]) -> Self {
        if absent.is_empty() || self.is_empty() {
            return self.clone();
        }
        let present: HashSet<&Name> = present.as_slice().iter().collect();
        let absent = Directory::new(absent.iter().map(String::as_str));
        self.without(|name| !present.contains(name) && absent.find(name.as_str()).is_ok())
    }

    /// The same rules with each name as `names` spells it.
    pub fn spelled_as(&self, names: &Names) -> Result<Self, RuleError> {
        if self.0.iter().all(|rule| matches!(rule, Rule::NoRepeat | Rule::Leaders)) {
            return Ok(self.clone());
        }
        let directory = Directory::new(names.iter());
        let one = |name: &Name| {
            directory.find(name.as_str()).map(|place| names.as_slice()[place].clone())
        };
        let each = |listed: &mut dyn Iterator<Item = &Name>| {
            let mut seen = HashSet::new();
            let once = |name: Name| match seen.insert(name.clone()) {
                true => Ok(name),
                false => Err(NameError::Duplicate(name.as_str().to_owned())),
            };
            listed
                .map(one)
                .collect::<Result<Vec<_>, _>>()?
                .into_iter()
                .map(once)
                .collect::<Result<Vec<_>, _>>()
        };
        let spell = |rule: &Rule| {
            Ok::<_, NameError>(match rule {
                Rule::Apart(names) => Rule::Apart(each(&mut names.iter())?),
                Rule::Outright(names) => Rule::Outright(each(&mut names.iter())?),
                Rule::Weights(weights) => {
                    let names = each(&mut weights.iter().map(|(name, _)| name))?;
                    Rule::Weights(
                        names.into_iter().zip(weights.iter().map(|pair| pair.1)).collect(),
                    )
                }
                Rule::Forfeit(name) => Rule::Forfeit(one(name)?),
                Rule::NoRepeat | Rule::Leaders => rule.clone(),
            })
        };
        Ok(self.0.iter().map(spell).collect::<Result<_, _>>()?)
    }

    /// Those that have a meaning for these prizes. A group keeps the others for another day.
    pub fn suiting(&self, prizes: &Prizes) -> Self {
        let suits = |rule: &&Rule| match rule {
            Rule::NoRepeat => prizes.can_take_turns(),
            Rule::Leaders => prizes.teams().is_some(),
            Rule::Apart(_) => prizes.teams().is_some() || prizes.is_santa(),
            Rule::Weights(_) | Rule::Outright(_) | Rule::Forfeit(_) => true,
        };
        self.0.iter().filter(suits).cloned().collect()
    }

    /// Whether the rules can hold for these prizes, as far as that shows without drawing.
    pub(super) fn check(&self, prizes: &Prizes) -> Result<(), RuleError> {
        let most_apart = if prizes.is_santa() { Some(prizes.count() / 2) } else { prizes.teams() };
        self.0.iter().try_for_each(|rule| match (rule, most_apart) {
            (Rule::NoRepeat, _) if !prizes.can_take_turns() => Err(RuleError::NoRepeatNeedsBlanks),
            (Rule::Leaders, _) if prizes.teams().is_none() => Err(RuleError::LeadersNeedTeams),
            (Rule::Apart(_), None) => Err(RuleError::ApartNeedsTeams),
            (Rule::Apart(names), _) if names.len() < 2 => Err(RuleError::ApartNeedsTwo),
            (Rule::Apart(names), Some(most)) if names.len() > most => {
                Err(RuleError::ApartTooMany { count: names.len(), most })
            }
            (Rule::Weights(_), _) if prizes.is_santa() => Err(RuleError::SantaIsUnweighted),
            (Rule::Outright(_), _)
                if most_apart.is_some() || self.outright().count() > prizes.winning() =>
            {
                Err(RuleError::TooManyOutright)
            }
            _ => Ok(()),
        })
    }
}
