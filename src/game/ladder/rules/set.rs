//! The rules of one draw or one routine. They last from draw to draw, so a group remembers them.

use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;

use super::error::{Culprit, RuleError};
use super::name::{ListRule, Private, RuleName, Switch};
use super::weights::Weight;
use super::{balance, together};
use crate::game::ladder::prizes::Prizes;
use crate::game::ladder::room::Seat;
use crate::game::names::{Name, NameError, Names, Players};

/// `P` stands for a person: a name in a draw, and a member in what a group remembers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules<P = Name> {
    pub switches: BTreeSet<Switch>,
    pub weights: Vec<(P, Weight)>,
    pub private: Vec<Private<P>>,
}

impl<P> Default for Rules<P> {
    fn default() -> Self {
        Self { switches: BTreeSet::new(), weights: Vec::new(), private: Vec::new() }
    }
}

impl<P: Clone> Rules<P> {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    pub fn has(&self, rule: RuleName) -> bool {
        match rule {
            RuleName::Switch(switch) => self.is_on(switch),
            RuleName::Weights => !self.weights.is_empty(),
            _ => self.private.iter().any(|private| private.name() == rule),
        }
    }

    /// The rules that are set, in the order in which they are offered.
    pub fn names(&self) -> impl Iterator<Item = RuleName> {
        RuleName::ALL.into_iter().filter(|&rule| self.has(rule))
    }

    pub fn is_empty(&self) -> bool {
        self.names().next().is_none()
    }

    pub fn is_weighted(&self) -> bool {
        self.weights.iter().any(|(_, weight)| *weight != Weight::ONE)
    }

    pub fn lists(&self, wanted: ListRule) -> Vec<Vec<P>> {
        let lists = self.private.iter().filter_map(|private| match private {
            Private::List(rule, people) if *rule == wanted => Some(people.clone()),
            _ => None,
        });
        lists.collect()
    }

    /// Replaces the rule's lists. A rule about each person alone, like the front row, gets a list
    /// for each.
    pub fn set_lists(&mut self, rule: ListRule, mut lists: Vec<Vec<P>>) {
        if !rule.has_sets() {
            lists = lists.into_iter().flatten().map(|person| vec![person]).collect();
        }
        self.retain(|other| other != RuleName::List(rule));
        self.private.extend(lists.into_iter().map(|people| Private::List(rule, people)));
    }

    /// Everyone whom a rule names.
    pub fn people(&self) -> impl Iterator<Item = &P> {
        let listed = self.private.iter().flat_map(|rule| match rule {
            Private::List(_, people) => people.as_slice(),
            Private::Sit(person, _) => std::slice::from_ref(person),
            Private::Balance(_) => &[],
        });
        listed.chain(self.weights.iter().map(|(person, _)| person))
    }

    /// The headings of the balanced columns.
    pub fn columns(&self) -> Vec<String> {
        let headings = self.private.iter().filter_map(|private| match private {
            Private::Balance(heading) => Some(heading.clone()),
            _ => None,
        });
        headings.collect()
    }

    pub fn set_columns(&mut self, headings: Vec<String>) {
        self.retain(|other| other != RuleName::Balance);
        self.private.extend(headings.into_iter().map(Private::Balance));
    }

    /// Who has a fixed desk, and which.
    pub fn seats(&self) -> Vec<(P, Seat)> {
        let seats = self.private.iter().filter_map(|private| match private {
            Private::Sit(person, seat) => Some((person.clone(), *seat)),
            _ => None,
        });
        seats.collect()
    }

    pub fn set_seats(&mut self, seats: Vec<(P, Seat)>) {
        self.retain(|other| other != RuleName::Sit);
        self.private.extend(seats.into_iter().map(|(person, seat)| Private::Sit(person, seat)));
    }

    pub fn retain(&mut self, keeps: impl Fn(RuleName) -> bool) {
        self.switches.retain(|&switch| keeps(RuleName::Switch(switch)));
        self.weights.retain(|_| keeps(RuleName::Weights));
        self.private.retain(|private| keeps(private.name()));
    }

    /// Those that have a meaning for these prizes.
    pub fn suiting(&self, prizes: &Prizes) -> Self {
        let suiting = Vec::from_iter(self.names().filter(|rule| (rule.definition().suits)(prizes)));
        let mut rules = self.clone();
        rules.retain(|rule| suiting.contains(&rule));
        rules
    }

    pub fn need_swaps(&self, prizes: &Prizes) -> bool {
        self.names().any(|rule| (rule.definition().needs_swaps)(prizes))
    }

