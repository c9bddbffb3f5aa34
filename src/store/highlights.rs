//! The little that games need to know of the history: records, the streak and recent line-ups.

use std::collections::BTreeMap;
use std::time::Duration;

use super::tally::unordered_key;
use crate::game::bridge::{Distance, Length, Status, Streak};
use crate::game::ladder::Recipe;
use crate::play::{Past, PastBridge, PastJourney};

const RECENT_LINE_UPS: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Highlights {
    pub fewest_attempts: BTreeMap<Length, usize>,
    pub best_times: BTreeMap<Length, Duration>,
    pub farthest: Option<Distance>,
    pub streak: Streak,
    /// Newest first, each with the keys of its names and its prizes.
    line_ups: Vec<([u64; 2], Recipe)>,
}

fn keep_least<T: Ord + Copy>(records: &mut BTreeMap<Length, T>, length: Length, score: Option<T>) {
    if let Some(score) = score {
        records.entry(length).and_modify(|record| *record = score.min(*record)).or_insert(score);
    }
}

impl PastBridge {
    pub fn attempts_score(&self) -> Option<usize> {
        self.game.counts_for_records().then(|| self.game.attempts())
    }

    /// A party's time is nobody's own.
    pub fn time_score(&self) -> Option<Duration> {
        self.time.filter(|_| self.game.counts_for_records() && self.game.plan().party.is_none())
    }
}

impl Highlights {
    /// Takes in a game that is newer than all before it.
    pub fn add(&mut self, game: &Past) {
        match game {
            Past::Bridge(bridge) => {
                keep_least(
                    &mut self.fewest_attempts,
                    bridge.game.plan().length,
                    bridge.attempts_score(),
                );
                keep_least(&mut self.best_times, bridge.game.plan().length, bridge.time_score());
                if let Some(day) = bridge.daily {
                    self.streak.add(day, bridge.game.status() == Status::Crossed);
                }
            }
            Past::Journey(PastJourney { journey, time }) => {
                self.farthest = self.farthest.into_iter().chain(journey.score(*time)).min()
            }
            Past::Ladder(draw) if draw.recipe.is_raffle() => {}
            Past::Ladder(draw) => {
                let line_up = &draw.recipe;
                let key = [
                    unordered_key(line_up.names().iter()),
                    unordered_key(line_up.prizes().as_slice().iter()),
                ];
                self.line_ups.retain(|(known, _)| *known != key);
                self.line_ups.insert(0, (key, line_up.clone()));
                self.line_ups.truncate(RECENT_LINE_UPS);
            }
        }
    }

    pub fn line_ups(&self) -> impl Iterator<Item = &Recipe> {
        self.line_ups.iter().map(|(_, line_up)| line_up)
    }
}
