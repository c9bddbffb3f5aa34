//! The bridge of the day, which is the same for everyone.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::game::{BridgeGame, Plan};
use super::panels::Length;
use crate::game::seed::{Seed, Source};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(pub Date);

/// For each day, whether its first game was crossed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Streak(BTreeMap<Daily, bool>);

impl Daily {
    pub fn game(self) -> BridgeGame {
        // Anyone can know it in advance, so it counts as supplied and sets no record.
        let seed = Seed::new(&format!("daily-{}", self.0), Source::Supplied)
            .expect("a date is plain text");
        BridgeGame::new(seed, Plan { length: Length::DAILY, party: None })
    }
}

impl Streak {
    pub fn has_played(&self, day: Daily) -> bool {
        self.0.contains_key(&day)
    }

    pub fn add(&mut self, day: Daily, crossed: bool) {
        self.0.entry(day).or_insert(crossed);
    }

    /// The days in a row, up to and with `day`, whose first game was crossed.
    pub fn days_until(&self, day: Daily) -> usize {
        let days = std::iter::successors(Some(day.0), |date| date.yesterday().ok());
        days.take_while(|&date| self.0.get(&Daily(date)) == Some(&true)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn december(day: i8) -> Daily {
        Daily(jiff::civil::date(2026, 12, day))
    }

    #[test]
    fn the_day_gives_twelve_steps() {
        let game = december(5).game();
        assert_eq!((game.seed().as_str(), game.plan().length.get()), ("daily-2026-12-05", 12));
    }

    #[test]
    fn only_a_days_first_game_counts() {
        let mut streak = Streak::default();
        for (day, crossed) in
            [(1, true), (2, false), (2, true), (3, true), (4, true), (4, false), (6, true)]
        {
            streak.add(december(day), crossed);
        }
        assert_eq!([2, 4, 5, 6].map(|day| streak.days_until(december(day))), [0, 2, 0, 1]);
        assert_eq!([2, 5].map(|day| streak.has_played(december(day))), [true, false]);
    }
}