    /// The same rules with each person replaced by what `find` gives. Those it does not find are
    /// left out.
    pub fn map<Q>(&self, find: impl Fn(&P) -> Option<Q>) -> Rules<Q> {
        let weight = |(person, weight): &(P, Weight)| Some((find(person)?, *weight));
        let private = |private: &Private<P>| match private {
            Private::List(rule, people) => {
                let found: Vec<Q> = people.iter().filter_map(&find).collect();
                (!found.is_empty()).then_some(Private::List(*rule, found))
            }
            Private::Sit(person, seat) => Some(Private::Sit(find(person)?, *seat)),
            Private::Balance(heading) => Some(Private::Balance(heading.clone())),
        };
        Rules {
            switches: self.switches.clone(),
            weights: self.weights.iter().filter_map(weight).collect(),
            private: self.private.iter().filter_map(private).collect(),
        }
    }
}

impl<P: Clone + Eq + Hash> Rules<P> {
    /// Takes in further rules, and loses none. A further weight or desk replaces that person's own.
    pub fn add(&mut self, further: &Self) {
        self.switches.extend(&further.switches);
        let replaced: HashSet<&P> = further.weights.iter().map(|(person, _)| person).collect();
        self.weights.retain(|(person, _)| !replaced.contains(person));
        self.weights.extend_from_slice(&further.weights);
        let moved: HashSet<P> = further.seats().into_iter().map(|(person, _)| person).collect();
        self.private
            .retain(|own| !matches!(own, Private::Sit(person, _) if moved.contains(person)));
        for private in &further.private {
            if !self.private.iter().any(|known| known.covers(private)) {
                self.private.push(private.clone());
            }
        }
    }

    /// What is here and not in `other`.
    pub fn less(&self, other: &Self) -> Self {
        let their_weights: HashSet<&(P, Weight)> = other.weights.iter().collect();
        let mut rest = self.clone();
        rest.switches.retain(|switch| !other.is_on(*switch));
        rest.weights.retain(|weight| !their_weights.contains(weight));
        rest.private.retain(|private| !other.private.contains(private));
        rest
    }
}

impl Rules {
    /// The same rules with each name as `names` spells it.
    pub fn spelled_as(&self, names: &Names) -> Result<Self, NameError> {
        let speller = names.speller();
        let mut spelled = self.clone();
        let weighted = speller.spell_all(self.weights.iter().map(|(name, _)| name))?;
        for ((name, _), spelling) in spelled.weights.iter_mut().zip(weighted) {
            *name = spelling;
        }
        for private in &mut spelled.private {
            if let Private::List(_, people) = private {
                *people = speller.spell_all(people.iter())?;
            }
        }
        let (sitters, seats): (Vec<Name>, Vec<Seat>) = self.seats().into_iter().unzip();
        spelled.set_seats(speller.spell_all(&sitters)?.into_iter().zip(seats).collect());
        Ok(spelled)
    }

    /// The list or the column at this place of `private`, for an error to name.
    pub(in crate::game::ladder) fn culprit(&self, place: usize) -> Culprit {
        let rule = self.private[place].clone();
        let before = self.private[..place].iter().filter(|other| other.name() == rule.name());
        Culprit { number: before.count() + 1, rule, is_remembered: false }
    }

    pub(in crate::game::ladder) fn check(&self, prizes: &Prizes) -> Result<(), RuleError> {
        if let Some(rule) = self.names().find(|rule| !(rule.definition().suits)(prizes)) {
            return Err(RuleError::Misfit(rule));
        }
        let is_arranged = self.need_swaps(prizes) || self.is_on(Switch::Fresh);
        if prizes.count() > Players::MAX && (is_arranged || prizes.room().is_some()) {
            return Err(RuleError::TooManyToArrange);
        }
        if self.columns().len() > balance::MOST_COLUMNS {
            return Err(RuleError::TooManyColumns(balance::MOST_COLUMNS));
        }
        for (place, private) in self.private.iter().enumerate() {
            if let Private::List(_, people) = private
                && let Some(largest_set) = private.name().definition().largest_set
                && people.len() > largest_set(prizes)
            {
                return Err(RuleError::SetTooLarge(self.culprit(place), largest_set(prizes)));
            }
        }
        self.check_together_and_apart()
    }

    fn check_together_and_apart(&self) -> Result<(), RuleError> {
        let lists_of = |wanted: ListRule| {
            self.private.iter().enumerate().filter_map(move |(place, private)| match private {
                Private::List(rule, people) if *rule == wanted => Some((place, people)),
                _ => None,
            })
        };
        for (one, together) in lists_of(ListRule::Together) {
            for (other, apart) in lists_of(ListRule::Apart) {
                if together::contradicts(together, apart) {
                    return Err(RuleError::InTheWay(vec![self.culprit(one), self.culprit(other)]));
                }
            }
        }
        Ok(())
    }
}
