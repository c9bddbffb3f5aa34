//! The history as a list of rows, one for each game.
//!
//! A line of the file is never changed. What becomes of a draw stands in later lines: one that
//! amends it after a forfeit or a swap, one that takes it back, and one that says its result was shown.
//! Reading folds those into the draw's row. The rest of a game is read only when it is asked for.

use std::borrow::Cow;
use std::collections::HashMap;

use jiff::Timestamp;

use super::format::{self, Head, Kind};
use super::ladder_format::RaffleSummary;
use crate::game::group::RoutineKey;
use crate::game::seed::Seed;
use crate::play::Past;

#[derive(Debug, Default)]
pub struct History {
    /// Oldest first.
    pub rows: Vec<Row>,
    /// How many lines were torn, foreign or of a newer version.
    pub skipped: usize,
    /// For each seed, the places of its draws in `rows`.
    draws: HashMap<String, Vec<usize>>,
}

#[derive(Debug)]
pub struct Row {
    pub time: Timestamp,
    pub seed: Seed,
    pub routine: Option<RoutineKey>,
    pub fate: Fate,
    /// Whether the draw was left before its result.
    pub is_unrevealed: bool,
    /// It lets a list do without a raffle's thousands of entrants.
    pub raffle: Option<Box<RaffleSummary>>,
    pub is_draw: bool,
    line: Box<str>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fate {
    #[default]
    Counts,
    /// The same draw after a forfeit or a swap has taken its place.
    Amended,
    Undone,
}

impl Row {
    /// The line with any field that a later release has added, and with no private input.
    pub fn public_line(&self) -> Option<Cow<'_, str>> {
        // Most lines have no rules, and need not be read for this.
        if self.line.contains("\"rules\"")
            && let Past::Ladder(draw) = self.game()?
            && draw.recipe.has_private_input()
            && !draw.recipe.is_partial()
        {
            return format::without_private_input(&self.line, &draw).map(Cow::Owned);
        }
        Some(Cow::Borrowed(&self.line))
    }

    /// `None` if the line is against the games' rules.
    pub fn game(&self) -> Option<Past> {
        format::read(&self.line).ok().map(|record| record.game)
    }
}

impl History {
    pub fn add(&mut self, line: &str) {
        let Ok(head) = format::head(line) else {
            self.skipped += usize::from(!line.is_empty());
            return;
        };
        match head.kind {
            Kind::Undo => self.settle(&head, Fate::Undone),
            Kind::Shown => self.reveal(&head.seed, head.nth),
            Kind::Bridge => self.push(head, line),
            Kind::Draw => {
                if head.amends {
                    self.settle(&head, Fate::Amended);
                }
                let seed = head.seed.as_str().to_owned();
                self.draws.entry(seed).or_default().push(self.rows.len());
                self.push(head, line);
            }
        }
    }

    fn push(&mut self, head: Head, line: &str) {
        self.rows.push(Row {
            time: head.time,
            seed: head.seed,
            routine: head.routine,
            fate: Fate::Counts,
            is_unrevealed: head.is_staged,
            raffle: head.raffle.map(Box::new),
            is_draw: head.kind == Kind::Draw,
            line: line.into(),
        });
    }

    /// Whether the draw at `place` can still be changed. A later line finds its draw by the seed,
    /// and so only ever the latest of that seed.
    pub fn is_current(&self, place: usize) -> bool {
        let row = &self.rows[place];
        let places = self.draws.get(row.seed.as_str()).into_iter().flatten();
        let mut later = places.filter(|&&other| other > place).map(|&other| &self.rows[other]);
        row.fate == Fate::Counts
            && !later.any(|other| other.fate == Fate::Counts && other.routine == row.routine)
    }

    /// The draw that `later` speaks of stays listed, and counts no more.
    fn settle(&mut self, later: &Head, fate: Fate) {
        let Some(places) = self.draws.get(later.seed.as_str()) else { return };
        let rows = &self.rows;
        let mut counting = places.iter().rev().filter(|&&place| rows[place].fate == Fate::Counts);
        let same_routine = counting.clone().find(|&&place| rows[place].routine == later.routine);
        // The group or the routine may have had another name then, or be gone by now.
        let in_a_group = || counting.find(|&&place| rows[place].routine.is_some());
        if let Some(&place) = same_routine.or_else(in_a_group) {
            self.rows[place].fate = fate;
        }
    }

    /// Which of the draws with its seed the one at `place` is, from 0.
    pub fn nth_of_seed(&self, place: usize) -> Option<usize> {
        self.draws.get(self.rows[place].seed.as_str())?.binary_search(&place).ok()
    }

    /// That draw has been shown, and so have those that it amends.
    fn reveal(&mut self, seed: &Seed, nth: Option<usize>) {
        let Some(places) = self.draws.get(seed.as_str()) else { return };
        let nth = nth.unwrap_or(places.len() - 1);
        let Some(&shown) = places.get(nth) else { return };
        self.rows[shown].is_unrevealed = false;
        for &place in places[..nth].iter().rev() {
            if self.rows[place].fate != Fate::Amended {
                break;
            }
            self.rows[place].is_unrevealed = false;
        }
    }
}
