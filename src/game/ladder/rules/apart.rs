//! Keep apart: no two people of a list share a team, sit near each other, or give to each other in Secret Santa.

use std::collections::{BTreeSet, HashSet};

use super::error::{RuleError, RuleName};
use crate::game::ladder::arrange::{Demand, TicketOrder, Tie};
use crate::game::ladder::background::pairs;
use crate::game::ladder::prizes::Prizes;
use crate::game::names::Name;

/// The longest list that these prizes can keep apart.
fn most(prizes: &Prizes) -> Option<usize> {
    match prizes.room() {
        Some(room) => Some(room.across().div_ceil(2) * prizes.count().div_ceil(2 * room.across())),
        None if prizes.is_santa() => Some(prizes.count() / 2),
        None => prizes.teams(),
    }
}

pub fn suits(prizes: &Prizes) -> bool {
    most(prizes).is_some()
}

pub fn check(lists: &[Vec<Name>], prizes: &Prizes) -> Result<(), RuleError> {
    for list in lists {
        let most = most(prizes).ok_or(RuleError::ApartNeedsTeams)?;
        if list.len() < 2 {
            return Err(RuleError::ApartNeedsTwo);
        }
        if list.len() > most {
            return Err(RuleError::ApartTooMany { count: list.len(), most });
        }
    }
    Ok(())
}

/// One who is left of a list is apart already, so that list goes.
pub fn map<P, Q>(lists: &[Vec<P>], find: impl Fn(&P) -> Option<Q>) -> Vec<Vec<Q>> {
    let mut mapped = Vec::new();
    for list in lists {
        let found: Vec<Q> = list.iter().filter_map(&find).collect();
        if found.len() > 1 || found.len() == list.len() {
            mapped.push(found);
        }
    }
    mapped
}

/// Adds the lists that say something new.
pub fn add<P: Clone + PartialEq>(lists: &mut Vec<Vec<P>>, further: &[Vec<P>]) {
    for list in further {
        let covers = |known: &Vec<P>| list.iter().all(|person| known.contains(person));
        if !lists.iter().any(covers) {
            lists.push(list.clone());
        }
    }
}

/// Whether these rails are apart, given each rail's place among the prizes.
pub fn holds(rails: &HashSet<usize>, places: &[usize], prizes: &Prizes) -> bool {
    if prizes.is_santa() {
        // The prizes are the names in order, so a prize's place is its recipient's rail.
        return rails.iter().all(|&rail| !rails.contains(&places[rail]));
    }
    let mut teams: Vec<_> = rails.iter().map(|&rail| prizes.at(places[rail])).collect();
    teams.sort_unstable();
    teams.windows(2).all(|pair| pair[0] != pair[1])
}

pub(in crate::game::ladder) fn demand(lists: &[Vec<Name>], order: &TicketOrder) -> Demand {
    let mut apart = BTreeSet::new();
    for list in lists {
        let mut people = order.all(list);
        people.sort_unstable();
        apart.extend(pairs(&people).map(|(&one, &other)| [one, other]));
    }
    let mut demand = Demand::of(RuleName::Apart);
    for people in apart {
        demand.charge_pair(people, Tie::Near, Demand::MUST);
    }
    demand
}
