//! What is derived from the entries: records, recent line-ups and tallies.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Entry, Past};
use crate::game::bridge::Length;
use crate::game::ladder::LineUp;
use crate::game::names::Names;

const RECENT_LINE_UPS: usize = 20;

/// The little that games need to know of the history, in bounded memory.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Digest {
    /// The fewest attempts for each length.
    records: BTreeMap<usize, usize>,
    /// Newest first, each with the keys of its names and its prizes.
    line_ups: Vec<([u64; 2], LineUp)>,
}

/// Equal for the same texts in any order, because players move between rails.
fn unordered_key<'a>(texts: impl Iterator<Item = &'a str>) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    texts.map(|text| hasher.hash_one(text)).fold(0, u64::wrapping_add)
}

/// Equal for games of one kind among the same people. A solo game has none.
pub fn line_up_key(game: &Past) -> Option<u64> {
    let kind = u64::from(matches!(game, Past::Bridge(_)));
    game.names().map(|names| unordered_key(names.iter()) ^ kind)
}

impl Digest {
    /// Takes in a game that is newer than all before it.
    pub fn add(&mut self, game: Past) {
        match game {
            Past::Bridge(game) => {
                if let Some(score) = game.score() {
                    let record = self.records.entry(game.plan().length.get()).or_insert(score);
                    *record = score.min(*record);
                }
            }
            Past::Ladder(draw) => {
                let line_up = draw.recipe.line_up;
                let key =
                    [unordered_key(line_up.names().iter()), unordered_key(line_up.prizes().iter())];
                self.line_ups.retain(|(known, _)| *known != key);
                self.line_ups.insert(0, (key, line_up));
                self.line_ups.truncate(RECENT_LINE_UPS);
            }
        }
    }

    pub fn record(&self, length: Length) -> Option<usize> {
        self.records.get(&length.get()).copied()
    }

    pub fn line_ups(&self) -> impl Iterator<Item = &LineUp> {
        self.line_ups.iter().map(|(_, line_up)| line_up)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Got {
    Prize(String),
    BridgeWin,
}

/// Who got what, and how often, over the games of one line-up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    /// For each name, the most frequent first.
    pub rows: Vec<(String, Vec<(Got, usize)>)>,
}

impl Tally {
    pub fn new<'a>(names: &Names, entries: impl Iterator<Item = &'a Entry>) -> Self {
        // `None` stands for a bridge win, so that counting copies no text.
        let mut counts: HashMap<&str, BTreeMap<Option<&str>, usize>> = HashMap::new();
        let mut count = |name, got| *counts.entry(name).or_default().entry(got).or_default() += 1;
        let mut games = 0;
        for entry in entries {
            games += 1;
            match &entry.game {
                Past::Ladder(draw) => {
                    draw.results().for_each(|(name, prize)| count(name, Some(prize)))
                }
                Past::Bridge(game) => game.winner().into_iter().for_each(|name| count(name, None)),
            }
        }
        let row = |name: &str| {
            let owned = |prize: Option<&str>| {
                prize.map_or(Got::BridgeWin, |prize| Got::Prize(prize.into()))
            };
            let counted = counts.get(name).into_iter().flatten();
            let mut got: Vec<(Got, usize)> =
                counted.map(|(&prize, &times)| (owned(prize), times)).collect();
            got.sort_by_key(|&(_, times)| Reverse(times));
            (name.to_owned(), got)
        };
        Self { games, rows: names.iter().map(row).collect() }
    }
}
