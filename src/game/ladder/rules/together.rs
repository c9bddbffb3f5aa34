//! Together: the people of a list share a team, or sit side by side in one block.

use std::collections::{BTreeSet, HashSet};

use super::error::{RuleError, RuleName};
use crate::game::ladder::arrange::{Cost, Demand, Layout, TicketOrder, Tie};
use crate::game::ladder::background::pairs;
use crate::game::ladder::prizes::Prizes;
use crate::game::names::Name;

/// Lists that share someone are one list.
fn merged(lists: &[Vec<Name>]) -> Vec<Vec<Name>> {
    let mut sets: Vec<BTreeSet<Name>> = Vec::new();
    for list in lists {
        let mut set: BTreeSet<Name> = list.iter().cloned().collect();
        for touched in sets.extract_if(.., |other| list.iter().any(|name| other.contains(name))) {
            set.extend(touched);
        }
        sets.push(set);
    }
    sets.into_iter().map(Vec::from_iter).collect()
}

pub fn check(lists: &[Vec<Name>], apart: &[Vec<Name>], prizes: &Prizes) -> Result<(), RuleError> {
    for list in merged(lists) {
        let most = match prizes.room() {
            Some(room) => room.widest_block(),
            None => prizes.count().div_ceil(prizes.teams().unwrap_or(1)),
        };
        if list.len() < 2 {
            return Err(RuleError::TogetherNeedsTwo);
        }
        if list.len() > most {
            return Err(RuleError::TogetherTooMany { count: list.len(), most });
        }
        let together: HashSet<&Name> = list.iter().collect();
        for apart in apart {
            let mut both = apart.iter().filter(|name| together.contains(name)).cloned();
            if let (Some(one), Some(other)) = (both.next(), both.next()) {
                return Err(RuleError::TogetherAndApart(one, other));
            }
        }
    }
    Ok(())
}

/// Each two of them who are mates earn a reward, and it is met when all that can be earned is.
pub(in crate::game::ladder) fn demand(
    lists: &[Vec<Name>],
    order: &TicketOrder,
    layout: &Layout,
) -> Demand {
    let mut demand = Demand::of(RuleName::Together);
    for list in merged(lists) {
        let people = order.all(&list);
        for (&one, &other) in pairs(&people) {
            demand.charge_pair([one, other], Tie::Mates, -Demand::MUST);
        }
        let most_mates = match layout {
            Layout::Room { .. } => people.len() - 1,
            Layout::Teams(_) | Layout::Loop(_) => pairs(&people).count(),
        };
        demand.least -= most_mates as Cost * Demand::MUST;
    }
    demand
}
