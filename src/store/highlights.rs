//! The little that games need to know of the history: records, the streak and recent line-ups.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::history::{History, Row};
use crate::game::bridge::{Distance, Length, Status, Streak};
use crate::game::ladder::Recipe;
use crate::play::{Past, PastBridge, PastJourney};

/// Line-ups are recalled from so many of the latest draws.
const RECENT_DRAWS: usize = 300;

/// The best that has been done on the bridge.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bests {
    pub fewest_attempts: BTreeMap<Length, usize>,
    pub best_times: BTreeMap<Length, Duration>,
    pub farthest: Option<Distance>,
    pub streak: Streak,
}

impl History {
    pub fn bests(&self) -> Bests {
        let mut bests = Bests::default();
        for game in self.rows.iter().filter(|row| !row.is_draw).filter_map(Row::game) {
            bests.add(&game);
        }
        bests
    }

    /// Newest first. The same people with the same prizes are one line-up, in whatever order.
    pub fn line_ups(&self) -> Vec<Recipe> {
        let draws = self.rows.iter().rev().filter(|row| row.is_draw && row.raffle.is_none());
        let mut known = BTreeSet::new();
        let mut line_ups = Vec::new();
        for row in draws.take(RECENT_DRAWS) {
            let Some(Past::Ladder(draw)) = row.game() else { continue };
            let mut names = draw.recipe.names().as_slice().to_vec();
            let mut prizes = draw.recipe.prizes().as_slice().to_vec();
            names.sort();
            prizes.sort();
            if known.insert((names, prizes)) {
                line_ups.push(draw.recipe);
            }
        }
        line_ups
    }
}

impl Bests {
    /// Takes in a game that is newer than all before it.
    pub fn add(&mut self, game: &Past) {
        match game {
            Past::Bridge(PastBridge { game, time, daily }) => {
                if let Some(day) = daily {
                    self.streak.add(*day, game.status() == Status::Crossed);
                }
                if game.counts_for_records() {
                    let length = game.plan().length;
                    keep_least(&mut self.fewest_attempts, length, game.attempts());
                    // A party's time is nobody's own.
                    if let (Some(time), None) = (time, &game.plan().party) {
                        keep_least(&mut self.best_times, length, *time);
                    }
                }
            }
            Past::Journey(PastJourney { journey, time }) => {
                self.farthest = self.farthest.into_iter().chain(journey.score(*time)).min()
            }
            Past::Ladder(_) => {}
        }
    }
}

fn keep_least<T: Ord + Copy>(records: &mut BTreeMap<Length, T>, length: Length, score: T) {
    records.entry(length).and_modify(|record| *record = score.min(*record)).or_insert(score);
}
