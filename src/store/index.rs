//! Where each record of the history is, so that only those on screen need to be in memory.

use std::ops::{ControlFlow, Range};

use super::error::StoreError;
use super::format::{self, Skimmed};
use super::highlights::Highlights;
use super::history::History;
use super::record::Record;
use super::tally::{Tally, TallyKey, unordered_key};
use crate::play::Past;

/// A forfeit follows its draw within moments, so no more records than this lie between them.
const AMENDED_WITHIN: usize = 100;

#[derive(Debug, Clone, Copy)]
struct Place {
    start: u64,
    length: u32,
    seed: u32,
    key: Option<TallyKey>,
}

#[derive(Debug, Default)]
pub struct Index {
    /// Oldest first.
    places: Vec<Place>,
    end: u64,
    pub highlights: Highlights,
}

impl Place {
    fn bytes(&self) -> Range<u64> {
        self.start..self.start + u64::from(self.length)
    }
}

fn unless(stops: bool) -> ControlFlow<()> {
    if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

impl Index {
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// Reads what was added since the last time, and says how many lines it had to skip.
    pub fn catch_up(
        &mut self,
        history: &History,
        gives_up: impl Fn() -> bool,
    ) -> Result<usize, StoreError> {
        if history.length()? < self.end {
            *self = Self::default();
        }
        let scanned = history.scan(self.end, |found| {
            let game = found.record.game();
            let seed = unordered_key([found.record.seed().as_str()].into_iter()) as u32;
            let place = Place {
                start: found.bytes.start,
                length: (found.bytes.end - found.bytes.start) as u32,
                seed,
                key: game.and_then(TallyKey::of),
            };
            if matches!(game, Some(Past::Ladder(draw)) if draw.amends) {
                let mut recent = self.places.iter_mut().rev().take(AMENDED_WITHIN);
                // The draw from before the forfeit stays listed, and counts no more.
                if let Some(earlier) =
                    recent.find(|earlier| earlier.seed == seed && earlier.key == place.key)
                {
                    earlier.key = None;
                }
            }
            if let Some(game) = game {
                self.highlights.add(game);
            }
            self.places.push(place);
            unless(gives_up())
        })?;
        self.end = scanned.end;
        Ok(scanned.skipped)
    }

    fn newest_first(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().rev()
    }

    /// The records of these ages, of which 0 is the newest.
    pub fn page(&self, history: &History, ages: Range<usize>) -> Result<Vec<Skimmed>, StoreError> {
        let mut page = Vec::new();
        let places = self.newest_first().skip(ages.start).take(ages.len()).map(Place::bytes);
        history.read_lines(places, |text| {
            unless(format::skim(text).map(|record| page.push(record)).is_err())
        })?;
        Ok(page)
    }

    pub fn whole(&self, history: &History, age: usize) -> Result<Option<Record>, StoreError> {
        let mut record = None;
        history.read_lines(self.newest_first().nth(age).map(Place::bytes).into_iter(), |text| {
            record = format::read(text).ok();
            ControlFlow::Break(())
        })?;
        Ok(record)
    }

    /// `None` if it was given up.
    pub fn tally(
        &self,
        history: &History,
        key: TallyKey,
        mut gives_up: impl FnMut() -> bool,
    ) -> Result<Option<Tally>, StoreError> {
        let mut tally = Some(Tally::default());
        history.read_lines(
            self.newest_first().filter(|place| place.key == Some(key)).map(Place::bytes),
            |text| {
                if let (Some(tally), Ok(record)) = (&mut tally, format::read(text)) {
                    tally.add(&record.game);
                }
                unless(tally.take_if(|_| gives_up()).is_some())
            },
        )?;
        Ok(tally)
    }
}
