//! The groups as JSON. The file is rewritten whole, so a field that is not known counts as damage.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::error::{RecordError, valid};
use super::groups_v1;
use super::ledger_format::{StoredLedger, StoredStakes, numbered_rules, numbers};
use super::rules_format::{self, StoredRules};
use crate::game::group::{Absences, Group, GroupName, MemberId, Members, Routine};
use crate::game::label;
use crate::game::names::Name;
use crate::game::profiles::{Column, Role};

pub const VERSION: u64 = 3;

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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    listed_as: BTreeMap<usize, String>,
    members: Vec<usize>,
    columns: Vec<StoredColumn>,
    apart: Vec<Vec<usize>>,
    absences: Option<StoredAbsences>,
    routines: Vec<StoredRoutine>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredColumn {
    heading: String,
    #[serde(with = "StoredRole")]
    role: Role,
    cells: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Role", rename_all = "snake_case")]
enum StoredRole {
    Identifier,
    Contact,
    Other,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredAbsences {
    day: Date,
    away: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRoutine {
    name: Option<String>,
    stakes: Option<StoredStakes>,
    rules: StoredRules,
    ledger: StoredLedger,
}

impl StoredGroup {
    fn of(group: &Group) -> Self {
        let column =
            |Column { heading, role, cells }: Column| StoredColumn { heading, role, cells };
        let absences =
            |Absences { day, away }: &Absences| StoredAbsences { day: *day, away: numbers(away) };
        let spelling = |(id, name): (&MemberId, &Name)| (id.get(), name.as_str().to_owned());
        Self {
            name: group.name().as_str().to_owned(),
            people: rules_format::texts(group.members().people()),
            listed_as: group.members().listed_as().iter().map(spelling).collect(),
            members: numbers(group.members().roster()),
            columns: group.members().columns().iter().cloned().map(column).collect(),
            apart: group.apart.iter().map(numbers).collect(),
            absences: group.absences.as_ref().map(absences),
            routines: group.routines.iter().map(StoredRoutine::of).collect(),
        }
    }

    fn check(self) -> Result<Group, RecordError> {
        let count = self.people.len();
        let id = move |number: &usize| MemberId::new(*number, count);
        let ids = |numbers: &Vec<usize>| numbers.iter().map(id).collect::<Option<Vec<_>>>();
        let people = valid("people", rules_format::names(&self.people))?;
        let columns =
            valid("columns", self.columns.into_iter().map(StoredColumn::check).collect())?;
        let spelling =
            |(number, text): (&usize, &String)| Some((id(number)?, Name::restore(text).ok()?));
        let listed_as = valid("listed_as", self.listed_as.iter().map(spelling).collect())?;
        let members =
            Members::restore(people, columns, valid("members", ids(&self.members))?, listed_as);
        let mut group =
            Group::of(valid("name", GroupName::new(&self.name))?, valid("members", members)?);
        group.apart = valid("apart", self.apart.iter().map(ids).collect())?;
        if let Some(StoredAbsences { day, away }) = self.absences {
            let away = valid("absences", ids(&away))?.into_iter().collect();
            group.absences = Some(Absences { day, away });
        }
        for routine in self.routines {
            group.routines.push(routine.check(id)?);
        }
        Ok(group)
    }
}

impl StoredColumn {
    fn check(self) -> Option<Column> {
        let Self { heading, role, cells } = self;
        let is_harmless = cells.iter().chain([&heading]).all(|text| label::check(text).is_ok());
        is_harmless.then_some(Column { heading, role, cells })
    }
}

impl StoredRoutine {
    fn of(routine: &Routine) -> Self {
        let Routine { name, stakes, rules, ledger } = routine;
        Self {
            name: name.as_ref().map(|name| name.as_str().to_owned()),
            stakes: stakes.as_ref().map(StoredStakes::of),
            rules: numbered_rules(rules),
            ledger: StoredLedger::of(ledger),
        }
    }

    fn check(self, id: impl Fn(&usize) -> Option<MemberId> + Copy) -> Result<Routine, RecordError> {
        let (rules, _) = valid("rules", self.rules.check_by(id))?;
        Ok(Routine {
            name: self.name.map(|name| valid("name", GroupName::new(&name))).transpose()?,
            stakes: self.stakes.map(|stakes| valid("stakes", stakes.check())).transpose()?,
            rules,
            ledger: valid("ledger", self.ledger.check(id))?,
        })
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
        // Where the two differ, the ledger has a field for each.
        2 | VERSION => {
            let stored: StoredGroups<StoredGroup> = serde_json::from_str(text)?;
            stored.groups.into_iter().map(StoredGroup::check).collect()
        }
        newer => Err(RecordError::Newer(newer)),
    };
    Ok((version, groups?))
}

/// A file of any version, with only the groups that have the name of one of these.
pub fn only(bytes: &[u8], groups: &[Group]) -> Option<String> {
    let mut file: serde_json::Value =
        serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
    let stays =
        |old: &serde_json::Value| groups.iter().any(|group| old["name"] == group.name().as_str());
    file.get_mut("groups")?.as_array_mut()?.retain(stays);
    Some(file.to_string())
}
