//! Version 1 of the groups, which knew people by their names alone.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;

use super::error::{RecordError, valid};
use super::ledger_format::StoredStakes;
use super::rules_format::{self, StoredRules};
use super::turn_format;
use crate::game::group::{Group, GroupName, Ledger, MemberId, Members, Routine, Standing};
use crate::game::ladder::Rules;
use crate::game::names::Name;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldGroup {
    name: String,
    members: Vec<String>,
    won_this_round: Vec<String>,
    wins: BTreeMap<String, usize>,
    stakes: Option<StoredStakes>,
    rules: StoredRules,
}

pub fn migrate(groups: Vec<OldGroup>) -> Result<Vec<Group>, RecordError> {
    groups.into_iter().map(OldGroup::migrate).collect()
}

impl OldGroup {
    /// The members, and after them those who have left but still have a turn or a win.
    fn people(&self) -> Vec<String> {
        let mut people = self.members.clone();
        let mut known: HashSet<&String> = self.members.iter().collect();
        let named = self.won_this_round.iter().chain(self.wins.keys());
        people.extend(named.filter(|name| known.insert(name)).cloned());
        people
    }

    fn migrate(self) -> Result<Group, RecordError> {
        let texts = self.people();
        let numbered = (0..).map_while(|number| MemberId::new(number, texts.len()));
        let ids: HashMap<&String, MemberId> = texts.iter().zip(numbered).collect();
        let people: Vec<Name> = valid("members", rules_format::names(&texts))?;
        let roster = self.members.iter().map(|name| ids[name]).collect();
        let members =
            valid("members", Members::restore(people, Vec::new(), roster, BTreeMap::new()))?;
        let wins = self.wins.iter().map(|(name, &wins)| (ids[name], wins)).collect();
        let start = Standing {
            past: Vec::new(),
            members: members.ids(),
            had_turn: self.won_this_round.iter().map(|name| ids[name]).collect(),
            turns: valid("wins", turn_format::of_wins(wins))?,
        };
        let name = valid("name", GroupName::new(&self.name))?;
        let (rules, _) = valid("rules", self.rules.check())?;
        let rules = rules.map(members.id_finder());
        let mut group = Group::of(name, members);
        let stakes = self.stakes.map(|stakes| valid("stakes", stakes.check())).transpose()?;
        if stakes.is_some() || !start.turns.is_empty() || !start.had_turn.is_empty() {
            let ledger = Ledger::new(start, Vec::new());
            group.routines.push(Routine { name: None, stakes, rules: Rules::default(), ledger });
        }
        group.set_rules(None, rules);
        Ok(group)
    }
}
