//! Who got what, and how often, over the games of one routine or one line-up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::game::group::RoutineKey;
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
    /// The routine whose games these are.
    pub routine: Option<RoutineKey>,
    people: HashMap<String, Gains>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Gains {
    /// In the order of first appearance.
    place: usize,
    wins: usize,
    times: BTreeMap<Gain, usize>,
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
            Past::Ladder(draw) if draw.routine.is_some() => {
                Some(Self(unordered_key(draw.routine.iter())))
            }
            _ => game.names().map(|names| Self(unordered_key(names.iter()) ^ kind)),
        }
    }
}

impl Tally {
    pub fn add(&mut self, game: &Past) {
        self.games += 1;
        match game {
            Past::Ladder(draw) => {
                self.routine.clone_from(&draw.routine);
                let is_win = draw.recipe.prizes().wins();
                for (name, prize) in draw.results() {
                    // All blanks are one, whatever they were called.
                    let gain =
                        Gain::Prize(if prize.is_blank() { Prize::Miss } else { prize.clone() });
                    self.gains_of(name).add(gain, is_win(prize));
                }
            }
            Past::Bridge(bridge) => {
                for name in bridge.game.queue() {
                    let gains = self.gains_of(name);
                    if bridge.game.winner() == Some(name) {
                        gains.add(Gain::BridgeWin, true);
                    }
                }
            }
            Past::Journey(_) => {}
        }
    }

    fn gains_of(&mut self, name: &str) -> &mut Gains {
        let place = self.people.len();
        self.people.entry(name.to_owned()).or_insert_with(|| Gains { place, ..Gains::default() })
    }

    /// Those who have won most come first.
    pub fn rows(&self) -> Vec<(&str, Vec<(&Gain, usize)>)> {
        let mut people: Vec<_> = self.people.iter().collect();
        people.sort_by_key(|(_, gains)| (Reverse(gains.wins), gains.place));
        people.into_iter().map(|(name, gains)| (name.as_str(), gains.listed())).collect()
    }
}

impl Gains {
    fn add(&mut self, gain: Gain, is_win: bool) {
        *self.times.entry(gain).or_default() += 1;
        self.wins += usize::from(is_win);
    }

    /// The most frequent first, and blanks last.
    fn listed(&self) -> Vec<(&Gain, usize)> {
        let mut listed: Vec<_> = self.times.iter().map(|(gain, &times)| (gain, times)).collect();
        listed.sort_by_key(|&(gain, times)| (*gain == Gain::Prize(Prize::Miss), Reverse(times)));
        listed
    }
}
