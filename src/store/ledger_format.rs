//! A routine's ledger in JSON. People stand in it by their numbers.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::background_format::StoredPlacement;
use super::rules_format::{self, StoredRules};
use super::turn_format::{self, StoredTurn};
use crate::game::group::{
    CountedDraw, Learned, Ledger, LedgerEntry, MemberId, Standing, Turn, TurnKind,
};
use crate::game::ladder::{
    Exceptions, Height, Method, Placement, Rules, Stakes, Switch, TeamNames,
};
use crate::game::names::Names;
use crate::game::seed::{Seed, Source};
use crate::input::value;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredLedger {
    members: Vec<usize>,
    had_turn: Vec<usize>,
    /// Version 2 has these counts in place of `turns`.
    #[serde(default, skip_serializing)]
    wins: BTreeMap<usize, usize>,
    #[serde(default)]
    turns: Vec<StoredTurn>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    past: Vec<StoredPlacement>,
    entries: Vec<StoredEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredEntry {
    Draw(Box<StoredCountedDraw>),
    Members(Vec<usize>),
    /// Version 2 has this in place of `Volunteered`.
    Done(Vec<usize>),
    Volunteered(Date, Vec<usize>),
    Waiting(Vec<usize>),
    Restart,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCountedDraw {
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secret: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    seed_supplied: bool,
    stakes: StoredStakes,
    present: usize,
    players: Vec<usize>,
    height: usize,
    #[serde(default, skip_serializing_if = "Not::not")]
    classic: bool,
    rules: StoredRules,
    #[serde(default, skip_serializing_if = "Not::not")]
    opens_round: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    places: Vec<usize>,
    /// Version 2 has these in place of `turns`.
    #[serde(default, skip_serializing)]
    winners: Vec<usize>,
    #[serde(default)]
    turns: Vec<StoredTurn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placement: Option<StoredPlacement>,
    #[serde(default, skip_serializing_if = "StoredRules::is_empty")]
    added: StoredRules,
    #[serde(default, skip_serializing_if = "StoredRules::is_empty")]
    displaced: StoredRules,
}

/// It mirrors [`Stakes`] on purpose, so that the file does not move with the model.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredStakes {
    Listed(String),
    Winners(usize),
    Coffee(usize),
    Places,
    Teams(usize),
    TeamSize(usize),
    Pairs,
    TeamNames(Vec<String>),
    Seats(Vec<usize>),
    /// Seats with empty desks.
    Room {
        blocks: Vec<usize>,
        empty: Vec<String>,
    },
    Santa,
}

pub fn numbers<'a>(ids: impl IntoIterator<Item = &'a MemberId>) -> Vec<usize> {
    ids.into_iter().map(|id| id.get()).collect()
}

pub fn numbered_rules(rules: &Rules<MemberId>) -> StoredRules {
    StoredRules::by(rules, &Exceptions::default(), |id| id.get())
}

fn numbered(placement: &Placement<MemberId>) -> StoredPlacement {
    StoredPlacement::of(placement, |id| Some(id.get()))
}

impl StoredLedger {
    pub fn of(ledger: &Ledger) -> Self {
        let Standing { members, had_turn, turns, past } = ledger.start();
        let entry = |entry: &LedgerEntry| match entry {
            LedgerEntry::Draw(draw) => StoredEntry::Draw(Box::new(StoredCountedDraw::of(draw))),
            LedgerEntry::Members(members) => StoredEntry::Members(numbers(members)),
            LedgerEntry::Done(members, None) => StoredEntry::Done(numbers(members)),
            LedgerEntry::Done(members, Some(day)) => {
                StoredEntry::Volunteered(*day, numbers(members))
            }
            LedgerEntry::Waiting(members) => StoredEntry::Waiting(numbers(members)),
            LedgerEntry::Restart => StoredEntry::Restart,
        };
        Self {
            members: numbers(members),
            had_turn: numbers(had_turn),
            wins: BTreeMap::new(),
            turns: turns.iter().map(StoredTurn::of).collect(),
            past: past.iter().map(numbered).collect(),
            entries: ledger.entries().iter().map(entry).collect(),
        }
    }

    /// `id` refuses a number that is nobody's.
    pub fn check(self, id: impl Fn(&usize) -> Option<MemberId> + Copy) -> Option<Ledger> {
        let ids = |numbers: &[usize]| numbers.iter().map(id).collect::<Option<BTreeSet<_>>>();
        let wins = self.wins.iter().map(|(number, &wins)| Some((id(number)?, wins)));
        let mut turns = turn_format::of_wins(wins.collect::<Option<_>>()?)?;
        turns.extend(turn_format::check(self.turns, id)?);
        let start = Standing {
            members: ids(&self.members)?,
            had_turn: ids(&self.had_turn)?,
            turns,
            past: self.past.into_iter().map(|past| past.check(id)).collect::<Option<_>>()?,
        };
        let mut entries = Vec::new();
        for entry in self.entries {
            entries.push(match entry {
                StoredEntry::Draw(draw) => LedgerEntry::Draw(Box::new(draw.check(id)?)),
                StoredEntry::Members(numbers) => LedgerEntry::Members(ids(&numbers)?),
                StoredEntry::Done(numbers) => LedgerEntry::Done(ids(&numbers)?, None),
                StoredEntry::Volunteered(day, numbers) => {
                    LedgerEntry::Done(ids(&numbers)?, Some(day))
                }
                StoredEntry::Waiting(numbers) => LedgerEntry::Waiting(ids(&numbers)?),
                StoredEntry::Restart => LedgerEntry::Restart,
            });
        }
        Some(Ledger::new(start, entries))
    }
}

