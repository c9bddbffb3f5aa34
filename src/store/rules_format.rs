//! A draw's rules in JSON: in a record, in a group, and in `draw --json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::ladder::{Exceptions, Rules, Weight};
use crate::game::names::Name;

/// An unknown rule is refused, because a draw without it would be another draw.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredRules {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_repeat: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    leaders: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    apart: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    weights: BTreeMap<String, usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outright: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forfeits: Vec<String>,
}

pub(super) fn texts<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<String> {
    names.into_iter().map(|name| name.as_str().to_owned()).collect()
}

pub(super) fn names(texts: &[String]) -> Option<Vec<Name>> {
    texts.iter().map(|text| Name::restore(text).ok()).collect()
}

impl StoredRules {
    pub fn of(rules: &Rules, exceptions: &Exceptions) -> Self {
        let Rules { no_repeat, leaders, apart, weights } = rules;
        let Exceptions { outright, forfeits } = exceptions;
        let weight =
            |(name, weight): &(Name, Weight)| (name.as_str().to_owned(), weight.get().into());
        Self {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart.iter().map(texts).collect(),
            weights: weights.iter().map(weight).collect(),
            outright: texts(outright),
            forfeits: texts(forfeits),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self) -> Option<(Rules, Exceptions)> {
        let Self { no_repeat, leaders, apart, weights, outright, forfeits } = self;
        let weight = |(name, &tickets): (&String, &usize)| {
            Some((Name::restore(name).ok()?, Weight::new(tickets)?))
        };
        let rules = Rules {
            no_repeat: *no_repeat,
            leaders: *leaders,
            apart: apart.iter().map(|list| names(list)).collect::<Option<_>>()?,
            weights: weights.iter().map(weight).collect::<Option<_>>()?,
        };
        Some((rules, Exceptions { outright: names(outright)?, forfeits: names(forfeits)? }))
    }
}
