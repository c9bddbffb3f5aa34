//! A draw's rules in JSON: in a record, in a group, and in `draw --json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::ladder::{Rule, Rules, Weight};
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
    pub fn of(rules: &Rules) -> Self {
        Self {
            no_repeat: rules.has(&Rule::NoRepeat),
            leaders: rules.has(&Rule::Leaders),
            apart: rules.apart().map(texts).collect(),
            weights: rules
                .weights()
                .map(|(name, weight)| (name.as_str().to_owned(), weight.get().into()))
                .collect(),
            outright: texts(rules.outright()),
            forfeits: texts(rules.forfeits()),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn check(&self) -> Option<Rules> {
        let weight = |(name, &tickets): (&String, &usize)| {
            Some((Name::restore(name).ok()?, Weight::new(tickets)?))
        };
        let mut rules = Vec::from_iter(self.no_repeat.then_some(Rule::NoRepeat));
        rules.extend(self.leaders.then_some(Rule::Leaders));
        for apart in &self.apart {
            rules.push(Rule::Apart(names(apart)?));
        }
        rules.push(Rule::Weights(self.weights.iter().map(weight).collect::<Option<_>>()?));
        rules.push(Rule::Outright(names(&self.outright)?));
        Some(
            rules
                .into_iter()
                .chain(names(&self.forfeits)?.into_iter().map(Rule::Forfeit))
                .collect(),
        )
    }
}