impl StoredCountedDraw {
    fn of(draw: &CountedDraw) -> Self {
        Self {
            seed: draw.seed.as_str().to_owned(),
            date: draw.date,
            secret: draw.seed.secret().map(String::from),
            seed_supplied: draw.seed.is_supplied(),
            stakes: StoredStakes::of(&draw.stakes),
            present: draw.present,
            players: numbers(&draw.players),
            height: draw.height.get(),
            classic: draw.method == Method::Classic,
            rules: StoredRules::by(&draw.rules, &draw.exceptions, |id| id.get()),
            opens_round: draw.opens_round,
            places: draw.places.clone(),
            winners: Vec::new(),
            turns: draw.turns.iter().map(StoredTurn::of).collect(),
            placement: draw.placement.as_ref().map(numbered),
            added: numbered_rules(&draw.learned.added),
            displaced: numbered_rules(&draw.learned.displaced),
        }
    }

    fn check(self, id: impl Fn(&usize) -> Option<MemberId> + Copy) -> Option<CountedDraw> {
        let source = if self.seed_supplied { Source::Supplied } else { Source::Random };
        let (rules, exceptions) = self.rules.check_by(id)?;
        let is_possible = (self.players.len()..=Names::MAX).contains(&self.present);
        let players: Vec<MemberId> = self.players.iter().map(id).collect::<Option<_>>()?;
        let won = |number: &usize| Some(Turn::new(id(number)?, None, TurnKind::Won));
        let mut turns: Vec<Turn> = self.winners.iter().map(won).collect::<Option<_>>()?;
        turns.extend(turn_format::check(self.turns, id)?);
        let placement = match self.placement {
            Some(placement) => Some(placement.check(id)?),
            None => None,
        };
        let was_searched = !rules.private.is_empty() || rules.is_on(Switch::Fresh);
        let places = match &placement {
            Some(placement) if self.date.is_none() && was_searched => {
                places_in(placement, &players)?
            }
            _ => self.places,
        };
        Some(CountedDraw {
            seed: Seed::restore(&self.seed, source, self.secret)?,
            date: self.date,
            stakes: self.stakes.check()?,
            present: is_possible.then_some(self.present)?,
            players,
            height: Height::new(self.height)?,
            method: if self.classic { Method::Classic } else { Method::Fair },
            rules,
            exceptions,
            opens_round: self.opens_round,
            places,
            turns,
            placement,
            learned: Learned {
                added: self.added.check_by(id)?.0,
                displaced: self.displaced.check_by(id)?.0,
            },
        })
    }
}

/// Version 2 kept no places, but its teams and seats stand in the order of their prizes.
fn places_in(placement: &Placement<MemberId>, players: &[MemberId]) -> Option<Vec<usize>> {
    let mut holders = Vec::from_iter(placement.desks.iter().map(|&(sitter, _)| sitter));
    if holders.is_empty() {
        holders = placement.mates.concat();
    }
    let places: BTreeMap<MemberId, usize> = holders.into_iter().zip(0..).collect();
    players.iter().map(|player| places.get(player).copied()).collect()
}

impl StoredStakes {
    pub fn of(stakes: &Stakes) -> Self {
        match *stakes {
            Stakes::Listed(ref list) => Self::Listed(list.text().to_owned()),
            Stakes::Winners(count) => Self::Winners(count),
            Stakes::Coffee(count) => Self::Coffee(count),
            Stakes::Places => Self::Places,
            Stakes::Teams(count) => Self::Teams(count),
            Stakes::TeamSize(size) => Self::TeamSize(size),
            Stakes::Pairs => Self::Pairs,
            Stakes::NamedTeams(ref names) => {
                Self::TeamNames(names.iter().map(String::from).collect())
            }
            Stakes::Seats(ref room) if room.empty().is_empty() => {
                Self::Seats(room.blocks().to_vec())
            }
            Stakes::Seats(ref room) => Self::Room {
                blocks: room.blocks().to_vec(),
                empty: rules_format::seats(room.empty()),
            },
            Stakes::Santa => Self::Santa,
        }
    }

    pub fn check(self) -> Option<Stakes> {
        Some(match self {
            Self::Listed(text) => Stakes::Listed(value::prize_list(&text).ok()?),
            Self::Winners(count) => Stakes::Winners(count),
            Self::Coffee(count) => Stakes::Coffee(count),
            Self::Places => Stakes::Places,
            Self::Teams(count) => Stakes::Teams(count),
            Self::TeamSize(size) => Stakes::TeamSize(size),
            Self::Pairs => Stakes::Pairs,
            Self::TeamNames(names) => Stakes::NamedTeams(TeamNames::new(&names).ok()?),
            Self::Seats(blocks) => Stakes::Seats(rules_format::room(blocks, &[])?),
            Self::Room { blocks, empty } => Stakes::Seats(rules_format::room(blocks, &empty)?),
            Self::Santa => Stakes::Santa,
        })
    }
}
