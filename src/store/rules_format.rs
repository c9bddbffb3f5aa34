//! A draw's rules in JSON: by name in a record and in `draw --json`, and by number in a group.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::game::label;
use crate::game::ladder::{Exceptions, Rules, Weight};
use crate::game::names::Name;

/// An unknown rule is refused, because a draw without it would be another draw.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredRules<K: Ord + Default = String> {
    #[serde(skip_serializing_if = "Not::not")]
    no_repeat: bool,
    #[serde(skip_serializing_if = "Not::not")]
    leaders: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    apart: Vec<Vec<K>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    weights: BTreeMap<K, usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    balance: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    fresh: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    together: Vec<Vec<K>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    front: Vec<K>,
    #[serde(skip_serializing_if = "Not::not")]
    one_loop: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outright: Vec<K>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forfeits: Vec<K>,
}

pub(super) fn texts<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<String> {
    names.into_iter().map(|name| name.as_str().to_owned()).collect()
}

pub(super) fn names(texts: &[String]) -> Option<Vec<Name>> {
    texts.iter().map(|text| Name::restore(text).ok()).collect()
}

impl StoredRules {
    pub fn of(rules: &Rules, exceptions: &Exceptions) -> Self {
        Self::by(rules, exceptions, |name| name.as_str().to_owned())
    }

    pub(super) fn check(&self) -> Option<(Rules, Exceptions)> {
        self.check_by(|text| Name::restore(text).ok())
    }
}

impl<K: Ord + Default> StoredRules<K> {
    pub(super) fn by<P>(rules: &Rules<P>, exceptions: &Exceptions<P>, key: fn(&P) -> K) -> Self {
        let Rules { no_repeat, leaders, apart, weights, balance, fresh, together, front, one_loop } =
            rules;
        let Exceptions { outright, forfeits } = exceptions;
        let keys = |people: &Vec<P>| people.iter().map(key).collect();
        Self {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart.iter().map(keys).collect(),
            weights: weights.iter().map(|(who, weight)| (key(who), weight.get().into())).collect(),
            balance: balance.clone(),
            fresh: *fresh,
            together: together.iter().map(keys).collect(),
            front: keys(front),
            one_loop: *one_loop,
            outright: keys(outright),
            forfeits: keys(forfeits),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check_by<P>(
        &self,
        person: impl Fn(&K) -> Option<P>,
    ) -> Option<(Rules<P>, Exceptions<P>)> {
        let Self {
            no_repeat,
            leaders,
            apart,
            weights,
            balance,
            fresh,
            together,
            front,
            one_loop,
            outright,
            forfeits,
        } = self;
        let people = |keys: &Vec<K>| keys.iter().map(&person).collect::<Option<Vec<P>>>();
        let weight = |(key, &tickets): (&K, &usize)| Some((person(key)?, Weight::new(tickets)?));
        let rules = Rules {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart.iter().map(people).collect::<Option<_>>()?,
            weights: weights.iter().map(weight).collect::<Option<_>>()?,
            balance: balance
                .iter()
                .all(|heading| label::check(heading).is_ok())
                .then(|| balance.clone())?,
            fresh: *fresh,
            together: together.iter().map(people).collect::<Option<_>>()?,
            front: people(front)?,
            one_loop: *one_loop,
        };
        Some((rules, Exceptions { outright: people(outright)?, forfeits: people(forfeits)? }))
    }
}
