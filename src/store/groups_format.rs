//! The groups as JSON. The file is rewritten whole, so a field that is not known counts as damage.

use serde::{Deserialize, Serialize};

use super::error::{RecordError, valid};
use super::groups_v1;
use super::ledger_format::{StoredLedger, StoredStakes};
use super::rules_format::{self, StoredRules};
use crate::game::group::{Group, GroupName, MemberId, Members};
use crate::game::ladder::Exceptions;

pub const VERSION: u64 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGroups<G> {
    #[serde(rename = "v")]
    _version: u64,
    groups: Vec<G>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGroup {
    name: String,
    people: Vec<String>,
    members: Vec<usize>,
    stakes: Option<StoredStakes>,
    rules: StoredRules<usize>,
    ledger: StoredLedger,
}

impl StoredGroup {
    fn of(group: &Group) -> Self {
        Self {
            name: group.name().as_str().to_owned(),
            people: rules_format::texts(group.members().people()),
            members: group.members().roster().iter().map(|id| id.get()).collect(),
            stakes: group.stakes.as_ref().map(StoredStakes::of),
            rules: StoredRules::by(&group.rules, &Exceptions::default(), |id| id.get()),
            ledger: StoredLedger::of(group.ledger()),
        }
    }

    fn check(self) -> Result<Group, RecordError> {
        let id = |number: &usize| MemberId::new(*number, self.people.len());
        let people = valid("people", rules_format::names(&self.people))?;
        let roster = valid("members", self.members.iter().map(id).collect())?;
        let mut group = Group::restore(
            valid("name", GroupName::new(&self.name))?,
            valid("members", Members::restore(people, roster).ok())?,
            valid("ledger", self.ledger.check(id))?,
        );
        (group.rules, _) = valid("rules", self.rules.check_by(id))?;
        group.stakes = self.stakes.map(|stakes| valid("stakes", stakes.check())).transpose()?;
        Ok(group)
    }
}

/// Each group stands on a line of its own.
pub fn write(groups: &[Group]) -> String {
    let line = |group: &Group| {
        serde_json::to_string(&StoredGroup::of(group)).expect("keys are text or numbers")
    };
    let lines: Vec<String> = groups.iter().map(line).collect();
    format!("{{\"v\":{VERSION},\"groups\":[\n{}\n]}}\n", lines.join(",\n"))
}

/// Gives the file's version too.
pub fn read(bytes: &[u8]) -> Result<(u64, Vec<Group>), RecordError> {
    #[derive(Deserialize)]
    struct Version {
        v: u64,
    }
    let text = str::from_utf8(bytes).map_err(|error| RecordError::Damaged(error.to_string()))?;
    let text = text.trim_start_matches('\u{FEFF}');
    let version = serde_json::from_str::<Version>(text)?.v;
    let groups = match version {
        0 => valid("v", None),
        1 => groups_v1::migrate(serde_json::from_str::<StoredGroups<_>>(text)?.groups),
        VERSION => {
            let stored: StoredGroups<StoredGroup> = serde_json::from_str(text)?;
            stored.groups.into_iter().map(StoredGroup::check).collect()
        }
        newer => Err(RecordError::Newer(newer)),
    };
    Ok((version, groups?))
}
