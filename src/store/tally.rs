//! Who got what, and how often, over the games of one group or one line-up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::game::ladder::Prize;
use crate::play::Past;

/// Equal for the games that are counted together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TallyKey(u64);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    Prize(Prize),
    BridgeWin,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    /// Each name with its place in the order of first appearance.
    counts: HashMap<String, (usize, BTreeMap<Gain, usize>)>,
}

/// Equal for the same items in any order, because players move between rails.
pub(super) fn unordered_key(items: impl Iterator<Item = impl Hash>) -> u64 {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    items.map(|item| hasher.hash_one(item)).fold(0, u64::wrapping_add)
}

impl TallyKey {
    /// A solo game has none.
    pub fn of(game: &Past) -> Option<Self> {
        let kind = u64::from(matches!(game, Past::Bridge(_)));
        match game {
            Past::Ladder(draw) if draw.group.is_some() => {
                Some(Self(unordered_key(draw.group.iter())))
            }
            _ => game.names().map(|names| Self(unordered_key(names.iter()) ^ kind)),
        }
    }
}

impl Tally {
    pub fn add(&mut self, game: &Past) {
        self.games += 1;
        match game {
            // All blanks are one, whatever they were called.
            Past::Ladder(draw) => draw.results().for_each(|(name, prize)| {
                self.count(
                    name,
                    Some(Gain::Prize(if prize.is_blank() { Prize::Miss } else { prize.clone() })),
                )
            }),
            Past::Bridge(bridge) => bridge.game.queue().for_each(|name| {
                self.count(name, (bridge.game.winner() == Some(name)).then_some(Gain::BridgeWin))
            }),
            Past::Journey(_) => {}
        }
    }

    fn count(&mut self, name: &str, gain: Option<Gain>) {
        let place = self.counts.len();
        let (_, gains) =
            self.counts.entry(name.to_owned()).or_insert_with(|| (place, BTreeMap::new()));
        gain.into_iter().for_each(|gain| *gains.entry(gain).or_default() += 1);
    }

    /// Those who have won most come first, each with their most frequent prize first and blanks last.
    pub fn rows(&self) -> Vec<(&str, Vec<(&Gain, usize)>)> {
        let is_blank = |gain: &Gain| *gain == Gain::Prize(Prize::Miss);
        let mut people: Vec<_> = self.counts.iter().collect();
        people.sort_by_cached_key(|(_, (place, gains))| {
            (
                Reverse(
                    gains
                        .iter()
                        .filter(|(gain, _)| !is_blank(gain))
                        .map(|(_, times)| times)
                        .sum::<usize>(),
                ),
                *place,
            )
        });
        let rows = people.into_iter().map(|(name, (_, gains))| {
            let mut gains: Vec<_> = gains.iter().map(|(gain, &times)| (gain, times)).collect();
            gains.sort_by_key(|&(gain, times)| (is_blank(gain), Reverse(times)));
            (name.as_str(), gains)
        });
        rows.collect()
    }
}
