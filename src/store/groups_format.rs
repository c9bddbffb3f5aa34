//! The groups as JSON. The file is rewritten whole, so a field that is not known counts as damage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::{RecordError, valid};
use super::rules_format::{self, StoredRules};
use crate::game::group::{Group, GroupName, Memory, Standing};
use crate::game::ladder::{Stakes, Terms};
use crate::game::names::{Name, Names};
use crate::input::value;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGroups {
    v: u64,
    groups: Vec<StoredGroup>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGroup {
    name: String,
    members: Vec<String>,
    won_this_round: Vec<String>,
    wins: BTreeMap<String, usize>,
    stakes: Option<StoredStakes>,
    rules: StoredRules,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredStakes {
    Listed(String),
    Winners(usize),
    Coffee(usize),
    Places,
    Teams(usize),
    TeamSize(usize),
    Santa,
}

impl StoredStakes {
    fn of(stakes: &Stakes) -> Self {
        match *stakes {
            Stakes::Listed(ref list) => Self::Listed(list.text().to_owned()),
            Stakes::Winners(count) => Self::Winners(count),
            Stakes::Coffee(count) => Self::Coffee(count),
            Stakes::Places => Self::Places,
            Stakes::Teams(count) => Self::Teams(count),
            Stakes::TeamSize(size) => Self::TeamSize(size),
            Stakes::Santa => Self::Santa,
        }
    }

    fn check(self) -> Option<Stakes> {
        Some(match self {
            Self::Listed(text) => Stakes::Listed(value::prize_list(&text).ok()?),
            Self::Winners(count) => Stakes::Winners(count),
            Self::Coffee(count) => Stakes::Coffee(count),
            Self::Places => Stakes::Places,
            Self::Teams(count) => Stakes::Teams(count),
            Self::TeamSize(size) => Stakes::TeamSize(size),
            Self::Santa => Stakes::Santa,
        })
    }
}

impl StoredGroup {
    fn of(group: &Group) -> Self {
        let Memory { standing, terms } = &group.memory;
        Self {
            name: group.name().as_str().to_owned(),
            members: rules_format::texts(group.members().as_slice()),
            won_this_round: rules_format::texts(standing.round.won()),
            wins: standing
                .wins
                .iter()
                .map(|(name, &count)| (name.as_str().to_owned(), count))
                .collect(),
            stakes: terms.as_ref().map(|terms| StoredStakes::of(&terms.stakes)),
            rules: terms
                .as_ref()
                .map(|terms| StoredRules::of(&terms.rules, &Default::default()))
                .unwrap_or_default(),
        }
    }

    fn check(self) -> Result<Group, RecordError> {
        let mut group = Group::new(
            valid("name", GroupName::new(&self.name))?,
            valid("members", Names::restore(&self.members).ok())?,
        );
        let round = valid("won_this_round", rules_format::names(&self.won_this_round))?
            .into_iter()
            .collect();
        let wins = valid(
            "wins",
            self.wins
                .iter()
                .map(|(name, &count)| Some((Name::restore(name).ok()?, count)))
                .collect(),
        )?;
        let (rules, _) = valid("rules", self.rules.check())?;
        let stakes = self.stakes.map(|stakes| valid("stakes", stakes.check())).transpose()?;
        group.memory = Memory {
            standing: Standing { round, wins },
            terms: stakes.map(|stakes| Terms { stakes, rules }),
        };
        Ok(group)
    }
}

pub fn write(groups: &[Group]) -> String {
    let stored = StoredGroups { v: VERSION, groups: groups.iter().map(StoredGroup::of).collect() };
    serde_json::to_string_pretty(&stored).expect("groups have only text for keys") + "\n"
}

pub fn read(text: &str) -> Result<Vec<Group>, RecordError> {
    #[derive(Deserialize)]
    struct Version {
        v: u64,
    }
    match serde_json::from_str::<Version>(text)?.v {
        0 => valid("v", None),
        VERSION => serde_json::from_str::<StoredGroups>(text)?
            .groups
            .into_iter()
            .map(StoredGroup::check)
            .collect(),
        newer => Err(RecordError::Newer(newer)),
    }
}
